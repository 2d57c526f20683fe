/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "riddle/bridge-progress.h"

#include "riddle/bridge-bits.h"
#include "typed/bridge-notes.h"

static void
append_pencil (GString *line, BridgeSides pencil)
{
  g_string_append (line, " pencil=");
  for (guint step = 0; pencil.steps >> step != 0; step++)
    g_string_append_c (line,
                       pencil.steps & bridge_bit (step) ? "DU"[pencil.upper >> step & 1] : '-');
}

void
bridge_progress_append_notes (const BridgeProgress *self, GString *line)
{
  if (self->pencil.steps != 0)
    append_pencil (line, self->pencil);
  bridge_notes_append_uint (line, "hinted", self->hinted);
  bridge_notes_append_uint (line, "ms", self->milliseconds);
}

static gboolean
parse_pencil (const char *letters, guint length, BridgeSides *pencil)
{
  if (letters == NULL || strlen (letters) > length || letters[strspn (letters, "UD-")] != '\0')
    return letters == NULL;

  *pencil = bridge_sides_of_letters (letters);
  return TRUE;
}

gboolean
bridge_progress_read_notes (BridgeProgress *self, const char *const *notes, guint length)
{
  return parse_pencil (bridge_notes_find (notes, "pencil"), length, &self->pencil) &&
         bridge_notes_read_uint (notes, "hinted", &self->hinted) &&
         bridge_notes_read_uint (notes, "ms", &self->milliseconds) &&
         self->hinted <= bridge_bits_below (length + 1);
}
