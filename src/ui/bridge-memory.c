/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-memory.h"

#include "bridge-later.h"

#ifdef __GLIBC__

#include <malloc.h>

enum {
  /* The usual size. Unless it is set, glibc raises it to that of the largest block freed. */
  LARGE_BLOCK = 128 * 1024,
  /* With the usual size, the heap would shrink and grow all through the start. */
  SPARE_HEAP = 2 * 1024 * 1024,
  TRIM_AFTER_MS = 500,
};

void
bridge_memory_return_large_blocks (void)
{
  mallopt (M_MMAP_THRESHOLD, LARGE_BLOCK);
  mallopt (M_TRIM_THRESHOLD, SPARE_HEAP);
}

static gboolean
trim (gpointer owner)
{
  malloc_trim (0);
  return G_SOURCE_REMOVE;
}

void
bridge_memory_trim_soon (GObject *owner)
{
  bridge_call_later (TRIM_AFTER_MS, trim, owner);
}

#else

void
bridge_memory_return_large_blocks (void)
{
}

void
bridge_memory_trim_soon (GObject *owner)
{
}

#endif
