# Sets NOSO_PAGE_FOLDER and NOSO_PAGE_FILES to the web page, which npm builds.
option(NOSO_PAGE "Build the web page of 'noso serve', which needs Node.js" ON)
set(NOSO_PAGE_FOLDER ${PROJECT_BINARY_DIR}/page)
set(NOSO_PAGE_FILES index.html app.js app.css)
list(TRANSFORM NOSO_PAGE_FILES PREPEND ${NOSO_PAGE_FOLDER}/)
set(web ${PROJECT_SOURCE_DIR}/web)

if(NOT NOSO_PAGE OR NOT EXISTS ${web}/package.json)
  file(CONFIGURE OUTPUT ${NOSO_PAGE_FOLDER}/index.html
       CONTENT "<!doctype html><title>noso</title><p>This noso was built without its page. Its API is at /openapi.json.\n")
  file(CONFIGURE OUTPUT ${NOSO_PAGE_FOLDER}/app.js CONTENT "")
  file(CONFIGURE OUTPUT ${NOSO_PAGE_FOLDER}/app.css CONTENT "")
  return()
endif()

find_program(NPM npm)
if(NOT NPM)
  message(FATAL_ERROR "The web page needs Node.js 18 or later, with npm. -DNOSO_PAGE=OFF builds noso without it.")
endif()
add_custom_command(
  OUTPUT ${web}/node_modules/.package-lock.json
  COMMAND ${NPM} ci --silent --no-audit --no-fund --ignore-scripts
  WORKING_DIRECTORY ${web}
  DEPENDS ${web}/package-lock.json
  COMMENT "Installing the web page's packages")
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${web}/src/* ${PROJECT_SOURCE_DIR}/examples/*)
add_custom_command(
  OUTPUT ${NOSO_PAGE_FILES}
  COMMAND ${NPM} run --silent build -- --outDir ${NOSO_PAGE_FOLDER} --emptyOutDir --logLevel warn
  WORKING_DIRECTORY ${web}
  DEPENDS ${web}/node_modules/.package-lock.json ${web}/index.html ${web}/vite.config.ts ${page_sources}
  COMMENT "Building the web page")
