/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-paste.h"

#include "bridge-later.h"
#include "share/bridge-chat.h"
#include "typed/bridge-input.h"

typedef struct {
  BridgePasteFunc open;
  gpointer data;
} Target;

static void
open_message (GtkWidget *widget, const char *text)
{
  const Target *target = g_object_get_data (G_OBJECT (widget), "paste-target");

  target->open (target->data, text);
}

static void
on_text (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) widget = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_mapped (widget))
    open_message (widget, text);
}

static gboolean
on_paste (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_text,
                                 g_object_ref (widget));
  return TRUE;
}

/* A long text, or several lines, is meant as a message even if it has no code. A number is none. */
static gboolean
is_message (const char *text)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (text));

  if (strlen (text) > BRIDGE_MAX_ANSWER_BYTES || strchr (trimmed, '\n') != NULL)
    return TRUE;

  g_autoptr (GArray) messages = bridge_chat_read (text, NULL);

  return messages != NULL && trimmed[strspn (trimmed, "0123456789")] != '\0';
}

static GtkWidget *
find_target (GtkWidget *widget)
{
  while (g_object_get_data (G_OBJECT (widget), "paste-target") == NULL)
    widget = gtk_widget_get_parent (widget);
  return widget;
}

/* A paste deletes the selection before it says what it will insert. */
static void
remember_text (GtkEditable *field)
{
  g_object_set_data_full (G_OBJECT (field), "before-paste",
                          g_strdup (gtk_editable_get_text (field)), g_free);
}

static void
restore_text (GtkEditable *field)
{
  g_autofree char *before = g_object_steal_data (G_OBJECT (field), "before-paste");

  if (before == NULL)
    return;

  gtk_editable_set_text (field, before);
  gtk_editable_select_region (field, 0, -1);
}

static gboolean
open_inserted (gpointer field)
{
  g_autofree char *text = g_object_steal_data (field, "inserted");

  restore_text (field);
  if (text != NULL && gtk_widget_get_mapped (field))
    open_message (find_target (field), text);
  return G_SOURCE_REMOVE;
}

/* The field has yet to say that it has changed, which would take an error away at once. */
static void
on_insert (GtkEditable *field, const char *text)
{
  if (!is_message (text)) {
    g_object_set_data (G_OBJECT (field), "before-paste", NULL);
    return;
  }
  g_signal_stop_emission_by_name (field, "insert-text");
  g_object_set_data_full (G_OBJECT (field), "inserted", g_strdup (text), g_free);
  bridge_call_later (0, open_inserted, field);
}

void
bridge_paste_watch_field (GtkEditable *entry)
{
  GtkEditable *field = gtk_editable_get_delegate (entry);

  g_signal_connect (field, "paste-clipboard", G_CALLBACK (remember_text), NULL);
  g_signal_connect (field, "insert-text", G_CALLBACK (on_insert), NULL);
}

void
bridge_paste_install (GtkWidget *widget, BridgePasteFunc open, gpointer data)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();
  GtkShortcut *paste = gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                                         gtk_callback_action_new (on_paste, NULL, NULL));

  g_object_set_data_full (G_OBJECT (widget), "paste-target",
                          g_memdup2 (&(Target){ open, data }, sizeof (Target)), g_free);
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (shortcuts), paste);
  gtk_widget_add_controller (widget, shortcuts);
}
