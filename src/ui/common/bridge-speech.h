/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/*
 * The one owner of what a screen reader is told. A reader names whatever takes the focus, and
 * drops all that it was still to say. So a message either waits here until the focus has come to
 * rest, and is heard after its name, or becomes the first words of that name.
 */

/* For the default application, before it has a window. */
void bridge_speech_install (GtkApplication *application);

/* In its turn. Both do nothing with NULL. */
void bridge_speech_say (const char *message);

/* First, if the focus has just come to a widget with the action "speech.lead"; else in its turn. */
void bridge_speech_tell (const char *outcome);

/* For when the focus is about to be renamed, which a screen reader takes for a new focus. */
void bridge_speech_expect_new_name (void);
void bridge_speech_expect_dialog (void);
