/* SPDX-License-Identifier: GPL-3.0-or-later */

/*
 * Random clicks, keys, resizes, dialogs, messages and imports. MONKEY_SEED picks the sequence and
 * MONKEY_EVENTS its length. Where each event lands also depends on the pace of the machine.
 */

#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

#include "bridge-pane.h"
#include "bridge-paths.h"
#include "bridge-transfer.h"
#include "bridge-widgets.h"
#include "plays.h"
#include "scene.h"

static GRand *dice;

/* A friend plays on another computer, and sends messages and records. */
static BridgeSession *friend;
static char *friend_folder;
static guint pastes;
static guint imports;

#define PICK(array) (array)[g_rand_int_range (dice, 0, G_N_ELEMENTS (array))]

static guint
read_number (const char *variable, guint otherwise)
{
  return g_getenv (variable) ? (guint) g_ascii_strtoull (g_getenv (variable), NULL, 10) : otherwise;
}

static void
press_any_key (void)
{
  static const char *const keys[] = { "u",
                                      "d",
                                      "Up",
                                      "Down",
                                      "r",
                                      "r",
                                      "q",
                                      "x",
                                      "3",
                                      "7",
                                      "Return",
                                      "space",
                                      "Escape",
                                      "Escape",
                                      "Tab",
                                      "Shift_L+Tab",
                                      "Left",
                                      "Right",
                                      "BackSpace",
                                      "F1",
                                      "F10",
                                      "Control_L+n",
                                      "Control_L+z",
                                      "Control_L+v",
                                      "Control_L+m",
                                      "h",
                                      "h",
                                      "c",
                                      "s",
                                      "Right",
                                      "Control_L+Shift_L+z" };

  robot_press (PICK (keys));
}

/* A run waits under a menu. Forced on there, its showing would begin again at every first pane. */
static void
make_right_move (void)
{
  BridgeGame *game = the_game ();

  if (bridge_widget_find_menu (GTK_WIDGET (the_window ())) == NULL)
    skip_showing (game);
  if (bridge_game_get_state (game) == BRIDGE_STATE_CROSSING)
    robot_press (
        bridge_get_safe_side (bridge_game_get_bridge (game), bridge_game_get_position (game))
            ? "u"
            : "d");
  else
    robot_press ("Return");
  if (the_riddle () != NULL && g_rand_boolean (dice))
    robot_press ("c");
}

static void
click_any_widget (void)
{
  g_autoptr (GPtrArray) widgets = list_widgets (get_front ());
  const int choice = g_rand_int_range (dice, 0, (int) widgets->len);

  robot_move (locate (widgets->pdata[choice]));
  robot_click ();
  if (g_rand_int_range (dice, 0, 4) == 0)
    robot_click ();
}

static void
click_any_pane (void)
{
  Display *display = gdk_x11_display_get_xdisplay (gdk_display_get_default ());
  const guint button = g_rand_boolean (dice) ? Button1 : Button3;
  const guint step =
      g_rand_int (dice) % bridge_game_get_length (bridge_presenter_get_game (the_presenter ()));
  GtkWidget *pane = find_pane ((BridgeCell){ step, g_rand_boolean (dice) });

  if (get_front () != GTK_WIDGET (the_window ()))
    return;
  robot_move (locate (pane));
  XTestFakeButtonEvent (display, button, True, 0);
  XTestFakeButtonEvent (display, button, False, 0);
}

static void
drag_between_widgets (void)
{
  g_autoptr (GPtrArray) widgets = list_widgets (get_front ());
  GtkWidget *first = find_pane ((BridgeCell){ 0, g_rand_boolean (dice) });
  const Spot to = locate (widgets->pdata[g_rand_int_range (dice, 0, (int) widgets->len)]);

  if (get_front () != GTK_WIDGET (the_window ()))
    return;
  robot_move (locate (first));
  robot_set_button (TRUE);
  robot_move (to);
  robot_set_button (FALSE);
}

static void
scroll (void)
{
  robot_scroll (g_rand_boolean (dice));
}

/* libadwaita 1.9 leaks a dialog's last picture if that closes in the frame after a breakpoint. */
static void
resize (void)
{
  const int width = g_rand_int_range (dice, 360, 900);

  resize_window (width, g_rand_int_range (dice, 360, 640));
  wait_for_frame (GTK_WIDGET (the_window ()));
  wait_for_frame (GTK_WIDGET (the_window ()));
}

