# One library for each folder. A folder uses only those above it.
function(noso_folder name)
  cmake_parse_arguments(ARG "" "" "USES;PRIVATE;EXCEPT" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${name}/*.cpp)
  list(REMOVE_ITEM sources ${ARG_EXCEPT} "")
  list(TRANSFORM ARG_USES PREPEND noso_)
  add_library(noso_${name} STATIC ${sources})
  target_include_directories(noso_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(noso_${name} PUBLIC ${ARG_USES} Boost::headers fmt::fmt PRIVATE ${ARG_PRIVATE})
endfunction()

noso_folder(clinical PRIVATE Threads::Threads)
noso_folder(stats PRIVATE Eigen3::Eigen)
noso_folder(store USES clinical PRIVATE SQLite::SQLite3)
noso_folder(files USES clinical PRIVATE Iconv::Iconv ZLIB::ZLIB PkgConfig::libzip pugixml::pugixml)
noso_folder(net USES clinical PRIVATE CURL::libcurl)
noso_folder(words USES clinical PRIVATE PkgConfig::utf8proc stemmer)
noso_folder(knowledge USES words stats PRIVATE PkgConfig::yaml_cpp)
noso_folder(icd USES words files net PRIVATE pugixml::pugixml)
noso_folder(labs USES knowledge stats)
noso_folder(text USES knowledge)
noso_folder(formats USES labs files store PRIVATE Boost::json)
noso_folder(inference USES labs text)
noso_folder(screening USES formats text)
noso_folder(coding USES icd text)
noso_folder(builtin USES coding EXCEPT builtin/pack.cpp)
noso_folder(evaluation USES inference coding formats PRIVATE Boost::json)
noso_folder(service USES evaluation screening builtin PRIVATE Boost::json)
noso_folder(report USES service)
noso_folder(cli USES report EXCEPT cli/main.cpp)

add_executable(noso cli/main.cpp)
target_link_libraries(noso PRIVATE noso_cli CLI11::CLI11)
target_compile_definitions(noso PRIVATE NOSO_VERSION="${PROJECT_VERSION}")

add_executable(noso_pack builtin/pack.cpp)
target_link_libraries(noso_pack PRIVATE noso_coding)
file(GLOB_RECURSE knowledge_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/knowledge/*.yaml)
set(snapshots compiled.bin written.bin codebook.bin fingerprint.bin)
list(TRANSFORM snapshots PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
add_custom_command(
  OUTPUT ${snapshots}
  COMMAND noso_pack ${PROJECT_SOURCE_DIR}/knowledge ${NOSO_ICD_XML} ${CMAKE_CURRENT_BINARY_DIR}
  DEPENDS noso_pack ${knowledge_files} ${NOSO_ICD_XML}
  COMMENT "Compiling the knowledge base")
set_source_files_properties(builtin/builtin.cpp PROPERTIES OBJECT_DEPENDS "${snapshots}")
target_compile_definitions(noso_builtin PRIVATE NOSO_SNAPSHOT_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")
# ccache cannot see the files that the assembler embeds.
set_target_properties(noso_builtin PROPERTIES CXX_COMPILER_LAUNCHER "")
