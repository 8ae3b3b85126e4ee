find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
list(FILTER sources EXCLUDE REGEX "/module\\.cpp$")
add_library(noso_local STATIC ${sources})
target_link_libraries(noso_local PUBLIC noso_cli)

# It holds the whole command as well, so that a wheel has one copy of the knowledge.
nanobind_add_module(noso_python NOMINSIZE PROTECT_STACK NB_SUPPRESS_WARNINGS native/module.cpp)
target_link_libraries(noso_python PRIVATE noso_local)
target_compile_options(nanobind-static-ps PRIVATE -w)
set_target_properties(nanobind-static-ps PROPERTIES UNITY_BUILD OFF)
set_target_properties(noso_python PROPERTIES OUTPUT_NAME _native)

if(SKBUILD)
  install(TARGETS noso_python LIBRARY DESTINATION noso COMPONENT python)
else()
  # With python/ on its path, an interpreter then runs the checkout.
  set_target_properties(noso_python PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/noso)
endif()
