/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-speech.h"

#include "bridge-compat.h"
#include "typed/bridge-words.h"

enum {
  REST_MS = 80,
  NEW_WINDOW_LOOKS = 4,
  MOST_LOOKS = 12, /* a window with no keyboard is never active */
};

typedef struct {
  char *waiting;
  gboolean has_new_window;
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
  self->timer = g_timeout_add_full (self->has_new_window ? G_PRIORITY_LOW : G_PRIORITY_DEFAULT,
                                    REST_MS, look, self, NULL);
}

/* GTK tells of a window's first focus before a screen reader can hear it, so it comes once more. */
static void
repeat_focus (Speech *self, GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  self->has_new_window = FALSE;
  if (bridge_widget_find_menu (GTK_WIDGET (window)) == NULL) {
    gtk_root_set_focus (GTK_ROOT (window), NULL);
    gtk_root_set_focus (GTK_ROOT (window), focus);
  }
  look_later (self);
}

static void
speak (Speech *self, GtkWindow *window)
{
  self->n_looks = 0;
  if (self->has_new_window) {
    repeat_focus (self, window);
  } else if (self->waiting != NULL) {
    bridge_compat_announce (window, self->waiting);
    g_clear_pointer (&self->waiting, g_free);
  }
}

static gboolean
is_ready (Speech *self, GtkWindow *window)
{
  if (self->waiting == NULL && !self->has_new_window)
    return TRUE;
  if (++self->n_looks < NEW_WINDOW_LOOKS && self->has_new_window)
    return FALSE;
  return self->n_looks >= MOST_LOOKS ||
         (gtk_window_is_active (window) && !bridge_compat_is_opening_dialog (window));
}

static gboolean
look (gpointer data)
{
  Speech *self = data;

  self->timer = 0;
  self->has_new_focus = FALSE;
  if (get_window () != NULL && is_ready (self, get_window ()))
    speak (self, get_window ());
  else if (get_window () != NULL)
    look_later (self);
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
  return self->has_new_window || gtk_window_is_active (window) ? gtk_window_get_focus (window)
                                                               : NULL;
}

void
bridge_speech_tell (const char *outcome)
{
  GtkWidget *focus = find_unnamed_focus (get_speech (), get_window ());
  g_autofree char *words = outcome != NULL ? bridge_end_lines (outcome) : NULL;

  if (words == NULL || focus == NULL ||
      !gtk_widget_activate_action (focus, "speech.lead", "s", words))
    bridge_speech_say (words);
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
  self->has_new_window = TRUE;
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (on_focus), application,
                           G_CONNECT_SWAPPED);
  look_later (self);
}

static void
free_speech (gpointer data)
{
  Speech *self = data;

  g_clear_handle_id (&self->timer, g_source_remove);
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
