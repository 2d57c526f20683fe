/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What both halves share. */

#include "bridge-compat.h"

GtkRequisition
bridge_compat_get_room (GtkWindow *window)
{
  GtkRequisition size = { gtk_widget_get_width (GTK_WIDGET (window)),
                          gtk_widget_get_height (GTK_WIDGET (window)) };

  if (size.width == 0)
    gtk_window_get_default_size (window, &size.width, &size.height);
  return size;
}

void
bridge_compat_release_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget)))
    gtk_root_set_focus (root, NULL);
}

GtkWidget *
bridge_compat_find_menu (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  if (focus == NULL || !gtk_widget_get_mapped (focus))
    return NULL;
  return gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER);
}
