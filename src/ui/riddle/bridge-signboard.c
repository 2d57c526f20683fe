/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-signboard.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "bridge-plate.h"
#include "bridge-sign-layout.h"
#include "bridge-widgets.h"
#include "riddle/bridge-sign-words.h"
#include "rules/bridge-signal.h"

static const GdkRGBA CORD_COLOR = { 0.29F, 0.2F, 0.13F, 1 };
static const GdkRGBA NIGHT_CORD_COLOR = { 0.85F, 0.78F, 0.66F, 1 };
static const GdkRGBA BEAM_COLOR = { 1, 0.82F, 0.12F, 0.8F };

struct _BridgeSignboard {
  BridgeFollower parent_instance;

  const BridgeGeometry *geometry;
  const BridgeSign *pointed; /* a plate's, or NULL */
};

G_DEFINE_FINAL_TYPE (BridgeSignboard, bridge_signboard, BRIDGE_TYPE_FOLLOWER)

static guint pointed_signal;

/* The fall dialog may cover the line that says a sign in a sentence. */
static void
update_plate (BridgePlate *plate, const BridgeSignLooks *looks, const BridgePresenter *presenter)
{
  const gboolean veiled =
      bridge_riddle_is_veiled (BRIDGE_RIDDLE (bridge_presenter_get_round (presenter)));
  const gboolean fallen = bridge_presenter_get_phase (presenter) == BRIDGE_PHASE_FALLEN;
  g_autofree char *sentence = bridge_sign_explain (bridge_plate_get_sign (plate));

  if (veiled)
    bridge_plate_veil (plate);
  else
    bridge_plate_show (plate, looks);
  gtk_widget_set_tooltip_text (GTK_WIDGET (plate), fallen && !veiled ? sentence : NULL);
}

static void
update (BridgeFollower *self, BridgePresenter *presenter)
{
  const BridgeSignLooks looks =
      bridge_riddle_find_looks (BRIDGE_RIDDLE (bridge_presenter_get_round (presenter)),
                                bridge_presenter_get_game (presenter));

  for (GtkWidget *plate = gtk_widget_get_first_child (GTK_WIDGET (self)); plate != NULL;
       plate = gtk_widget_get_next_sibling (plate))
    update_plate (BRIDGE_PLATE (plate), &looks, presenter);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* From the sign to the near edge of the bridge, or with @through to the far edge of its panes. */
static graphene_rect_t
find_span (const BridgeGeometry *geometry, const BridgeSign *sign, gboolean through)
{
  graphene_rect_t span = bridge_sign_layout_place (geometry, sign);
  const gboolean to_top = (bridge_sign_get_side (sign) == BRIDGE_SIDE_UP) != through;

  span.origin.y += span.size.height / 2;
  span.size.height = (float) (geometry->top + (to_top ? 0 : 2 * geometry->row)) - span.origin.y;
  return *graphene_rect_normalize (&span);
}

static void
draw_cords (const BridgeGeometry *geometry, const BridgeSign *sign, GtkSnapshot *snapshot)
{
  const GdkRGBA *color = adw_style_manager_get_dark (adw_style_manager_get_default ())
                             ? &NIGHT_CORD_COLOR
                             : &CORD_COLOR;
  const graphene_rect_t span = find_span (geometry, sign, FALSE);
  const float width = geometry->cell < 48 ? 1 : 2;
  const float ends[] = { span.origin.x, span.origin.x + span.size.width - width };

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    gtk_snapshot_append_color (
        snapshot, color, &GRAPHENE_RECT_INIT (ends[i], span.origin.y, width, span.size.height));
}

static void
draw_beam (const BridgeGeometry *geometry, const BridgeSign *sign, GtkSnapshot *snapshot)
{
  const graphene_rect_t span = find_span (geometry, sign, TRUE);

  gtk_snapshot_append_color (snapshot, &BEAM_COLOR, &span);
}

static void
bridge_signboard_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const BridgeGeometry *geometry = BRIDGE_SIGNBOARD (widget)->geometry;
  const BridgeSign *pointed = BRIDGE_SIGNBOARD (widget)->pointed;

  for (GtkWidget *plate = gtk_widget_get_first_child (widget); plate != NULL;
       plate = gtk_widget_get_next_sibling (plate))
    draw_cords (geometry, bridge_plate_get_sign (BRIDGE_PLATE (plate)), snapshot);
  if (pointed != NULL)
    draw_beam (geometry, pointed, snapshot);
  GTK_WIDGET_CLASS (bridge_signboard_parent_class)->snapshot (widget, snapshot);
}

