/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-dialog-director.h"

#include "bridge-compat.h"
#include "bridge-fall-dialog.h"
#include "bridge-later.h"

/* The dialog that the game's state calls for opens by itself once, when its turn has come. */
typedef enum {
  NOT_YET,
  DUE,
  SHOWN
} Turn;

struct _BridgeDialogDirector {
  GObject parent_instance;

  BridgeDialogSetting on;
  GSignalGroup *game_signals;
  Turn turn;
  const char *awaits_history; /* an interned name, or NULL */
};

G_DEFINE_FINAL_TYPE (BridgeDialogDirector, bridge_dialog_director, G_TYPE_OBJECT)

static const char *
name_due_dialog (const BridgeDialogDirector *self)
{
  const BridgeGame *game = bridge_suspense_get_game (self->on.suspense);

  if (game == NULL)
    return "new-bridge";
  if (bridge_game_get_state (game) == BRIDGE_STATE_FALLEN)
    return "fall";
  return bridge_suspense_shows_end (self->on.suspense) ? "result" : "";
}

static void
open_fall (BridgeDialogDirector *self)
{
  if (!g_str_equal (name_due_dialog (self), "fall") || adw_bin_get_child (self->on.fall_slot))
    return;

  bridge_dialog_stack_close_all (self->on.stack);
  bridge_fall_dialog_open (bridge_suspense_get_game (self->on.suspense), self->on.fall_slot);
}

static gboolean
close_fall (BridgeDialogDirector *self)
{
  const gboolean was_open = adw_bin_get_child (self->on.fall_slot) != NULL;

  bridge_compat_release_focus (GTK_WIDGET (self->on.fall_slot));
  adw_bin_set_child (self->on.fall_slot, NULL);
  return was_open;
}

static void
clear_statistics (BridgeDialogDirector *self)
{
  bridge_session_clear_statistics (self->on.context.session);
  bridge_dialog_stack_close_all (self->on.stack);
  bridge_dialog_director_open (self, "statistics");
}

