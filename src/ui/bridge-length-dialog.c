/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-length-dialog.h"

#include "bridge-compat.h"
#include "bridge-input.h"
#include "config.h"

struct _BridgeLengthDialog {
  BridgeDialog parent_instance;

  GtkEditable *length_entry;
  GtkEditable *code_entry;

  BridgeSession *session;
  guint length; /* the last good one, for the steppers to go on from */
};

G_DEFINE_FINAL_TYPE (BridgeLengthDialog, bridge_length_dialog, BRIDGE_TYPE_DIALOG)

static void
set_length (BridgeLengthDialog *self, int length)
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
  set_length (BRIDGE_LENGTH_DIALOG (widget), g_variant_get_int32 (length));
}

static void
on_step (GtkWidget *widget, const char *name, GVariant *change)
{
  BridgeLengthDialog *self = BRIDGE_LENGTH_DIALOG (widget);

  set_length (self, (int) self->length + g_variant_get_int32 (change));
}

/* The dialog asks for one or the other, so choosing a length takes back a code. */
static void
on_length_changed (BridgeLengthDialog *self)
{
  bridge_input_parse_length (gtk_editable_get_text (self->length_entry), &self->length, NULL);
  gtk_editable_set_text (self->code_entry, "");
  bridge_dialog_hide_error (BRIDGE_DIALOG (self));
}

static void
ask_again (BridgeLengthDialog *self, GtkEditable *entry, const GError *error)
{
  gtk_widget_grab_focus (GTK_WIDGET (entry));
  gtk_editable_select_region (entry, 0, -1);
  bridge_dialog_show_error (BRIDGE_DIALOG (self), error->message);
}

static void
start (BridgeLengthDialog *self, BridgeRound *round)
{
  /* Closing can end the dialog's life. */
  g_autoptr (BridgeSession) session = g_object_ref (self->session);

  bridge_dialog_close (BRIDGE_DIALOG (self));
  bridge_session_start (session, round);
}

/* A code pasted into the length field is plainly meant as a code, unless it could be a number. */
static BridgeRound *
parse_length_field (const char *text, GError **error)
{
  g_autofree char *answer = bridge_input_normalize (text);
  const gboolean is_number = answer[strspn (answer, "0123456789")] == '\0';
  BridgeRound *round = is_number ? NULL : bridge_round_new_for_code (text, NULL);

  return round != NULL ? round : bridge_round_new_for_length (text, error);
}

static void
submit (BridgeLengthDialog *self)
{
  const gboolean has_code = *gtk_editable_get_text (self->code_entry) != '\0';
  GtkEditable *entry = has_code ? self->code_entry : self->length_entry;
  const char *text = gtk_editable_get_text (entry);
  g_autoptr (GError) error = NULL;
  g_autoptr (BridgeRound) round =
      has_code ? bridge_round_new_for_code (text, &error) : parse_length_field (text, &error);

  if (round != NULL)
    start (self, round);
  else
    ask_again (self, entry, error);
}

static void
start_daily (BridgeLengthDialog *self)
{
  g_autoptr (BridgeRound) round = bridge_round_new_daily ();

  start (self, round);
}

static void
bridge_length_dialog_dispose (GObject *object)
{
  g_clear_object (&BRIDGE_LENGTH_DIALOG (object)->session);
  G_OBJECT_CLASS (bridge_length_dialog_parent_class)->dispose (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/bridge-length-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeLengthDialog, length_entry);
  gtk_widget_class_bind_template_child (widget_class, BridgeLengthDialog, code_entry);
  gtk_widget_class_bind_template_callback (widget_class, on_length_changed);
  gtk_widget_class_bind_template_callback (widget_class, bridge_dialog_hide_error);
  gtk_widget_class_bind_template_callback (widget_class, submit);
  gtk_widget_class_bind_template_callback (widget_class, start_daily);
}

static void
bridge_length_dialog_class_init (BridgeLengthDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bridge_length_dialog_dispose;
  bind_template (widget_class);
  gtk_widget_class_install_action (widget_class, "length.preset", "i", on_preset);
  gtk_widget_class_install_action (widget_class, "length.step", "i", on_step);
}

static void
bridge_length_dialog_init (BridgeLengthDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* An adaptive dialog takes the focus anew when the window is resized, in the middle of typing
   * too. */
  g_object_set (gtk_settings_get_default (), "gtk-entry-select-on-focus", FALSE, NULL);
}

BridgeDialog *
bridge_length_dialog_new (BridgeSession *session, guint length)
{
  BridgeLengthDialog *self = g_object_new (BRIDGE_TYPE_LENGTH_DIALOG, NULL);

  self->session = g_object_ref (session);
  set_length (self, (int) length);
  return BRIDGE_DIALOG (self);
}