static void
allocate_plate (GtkWidget *plate, graphene_rect_t place)
{
  GtkRequisition least;

  gtk_widget_get_preferred_size (plate, &least, NULL);
  gtk_widget_allocate (plate, MAX (least.width, (int) place.size.width),
                       MAX (least.height, (int) place.size.height), -1,
                       gsk_transform_translate (NULL, &place.origin));
}

/* Signature dictated by GtkWidgetClass.size_allocate. */
static void
bridge_signboard_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const BridgeGeometry *geometry = BRIDGE_SIGNBOARD (widget)->geometry;

  for (GtkWidget *plate = gtk_widget_get_first_child (widget); plate != NULL;
       plate = gtk_widget_get_next_sibling (plate))
    allocate_plate (
        plate, bridge_sign_layout_place (geometry, bridge_plate_get_sign (BRIDGE_PLATE (plate))));
}

/* Between its plates, the pointer reaches the panes. */
static gboolean
bridge_signboard_contains (GtkWidget *widget, double x, double y)
{
  return FALSE;
}

/* Tab reads the signs in their own order, and not lane by lane. */
static gboolean
bridge_signboard_focus (GtkWidget *widget, GtkDirectionType direction)
{
  const gboolean forward = direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_RIGHT;
  GtkWidget *plate = gtk_widget_get_focus_child (widget);

  if (plate == NULL)
    plate = forward ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);
  else
    plate = forward ? gtk_widget_get_next_sibling (plate) : gtk_widget_get_prev_sibling (plate);
  return plate != NULL && gtk_widget_grab_focus (plate);
}

static void
bridge_signboard_class_init (BridgeSignboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  BRIDGE_FOLLOWER_CLASS (klass)->changed = update;
  widget_class->snapshot = bridge_signboard_snapshot;
  widget_class->size_allocate = bridge_signboard_size_allocate;
  widget_class->contains = bridge_signboard_contains;
  widget_class->focus = bridge_signboard_focus;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  pointed_signal = bridge_signal_new ("pointed", BRIDGE_TYPE_SIGNBOARD, G_TYPE_POINTER);
}

static void
bridge_signboard_init (BridgeSignboard *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  bridge_widget_set_name (GTK_WIDGET (self), _ ("Signs"));
  bridge_art_follow_style (GTK_WIDGET (self));
}

void
bridge_signboard_point (BridgeSignboard *self, const BridgeSign *sign)
{
  self->pointed = sign;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, pointed_signal, 0, sign);
}

/* A plate that is being taken down has no say. */
static void
point_at (GtkWidget *board, GtkWidget *plate)
{
  if (board != NULL && gtk_widget_get_mapped (board))
    bridge_signboard_point (BRIDGE_SIGNBOARD (board),
                            plate != NULL ? bridge_plate_get_sign (BRIDGE_PLATE (plate)) : NULL);
}

static void
on_enter (GtkWidget *plate)
{
  point_at (gtk_widget_get_parent (plate), plate);
}

static void
on_focus_leave (GtkWidget *plate)
{
  point_at (gtk_widget_get_parent (plate), NULL);
}

/* A tapped sign keeps the focus, and so stays lit. */
static void
on_pointer_leave (GtkWidget *plate)
{
  GtkWidget *board = gtk_widget_get_parent (plate);

  point_at (board, board != NULL ? gtk_widget_get_focus_child (board) : NULL);
}

static void
add_plate (BridgeSignboard *self, GtkWidget *plate)
{
  GtkEventController *pointer = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (pointer, "enter", G_CALLBACK (on_enter), plate);
  g_signal_connect_swapped (pointer, "leave", G_CALLBACK (on_pointer_leave), plate);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_enter), plate);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_leave), plate);
  g_signal_connect (plate, "clicked", G_CALLBACK (on_enter), NULL);
  gtk_widget_add_controller (plate, pointer);
  gtk_widget_add_controller (plate, focus);
  gtk_widget_set_parent (plate, GTK_WIDGET (self));
}

GtkWidget *
bridge_signboard_new (BridgePresenter *presenter, const BridgeGeometry *geometry)
{
  BridgeSignboard *self = g_object_new (BRIDGE_TYPE_SIGNBOARD, "presenter", presenter, NULL);
  const BridgeSigns *signs =
      bridge_riddle_get_signs (BRIDGE_RIDDLE (bridge_presenter_get_round (presenter)));

  self->geometry = geometry;
  for (guint i = 0; i < signs->count; i++)
    add_plate (self, bridge_plate_new (signs, i));
  return GTK_WIDGET (self);
}
