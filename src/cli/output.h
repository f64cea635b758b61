/* Files that are written whole or not at all. */
#ifndef BAEM_CLI_OUTPUT_H
#define BAEM_CLI_OUTPUT_H

#include "cli/command.h"

/* Writes a file's contents. */
typedef void output_filler(text_writer out, const void *context);

/* Fills a temporary file beside `path`, and renames it over `path` only if all went well.
 * Returns false once an error has been reported. */
bool output_write(const invocation *call, const char *path, output_filler *fill,
                  const void *context);

/* Complains, and is false, if the folder cannot be made or written in. */
bool output_make_folder(const invocation *call, const char *folder);

/* Writes NAME.in and NAME.out into a folder. */
bool output_write_case(const invocation *call, const char *folder, const char *name,
                       const baem_game *game, int64_t answer);

/* Complains, and is false, if `path` is the file `input`. The input "-" is standard input. */
bool output_differs_from(const invocation *call, const char *path, const char *input);

/* Complains, and is false, if no file can be made where `path` is. */
bool output_has_folder(const invocation *call, const char *path);

/* Whether `path` ends in `extension`, dot included, in any case. */
bool path_has_extension(const char *path, const char *extension);

#endif
