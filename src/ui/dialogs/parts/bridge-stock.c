/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "parts/bridge-stock.h"

#include "bridge-widgets.h"

GtkListBox *
bridge_list_new (const char *name)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (list, "boxed-list");
  bridge_widget_set_name (list, name);
  return GTK_LIST_BOX (list);
}

GtkWidget *
bridge_silent_label_new (const char *text, float xalign)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}
