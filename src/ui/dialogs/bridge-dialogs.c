/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-dialogs.h"

#include "bridge-compat.h"
#include "bridge-days.h"
#include "bridge-fall-dialog.h"
#include "bridge-later.h"
#include "bridge-speech.h"
#include "rules/bridge-signal.h"

struct _BridgeDialogs {
  GObject parent_instance;

  BridgeDialogContext on;
  GList *open;                      /* top first */
  const BridgeDialogEntry *due;     /* the phase's own, until it has had its turn */
  const BridgeDialogEntry *waiting; /* for the history */
  guint n_rounds;                   /* presented so far. The first is the one that was resumed. */
};

G_DEFINE_FINAL_TYPE (BridgeDialogs, bridge_dialogs, G_TYPE_OBJECT)

static guint changed_signal;
static guint made_signal;

static gboolean
open_due (gpointer data)
{
  BridgeDialogs *self = data;

  if (self->due == NULL || self->open != NULL ||
      !gtk_widget_get_mapped (GTK_WIDGET (self->on.window)))
    return G_SOURCE_REMOVE;

  if (self->due->flags & BRIDGE_DIALOG_GUARDED)
    bridge_input_guard_pause (bridge_controls_get_guard (self->on.controls));
  bridge_dialogs_open (self, self->due->name);
  return G_SOURCE_REMOVE;
}

/* Not at once: a dialog that closes may be making way for another, or for a new game. */
static void
catch_up (BridgeDialogs *self)
{
  bridge_call_later (0, open_due, self);
}

/* What is under the pointer has changed, so the second half of a double click is not for it. */
static void
note_change (BridgeDialogs *self)
{
  bridge_input_guard_end_click (bridge_controls_get_guard (self->on.controls));
  g_signal_emit (self, changed_signal, 0);
  catch_up (self);
}

static void
forget (BridgeDialogs *self, GtkWidget *dialog)
{
  g_signal_handlers_disconnect_by_data (dialog, self);
  self->open = g_list_remove (self->open, dialog);
  note_change (self);
}

static void
close_top (BridgeDialogs *self)
{
  GtkWidget *dialog = self->open->data;

  forget (self, dialog);
  bridge_compat_dialog_close (dialog);
}

/* An open menu would stay above a dialog, and keep the keyboard from it. */
static void
close_menu (BridgeDialogs *self)
{
  GtkWidget *menu = bridge_widget_find_menu (GTK_WIDGET (self->on.window));

  if (menu != NULL)
    gtk_popover_popdown (GTK_POPOVER (menu));
}

static void
close_all (BridgeDialogs *self)
{
  close_menu (self);
  while (self->open != NULL)
    close_top (self);
}

static gboolean
close_fall (BridgeDialogs *self)
{
  const gboolean was_open = adw_bin_get_child (self->on.fall_slot) != NULL;

  bridge_widget_release_focus (GTK_WIDGET (self->on.fall_slot));
  adw_bin_set_child (self->on.fall_slot, NULL);
  return was_open;
}

gboolean
bridge_dialogs_close (BridgeDialogs *self)
{
  if (self->open == NULL)
    return close_fall (self);

  close_top (self);
  return TRUE;
}

gboolean
bridge_dialogs_are_open (const BridgeDialogs *self)
{
  return self->open != NULL;
}

gboolean
bridge_dialogs_cover_window (const BridgeDialogs *self)
{
  return bridge_dialogs_are_open (self) ||
         bridge_widget_find_menu (GTK_WIDGET (self->on.window)) != NULL;
}

static void
follow_content (BridgeDialogs *self, BridgeDialogContent *content)
{
  if (content == NULL)
    return;

  g_signal_connect_object (content, "recall", G_CALLBACK (bridge_dialogs_show_result), self,
                           G_CONNECT_SWAPPED);
  g_signal_emit (self, made_signal, 0, content);
}

static void
follow_dialog (BridgeDialogs *self, GtkWidget *dialog)
{
  g_signal_connect_object (dialog, bridge_compat_closed_signal, G_CALLBACK (forget), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "destroy", G_CALLBACK (forget), self, G_CONNECT_SWAPPED);
  bridge_input_guard_shield (bridge_controls_get_guard (self->on.controls), dialog);
  if (bridge_compat_dialog_keeps_events (dialog))
    bridge_controls_watch (self->on.controls, dialog);
}

static void
present (BridgeDialogs *self, GtkWidget *dialog, GtkWidget *parent)
{
  bridge_dialog_open_with_window (dialog, GTK_WIDGET (self->on.window));
  bridge_compat_dialog_present (dialog, parent);
  bridge_speech_expect_dialog ();
}

static void
push (BridgeDialogs *self, const char *name, GtkWidget *dialog)
{
  GtkWidget *parent = self->open != NULL ? self->open->data : GTK_WIDGET (self->on.window);

  if (dialog == NULL)
    return;

  self->open = g_list_prepend (self->open, dialog);
  gtk_widget_set_name (dialog, name);
  follow_content (self, bridge_dialog_content_of_dialog (dialog));
  follow_dialog (self, dialog);
  close_menu (self);
  note_change (self);
  present (self, dialog, parent);
}

static gboolean
is_open (const BridgeDialogs *self, const char *name)
{
  for (const GList *link = self->open; link != NULL; link = link->next)
    if (g_str_equal (gtk_widget_get_name (link->data), name))
      return TRUE;

  return FALSE;
}

