/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays a game in another process with real clicks and keys, and reads it from the outside. */

#pragma once

#include "reader.h"
#include "wait.h"

void player_await (const char *text);
/* Waits for the game to leave the desktop. */
void player_await_end (void);
/* Clicks once on the control whose name starts with @text, and waits for a name like @result. */
void player_click (const char *text, const char *result);
/* These are for a window that fills a touch screen. The second drags one control onto another. */
void player_tap (const char *text, const char *result);
void player_swipe (const char *from, const char *to);
/* Waits for a window to have the keyboard. */
void player_press (const char *chord);
