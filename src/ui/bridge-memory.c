/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-memory.h"

#include "bridge-later.h"

#ifdef __GLIBC__

#include <malloc.h>

enum {
  /* glibc starts with this too, but raises it to the largest block freed unless it is set. */
  LARGE_BLOCK = 128 * 1024,
  /* With the default of 128 KiB, the heap would shrink and grow all through the start. */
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
