/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "new-bridge/bridge-length-field.h"

#include "bridge-speech.h"
#include "config.h"
#include "typed/bridge-input.h"

struct _BridgeLengthField {
  GtkBox parent_instance;

  GtkEditable *entry;
  int least;
  guint length; /* the last good one, for the steppers to go on from */
};

G_DEFINE_FINAL_TYPE (BridgeLengthField, bridge_length_field, GTK_TYPE_BOX)

static void
set_length (BridgeLengthField *self, int length)
{
  g_autofree char *text = g_strdup_printf ("%d", CLAMP (length, self->least, BRIDGE_MAX_LENGTH));

  gtk_editable_set_text (self->entry, text);
  gtk_editable_select_region (self->entry, 0, -1);
}

void
bridge_length_field_set_up (BridgeLengthField *self, guint least, guint length)
{
  self->least = (int) least;
  set_length (self, (int) length);
}

GtkEditable *
bridge_length_field_get_entry (const BridgeLengthField *self)
{
  return self->entry;
}

static void
on_step (GtkWidget *widget, const char *name, GVariant *change)
{
  BridgeLengthField *self = BRIDGE_LENGTH_FIELD (widget);

  set_length (self, (int) self->length + g_variant_get_int32 (change));
  bridge_speech_say (gtk_editable_get_text (self->entry));
}

static void
on_changed (BridgeLengthField *self)
{
  bridge_input_parse_length (gtk_editable_get_text (self->entry), &self->length, NULL);
}

static void
bridge_length_field_class_init (BridgeLengthFieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/ui/dialogs/new-bridge/bridge-length-field.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeLengthField, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_install_action (widget_class, "length.step", "i", on_step);
}

static void
bridge_length_field_init (BridgeLengthField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
