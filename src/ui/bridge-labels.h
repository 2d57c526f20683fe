/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Shows @text, as plain text, and frees it. */
void bridge_label_take_text (GtkLabel *label, char *text);
