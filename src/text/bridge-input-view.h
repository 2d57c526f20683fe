/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* All that the terminal game reads. */

/*
 * Reads one line of standard input, or gives NULL at its end. A line that is too long or holds a
 * NUL is read to its end and given as "", which no question accepts.
 */
char *bridge_input_view_read_line (void);
