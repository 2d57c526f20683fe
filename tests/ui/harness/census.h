/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib-object.h>

/*
 * Counts the game's living objects. LeakSanitizer misses one that a signal handler or a window
 * still points to, and distributions build GLib without its own instance counts.
 */

/* Call before any class exists. */
void census_begin (void);
guint census_count (void);
void census_print (void);
