/* SPDX-License-Identifier: GPL-3.0-or-later */

/* For libadwaita 1.2 to 1.4. */

#include "bridge-compat.h"

#include <glib/gi18n.h>

#include "bridge-later.h"
#include "bridge-speech.h"

/* In the role of a dialog, GTK 4.8 would not report it as showing, and Orca would ignore it. */
static const GtkAccessibleRole DIALOG_ROLE = GTK_ACCESSIBLE_ROLE_WINDOW;

const char bridge_compat_closed_signal[] = "hide";
const gboolean bridge_compat_speaks_new_names = FALSE;

GtkWidget *
bridge_compat_dialog_new (GtkWidget *content, const char *title)
{
  GtkWidget *dialog = g_object_new (ADW_TYPE_WINDOW, "content", content, "title", title,
                                    "resizable", FALSE, "accessible-role", DIALOG_ROLE, NULL);
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();
  GtkShortcut *escape = gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                          gtk_named_action_new ("window.close"));

  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (shortcuts), escape);
  gtk_widget_add_controller (dialog, shortcuts);
  return dialog;
}

GtkWidget *
bridge_compat_about_new (void)
{
  return g_object_new (ADW_TYPE_ABOUT_WINDOW, "title", _ ("About Bridge Crossing"),
                       "accessible-role", DIALOG_ROLE, NULL);
}

/* Of a window, Orca reads at most the name and what has the focus, and at times neither. */
void
bridge_compat_dialog_describe (GtkWidget *dialog, const char *gist)
{
  bridge_speech_say (gist != NULL ? gist : gtk_window_get_title (GTK_WINDOW (dialog)));
}

GtkWidget *
bridge_compat_warning_new (const BridgeWarning *warning)
{
  AdwMessageDialog *alert =
      g_object_new (ADW_TYPE_MESSAGE_DIALOG, "title", warning->heading, "heading", warning->heading,
                    "body", warning->body, "accessible-role", DIALOG_ROLE, NULL);
  adw_message_dialog_add_responses (alert, "close", _ ("_Cancel"), "confirm", warning->verb, NULL);
  adw_message_dialog_set_response_appearance (alert, "confirm", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (alert, "close");
  bridge_compat_dialog_describe (GTK_WIDGET (alert), warning->body);
  return GTK_WIDGET (alert);
}

static gboolean
destroy_dialog (gpointer dialog)
{
  gtk_window_destroy (dialog);
  return G_SOURCE_REMOVE;
}

/* The release of the key that closed it may be waiting, and would be lost with the window. */
static void
destroy_when_idle (GObject *dialog)
{
  bridge_call_later (0, destroy_dialog, dialog);
}

/* A key that ends the game keeps its dialog alive, and GTK 4.8 would then call on a freed owner. */
static void
leave_owner (GtkWindow *window)
{
  gtk_window_set_transient_for (window, NULL);
}

static void
destroy_when_hidden (GtkWindow *window)
{
  gtk_window_set_hide_on_close (window, TRUE);
  g_signal_connect (window, "hide", G_CALLBACK (destroy_when_idle), NULL);
  g_signal_connect (window, "unrealize", G_CALLBACK (bridge_widget_stop_scrollers), NULL);
  g_signal_connect (window, "unrealize", G_CALLBACK (leave_owner), NULL);
}

/* The stock About window asks for all the room it can use. */
static void
limit_size (GtkWindow *window, GtkWindow *owner)
{
  const GtkRequisition room = bridge_measure_room (owner);
  GtkRequisition natural;

  gtk_widget_get_preferred_size (GTK_WIDGET (window), NULL, &natural);
  gtk_window_set_default_size (window, MIN (natural.width, room.width),
                               MIN (natural.height, room.height));
}

/* A window of its own must join the application to get its shortcuts, and must name itself. */
void
bridge_compat_dialog_present (GtkWidget *dialog, GtkWidget *parent)
{
  GtkWindow *owner = GTK_WINDOW (gtk_widget_get_root (parent));
  GtkWindow *window = GTK_WINDOW (dialog);

  g_object_set (window, "transient-for", owner, "modal", TRUE, "destroy-with-parent", TRUE,
                "application", gtk_window_get_application (owner), NULL);
  destroy_when_hidden (window);
  bridge_widget_set_name (dialog, gtk_window_get_title (window));
  if (ADW_IS_ABOUT_WINDOW (window))
    limit_size (window, owner);
  gtk_window_present (window);
}

/* A button with one of the application's actions is insensitive until its window has joined. */
void
bridge_compat_dialog_set_focus (GtkWidget *dialog, GtkWidget *focus)
{
  gtk_window_set_application (GTK_WINDOW (dialog), GTK_APPLICATION (g_application_get_default ()));
  gtk_window_set_focus (GTK_WINDOW (dialog), focus);
}

void
bridge_compat_dialog_close (GtkWidget *dialog)
{
  gtk_widget_set_visible (dialog, FALSE);
}

gboolean
bridge_compat_dialog_keeps_events (GtkWidget *dialog)
{
  return TRUE;
}

gboolean
bridge_compat_is_opening_dialog (GtkWindow *window)
{
  return FALSE;
}

static void
forget_when_left (GtkWidget *widget)
{
  if (gtk_widget_has_focus (widget))
    return;
  g_signal_handlers_disconnect_by_func (widget, forget_when_left, NULL);
  bridge_widget_describe (widget, "");
  if (gtk_widget_get_root (widget) != NULL)
    bridge_widget_describe (GTK_WIDGET (gtk_widget_get_root (widget)), "");
}

static void
describe_anew (GtkWidget *widget, const char *message)
{
  bridge_widget_describe (widget, ""); /* so that the same message twice is a change too */
  bridge_widget_describe (widget, message);
}

/* A new description is spoken: by Orca 43 that of the focus, and by Orca 48 that of its window. */
void
bridge_compat_announce (GtkWindow *window, const char *message)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  describe_anew (GTK_WIDGET (window), message);
  if (focus == NULL)
    return;
  if (GTK_IS_TEXT (focus)) /* the inside of an entry, which screen readers do not see */
    focus = gtk_widget_get_parent (focus);
  g_signal_handlers_disconnect_by_func (focus, forget_when_left, NULL);
  describe_anew (focus, message);
  g_signal_connect (focus, "notify::has-focus", G_CALLBACK (forget_when_left), NULL);
}

