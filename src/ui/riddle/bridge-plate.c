/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-plate.h"

#include <glib/gi18n.h>

#include "bridge-widgets.h"
#include "config.h"
#include "riddle/bridge-bits.h"
#include "riddle/bridge-sign-words.h"
#include "typed/bridge-words.h"

enum {
  NOTCH_HEIGHT = 6,
};

struct _BridgePlate {
  GtkButton parent_instance;

  BridgeSign sign;
  guint32 bit; /* in a set of signs */
  GtkImage *symbol;
  GtkLabel *number;
  GtkLabel *word;
  GtkWidget *cross;
};

G_DEFINE_FINAL_TYPE (BridgePlate, bridge_plate, GTK_TYPE_BUTTON)

const BridgeSign *
bridge_plate_get_sign (const BridgePlate *self)
{
  return &self->sign;
}

static const char *
name_state (const BridgePlate *self, const BridgeSignLooks *looks)
{
  if (looks->contradicted & self->bit)
    /* Translators: these three are spoken after a sign. */
    return _ ("Contradicted by the marks");
  if (looks->lit & self->bit)
    return C_ ("state of a sign", "Lit");
  return looks->settled & self->bit ? C_ ("state of a sign", "Settled") : NULL;
}

static void
set_looks (BridgePlate *self, const BridgeSignLooks *looks)
{
  const gboolean is_wide = self->sign.last - self->sign.first + 1 > BRIDGE_MIN_SIGN_WIDTH;
  GtkWidget *widget = GTK_WIDGET (self);

  bridge_widget_set_class (widget, "settled", (looks->settled & ~looks->lit & self->bit) != 0);
  bridge_widget_set_class (widget, "contradicted", (looks->contradicted & self->bit) != 0);
  bridge_widget_set_class (widget, "lit", (looks->lit & self->bit) != 0);
  gtk_widget_set_visible (self->cross, (looks->contradicted & self->bit) != 0);
  gtk_widget_set_visible (GTK_WIDGET (self->word),
                          is_wide && !gtk_widget_get_visible (self->cross));
}

void
bridge_plate_show (BridgePlate *self, const BridgeSignLooks *looks)
{
  g_autofree char *number = g_strdup_printf ("%u", self->sign.number);
  g_autofree char *name = bridge_join_phrases (bridge_sign_explain (&self->sign), " ",
                                               g_strdup (name_state (self, looks)));

  set_looks (self, looks);
  gtk_label_set_text (self->number, number);
  gtk_label_set_text (self->word, bridge_sign_name_unit (&self->sign));
  bridge_widget_set_name (GTK_WIDGET (self), name);
}

void
bridge_plate_veil (BridgePlate *self)
{
  set_looks (self, &(BridgeSignLooks){ 0 });
  gtk_label_set_text (self->number, "?");
  gtk_label_set_text (self->word, "");
  /* Translators: the name of a sign while the game is paused. */
  bridge_widget_set_name (GTK_WIDGET (self), _ ("Hidden sign"));
}

/* They are on the edge that faces the bridge. */
static int
find_notches (BridgePlate *self)
{
  const gboolean is_above = bridge_sign_get_side (&self->sign) == BRIDGE_SIDE_UP;

  return is_above ? gtk_widget_get_height (GTK_WIDGET (self)) - NOTCH_HEIGHT : 0;
}

/* A notch between each two steps, so that they can be counted. */
static void
bridge_plate_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA ink = { 0.11F, 0.16F, 0.27F, 0.55F };
  const BridgeSign *sign = &BRIDGE_PLATE (widget)->sign;
  const guint steps = sign->last - sign->first + 1;
  const int y = find_notches (BRIDGE_PLATE (widget));

  for (guint i = 1; i < steps; i++)
    gtk_snapshot_append_color (
        snapshot, &ink,
        &GRAPHENE_RECT_INIT (gtk_widget_get_width (widget) * i / (float) steps - 0.5F, y, 1,
                             NOTCH_HEIGHT));
  bridge_widget_snapshot_whole (widget, snapshot);
}

static void
bridge_plate_class_init (BridgePlateClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = bridge_plate_snapshot;
  gtk_widget_class_set_css_name (widget_class, "sign");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ui/riddle/bridge-plate.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgePlate, symbol);
  gtk_widget_class_bind_template_child (widget_class, BridgePlate, number);
  gtk_widget_class_bind_template_child (widget_class, BridgePlate, word);
  gtk_widget_class_bind_template_child (widget_class, BridgePlate, cross);
}

static void
reveal (BridgePlate *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "board.seek", "u", self->bit);
}

static void
bridge_plate_init (BridgePlate *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (focus, "enter", G_CALLBACK (reveal), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
bridge_plate_new (const BridgeSigns *signs, guint index)
{
  BridgePlate *self = g_object_new (BRIDGE_TYPE_PLATE, NULL);
  const char *kind = bridge_sign_kinds[signs->signs[index].kind].word;
  g_autofree char *icon = g_strdup_printf ("bridge-%s-symbolic", kind);

  self->sign = signs->signs[index];
  self->bit = bridge_bit (index);
  gtk_widget_add_css_class (GTK_WIDGET (self), kind);
  gtk_image_set_from_icon_name (self->symbol, icon);
  return GTK_WIDGET (self);
}
