find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

# The file FOLDER/test_NAME becomes the test FOLDER.NAME. With "slow" in its name it gets that label,
# and `make test` leaves it to `make test-all`.
function(add_test_file source)
  get_filename_component(folder ${source} DIRECTORY)
  get_filename_component(kind ${folder} NAME)
  get_filename_component(name ${source} NAME)
  string(REGEX REPLACE "^test_|\\.[a-z]+$" "" name ${name})
  add_test(NAME ${kind}.${name} COMMAND ${ARGN} WORKING_DIRECTORY ${folder})
  set_tests_properties(${kind}.${name} PROPERTIES TIMEOUT 600
    ENVIRONMENT "BAEM=$<TARGET_FILE:baem>;BAEM_SANITIZED=${BAEM_SANITIZE}")
  if(name MATCHES slow)
    set_tests_properties(${kind}.${name} PROPERTIES LABELS slow TIMEOUT 1500)
  endif()
endfunction()

# unit/ has cmocka programs, each linked with the folder's other files.
file(GLOB unit_tests CONFIGURE_DEPENDS unit/test_*.c unit/slow_*.c)
file(GLOB unit_support CONFIGURE_DEPENDS unit/*.c)
list(REMOVE_ITEM unit_support ${unit_tests})
add_library(unit_support STATIC ${unit_support})
target_link_libraries(unit_support PUBLIC baem_system PkgConfig::CMOCKA)
target_compile_definitions(unit_support PUBLIC BAEM_SAMPLES="${PROJECT_SOURCE_DIR}/samples")
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE unit_support)
  add_test_file(${source} ${name})
endforeach()

# Its own copy of the library comes first in the link, so the one in baem_core is never pulled in.
add_library(counted_core OBJECT ${library_sources})
foreach(function malloc calloc realloc free)
  target_compile_definitions(counted_core PRIVATE ${function}=counted_${function})
endforeach()
target_sources(test_allocation PRIVATE $<TARGET_OBJECTS:counted_core>)

# cli/ uses the built command as its users do.
file(GLOB command_tests CONFIGURE_DEPENDS cli/test_*.py cli/slow_*.py)
foreach(source ${command_tests})
  get_filename_component(name ${source} NAME_WE)
  add_test_file(${source} Python3::Interpreter -B -m unittest ${name})
endforeach()

# page/ opens the pages in browsers. It needs `npm ci` and `make site` first.
file(GLOB page_tests CONFIGURE_DEPENDS page/*.slow.mjs)
foreach(source ${page_tests})
  add_test_file(${source} node --test ${source})
endforeach()

# A new build folder has no timings yet. The longest start first, so that no core idles at the end.
set_tests_properties(page.site.slow cli.slow_fix PROPERTIES COST 300)
set_tests_properties(cli.slow_machine cli.slow_toolchains page.same.slow page.jar.slow
                     cli.slow_samples cli.slow_trace cli.slow_problem PROPERTIES COST 100)
set_tests_properties(cli.slow_forms cli.forms cli.group cli.docs cli.terminal cli.steps cli.fix
                     cli.samples cli.trace cli.check cli.members unit.runners PROPERTIES COST 30)
