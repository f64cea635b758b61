# The core and the views as one WebAssembly module, core.wasm, for web/app.
set(BAEM_GIF OFF)
layer_sources(view_sources view)
add_library(baem_system STATIC ${view_sources})
target_link_libraries(baem_system PUBLIC baem_core)
include(cmake/views.cmake)

layer_sources(wasm_sources wasm)
add_executable(linked ${wasm_sources})
target_link_libraries(linked PRIVATE baem_system)
# At any other level, clang runs wasm-opt too, which takes long and drops the names.
target_link_options(linked PRIVATE -O0 -mexec-model=reactor
  LINKER:--export=malloc,--export=free,--stack-first,-z,stack-size=2097152)

# Asyncify lets the check wait for another worker in the middle of an ordinary call. No parser
# ever waits, and their lexers are huge, so it leaves them out by name.
find_program(WASM_OPT wasm-opt REQUIRED)
add_custom_command(OUTPUT core.wasm DEPENDS linked VERBATIM
  COMMAND ${WASM_OPT} $<TARGET_FILE:linked> --strip-dwarf -O1 --asyncify
          --pass-arg=asyncify-removelist@ts_*,tree_sitter_*
          --pass-arg=asyncify-imports@page.build,page.run -o core.wasm)
add_custom_target(page_core ALL DEPENDS core.wasm)
