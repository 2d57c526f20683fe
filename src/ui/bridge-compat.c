/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-compat.h"

#include <glib/gi18n.h>

#include "bridge-later.h"

GtkRequisition
bridge_compat_get_room (GtkWindow *window)
{
  GtkRequisition size = { gtk_widget_get_width (GTK_WIDGET (window)),
                          gtk_widget_get_height (GTK_WIDGET (window)) };

  if (size.width == 0)
    gtk_window_get_default_size (window, &size.width, &size.height);
  return size;
}

void
bridge_compat_release_focus (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget)))
    gtk_root_set_focus (root, NULL);
}

#if ADW_CHECK_VERSION(1, 5, 0)

/* Up to these sizes of window, libadwaita shows a dialog as a bottom sheet. */
enum {
  NARROW = 450,
  SHORT = 360
};

GtkWidget *
bridge_compat_sheet_new (GtkWidget *content, const char *title)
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
copy_accelerators (GtkWidget *sheet, GtkApplication *application)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();
  g_auto (GStrv) actions = gtk_application_list_action_descriptions (application);

  for (char **action = actions; *action != NULL; action++)
    add_accelerators (GTK_SHORTCUT_CONTROLLER (shortcuts), application, *action);
  gtk_widget_add_controller (sheet, shortcuts);
}

/* The form suits the window as it is now. libadwaita 1.9 leaks and warns when it changes later. */
static void
choose_form (AdwDialog *dialog, GtkWindow *window)
{
  const GtkRequisition room = bridge_compat_get_room (window);
  const gboolean cramped = room.width <= NARROW || room.height <= SHORT;

  if (adw_dialog_get_presentation_mode (dialog) == ADW_DIALOG_AUTO)
    adw_dialog_set_presentation_mode (dialog,
                                      cramped ? ADW_DIALOG_BOTTOM_SHEET : ADW_DIALOG_FLOATING);
}

/* A dialog that fades out blocks the board, and a resize then frees it in its own layout. */
static void
vanish (GtkWidget *sheet)
{
  bridge_compat_release_focus (sheet);
  g_idle_add_once (g_object_unref, g_object_ref (sheet));
  gtk_widget_set_visible (sheet, FALSE);
}

static void
note_focus (GtkWidget *content)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (content));

  if (focus != NULL && gtk_widget_is_ancestor (focus, content))
    g_object_set_data_full (G_OBJECT (content), "last-focus", g_object_ref (focus), g_object_unref);
}

static gboolean
restore_focus (gpointer content)
{
  g_autoptr (GtkWidget) focus = g_object_steal_data (content, "last-focus");

  if (focus != NULL && gtk_widget_get_mapped (focus))
    gtk_widget_grab_focus (focus);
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
bridge_compat_sheet_present (GtkWidget *sheet, GtkWidget *parent)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (parent));

  choose_form (ADW_DIALOG (sheet), window);
  keep_focus (adw_dialog_get_child (ADW_DIALOG (sheet)));
  copy_accelerators (sheet, gtk_window_get_application (window));
  g_signal_connect (sheet, "closed", G_CALLBACK (vanish), NULL);
  adw_dialog_present (ADW_DIALOG (sheet), parent);
}

void
bridge_compat_sheet_set_focus (GtkWidget *sheet, GtkWidget *focus)
{
  adw_dialog_set_focus (ADW_DIALOG (sheet), focus);
}

void
bridge_compat_sheet_close (GtkWidget *sheet)
{
  adw_dialog_force_close (ADW_DIALOG (sheet));
}

const char *
bridge_compat_closed_signal (void)
{
  return "closed";
}

#else

/* In the role of a dialog, GTK 4.8 would not report a sheet as showing, and Orca would ignore it.
 */
static const GtkAccessibleRole SHEET_ROLE = GTK_ACCESSIBLE_ROLE_WINDOW;

GtkWidget *
bridge_compat_sheet_new (GtkWidget *content, const char *title)
{
  GtkWidget *sheet = g_object_new (ADW_TYPE_WINDOW, "content", content, "title", title, "resizable",
                                   FALSE, "accessible-role", SHEET_ROLE, NULL);
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();
  GtkShortcut *escape = gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                          gtk_named_action_new ("window.close"));

  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (shortcuts), escape);
  gtk_widget_add_controller (sheet, shortcuts);
  return sheet;
}

GtkWidget *
bridge_compat_about_new (void)
{
  return g_object_new (ADW_TYPE_ABOUT_WINDOW, "title", _ ("About Bridge Crossing"),
                       "accessible-role", SHEET_ROLE, NULL);
}

