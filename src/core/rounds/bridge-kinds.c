/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rounds/bridge-kinds.h"

static const BridgeKind *const kinds[] = { &bridge_plain_kind, &bridge_riddle_kind,
                                           &bridge_lesson_kind, &bridge_run_kind };

const BridgeKind *
bridge_kind_find (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_str_equal (kinds[i]->name, name))
      return kinds[i];
  return NULL;
}
