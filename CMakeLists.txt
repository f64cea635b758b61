cmake_minimum_required(VERSION 3.16)
file(STRINGS include/baem/baem.h version_line REGEX "define BAEM_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(baem VERSION ${version} DESCRIPTION "Solve, show and check the Snake problem" LANGUAGES C)

option(BAEM_TESTS "Build the tests, which need cmocka" OFF)
option(BAEM_WERROR "Treat warnings as errors" OFF)
option(BAEM_SANITIZE "Build with ASan and UBSan" OFF)
option(BAEM_FUZZ "Build the libFuzzer targets, which need clang" OFF)
option(BAEM_STATIC "Link the command statically with musl, and build no library" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
string(REPLACE "-O3" "-O2" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")

add_compile_options(-Wall -Wextra -Wconversion -Wpedantic -Wshadow)
# Packing a cell into a vector only to unpack it again slows the stepper down.
add_compile_options(-fno-tree-slp-vectorize)
if(BAEM_WERROR)
  add_compile_options(-Werror)
endif()
if(BAEM_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=address,undefined)
endif()
if(BAEM_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
include_directories(include src)

# A folder is a layer, and every .c file in it belongs to that layer.
function(layer_sources result)
  list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0/*.c" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Plain C11: without a feature macro, a call to the system does not compile in these layers.
layer_sources(library_sources game read engine)
layer_sources(logic_sources base mistakes replay generate source syntax lang run hunt trace fix check)
add_library(baem_library OBJECT ${library_sources})
set_target_properties(baem_library PROPERTIES POSITION_INDEPENDENT_CODE ON)

file(GLOB text_files CONFIGURE_DEPENDS runners/*.* src/lang/*.scm)
set(embed_texts ${PROJECT_SOURCE_DIR}/cmake/embed_texts.cmake)
add_custom_command(OUTPUT embedded.c DEPENDS ${text_files} ${embed_texts} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=embedded.c -P ${embed_texts})
add_library(baem_core STATIC $<TARGET_OBJECTS:baem_library> ${logic_sources} embedded.c)
include(cmake/tree_sitter.cmake)
target_link_libraries(baem_core PUBLIC tree_sitter)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
  include(cmake/page_core.cmake)
  return()
endif()

find_package(Iconv REQUIRED) # part of libc on Linux, a library of its own on macOS
target_link_libraries(baem_core PUBLIC Iconv::Iconv)

layer_sources(system_sources posix view)
find_package(Threads REQUIRED)
add_library(baem_system STATIC ${system_sources})
target_compile_definitions(baem_system PUBLIC _GNU_SOURCE _DARWIN_C_SOURCE)
target_link_libraries(baem_system PUBLIC baem_core Threads::Threads)

include(cmake/views.cmake)

layer_sources(command_sources cli)
add_executable(baem ${command_sources})
target_link_libraries(baem PRIVATE baem_system)

include(cmake/install.cmake)

if(BAEM_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(BAEM_TESTS OR BAEM_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
