/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* GTK's own widgets, set up as several dialogs need them. */

#include <gtk/gtk.h>

/* A boxed list with no selection. @name is for screen readers. */
GtkListBox *bridge_list_new (const char *name);

/* A label that screen readers pass over, because what it is part of has a name. */
GtkWidget *bridge_silent_label_new (const char *text, float xalign);
