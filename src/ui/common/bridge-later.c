/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-later.h"

void
bridge_call_later (guint milliseconds, GSourceFunc callback, gpointer object)
{
  g_autoptr (GSource) source = g_timeout_source_new (milliseconds);

  /* After input that is already waiting, but before drawing, which may never pause. */
  g_source_set_priority (source, G_PRIORITY_HIGH_IDLE);
  /* The closure, and the source with it, ends with the object. */
  g_source_set_closure (source, g_cclosure_new_object (G_CALLBACK (callback), object));
  g_source_attach (source, NULL);
}
