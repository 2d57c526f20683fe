/* SPDX-License-Identifier: GPL-3.0-or-later */

/* For libadwaita 1.5 and later, which come with GTK 4.14 or later. */

#include "bridge-compat.h"

#include <glib/gi18n.h>

#include "bridge-later.h"

/* Up to these sizes of window, libadwaita shows a dialog as a bottom sheet. */
enum {
  NARROW = 450,
  SHORT = 360
};

const char bridge_compat_closed_signal[] = "closed";
const gboolean bridge_compat_speaks_new_names = TRUE;

GtkWidget *
bridge_compat_dialog_new (GtkWidget *content, const char *title)
{
  return g_object_new (ADW_TYPE_DIALOG, "child", content, "title", title, "follows-content-size",
                       TRUE, NULL);
}

GtkWidget *
bridge_compat_about_new (void)
{
  return GTK_WIDGET (adw_about_dialog_new ());
}

GtkWidget *
bridge_compat_warning_new (const BridgeWarning *warning)
{
  AdwAlertDialog *alert = ADW_ALERT_DIALOG (adw_alert_dialog_new (warning->heading, warning->body));

  adw_alert_dialog_add_responses (alert, "close", _ ("_Cancel"), "confirm", warning->verb, NULL);
  adw_alert_dialog_set_response_appearance (alert, "confirm", ADW_RESPONSE_DESTRUCTIVE);
  adw_alert_dialog_set_default_response (alert, "close");
  return GTK_WIDGET (alert);
}

static void
add_accelerators (GtkShortcutController *shortcuts, GtkApplication *application, const char *action)
{
  g_auto (GStrv) keys = gtk_application_get_accels_for_action (application, action);

  for (char **key = keys; *key != NULL; key++)
    gtk_shortcut_controller_add_shortcut (
        shortcuts,
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (*key), gtk_named_action_new (action)));
}

/* Ctrl+Q and the like stop at the edge of a dialog. */
static void
copy_accelerators (GtkWidget *dialog, GtkApplication *application)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();
  g_auto (GStrv) actions = gtk_application_list_action_descriptions (application);

  for (char **action = actions; *action != NULL; action++)
    add_accelerators (GTK_SHORTCUT_CONTROLLER (shortcuts), application, *action);
  gtk_widget_add_controller (dialog, shortcuts);
}

/* The form suits the window as it is now. libadwaita 1.9 leaks and warns when it changes later. */
static void
choose_form (AdwDialog *dialog, GtkWindow *window)
{
  const GtkRequisition room = bridge_measure_room (window);
  const gboolean cramped = room.width <= NARROW || room.height <= SHORT;

  if (adw_dialog_get_presentation_mode (dialog) == ADW_DIALOG_AUTO)
    adw_dialog_set_presentation_mode (dialog,
                                      cramped ? ADW_DIALOG_BOTTOM_SHEET : ADW_DIALOG_FLOATING);
}

/* A dialog that fades out blocks the board, and a resize then frees it in its own layout. */
static void
vanish (GtkWidget *dialog)
{
  bridge_widget_release_focus (dialog);
  g_idle_add_once (g_object_unref, g_object_ref (dialog));
  gtk_widget_set_visible (dialog, FALSE);
}

/*
 * A hidden field gives up the focus, or its cursor would blink on, and GTK would warn if text were
 * selected. If it is editable it selects all on getting the focus back, and a key would replace it.
 */
static void
note_focus (GtkWidget *content)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (content));

  if (focus == NULL || !gtk_widget_is_ancestor (focus, content))
    return;
  if (GTK_IS_EDITABLE (focus))
    gtk_editable_set_editable (GTK_EDITABLE (focus), FALSE);
  g_object_set_data_full (G_OBJECT (content), "last-focus", g_object_ref (focus), g_object_unref);
  bridge_widget_release_focus (content);
}

static gboolean
restore_focus (gpointer content)
{
  g_autoptr (GtkWidget) focus = g_object_steal_data (content, "last-focus");

  if (focus != NULL && gtk_widget_get_mapped (focus))
    gtk_widget_grab_focus (focus);
  if (GTK_IS_EDITABLE (focus))
    gtk_editable_set_editable (GTK_EDITABLE (focus), TRUE);
  return G_SOURCE_REMOVE;
}

