# tree-sitter and its grammars, from the C sources in their npm packages. They are other people's
# code, so they get neither baem's warnings nor its sanitizers.
set(packages ${PROJECT_SOURCE_DIR}/node_modules)
if(NOT EXISTS ${packages}/tree-sitter)
  message(FATAL_ERROR "tree-sitter's sources are missing. Fetch them: npm ci --omit=dev")
endif()
file(GLOB parser_packages ${packages}/tree-sitter* ${packages}/@tree-sitter-grammars/*)
set(runtime ${packages}/tree-sitter/vendor/tree-sitter/lib)
set(grammars c cpp go java javascript json python rust)
list(TRANSFORM grammars PREPEND ${packages}/tree-sitter-)
list(APPEND grammars ${packages}/@tree-sitter-grammars/tree-sitter-kotlin
     ${packages}/@tree-sitter-grammars/tree-sitter-markdown/tree-sitter-markdown)

add_library(tree_sitter STATIC ${runtime}/src/lib.c)
set_source_files_properties(${runtime}/src/lib.c PROPERTIES INCLUDE_DIRECTORIES ${runtime}/src)
foreach(grammar ${grammars})
  file(GLOB sources ${grammar}/src/parser.c ${grammar}/src/scanner.c)
  target_sources(tree_sitter PRIVATE ${sources})
  # A parser is mostly tables, which no optimiser improves.
  set_source_files_properties(${sources} PROPERTIES INCLUDE_DIRECTORIES ${grammar}/src
                              COMPILE_OPTIONS -O1)
endforeach()
set_target_properties(tree_sitter PROPERTIES COMPILE_OPTIONS -w)
target_compile_definitions(tree_sitter PRIVATE _POSIX_C_SOURCE=200112L _DEFAULT_SOURCE
                           _DARWIN_C_SOURCE NDEBUG)
target_include_directories(tree_sitter SYSTEM PUBLIC ${runtime}/include)
