/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-new-bridge-dialog.h"

#include "bridge-compat.h"
#include "bridge-date.h"
#include "bridge-input.h"
#include "config.h"

struct _BridgeNewBridgeDialog {
  BridgeDialogContent parent_instance;

  GtkEditable *length_entry;
  GtkEditable *code_entry;

  BridgeSession *session;
  guint length; /* the last good one, for the steppers to go on from */
};

G_DEFINE_FINAL_TYPE (BridgeNewBridgeDialog, bridge_new_bridge_dialog, BRIDGE_TYPE_DIALOG_CONTENT)

static void
set_length (BridgeNewBridgeDialog *self, int length)
{
  g_autofree char *text =
      g_strdup_printf ("%d", CLAMP (length, BRIDGE_MIN_LENGTH, BRIDGE_MAX_LENGTH));

  gtk_editable_set_text (self->length_entry, text);
  gtk_editable_select_region (self->length_entry, 0, -1);
  bridge_compat_announce (GTK_WIDGET (self), text);
}

static void
on_preset (GtkWidget *widget, const char *name, GVariant *length)
{
  set_length (BRIDGE_NEW_BRIDGE_DIALOG (widget), g_variant_get_int32 (length));
}

static void
on_step (GtkWidget *widget, const char *name, GVariant *change)
{
  BridgeNewBridgeDialog *self = BRIDGE_NEW_BRIDGE_DIALOG (widget);

  set_length (self, (int) self->length + g_variant_get_int32 (change));
}

/* The dialog asks for one or the other, so choosing a length takes back a code. */
static void
on_length_changed (BridgeNewBridgeDialog *self)
{
  bridge_input_parse_length (gtk_editable_get_text (self->length_entry), &self->length, NULL);
  gtk_editable_set_text (self->code_entry, "");
  bridge_dialog_content_hide_error (BRIDGE_DIALOG_CONTENT (self));
}

static void
ask_again (BridgeNewBridgeDialog *self, GtkEditable *entry, const GError *error)
{
  gtk_widget_grab_focus (GTK_WIDGET (entry));
  gtk_editable_select_region (entry, 0, -1);
  bridge_dialog_content_show_error (BRIDGE_DIALOG_CONTENT (self), error->message);
}

static void
start (BridgeNewBridgeDialog *self, BridgeRound *round)
{
  /* Closing can end the dialog's life. */
  g_autoptr (BridgeSession) session = g_object_ref (self->session);

  bridge_dialog_content_close (BRIDGE_DIALOG_CONTENT (self));
  bridge_session_start (session, round);
}

static BridgeRound *
begin (const char *text, gboolean is_code, GError **error)
{
  const GDate today = bridge_date_today ();

  return is_code ? bridge_round_begin_code (text, &today, error)
                 : bridge_round_begin_length_or_code (text, &today, error);
}

static void
submit (BridgeNewBridgeDialog *self)
{
  const gboolean has_code = *gtk_editable_get_text (self->code_entry) != '\0';
  GtkEditable *entry = has_code ? self->code_entry : self->length_entry;
  const char *text = gtk_editable_get_text (entry);
  g_autoptr (GError) error = NULL;
  g_autoptr (BridgeRound) round = begin (text, has_code, &error);

  if (round != NULL)
    start (self, round);
  else
    ask_again (self, entry, error);
}

static void
start_daily (BridgeNewBridgeDialog *self)
{
  g_autoptr (BridgeRound) round = bridge_round_new_daily ();

  start (self, round);
}

static void
bridge_new_bridge_dialog_dispose (GObject *object)
{
  g_clear_object (&BRIDGE_NEW_BRIDGE_DIALOG (object)->session);
  G_OBJECT_CLASS (bridge_new_bridge_dialog_parent_class)->dispose (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/dialogs/bridge-new-bridge-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeNewBridgeDialog, length_entry);
  gtk_widget_class_bind_template_child (widget_class, BridgeNewBridgeDialog, code_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_length_changed);
  gtk_widget_class_bind_template_callback (widget_class, bridge_dialog_content_hide_error);
  gtk_widget_class_bind_template_callback (widget_class, submit);
  gtk_widget_class_bind_template_callback (widget_class, start_daily);
}

static void
bridge_new_bridge_dialog_class_init (BridgeNewBridgeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bridge_new_bridge_dialog_dispose;
  bind_template (widget_class);
  gtk_widget_class_install_action (widget_class, "length.preset", "i", on_preset);
  gtk_widget_class_install_action (widget_class, "length.step", "i", on_step);
}

static void
bridge_new_bridge_dialog_init (BridgeNewBridgeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* An adaptive dialog takes the focus anew when the window is resized, in the middle of typing
   * too. */
  g_object_set (gtk_settings_get_default (), "gtk-entry-select-on-focus", FALSE, NULL);
}

BridgeDialogContent *
bridge_new_bridge_dialog_new (BridgeSession *session, guint length)
{
  BridgeNewBridgeDialog *self = g_object_new (BRIDGE_TYPE_NEW_BRIDGE_DIALOG, NULL);

  self->session = g_object_ref (session);
  set_length (self, (int) length);
  return BRIDGE_DIALOG_CONTENT (self);
}
