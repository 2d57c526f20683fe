/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The player's settings, and what is kept in step with them. */

#include <gtk/gtk.h>

#include "bridge-session.h"
#include "rounds/bridge-challenges.h"

GSettings *bridge_settings_new (void);

/* Gives @session its assistance, and remembers what was chosen for each random round. */
void bridge_settings_follow_session (GSettings *settings, BridgeSession *session);

BridgeGrade bridge_settings_get_grade (GSettings *settings);

/* A new riddle of the length last chosen. Its grade is @asked, or else the one last chosen. */
BridgeChallenge bridge_settings_choose_riddle (GSettings *settings, BridgeGrade asked);

/* Gives @window the size it last had, and stores each new one. @settings must outlive it. */
void bridge_settings_keep_window_size (GSettings *settings, GtkWindow *window);