static void
open_over_window (BridgeDialogDirector *self, const char *name)
{
  GtkWidget *dialog = bridge_dialog_factory_make (&self->on.context, name);

  if (g_str_equal (name, "new-bridge") || g_str_equal (name, "calendar"))
    bridge_dialog_stack_close_all (self->on.stack);
  if (g_str_equal (name, "clear-statistics"))
    g_signal_connect_object (dialog, "response::confirm", G_CALLBACK (clear_statistics), self,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  if (dialog != NULL)
    bridge_dialog_stack_push (self->on.stack, name, dialog);
}

static gboolean
must_await_history (const BridgeDialogDirector *self, const char *name)
{
  static const char *const readers[] = { "new-bridge", "result", "calendar", "statistics", NULL };

  return g_strv_contains (readers, name) &&
         bridge_session_get_statistics (self->on.context.session) == NULL;
}

void
bridge_dialog_director_open (BridgeDialogDirector *self, const char *name)
{
  bridge_suspense_reveal (self->on.suspense);
  if (g_str_equal (name, name_due_dialog (self)))
    self->turn = SHOWN;
  if (must_await_history (self, name))
    self->awaits_history = g_intern_string (name);
  else if (g_str_equal (name, "fall"))
    open_fall (self);
  else if (!bridge_dialog_stack_has (self->on.stack, name))
    open_over_window (self, name);
}

static void
on_history_loaded (BridgeDialogDirector *self)
{
  if (self->awaits_history != NULL)
    bridge_dialog_director_open (self, g_steal_pointer (&self->awaits_history));
}

/* It lies over the dialog that it was chosen in, and takes the place of any other result. */
static void
on_recalled (BridgeDialogDirector *self, const BridgeEntry *entry)
{
  if (bridge_dialog_stack_has (self->on.stack, "result") ||
      bridge_dialog_stack_has (self->on.stack, "new-bridge"))
    bridge_dialog_stack_close_all (self->on.stack);
  if (g_str_equal (name_due_dialog (self), "new-bridge")) {
    self->awaits_history = NULL;
    self->turn = SHOWN;
  }
  bridge_dialog_stack_push (self->on.stack, "result",
                            bridge_dialog_factory_make_result (&self->on.context, entry));
}

/* The player did not ask for the result, so what they are about to press is not an answer to it. */
static gboolean
open_due_dialog (gpointer data)
{
  BridgeDialogDirector *self = data;

  if (self->turn != DUE || !bridge_dialog_stack_is_empty (self->on.stack) ||
      !gtk_widget_get_mapped (GTK_WIDGET (self->on.context.window)))
    return G_SOURCE_REMOVE;
  if (g_str_equal (name_due_dialog (self), "result"))
    bridge_input_guard_pause (self->on.guard);
  bridge_dialog_director_open (self, name_due_dialog (self));
  return G_SOURCE_REMOVE;
}

/* Not at once: a dialog that closes may be making way for another, or for a new game. */
static void
catch_up (BridgeDialogDirector *self)
{
  bridge_call_later (0, open_due_dialog, self);
}

static void
on_settled (BridgeDialogDirector *self)
{
  if (self->turn == NOT_YET)
    self->turn = DUE;
  open_due_dialog (self);
}

static void
on_state_changed (BridgeDialogDirector *self)
{
  self->turn = NOT_YET;
  close_fall (self);
}

/* A dialog is about one round, and goes with it. */
static void
on_round_replaced (BridgeDialogDirector *self)
{
  self->awaits_history = NULL;
  bridge_dialog_stack_close_all (self->on.stack);
}

gboolean
bridge_dialog_director_close (BridgeDialogDirector *self)
{
  if (bridge_dialog_stack_is_empty (self->on.stack))
    return close_fall (self);

  bridge_dialog_stack_close_top (self->on.stack);
  return TRUE;
}

static void
bridge_dialog_director_dispose (GObject *object)
{
  g_clear_object (&BRIDGE_DIALOG_DIRECTOR (object)->game_signals);
  G_OBJECT_CLASS (bridge_dialog_director_parent_class)->dispose (object);
}

static void
bridge_dialog_director_class_init (BridgeDialogDirectorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bridge_dialog_director_dispose;
}

static void
bridge_dialog_director_init (BridgeDialogDirector *self)
{
}

static void
follow_setting (BridgeDialogDirector *self)
{
  BridgeSession *session = self->on.context.session;
  BridgeSuspense *suspense = self->on.suspense;
  const GConnectFlags swap = G_CONNECT_SWAPPED;

  g_signal_connect_object (suspense, "replaced", G_CALLBACK (on_state_changed), self, swap);
  g_signal_connect_object (suspense, "settled", G_CALLBACK (on_settled), self, swap);
  g_signal_connect_object (self->on.stack, "changed", G_CALLBACK (catch_up), self, swap);
  g_signal_connect_object (self->on.context.window, "map", G_CALLBACK (catch_up), self, swap);
  g_signal_connect_object (session, "notify::round", G_CALLBACK (on_round_replaced), self, swap);
  g_signal_connect_object (session, "loaded", G_CALLBACK (on_history_loaded), self, swap);
  g_signal_connect_object (session, "recalled", G_CALLBACK (on_recalled), self, swap);
}

BridgeDialogDirector *
bridge_dialog_director_new (const BridgeDialogSetting *setting)
{
  BridgeDialogDirector *self = g_object_new (BRIDGE_TYPE_DIALOG_DIRECTOR, NULL);

  self->on = *setting;
  self->game_signals = bridge_suspense_follow (setting->suspense);
  g_signal_group_connect_swapped (self->game_signals, "notify::state",
                                  G_CALLBACK (on_state_changed), self);
  follow_setting (self);
  return self;
}
