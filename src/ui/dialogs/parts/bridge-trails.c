/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "parts/bridge-trails.h"

#include <glib/gi18n.h>

#include "bridge-pictures.h"

/* Twenty fit the narrowest dialog. */
enum {
  MARK_SIZE = 13
};

static const char *const pictures[] = {
  [BRIDGE_FOOTPRINT_RIGHT] = "marks.right",
  [BRIDGE_FOOTPRINT_UNLUCKY] = "marks.unlucky",
  [BRIDGE_FOOTPRINT_SLIPPED] = "marks.slipped",
  [BRIDGE_FOOTPRINT_UNREACHED] = "marks.unreached",
};

GtkWidget *
bridge_trail_row_new (const BridgeTrail *trail)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *description =
      /* Translators: how many steps of a game went each way. */
      g_strdup_printf (_ ("Right at once: %u, wrong at first: %u, slips: %u, not reached: %u"),
                       bridge_trail_count (trail, BRIDGE_FOOTPRINT_RIGHT),
                       bridge_trail_count (trail, BRIDGE_FOOTPRINT_UNLUCKY),
                       bridge_trail_count (trail, BRIDGE_FOOTPRINT_SLIPPED),
                       bridge_trail_count (trail, BRIDGE_FOOTPRINT_UNREACHED));

  for (const char *step = trail->steps; *step != '\0'; step++)
    g_string_append_printf (names, " %s", pictures[(int) *step]);
  return bridge_pictures_new (g_strchug (names->str), MARK_SIZE, description);
}
