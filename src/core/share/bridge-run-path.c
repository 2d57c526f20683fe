/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "share/bridge-run-path.h"

#include "riddle/bridge-bits.h"
#include "rules/bridge-maker.h"
#include "share/bridge-code.h"

static guint32
draw_path (guint32 seed, guint length, guint try)
{
  g_autofree char *code = bridge_code_format_number (seed);
  g_autofree char *text = g_strdup_printf ("bridge-crossing run %s %u %u", code, length, try);

  return bridge_hash_text (text) & bridge_bits_below (length);
}

/* It never turns, or always does. Three steps have too few paths to do without the second sort. */
static gboolean
is_trivial (guint32 upper, guint length)
{
  const guint turns = bridge_bits_count ((upper ^ (upper >> 1)) & bridge_bits_below (length - 1));

  return turns == 0 || (turns == length - 1 && length > BRIDGE_MIN_LENGTH);
}

Bridge *
bridge_make_for_run (guint32 seed, guint length)
{
  guint try = 0;

  while (is_trivial (draw_path (seed, length, try), length))
    try++;
  return bridge_new (length, draw_path (seed, length, try), NULL);
}
