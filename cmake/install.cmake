# Install rules, and the Debian package. python/CMakeLists.txt has the wheel's.
include(GNUInstallDirs)

set(completions ${PROJECT_BINARY_DIR}/completions)
file(MAKE_DIRECTORY ${completions})
add_custom_command(
  OUTPUT ${completions}/noso ${completions}/_noso ${completions}/noso.fish
  COMMAND noso completions bash > ${completions}/noso
  COMMAND noso completions zsh > ${completions}/_noso
  COMMAND noso completions fish > ${completions}/noso.fish
  DEPENDS noso
  COMMENT "Writing the shell completions")
add_custom_target(completions ALL DEPENDS ${completions}/noso)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS noso)
install(FILES ${completions}/noso DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${completions}/noso.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
# Debian's zsh looks in another folder for what its packages bring.
install(CODE "
  set(folder site-functions)
  if(CMAKE_INSTALL_PREFIX MATCHES \"(^|/)usr$\" AND EXISTS /etc/debian_version)
    set(folder vendor-completions)
  endif()
  file(INSTALL \"${completions}/_noso\" DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_DATADIR}/zsh/\${folder}\")")
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES README.md LOINC_short_license.txt DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR})
# scripts/package gathers the notices of what is compiled in.
install(DIRECTORY ${PROJECT_BINARY_DIR}/notices DESTINATION ${CMAKE_INSTALL_DOCDIR} OPTIONAL)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The noso project" CACHE STRING "The Debian package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "open clinical reasoning engine")
set(CPACK_PACKAGE_DESCRIPTION "Gives a differential with its evidence, risks from routine labs, and ICD-10-CM codes.
It needs no network, key or model. It is not a medical device.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
include(CPack)
