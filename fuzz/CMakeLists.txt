# A libFuzzer program for each fuzz_*.cpp. scripts/fuzz builds and runs them.
add_library(noso_fuzz_checks STATIC checks.cpp)
target_link_libraries(noso_fuzz_checks PUBLIC noso_service)

file(GLOB targets CONFIGURE_DEPENDS fuzz_*.cpp)
foreach(source ${targets})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE noso_fuzz_checks)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
target_link_libraries(fuzz_workbook PRIVATE PkgConfig::libzip)
target_link_libraries(fuzz_mcp PRIVATE noso_mcp CURL::libcurl)