static void
activate_any_action (void)
{
  static const char *const actions[] = { "new-bridge",
                                         "result",
                                         "statistics",
                                         "clear-statistics",
                                         "help",
                                         "shortcuts",
                                         "about",
                                         "daily",
                                         "daily",
                                         "undo",
                                         "show-known-panes",
                                         "calendar",
                                         "fall",
                                         "memory-run",
                                         "memory-run",
                                         "riddle",
                                         "riddle",
                                         "lesson",
                                         "after-lesson" };

  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), PICK (actions),
                                  NULL);
}

static void
change_surroundings (void)
{
  g_autoptr (BridgeRound) round =
      round_from_path (&LONG_PATH[g_rand_int_range (dice, 0, 18)], BRIDGE_SOURCE_RANDOM);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations",
                g_rand_int_range (dice, 0, 4) > 0, NULL);
  bridge_session_start (the_session (), round);
}

static BridgeChallenge
choose_challenge (void)
{
  const GDate today = bridge_session_get_today (the_session ());
  const BridgeChallenge own =
      *bridge_round_get_challenge (bridge_session_get_round (the_session ()));
  const BridgeChallenge challenges[] = {
    own,
    bridge_challenge_of_day (&today),
    bridge_challenge_of_run (),
    bridge_challenge_of_riddle (g_rand_int_range (dice, 6, 13), g_rand_int_range (dice, 1, 4)),
    bridge_challenge_of_bridge (bridge_from_path (&LONG_PATH[g_rand_int_range (dice, 0, 18)]),
                                BRIDGE_SOURCE_RANDOM),
  };
  const BridgeChallenge chosen = PICK (challenges);

  return chosen.kind != BRIDGE_KIND_LESSON ? chosen : challenges[1];
}

static char *
get_friends_message (void)
{
  const GDate today = bridge_session_get_today (friend);
  g_autoptr (BridgeRound) round = bridge_round_begin (choose_challenge (), &today);

  bridge_session_start (friend, round);
  while (bridge_session_get_finish (friend) == NULL) {
    BridgeRound *played = bridge_session_get_round (friend);

    if (bridge_round_is_interlude (played))
      bridge_run_beat (BRIDGE_RUN (played));
    else
      try_letter (session_game (friend), "UUUUDDDDRRRRRRRQ"[g_rand_int (dice) % 16], NULL);
  }

  const BridgeFinish *finish = bridge_session_get_finish (friend);
  return bridge_message_format (finish, 0);
}

/* Now and then a chat has mangled it. */
static void
paste_message (void)
{
  g_autofree char *message = get_friends_message ();

  if (g_rand_int_range (dice, 0, 5) == 0)
    g_strdelimit (message, "123", '?');
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (the_window ())), message);
  robot_press ("Control_L+v");
  pastes++;
}

static void
import_records (void)
{
  g_autofree char *folder = bridge_paths_get_player_dir ();
  g_autoptr (GFile) file = g_file_new_build_filename (friend_folder, "history.txt", NULL);
  g_autofree char *news = bridge_transfer_import (&(BridgeTransfer){ folder, .file = file }, NULL);

  bridge_store_refresh (the_store ());
  imports += news != NULL;
}

/* Signature dictated by GSignalEmissionHook. These two buttons would open the file chooser. */
static gboolean
disarm_transfers (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_BUTTON (widget) && (find_text (widget, "Import…") || find_text (widget, "Export…"))) {
    const gulong handler =
        g_signal_handler_find (widget, G_SIGNAL_MATCH_ID, hint->signal_id, 0, NULL, NULL, NULL);

    if (handler != 0)
      g_signal_handler_disconnect (widget, handler);
  }
  return TRUE;
}

static void
assert_marks_agree (void)
{
  const BridgeRiddle *riddle = the_riddle ();
  const BridgeGame *shown = bridge_presenter_get_game (the_presenter ());

  for (guint i = 0; i < 2 * bridge_game_get_length (shown); i++) {
    const BridgeCell cell = { i / 2, i % 2 };

    g_assert_cmpint (has_mark (find_pane (cell)), ==,
                     riddle != NULL && cell.step >= bridge_game_get_position (shown) &&
                         bridge_sides_have (
                             bridge_marks_get_all (bridge_riddle_get_marks (riddle), shown), cell));
  }
}

