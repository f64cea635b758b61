/* What passes between the core and web/app/workers/core.js. */
#ifndef BAEM_WASM_BRIDGE_H
#define BAEM_WASM_BRIDGE_H

#include "run/host.h"
#include "view/writer.h"

/* The page frees the text that an export returns. */
#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name)))
#define IMPORT(name) __attribute__((import_module("page"), import_name(#name)))
#else /* so that a linter for this machine can read the sources */
#define EXPORT(name)
#define IMPORT(name)
#endif

/* Builds and runs in the page's workers. */
extern check_host page_host;

static inline text_writer html_writer(text_buffer *buffer, locale_id locale) {
    return (text_writer){.buffer = buffer, .locale = locale, .escaping = FOR_XML};
}

/* Adds a buffer's text as a string, and releases it. */
static inline void json_take(json_writer *json, const char *key, text_buffer *text) {
    json_string(json, key, buffer_text(text));
    buffer_release(text);
}

#endif
