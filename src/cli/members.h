/* A study repository: its members' solutions of many problems. */
#ifndef BAEM_CLI_MEMBERS_H
#define BAEM_CLI_MEMBERS_H

#include "cli/command.h"
#include "cli/roster.h"

typedef struct {
    string_list globs;   /* if there are any, they choose the files */
    string_list layouts; /* if there are any, they say where the members' names are */
    bool any_language;   /* --run is given */
} file_choice;

/* Whether a glob fits an end of the path that starts at a folder or at the file's name. One with no
 * slash looks only at `name`, the part below the folder that is searched. */
bool globs_match(const string_list *globs, const char *path, const char *name);

/* Adds each member's solutions of this problem, and says where it found their names and what it
 * passed over. Returns false once an error has been reported. */
bool members_gather(const invocation *call, const char *folder, const file_choice *choice,
                    solution_roster *roster);

#endif