/* GTK 4.8 would call each "GtkStackPage". */
void
bridge_compat_name_pages (GtkStack *stack)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (stack)); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    GtkStackPage *page = gtk_stack_get_page (stack, child);
    const char *title = gtk_stack_page_get_title (page);

    gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    title != NULL ? title : " ", -1);
  }
}

gboolean
bridge_compat_is_covered (GtkWidget *widget)
{
  return bridge_widget_find_menu (widget) != NULL;
}

gboolean
bridge_compat_is_hidden (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  return !gtk_widget_get_mapped (GTK_WIDGET (window)) ||
         gdk_toplevel_get_state (GDK_TOPLEVEL (surface)) & GDK_TOPLEVEL_STATE_MINIMIZED;
}

static void
on_file_chosen (GtkNativeDialog *chooser, int response, GtkWidget *owner)
{
  const BridgeFileQuestion *question = g_object_get_data (G_OBJECT (chooser), "question");
  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser));

  if (response != GTK_RESPONSE_CANCEL && response != GTK_RESPONSE_DELETE_EVENT)
    question->answer (owner, response == GTK_RESPONSE_ACCEPT ? file : NULL);
}

/* The owner keeps the chooser, which closes when it is let go. */
static void
keep_chooser (GtkNativeDialog *chooser, const BridgeFileQuestion *question)
{
  g_object_set_data_full (G_OBJECT (chooser), "question", g_memdup2 (question, sizeof *question),
                          g_free);
  g_object_set_data_full (G_OBJECT (question->owner), "chooser", chooser, g_object_unref);
  g_signal_connect_object (chooser, "response", G_CALLBACK (on_file_chosen), question->owner, 0);
}

void
bridge_compat_ask_for_file (const BridgeFileQuestion *question)
{
  const gboolean saves = question->new_name != NULL;
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      question->title, GTK_WINDOW (gtk_widget_get_root (question->owner)),
      saves ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  if (saves)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), question->new_name);
  keep_chooser (GTK_NATIVE_DIALOG (chooser), question);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