static void
show (BridgeDialogs *self, const BridgeDialogEntry *entry)
{
  if (is_open (self, entry->name))
    return;

  if (entry->flags & BRIDGE_DIALOG_ALONE)
    close_all (self);
  push (self, entry->name, entry->make (&self->on));
}

static void
show_waiting (gpointer data)
{
  BridgeDialogs *self = data;

  if (self->waiting != NULL)
    show (self, g_steal_pointer (&self->waiting));
}

static void
show_when_ready (BridgeDialogs *self, const BridgeDialogEntry *entry)
{
  if (!(entry->flags & BRIDGE_DIALOG_NEEDS_HISTORY)) {
    show (self, entry);
    return;
  }

  self->waiting = entry;
  bridge_ledger_when_loaded (bridge_session_get_ledger (self->on.session), show_waiting, self);
}

static const BridgeDialogEntry *
find_entry (const char *name)
{
  const BridgeDialogEntry *entry = bridge_dialog_table;

  while (!g_str_equal (entry->name, name))
    entry++;
  return entry;
}

void
bridge_dialogs_open (BridgeDialogs *self, const char *name)
{
  const BridgeDialogEntry *entry = find_entry (name);

  if (entry->phase == BRIDGE_PHASE_NONE ||
      entry->phase == bridge_presenter_get_phase (self->on.presenter))
    show_when_ready (self, entry);
  if (entry == self->due)
    self->due = NULL;
}

static void
on_phase (BridgeDialogs *self)
{
  const BridgePhase phase = bridge_presenter_get_phase (self->on.presenter);

  close_fall (self);
  self->due = NULL;
  for (const BridgeDialogEntry *entry = bridge_dialog_table; entry->name != NULL; entry++)
    if (entry->flags & BRIDGE_DIALOG_AUTOMATIC && entry->phase == phase)
      self->due = entry;
  if (self->due != NULL)
    catch_up (self);
}

/* A dialog is about one round, and goes with it. */
static void
on_round (BridgeDialogs *self)
{
  self->n_rounds++;
  self->waiting = NULL;
  close_all (self);
  on_phase (self);
}

static gboolean
resumes_old_day (const BridgeDialogs *self)
{
  const BridgeRound *round = bridge_session_get_round (self->on.session);
  const GDate *day =
      round != NULL ? bridge_challenge_get_day (bridge_round_get_challenge (round)) : NULL;
  const GDate today = bridge_session_get_today (self->on.session);

  return self->n_rounds == 1 && day != NULL && g_date_compare (day, &today) < 0 &&
         bridge_day_get_state (self->on.session, &today) == BRIDGE_DAY_NEW;
}

/* Whoever comes back to an earlier day's bridge is offered today's first. */
static void
offer_today (gpointer data)
{
  BridgeDialogs *self = data;

  if (resumes_old_day (self))
    self->due = find_entry ("new-bridge");
  catch_up (self);
}

/* It lies over the dialog that it was chosen in, and takes the place of any other result. */
void
bridge_dialogs_show_result (BridgeDialogs *self, const BridgeFinish *finish)
{
  const BridgePhase phase = bridge_presenter_get_phase (self->on.presenter);

  if (is_open (self, "result") || is_open (self, "new-bridge"))
    close_all (self);
  if (phase == BRIDGE_PHASE_NONE || phase == BRIDGE_PHASE_OVER)
    self->due = self->waiting = NULL;
  push (self, "result", bridge_dialog_make_result (&self->on, finish));
}

BridgeDialogContent *
bridge_dialogs_get_front (const BridgeDialogs *self)
{
  return self->open != NULL ? bridge_dialog_content_of_dialog (self->open->data) : NULL;
}

gboolean
bridge_dialogs_show_error_in_fall (BridgeDialogs *self, const char *message)
{
  GtkWidget *dialog = adw_bin_get_child (self->on.fall_slot);

  if (dialog != NULL)
    bridge_fall_dialog_show_error (BRIDGE_FALL_DIALOG (dialog), message);
  return dialog != NULL;
}

static void
bridge_dialogs_finalize (GObject *object)
{
  g_list_free (BRIDGE_DIALOGS (object)->open);
  G_OBJECT_CLASS (bridge_dialogs_parent_class)->finalize (object);
}

static void
bridge_dialogs_class_init (BridgeDialogsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bridge_dialogs_finalize;
  changed_signal = bridge_signal_new ("changed", BRIDGE_TYPE_DIALOGS, G_TYPE_NONE);
  made_signal = bridge_signal_new ("made", BRIDGE_TYPE_DIALOGS, BRIDGE_TYPE_DIALOG_CONTENT);
}

static void
bridge_dialogs_init (BridgeDialogs *self)
{
}

BridgeDialogs *
bridge_dialogs_new (const BridgeDialogContext *context)
{
  BridgeDialogs *self = g_object_new (BRIDGE_TYPE_DIALOGS, NULL);
  const GConnectFlags swap = G_CONNECT_SWAPPED;

  self->on = *context;
  g_signal_connect_object ((gpointer) context->presenter, "notify::round", G_CALLBACK (on_round),
                           self, swap);
  g_signal_connect_object ((gpointer) context->presenter, "notify::phase", G_CALLBACK (on_phase),
                           self, swap);
  g_signal_connect_object (context->window, "map", G_CALLBACK (catch_up), self, swap);
  bridge_ledger_when_loaded (bridge_session_get_ledger (context->session), offer_today, self);
  return self;
}
