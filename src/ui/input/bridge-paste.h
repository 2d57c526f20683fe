/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The way from the clipboard to a friend's game. */

#include <gtk/gtk.h>

/* @text is NULL if the clipboard has none. */
typedef void (*BridgePasteFunc) (gpointer data, const char *text);

/* Has Ctrl+V in @widget call @open, unless a field takes it. @data outlives @widget. */
void bridge_paste_install (GtkWidget *widget, BridgePasteFunc open, gpointer data);

/* Has a message that is pasted into @entry, within such a widget, opened instead of inserted. */
void bridge_paste_watch_field (GtkEditable *entry);
