/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "bridge-application.h"
#include "bridge-window.h"
#include "games.h"
#include "hands.h"
#include "rounds/bridge-riddle.h"
#include "sight.h"
#include "wait.h"

/*
 * A scene is a test that runs inside the real application, in a process and a home of its own.
 * Its @setup is a command line, which may begin with VARIABLE=VALUE words for the environment.
 * Six of those are the scene's own: SIZE=360x360, FONT=Cantarell\ 16, ANIMATIONS=off,
 * SAVED=store/version-2, a folder of tests/ whose files the player has, HISTORY=held, and
 * CLOCK=2026-12-25T12:00:00. With the last, the game's time moves only by step_time ().
 */
typedef void (*Scene) (void);

void scene_add (const char *name, const char *setup, Scene scene);
/* Once with animations and once without. */
void scene_add_both (const char *name, const char *setup, Scene scene);

/* Otherwise the end of a scene is followed by Quit. */
void scene_leaves_by_itself (void);

/* NULL when the window has closed. */
GtkWindow *the_window (void);
BridgeSession *the_session (void);
BridgeGame *the_game (void);
BridgePresenter *the_presenter (void);
BridgeStore *the_store (void);
BridgeRiddle *the_riddle (void); /* NULL unless there is one */
gboolean has_mark (GtkWidget *pane);
gboolean input_is_paused (void);
gboolean window_is_waking (void);
gboolean is_waiting (void);

#define STEPPED "CLOCK=2026-12-25T12:00:00 "

void step_time (guint milliseconds);

/* Lets a history that was held be read, and returns when it has been. */
void release_history (void);

/* One of the application's. */
void activate_action (const char *name);

void start_bridge (const char *path, BridgeSource source);
void start_run (void);
void resize_window (int width, int height);

/* The model is in this state at once, and the board agrees with it when any wait is over. */
#define assert_game(state, position, attempts)                                       \
  G_STMT_START                                                                       \
  {                                                                                  \
    g_assert_cmpint (bridge_game_get_state (the_game ()), ==, BRIDGE_STATE_##state); \
    g_assert_cmpuint (bridge_game_get_position (the_game ()), ==, position);         \
    g_assert_cmpuint (bridge_game_get_attempts (the_game ()), ==, attempts);         \
    wait_for_outcome ();                                                             \
    assert_board_agrees ();                                                          \
  }                                                                                  \
  G_STMT_END

void wait_for_outcome (void);
/* During a wait, the board must be on its way to the model. */
void assert_board_agrees (void);

#define LONG_PATH "UDDUUDUDDDUUUDUDDUDU"
