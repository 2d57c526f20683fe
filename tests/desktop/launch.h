/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "player.h"
#include "program.h"

/* Each test starts with no game running and nothing stored. */
void launch_add_test (const char *name, GTestFunc test);

/* Takes what program_start () takes, and returns when something is named like @first_sight. */
void launch (const char *options, const char *first_sight);
void launch_signal (int signal);
/* Waits for the game to end, and gives its wait status. */
int launch_await_end (void);

char *launch_path_of (const char *stored_file);