GtkWidget *
bridge_compat_warning_new (const BridgeWarning *warning)
{
  AdwMessageDialog *alert =
      g_object_new (ADW_TYPE_MESSAGE_DIALOG, "title", warning->heading, "heading", warning->heading,
                    "body", warning->body, "accessible-role", SHEET_ROLE, NULL);
  adw_message_dialog_add_responses (alert, "close", _ ("_Cancel"), "confirm", warning->verb, NULL);
  adw_message_dialog_set_response_appearance (alert, "confirm", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (alert, "close");
  return GTK_WIDGET (alert);
}

static gboolean
destroy_sheet (gpointer sheet)
{
  gtk_window_destroy (sheet);
  return G_SOURCE_REMOVE;
}

/* The release of the key that closed it may be waiting, and would be lost with the window. */
static void
destroy_when_idle (GObject *sheet)
{
  bridge_call_later (0, destroy_sheet, sheet);
}

/* GTK 4.8 leaves a scrolled window connected to the settings, and calls it after it is freed. */
static void
disconnect_scrollers (GtkWidget *widget)
{
  if (GTK_IS_SCROLLED_WINDOW (widget))
    g_signal_handlers_disconnect_by_data (gtk_widget_get_settings (widget), widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    disconnect_scrollers (child);
}

static void
destroy_when_hidden (GtkWindow *window)
{
  gtk_window_set_hide_on_close (window, TRUE);
  g_signal_connect (window, "hide", G_CALLBACK (destroy_when_idle), NULL);
  g_signal_connect (window, "unrealize", G_CALLBACK (disconnect_scrollers), NULL);
}

/* The stock About window asks for all the room it can use. */
static void
limit_size (GtkWindow *window, GtkWindow *owner)
{
  const GtkRequisition room = bridge_compat_get_room (owner);
  GtkRequisition natural;

  gtk_widget_get_preferred_size (GTK_WIDGET (window), NULL, &natural);
  gtk_window_set_default_size (window, MIN (natural.width, room.width),
                               MIN (natural.height, room.height));
}

/* A window of its own must join the application to get its shortcuts, and must name itself. */
void
bridge_compat_sheet_present (GtkWidget *sheet, GtkWidget *parent)
{
  GtkWindow *owner = GTK_WINDOW (gtk_widget_get_root (parent));
  GtkWindow *window = GTK_WINDOW (sheet);

  g_object_set (window, "transient-for", owner, "modal", TRUE, "destroy-with-parent", TRUE,
                "application", gtk_window_get_application (owner), NULL);
  destroy_when_hidden (window);
  gtk_accessible_update_property (GTK_ACCESSIBLE (window), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_window_get_title (window), -1);
  if (ADW_IS_ABOUT_WINDOW (window))
    limit_size (window, owner);
  gtk_window_present (window);
}

/* A button with one of the application's actions is insensitive until its window has joined. */
void
bridge_compat_sheet_set_focus (GtkWidget *sheet, GtkWidget *focus)
{
  gtk_window_set_application (GTK_WINDOW (sheet), GTK_APPLICATION (g_application_get_default ()));
  gtk_window_set_focus (GTK_WINDOW (sheet), focus);
}

void
bridge_compat_sheet_close (GtkWidget *sheet)
{
  gtk_widget_set_visible (sheet, FALSE);
}

const char *
bridge_compat_closed_signal (void)
{
  return "hide";
}

#endif

#if GTK_CHECK_VERSION(4, 18, 0)

gboolean
bridge_compat_sheet_keeps_events (GtkWidget *sheet)
{
  return GTK_IS_WINDOW (sheet) || gtk_widget_get_limit_events (sheet);
}

#else

gboolean
bridge_compat_sheet_keeps_events (GtkWidget *sheet)
{
  return GTK_IS_WINDOW (sheet);
}

#endif

#if GTK_CHECK_VERSION(4, 14, 0)

void
bridge_compat_announce (GtkWidget *widget, const char *message)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  if (root != NULL)
    gtk_accessible_announce (GTK_ACCESSIBLE (root), message,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

void
bridge_compat_focus_and_announce (GtkWidget *widget, const char *message)
{
  gtk_widget_grab_focus (widget);
  bridge_compat_announce (widget, message);
}

#else

static void
describe (GtkWidget *widget, const char *description)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static void
forget_announcement (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (widget, forget_announcement, NULL);
  describe (widget, "");
}

/* Screen readers speak a change in the description of the widget that has the focus. */
void
bridge_compat_announce (GtkWidget *widget, const char *message)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus == NULL)
    return;
  if (GTK_IS_TEXT (focus)) /* the inside of an entry, which screen readers do not see */
    focus = gtk_widget_get_parent (focus);

  forget_announcement (focus); /* so that the same message twice is a change too */
  describe (focus, message);
  g_signal_connect (focus, "notify::has-focus", G_CALLBACK (forget_announcement), NULL);
}

/* They also speak it on arriving. Described after the move, it would be said twice. */
void
bridge_compat_focus_and_announce (GtkWidget *widget, const char *message)
{
  forget_announcement (widget);
  describe (widget, message);
  gtk_widget_grab_focus (widget);
  g_signal_connect (widget, "notify::has-focus", G_CALLBACK (forget_announcement), NULL);
}

#endif
