/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-dialog-table.h"

#include <glib/gi18n.h>

#include "bridge-compat.h"
#include "bridge-fall-dialog.h"
#include "bridge-help-dialog.h"
#include "bridge-shortcuts-dialog.h"
#include "calendar/bridge-calendar-dialog.h"
#include "config.h"
#include "new-bridge/bridge-new-bridge-dialog.h"
#include "result/bridge-result-dialog.h"
#include "statistics/bridge-statistics-dialog.h"

static GtkWidget *
into_dialog (const BridgeDialogContext *context, BridgeDialogContent *content)
{
  return bridge_dialog_content_into_dialog (content, context->window);
}

static GtkWidget *
make_new_bridge (const BridgeDialogContext *context)
{
  return into_dialog (context, bridge_new_bridge_dialog_new (context->session, context->settings));
}

static GtkWidget *
make_fall (const BridgeDialogContext *context)
{
  if (adw_bin_get_child (context->fall_slot) == NULL)
    bridge_fall_dialog_open (context->presenter, context->fall_slot);
  return NULL;
}

GtkWidget *
bridge_dialog_make_result (const BridgeDialogContext *context, const BridgeFinish *finish)
{
  return into_dialog (context, bridge_result_dialog_new (context->session, finish));
}

static GtkWidget *
make_result (const BridgeDialogContext *context)
{
  const BridgeFinish *finish = bridge_session_get_finish (context->session);

  return finish != NULL ? bridge_dialog_make_result (context, finish) : NULL;
}

static GtkWidget *
make_calendar (const BridgeDialogContext *context)
{
  return into_dialog (context, bridge_calendar_dialog_new (context->session));
}

static GtkWidget *
make_statistics (const BridgeDialogContext *context)
{
  return into_dialog (context, bridge_statistics_dialog_new (context->session));
}

static GtkWidget *
make_clearing (const BridgeDialogContext *context)
{
  GtkWidget *dialog = bridge_compat_warning_new (&(BridgeWarning){
      _ ("Clear Statistics?"),
      _ ("All finished games, records, streaks and friends’ scores will be forgotten."),
      _ ("C_lear") });

  g_signal_connect_object (dialog, "response::confirm",
                           G_CALLBACK (bridge_session_clear_statistics), context->session,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return dialog;
}

static void
assist (BridgeSession *session)
{
  g_object_set (session, "assist", TRUE, NULL);
}

static GtkWidget *
make_assisting (const BridgeDialogContext *context)
{
  GtkWidget *dialog = bridge_compat_warning_new (&(BridgeWarning){
      _ ("Show Known Panes?"),
      _ ("This run can then set no record and beat no friend, even if you hide them again."),
      _ ("_Show") });

  g_signal_connect_object (dialog, "response::confirm", G_CALLBACK (assist), context->session,
                           G_CONNECT_SWAPPED);
  return dialog;
}

static void
give_up (BridgeRound *round)
{
  bridge_game_quit (bridge_round_get_game (round), NULL);
}

static GtkWidget *
make_giving_up (const BridgeDialogContext *context)
{
  GtkWidget *dialog = bridge_compat_warning_new (&(BridgeWarning){
      _ ("Give Up This Bridge?"),
      _ ("Giving up loses the day, and only your first game of a day counts. You can go on retrying for as long as you like."),
      _ ("_Give Up") });

  g_signal_connect_object (dialog, "response::confirm", G_CALLBACK (give_up),
                           bridge_session_get_round (context->session), G_CONNECT_SWAPPED);
  return dialog;
}

static GtkWidget *
make_help (const BridgeDialogContext *context)
{
  return into_dialog (context,
                      bridge_help_dialog_new (bridge_session_get_ledger (context->session)));
}

static GtkWidget *
make_shortcuts (const BridgeDialogContext *context)
{
  return into_dialog (context, bridge_shortcuts_dialog_new ());
}

static GtkWidget *
make_about (const BridgeDialogContext *context)
{
  GtkWidget *dialog = bridge_compat_about_new ();

  g_object_set (dialog, "application-name", _ ("Bridge Crossing"), "application-icon", APP_ID,
                "version", VERSION, "developer-name", _ ("The Bridge Crossing developers"),
                "license-type", GTK_LICENSE_GPL_3_0, NULL);
  return dialog;
}

const BridgeDialogEntry bridge_dialog_table[] = {
  { "new-bridge", make_new_bridge,
    BRIDGE_DIALOG_AUTOMATIC | BRIDGE_DIALOG_NEEDS_HISTORY | BRIDGE_DIALOG_ALONE,
    BRIDGE_PHASE_NONE },
  { "fall", make_fall, BRIDGE_DIALOG_AUTOMATIC | BRIDGE_DIALOG_ALONE, BRIDGE_PHASE_FALLEN },
  { "give-up", make_giving_up, .phase = BRIDGE_PHASE_FALLEN },
  { "result", make_result,
    BRIDGE_DIALOG_AUTOMATIC | BRIDGE_DIALOG_NEEDS_HISTORY | BRIDGE_DIALOG_GUARDED,
    BRIDGE_PHASE_OVER },
  { "calendar", make_calendar, .flags = BRIDGE_DIALOG_NEEDS_HISTORY | BRIDGE_DIALOG_ALONE },
  { "statistics", make_statistics, .flags = BRIDGE_DIALOG_NEEDS_HISTORY },
  { "clear-statistics", .make = make_clearing },
  { "assist-in-run", .make = make_assisting },
  { "help", .make = make_help },
  { "shortcuts", .make = make_shortcuts },
  { "about", .make = make_about },
  { .name = NULL },
};
