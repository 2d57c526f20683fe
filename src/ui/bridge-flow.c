/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-flow.h"

#include <glib/gi18n.h>

#include "bridge-compat.h"
#include "bridge-fall-dialog.h"
#include "bridge-input-guard.h"
#include "bridge-length-dialog.h"
#include "bridge-result-dialog.h"
#include "bridge-sheet-stack.h"
#include "bridge-statistics-dialog.h"
#include "config.h"

struct _BridgeFlow {
  GObject parent_instance;

  GtkWindow *window; /* owns the flow */
  BridgeSession *session;
  GSettings *settings;
  BridgeSheetStack *sheets;
  GSignalGroup *game_signals;
  guint catch_up_idle;
};

G_DEFINE_FINAL_TYPE (BridgeFlow, bridge_flow, G_TYPE_OBJECT)

static GtkWidget *
load_sheet (BridgeFlow *self, const char *resource)
{
  g_type_ensure (BRIDGE_TYPE_DIALOG);

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (resource);
  return bridge_dialog_into_sheet (BRIDGE_DIALOG (gtk_builder_get_object (builder, "dialog")),
                                   self->window);
}

static GtkWidget *
make_length (BridgeFlow *self)
{
  const guint length = g_settings_get_uint (self->settings, "length");

  bridge_sheet_stack_close_all (self->sheets);
  return bridge_dialog_into_sheet (bridge_length_dialog_new (self->session, length), self->window);
}

static GtkWidget *
make_result (BridgeFlow *self)
{
  BridgeRound *round = bridge_session_get_round (self->session);

  if (round == NULL || !bridge_game_is_over (bridge_round_get_game (round)))
    return NULL;
  return bridge_dialog_into_sheet (
      bridge_result_dialog_new (round, bridge_session_get_standing (self->session)), self->window);
}

static GtkWidget *
make_fall (BridgeFlow *self)
{
  return bridge_dialog_into_sheet (bridge_fall_dialog_new (bridge_session_get_game (self->session)),
                                   self->window);
}

static GtkWidget *
make_statistics (BridgeFlow *self)
{
  const BridgeStatistics *statistics = bridge_session_get_statistics (self->session);

  if (bridge_statistics_get_totals (statistics)->games == 0)
    return load_sheet (self, APP_PATH "/ui/bridge-no-statistics.ui");
  return bridge_dialog_into_sheet (bridge_statistics_dialog_new (statistics), self->window);
}

static void
clear_statistics (BridgeFlow *self)
{
  bridge_session_clear_statistics (self->session);
  bridge_sheet_stack_close_all (self->sheets);
  bridge_flow_open (self, "statistics");
}

static GtkWidget *
make_clear_warning (BridgeFlow *self)
{
  GtkWidget *sheet = bridge_compat_warning_new (&(BridgeWarning){
      _ ("Clear Statistics?"), _ ("All finished games, records and streaks will be forgotten."),
      _ ("C_lear") });

  g_signal_connect_object (sheet, "response::confirm", G_CALLBACK (clear_statistics), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return sheet;
}

static GtkWidget *
make_help (BridgeFlow *self)
{
  return load_sheet (self, APP_PATH "/ui/bridge-help.ui");
}

static GtkWidget *
make_shortcuts (BridgeFlow *self)
{
  return load_sheet (self, APP_PATH "/ui/bridge-shortcuts.ui");
}

static GtkWidget *
make_about (BridgeFlow *self)
{
  GtkWidget *sheet = bridge_compat_about_new ();

  g_object_set (sheet, "application-name", _ ("Bridge Crossing"), "application-icon", APP_ID,
                "version", VERSION, "developer-name", _ ("The Bridge Crossing developers"),
                "license-type", GTK_LICENSE_GPL_3_0, NULL);
  return sheet;
}

static const struct {
  const char *name;
  GtkWidget *(*make) (BridgeFlow *self); /* may give NULL */
} dialogs[] = {
  { "new-bridge", make_length },
  { "fall", make_fall },
  { "result", make_result },
  { "statistics", make_statistics },
  { "clear-statistics", make_clear_warning },
  { "help", make_help },
  { "shortcuts", make_shortcuts },
  { "about", make_about },
};

void
bridge_flow_open (BridgeFlow *self, const char *name)
{
  GtkWidget *sheet = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++)
    if (g_str_equal (dialogs[i].name, name) && !bridge_sheet_stack_has (self->sheets, name))
      sheet = dialogs[i].make (self);
  if (sheet != NULL)
    bridge_sheet_stack_push (self->sheets, name, sheet);
}