/* The monkey seldom finds the button by itself. */
static void
walk_through (void)
{
  BridgeDialogContent *front =
      bridge_dialogs_get_front (bridge_window_get_dialogs (BRIDGE_WINDOW (the_window ())));
  const GDate today = bridge_session_get_today (the_session ());
  g_autoptr (BridgeRound) round = bridge_round_begin (bridge_challenge_of_day (&today), &today);

  act (round, "H+-Q");

  const BridgeFinish finish = bridge_round_get_finish (round);
  if (front != NULL)
    bridge_dialog_content_explain (front, &finish);
}

static gboolean
refuse (void)
{
  return TRUE;
}

/* The stock About dialog has a link that would start a browser, and leaks between its pages. */
static void
do_something (void (*deed) (void))
{
  const gboolean is_input = deed != resize && deed != activate_any_action &&
                            deed != change_surroundings && deed != import_records;

  if (is_input && find_dialog ("about") != NULL)
    robot_press ("Escape");
  else
    deed ();
}

/* The window manager loses the focus when several windows close at once. */
static void
keep_focus (void)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (get_front ()));

  if (!gtk_window_is_active (window))
    gtk_window_present (window);
}

static void
monkey (void)
{
  void (*const deeds[]) (void) = { press_any_key,
                                   press_any_key,
                                   press_any_key,
                                   press_any_key,
                                   press_any_key,
                                   press_any_key,
                                   make_right_move,
                                   make_right_move,
                                   make_right_move,
                                   make_right_move,
                                   make_right_move,
                                   click_any_widget,
                                   click_any_widget,
                                   click_any_widget,
                                   click_any_widget,
                                   click_any_widget,
                                   click_any_pane,
                                   click_any_pane,
                                   paste_message,
                                   import_records,
                                   walk_through,
                                   scroll,
                                   resize,
                                   activate_any_action,
                                   activate_any_action,
                                   change_surroundings,
                                   drag_between_widgets };
  const guint events = read_number ("MONKEY_EVENTS", 600);
  guint seen[BRIDGE_STATE_GAVE_UP + 1] = { 0 };
  guint in_runs = 0;
  guint in_riddles = 0;
  guint in_walkthroughs = 0;

  dice = g_rand_new_with_seed (read_number ("MONKEY_SEED", 1));
  g_signal_handlers_disconnect_matched (the_window (), G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA,
                                        g_signal_lookup ("close-request", GTK_TYPE_WINDOW), 0, NULL,
                                        NULL, g_application_get_default ());
  g_signal_connect (the_window (), "close-request", G_CALLBACK (refuse), NULL);
  g_object_set (gtk_settings_get_default (), "gtk-titlebar-double-click", "none", NULL);
  /* GTK 4.8 leaks when an empty clipboard is pasted. */
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (the_window ())), "FAC-0WN");
  g_signal_add_emission_hook (g_signal_lookup ("clicked", GTK_TYPE_BUTTON), 0, disarm_transfers,
                              NULL, NULL);
  friend_folder = g_dir_make_tmp (NULL, NULL);
  friend = bridge_session_new (friend_folder, bridge_session_get_clock (the_session ()));
  WAIT_UNTIL (has_history (friend));
  for (guint i = 0; i < events; i++) {
    do_something (PICK (deeds));
    deliver_events ();
    keep_focus ();
    if (g_rand_int_range (dice, 0, 3) == 0)
      watch_for (g_rand_int_range (dice, 0, 30) == 0 ? 600 : 15);
    if (bridge_presenter_get_phase (the_presenter ()) == BRIDGE_PHASE_WALKTHROUGH)
      in_walkthroughs++;
    else
      assert_board_agrees ();
    assert_marks_agree ();
    seen[bridge_game_get_state (the_game ())]++;
    in_runs += BRIDGE_IS_RUN (bridge_presenter_get_round (the_presenter ()));
    in_riddles += the_riddle () != NULL;
  }
  g_printerr ("%u events in runs, %u in riddles, %u in walkthroughs, %u messages, %u imports\n",
              in_runs, in_riddles, in_walkthroughs, pastes, imports);
  g_printerr ("%u events: %u crossing, %u fallen, %u won, %u given up\n", events, seen[0], seen[1],
              seen[2], seen[3]);
  g_assert_cmpuint (seen[BRIDGE_STATE_CROSSING], <, events);
  g_clear_object (&friend);
  g_free (friend_folder);
  g_rand_free (dice);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scene_add ("/monkey/plays", "SIZE=600x450 --bridge UDD", monkey);
  return g_test_run ();
}