static void
restore_focus_soon (GtkWidget *content)
{
  bridge_call_later (0, restore_focus, content);
}

/* When the window grows or shrinks past those sizes, the content is hidden for a frame. */
static void
keep_focus (GtkWidget *content)
{
  g_signal_connect (content, "unmap", G_CALLBACK (note_focus), NULL);
  g_signal_connect (content, "map", G_CALLBACK (restore_focus_soon), NULL);
}

void
bridge_compat_dialog_present (GtkWidget *dialog, GtkWidget *parent)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (parent));

  choose_form (ADW_DIALOG (dialog), window);
  keep_focus (adw_dialog_get_child (ADW_DIALOG (dialog)));
  copy_accelerators (dialog, gtk_window_get_application (window));
  g_signal_connect (dialog, "closed", G_CALLBACK (vanish), NULL);
  g_signal_connect (dialog, "unrealize", G_CALLBACK (bridge_widget_stop_scrollers), NULL);
  adw_dialog_present (ADW_DIALOG (dialog), parent);
}

void
bridge_compat_dialog_set_focus (GtkWidget *dialog, GtkWidget *focus)
{
  adw_dialog_set_focus (ADW_DIALOG (dialog), focus);
}

void
bridge_compat_dialog_close (GtkWidget *dialog)
{
  adw_dialog_force_close (ADW_DIALOG (dialog));
}

gboolean
bridge_compat_dialog_keeps_events (GtkWidget *dialog)
{
#if GTK_CHECK_VERSION(4, 18, 0)
  return gtk_widget_get_limit_events (dialog);
#else
  return FALSE;
#endif
}

gboolean
bridge_compat_is_opening_dialog (GtkWindow *window)
{
  return ADW_IS_APPLICATION_WINDOW (window) &&
         adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != NULL &&
         !bridge_compat_is_covered (GTK_WIDGET (window));
}

void
bridge_compat_dialog_describe (GtkWidget *dialog, const char *gist)
{
  if (gist != NULL)
    bridge_widget_describe (dialog, gist);
}

void
bridge_compat_name_pages (GtkStack *stack)
{
}

void
bridge_compat_announce (GtkWindow *window, const char *message)
{
  gtk_accessible_announce (GTK_ACCESSIBLE (window), message,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

gboolean
bridge_compat_is_covered (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  return bridge_widget_find_menu (widget) != NULL ||
         (focus != NULL && gtk_widget_get_ancestor (focus, ADW_TYPE_DIALOG) != NULL);
}

/* Wayland never says that a window is minimized, only that it is suspended. */
gboolean
bridge_compat_is_hidden (GtkWindow *window)
{
  const GdkToplevelState hidden = GDK_TOPLEVEL_STATE_MINIMIZED | GDK_TOPLEVEL_STATE_SUSPENDED;

  return !gtk_widget_get_mapped (GTK_WIDGET (window)) ||
         gdk_toplevel_get_state (GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (window)))) &
             hidden;
}

static gboolean
was_cancelled (const GError *error)
{
  return g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) ||
         g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED);
}

static void
on_file_chosen (GObject *dialog, GAsyncResult *result, gpointer data)
{
  g_autofree BridgeFileQuestion *question = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file =
      question->new_name != NULL
          ? gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, &error)
          : gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, &error);

  if (!was_cancelled (error) && gtk_widget_get_mapped (question->owner))
    question->answer (question->owner, file);
  g_object_unref (question->owner);
}

void
bridge_compat_ask_for_file (const BridgeFileQuestion *question)
{
  g_autoptr (GtkFileDialog) dialog = g_object_new (GTK_TYPE_FILE_DIALOG, "title", question->title,
                                                   "initial-name", question->new_name, NULL);
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (g_object_ref (question->owner)));
  BridgeFileQuestion *kept = g_memdup2 (question, sizeof *question);

  if (question->new_name != NULL)
    gtk_file_dialog_save (dialog, window, NULL, on_file_chosen, kept);
  else
    gtk_file_dialog_open (dialog, window, NULL, on_file_chosen, kept);
}
