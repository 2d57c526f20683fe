/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

GSettings *bridge_settings_new (void);

/* Gives @window the size it last had, and stores each new one. @settings must outlive it. */
void bridge_settings_keep_window_size (GSettings *settings, GtkWindow *window);
