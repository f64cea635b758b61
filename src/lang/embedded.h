/* The runners and the queries, which cmake/embed_texts.cmake turns into text, and the parsers. */
#ifndef BAEM_LANG_EMBEDDED_H
#define BAEM_LANG_EMBEDDED_H

extern const char runner_serve_c[], runner_serve_java[], runner_serve_cjs[], runner_serve_py[],
    runner_stdcxx_h[], runner_checked_hpp[], runner_record_h[], runner_record_hpp[],
    runner_record_java[], runner_record_js[], runner_record_py[];

extern const char query_c[], query_c_only[], query_cpp[], query_go[], query_java[],
    query_javascript[], query_kotlin[], query_python[], query_rust[];

const struct TSLanguage *tree_sitter_c(void), *tree_sitter_cpp(void), *tree_sitter_go(void),
    *tree_sitter_java(void), *tree_sitter_javascript(void), *tree_sitter_kotlin(void),
    *tree_sitter_python(void), *tree_sitter_rust(void);

/* The page cannot run these languages, and is megabytes smaller without their parsers. */
#ifdef __wasm__
#define NOT_IN_PAGE(parser) NULL
#else
#define NOT_IN_PAGE(parser) parser
#endif

#endif