/* The player did not ask for these two, so what they are about to press is not an answer. */
static void
open_unasked (BridgeFlow *self, const BridgeGame *game)
{
  bridge_flow_open (self, bridge_game_is_over (game) ? "result" : "fall");
  bridge_input_guard_pause ();
}

static gboolean
has_dialog (const BridgeFlow *self)
{
  return !bridge_sheet_stack_is_empty (self->sheets);
}

static gboolean
catch_up (gpointer data)
{
  BridgeFlow *self = data;
  const BridgeGame *game = bridge_session_get_game (self->session);

  self->catch_up_idle = 0;
  if (has_dialog (self) || !gtk_widget_get_mapped (GTK_WIDGET (self->window)))
    return G_SOURCE_REMOVE;
  if (game == NULL)
    bridge_flow_open (self, "new-bridge");
  else if (bridge_game_get_state (game) != BRIDGE_STATE_CROSSING)
    open_unasked (self, game);
  return G_SOURCE_REMOVE;
}

/* With animations off this is called in the middle of a move, before all have heard of it. */
void
bridge_flow_catch_up (BridgeFlow *self)
{
  if (self->catch_up_idle == 0)
    self->catch_up_idle = g_idle_add (catch_up, self);
}

gboolean
bridge_flow_covers_board (const BridgeFlow *self)
{
  return has_dialog (self) || bridge_sheet_stack_find_menu (self->sheets) != NULL;
}

void
bridge_flow_close (BridgeFlow *self)
{
  if (has_dialog (self))
    bridge_sheet_stack_close_top (self->sheets);
  else
    gtk_window_close (self->window);
}

/* A dialog is about one state of one game, and goes when that has passed. */
static void
drop_dialogs (BridgeFlow *self)
{
  g_clear_handle_id (&self->catch_up_idle, g_source_remove);
  bridge_sheet_stack_close_all (self->sheets);
}

static void
follow_round (BridgeFlow *self)
{
  drop_dialogs (self);
  g_signal_group_set_target (self->game_signals, bridge_session_get_game (self->session));
  bridge_input_guard_resume ();
  bridge_flow_catch_up (self);
}

static void
bridge_flow_dispose (GObject *object)
{
  BridgeFlow *self = BRIDGE_FLOW (object);

  g_clear_handle_id (&self->catch_up_idle, g_source_remove);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->sheets);
  g_clear_object (&self->session);
  g_clear_object (&self->settings);
  G_OBJECT_CLASS (bridge_flow_parent_class)->dispose (object);
}

static void
bridge_flow_class_init (BridgeFlowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bridge_flow_dispose;
}

static void
bridge_flow_init (BridgeFlow *self)
{
  self->game_signals = g_signal_group_new (BRIDGE_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify::state", G_CALLBACK (drop_dialogs),
                                  self);
}

BridgeFlow *
bridge_flow_new (GtkWindow *window, BridgeSession *session, GSettings *settings)
{
  BridgeFlow *self = g_object_new (BRIDGE_TYPE_FLOW, NULL);

  self->window = window;
  self->session = g_object_ref (session);
  self->settings = g_object_ref (settings);
  self->sheets = bridge_sheet_stack_new (window);
  g_signal_connect_object (session, "notify::round", G_CALLBACK (follow_round), self,
                           G_CONNECT_SWAPPED);
  follow_round (self);
  return self;
}
