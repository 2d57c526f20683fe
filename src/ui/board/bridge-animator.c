/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-animator.h"

#include "bridge-geometry.h"
#include "bridge-walker.h"
#include "bridge-widgets.h"
#include "rules/bridge-signal.h"

struct _BridgeAnimator {
  GObject parent_instance;

  const BridgeGeometry *geometry;
  AdwAnimation *animation;
  BridgeMotion motion;
  BridgeCell cell;
};

G_DEFINE_FINAL_TYPE (BridgeAnimator, bridge_animator, G_TYPE_OBJECT)

static guint frame_signal;

static const BridgeMotionKind celebrations[] = {
  [BRIDGE_TRIUMPH_STAGE] = BRIDGE_MOTION_CHEER,
  [BRIDGE_TRIUMPH_WIN] = BRIDGE_MOTION_CHEER,
  [BRIDGE_TRIUMPH_FLAWLESS] = BRIDGE_MOTION_JUBILATE,
  [BRIDGE_TRIUMPH_MILESTONE] = BRIDGE_MOTION_JUBILATE,
};

static void
show_moment (double elapsed, gpointer data)
{
  BridgeAnimator *self = data;

  self->motion.elapsed = elapsed;
  g_signal_emit (self, frame_signal, 0);
}

/* libadwaita skips to the end by itself when the deck is out of sight. */
static void
play (BridgeAnimator *self, BridgeMotionKind kind, BridgeCell cell)
{
  const guint duration = bridge_motion_get_duration (kind);
  const graphene_point_t from = bridge_walker_get_sprite (&self->motion, self->geometry).place;

  self->cell = cell;
  self->motion = (BridgeMotion){ kind, from, bridge_place_of_cell (cell), 0 };
  g_object_set (self->animation, "duration", duration, "value-to", (double) duration, NULL);
  show_moment (0, self);
  adw_animation_play (self->animation);
  if (!bridge_allows_motion ())
    adw_animation_skip (self->animation);
}

/* The motion that led to the game as it is. So a game that is resumed looks as it was left. */
static BridgeMotionKind
choose_motion (const BridgePresenter *presenter)
{
  const BridgeGame *game = bridge_presenter_get_game (presenter);
  const BridgeMap *map = bridge_game_get_map (game);

  if (map->n_steps == 0)
    return BRIDGE_MOTION_ENTER;
  if (map->fell)
    return BRIDGE_MOTION_FALL;

  return bridge_game_is_over (game)
             ? celebrations[bridge_round_get_triumph (bridge_presenter_get_round (presenter))]
             : BRIDGE_MOTION_HOP;
}

static void
on_happened (BridgeAnimator *self, BridgeEvent event, const BridgePresenter *presenter)
{
  const BridgeMap *map = bridge_game_get_map (bridge_presenter_get_game (presenter));
  const BridgeCell last = map->n_steps > 0 ? bridge_map_get_last_cell (map) : (BridgeCell){ 0 };

  if (event == BRIDGE_EVENT_LEAPT)
    play (self, BRIDGE_MOTION_TREMBLE, bridge_presenter_get_guess (presenter));
  else if (event == BRIDGE_EVENT_HELD)
    play (self, BRIDGE_MOTION_HOP, last);
  else if (event != BRIDGE_EVENT_LIT && event != BRIDGE_EVENT_CUED && event != BRIDGE_EVENT_GAVE_UP)
    play (self, choose_motion (presenter), last);
}

const BridgeMotion *
bridge_animator_get_motion (const BridgeAnimator *self)
{
  return &self->motion;
}

gboolean
bridge_animator_draws_pane (const BridgeAnimator *self, BridgeCell *cell)
{
  *cell = self->cell;
  return bridge_motion_draws_pane (&self->motion);
}

/* A playing animation keeps itself alive, and would go on calling. */
static void
bridge_animator_dispose (GObject *object)
{
  BridgeAnimator *self = BRIDGE_ANIMATOR (object);

  if (self->animation != NULL)
    adw_animation_pause (self->animation);
  g_clear_object (&self->animation);
  G_OBJECT_CLASS (bridge_animator_parent_class)->dispose (object);
}

static void
bridge_animator_class_init (BridgeAnimatorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bridge_animator_dispose;
  frame_signal = bridge_signal_new ("frame", BRIDGE_TYPE_ANIMATOR, G_TYPE_NONE);
}

static void
bridge_animator_init (BridgeAnimator *self)
{
}

BridgeAnimator *
bridge_animator_new (BridgePresenter *presenter, GtkWidget *deck, const BridgeGeometry *geometry)
{
  BridgeAnimator *self = g_object_new (BRIDGE_TYPE_ANIMATOR, NULL);
  AdwAnimationTarget *target = adw_callback_animation_target_new (show_moment, self, NULL);

  self->geometry = geometry;
  self->animation = adw_timed_animation_new (deck, 0, 0, 0, target);
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  g_signal_connect_object (presenter, "happened", G_CALLBACK (on_happened), self,
                           G_CONNECT_SWAPPED);
  return self;
}
