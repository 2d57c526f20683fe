/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-speech.h"

#include "bridge-compat.h"
#include "typed/bridge-words.h"

enum {
  REST_MS = 80,
  NEW_FRONT_LOOKS = 4,
  MOST_LOOKS = 12, /* a window with no keyboard is never active */
};

typedef struct {
  char *outcome; /* the latest, which makes an earlier one needless */
  char *waiting;
  gboolean has_new_front; /* a window or a dialog */
  gboolean has_new_focus; /* which a screen reader is still to name */
  guint n_looks;
  guint timer;
} Speech;

static gboolean look (gpointer data);

static Speech *
get_speech (void)
{
  return g_object_get_data (G_OBJECT (g_application_get_default ()), "speech");
}

static GtkWindow *
get_window (void)
{
  return gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
}

/* GTK begins to join the accessibility bus when it is first idle, and needs a few looks more. */
static void
look_later (Speech *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_full (self->has_new_front ? G_PRIORITY_LOW : G_PRIORITY_DEFAULT,
                                    REST_MS, look, self, NULL);
}

/*
 * A screen reader misses a first focus if GTK has not joined its bus yet, or is too busy with the
 * first frame to answer. So it comes once more.
 */
static void
repeat_focus (Speech *self, GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  self->has_new_front = FALSE;
  if (bridge_widget_find_menu (GTK_WIDGET (window)) == NULL) {
    gtk_root_set_focus (GTK_ROOT (window), NULL);
    gtk_root_set_focus (GTK_ROOT (window), focus);
  }
  look_later (self);
}

static void
speak (Speech *self, GtkWindow *window)
{
  g_autofree char *words = bridge_join_phrases (g_steal_pointer (&self->outcome), "\n",
                                                g_steal_pointer (&self->waiting));

  if (words != NULL)
    bridge_compat_announce (window, words);
}

static gboolean
is_ready (Speech *self, GtkWindow *window)
{
  if (self->outcome == NULL && self->waiting == NULL && !self->has_new_front)
    return TRUE;
  if (++self->n_looks < NEW_FRONT_LOOKS && self->has_new_front)
    return FALSE;
  return self->n_looks >= MOST_LOOKS ||
         (gtk_window_is_active (window) && !bridge_compat_is_opening_dialog (window));
}

static void
go_on (Speech *self, GtkWindow *window)
{
  if (!is_ready (self, window)) {
    look_later (self);
    return;
  }
  self->n_looks = 0;
  if (self->has_new_front)
    repeat_focus (self, window);
  else
    speak (self, window);
}

static gboolean
look (gpointer data)
{
  Speech *self = data;

  self->timer = 0;
  self->has_new_focus = FALSE;
  if (get_window () != NULL)
    go_on (self, get_window ());
  return G_SOURCE_REMOVE;
}

void
bridge_speech_say (const char *message)
{
  Speech *self = get_speech ();

  if (message == NULL)
    return;

  g_autofree char *words = bridge_end_lines (message);
  if (self->waiting == NULL || !g_str_has_suffix (self->waiting, words))
    self->waiting = bridge_join_phrases (self->waiting, "\n", g_steal_pointer (&words));
  look_later (self);
}

static GtkWidget *
find_unnamed_focus (const Speech *self, GtkWindow *window)
{
  if (window == NULL || !self->has_new_focus)
    return NULL;
  return self->has_new_front || gtk_window_is_active (window) ? gtk_window_get_focus (window)
                                                              : NULL;
}

void
bridge_speech_tell (const char *outcome)
{
  Speech *self = get_speech ();
  GtkWidget *focus = find_unnamed_focus (self, get_window ());

  if (outcome == NULL)
    return;
  g_free (self->outcome);
  self->outcome = bridge_end_lines (outcome);
  if (focus != NULL && gtk_widget_activate_action (focus, "speech.lead", "s", self->outcome))
    g_clear_pointer (&self->outcome, g_free);
  look_later (self);
}

void
bridge_speech_expect_new_name (void)
{
  get_speech ()->has_new_focus |= bridge_compat_speaks_new_names;
  look_later (get_speech ());
}

void
bridge_speech_expect_dialog (void)
{
  get_speech ()->has_new_front = TRUE;
  look_later (get_speech ());
}

static void
on_focus (GtkApplication *application)
{
  Speech *self = g_object_get_data (G_OBJECT (application), "speech");

  self->has_new_focus = TRUE;
  look_later (self);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window, Speech *self)
{
  self->has_new_front = TRUE;
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (on_focus), application,
                           G_CONNECT_SWAPPED);
  look_later (self);
}

static void
free_speech (gpointer data)
{
  Speech *self = data;

  g_clear_handle_id (&self->timer, g_source_remove);
  g_free (self->outcome);
  g_free (self->waiting);
  g_free (self);
}

void
bridge_speech_install (GtkApplication *application)
{
  Speech *self = g_new0 (Speech, 1);

  g_object_set_data_full (G_OBJECT (application), "speech", self, free_speech);
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), self);
}
