/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-actions.h"

#include "bridge-settings.h"
#include "bridge-shortcuts.h"
#include "rounds/bridge-request.h"

static BridgeSession *
get_session (const BridgeWindow *window)
{
  return bridge_presenter_get_session (bridge_window_get_presenter (window));
}

static void
ask_for (BridgeWindow *window, BridgeChallenge challenge)
{
  const GDate today = bridge_session_get_today (get_session (window));

  bridge_window_request (window, &(BridgeRequest){ today, .challenge = challenge });
  gtk_window_present (GTK_WINDOW (window));
}

/* Asking for the dialog that ends a fall or a celebration must not wait for it. */
static void
open_dialog (BridgeWindow *window, GVariant *parameter, GAction *action)
{
  bridge_presenter_settle (bridge_window_get_presenter (window));
  bridge_dialogs_open (bridge_window_get_dialogs (window), g_action_get_name (action));
}

static void
start_daily (BridgeWindow *window)
{
  const GDate today = bridge_session_get_today (get_session (window));

  ask_for (window, bridge_challenge_of_day (&today));
}

static void
start_run (BridgeWindow *window)
{
  ask_for (window, bridge_challenge_of_run ());
}

static void
start_riddle (BridgeWindow *window)
{
  g_autoptr (GSettings) settings = bridge_settings_new ();

  ask_for (window, bridge_settings_choose_riddle (settings, BRIDGE_GRADE_NONE));
}

static void
start_lesson (BridgeWindow *window)
{
  ask_for (window, bridge_challenge_of_lesson (bridge_lessons));
}

static void
learn (BridgeWindow *window, GVariant *number)
{
  const guint index = g_variant_get_uint32 (number) - 1;

  if (index < BRIDGE_N_LESSONS)
    ask_for (window, bridge_challenge_of_lesson (&bridge_lessons[index]));
}

static void
leave_lesson (BridgeWindow *window)
{
  if (!bridge_session_undo (get_session (window)))
    start_riddle (window);
}

static void
undo (BridgeWindow *window)
{
  bridge_session_undo (get_session (window));
}

static void
close_front (BridgeWindow *window)
{
  if (!bridge_dialogs_close (bridge_window_get_dialogs (window)))
    gtk_window_close (GTK_WINDOW (window));
}

static const struct {
  const char *name;
  void (*activate) (BridgeWindow *window);
} commands[] = {
  { "daily", start_daily },   { "memory-run", start_run },      { "riddle", start_riddle },
  { "lesson", start_lesson }, { "after-lesson", leave_lesson }, { "undo", undo },
  { "close", close_front },
};

static GActionMap *
get_map (BridgeWindow *window)
{
  return G_ACTION_MAP (gtk_window_get_application (GTK_WINDOW (window)));
}

/* Takes over @action. */
static void
add_action (BridgeWindow *window, GSimpleAction *action, GCallback activate)
{
  g_signal_connect_object (action, "activate", activate, window, G_CONNECT_SWAPPED);
  g_action_map_add_action (get_map (window), G_ACTION (action));
  g_object_unref (action);
}

static void
ask_for_assistance (BridgeWindow *window, GVariant *wanted)
{
  const BridgeRound *round = bridge_session_get_round (get_session (window));

  if (g_variant_get_boolean (wanted) && round != NULL && bridge_round_has_record_at_stake (round))
    bridge_dialogs_open (bridge_window_get_dialogs (window), "assist-in-run");
  else
    g_object_set (get_session (window), "assist", g_variant_get_boolean (wanted), NULL);
}

static void
show_assistance (GSimpleAction *action, GParamSpec *pspec, const BridgeSession *session)
{
  g_simple_action_set_state (action, g_variant_new_boolean (bridge_session_get_assist (session)));
}

static void
add_switches (BridgeWindow *window, GSettings *settings)
{
  g_autoptr (GAction) sound = g_settings_create_action (settings, "sound");
  g_autoptr (GSimpleAction) assist = g_simple_action_new_stateful (
      "show-known-panes", NULL,
      g_variant_new_boolean (bridge_session_get_assist (get_session (window))));

  g_signal_connect_object (assist, "change-state", G_CALLBACK (ask_for_assistance), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_session (window), "notify::assist", G_CALLBACK (show_assistance),
                           assist, G_CONNECT_SWAPPED);
  g_action_map_add_action (get_map (window), sound);
  g_action_map_add_action (get_map (window), G_ACTION (assist));
}

static void
bind_undo (BridgeWindow *window)
{
  g_object_bind_property (get_session (window), "can-undo",
                          g_action_map_lookup_action (get_map (window), "undo"), "enabled",
                          G_BINDING_SYNC_CREATE);
}

void
bridge_actions_install (GtkApplication *application, BridgeWindow *window, GSettings *settings)
{
  for (const BridgeDialogEntry *entry = bridge_dialog_table; entry->name != NULL; entry++)
    add_action (window, g_simple_action_new (entry->name, NULL), G_CALLBACK (open_dialog));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    add_action (window, g_simple_action_new (commands[i].name, NULL),
                G_CALLBACK (commands[i].activate));
  add_action (window, g_simple_action_new ("learn", G_VARIANT_TYPE_UINT32), G_CALLBACK (learn));
  add_switches (window, settings);
  bind_undo (window);
  bridge_shortcuts_install (application);
}
