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
noso_folder(serial USES clinical)
target_link_libraries(noso_serial PUBLIC Boost::json)
noso_folder(net USES clinical PRIVATE CURL::libcurl)
noso_folder(llm USES net serial store files PRIVATE OpenSSL::Crypto PkgConfig::tomlplusplus)
noso_folder(words USES clinical PRIVATE PkgConfig::utf8proc stemmer)
noso_folder(knowledge USES words stats PRIVATE PkgConfig::yaml_cpp)
noso_folder(icd USES words files net PRIVATE pugixml::pugixml)
noso_folder(labs USES knowledge stats)
noso_folder(text USES knowledge)
noso_folder(formats USES labs files store serial)
noso_folder(inference USES labs text)
noso_folder(screening USES formats text)
noso_folder(coding USES icd text llm)
noso_folder(consult USES inference llm PRIVATE pugixml::pugixml)
noso_folder(workup USES consult PRIVATE PkgConfig::yaml_cpp)
noso_folder(builtin USES coding EXCEPT builtin/pack.cpp)
noso_folder(evaluation USES workup coding formats)
noso_folder(improvement USES evaluation)
noso_folder(service USES improvement screening builtin)
noso_folder(report USES service)
noso_folder(api USES service PRIVATE OpenSSL::Crypto)
noso_folder(mcp USES api)
noso_folder(page)
noso_folder(http USES mcp page report PRIVATE OpenSSL::Crypto)
noso_folder(cli USES http PRIVATE CLI11::CLI11 EXCEPT cli/main.cpp)
# These take longest, and seldom change with the rest of their folder.
set_source_files_properties(cli/command_line.cpp cli/completions.cpp http/server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Their enumerators would hide other names.
set_source_files_properties(knowledge/expression.cpp knowledge/expression_parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(noso cli/main.cpp)
target_link_libraries(noso PRIVATE noso_cli)
target_compile_definitions(noso_api PRIVATE NOSO_VERSION="${PROJECT_VERSION}")

add_executable(noso_pack builtin/pack.cpp)
target_link_libraries(noso_pack PRIVATE noso_coding)
file(GLOB_RECURSE knowledge_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/knowledge/*.yaml)
file(GLOB_RECURSE prompt_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/prompts/*.md)
set(snapshots prompts.bin compiled.bin written.bin codebook.bin fingerprint.bin)
list(TRANSFORM snapshots PREPEND ${CMAKE_CURRENT_BINARY_DIR}/)
add_custom_command(
  OUTPUT ${snapshots}
  COMMAND noso_pack ${PROJECT_SOURCE_DIR}/knowledge ${PROJECT_SOURCE_DIR}/prompts ${NOSO_ICD_XML} ${CMAKE_CURRENT_BINARY_DIR}
  DEPENDS noso_pack ${knowledge_files} ${prompt_files} ${NOSO_ICD_XML}
  COMMENT "Compiling the knowledge base")
set_source_files_properties(builtin/builtin.cpp PROPERTIES OBJECT_DEPENDS "${snapshots}")
target_compile_definitions(noso_builtin PRIVATE NOSO_SNAPSHOT_FOLDER="${CMAKE_CURRENT_BINARY_DIR}")

include(${PROJECT_SOURCE_DIR}/cmake/page.cmake)
set_source_files_properties(page/page.cpp PROPERTIES OBJECT_DEPENDS "${NOSO_PAGE_FILES}")
target_compile_definitions(noso_page PRIVATE NOSO_PAGE_FOLDER="${NOSO_PAGE_FOLDER}")

# ccache cannot see the files that the assembler embeds.
set_target_properties(noso_builtin noso_page PROPERTIES CXX_COMPILER_LAUNCHER "" UNITY_BUILD OFF)
