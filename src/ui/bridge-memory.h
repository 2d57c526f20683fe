/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* Both have glibc's malloc give back memory that it would keep, and do nothing elsewhere. */

/* From now on, large blocks such as pictures go back as they are freed. */
void bridge_memory_return_large_blocks (void);

/* What has been freed goes back once the window is up, unless @owner has gone by then. */
void bridge_memory_trim_soon (GObject *owner);
