/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-labels.h"

void
bridge_label_take_text (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text);
  g_free (text);
}
