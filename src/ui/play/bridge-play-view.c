/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-play-view.h"

#include "bridge-choices.h"
#include "bridge-compat.h"
#include "bridge-counter.h"
#include "bridge-error-banner.h"
#include "bridge-narration.h"
#include "bridge-pane.h"
#include "bridge-play-layout.h"
#include "bridge-riddle-view.h"
#include "bridge-tip.h"
#include "bridge-toasts.h"
#include "bridge-tools.h"
#include "config.h"

struct _BridgePlayView {
  BridgeFollower parent_instance;

  BridgePlayParts parts;
  BridgeControls *controls;
  BridgeRiddleView *riddle; /* NULL unless there is one */
};

G_DEFINE_FINAL_TYPE (BridgePlayView, bridge_play_view, BRIDGE_TYPE_FOLLOWER)

AdwBin *
bridge_play_view_get_fall_slot (const BridgePlayView *self)
{
  return ADW_BIN (self->parts.fall_slot);
}

void
bridge_play_view_show_error (BridgePlayView *self, const char *message)
{
  bridge_error_banner_show (BRIDGE_ERROR_BANNER (self->parts.error_banner), message);
}

void
bridge_play_view_show_notice (BridgePlayView *self, const char *message)
{
  bridge_toasts_show_notice (BRIDGE_TOASTS (self->parts.toasts), message);
}

void
bridge_play_view_dismiss_toast (BridgePlayView *self)
{
  bridge_toasts_dismiss (BRIDGE_TOASTS (self->parts.toasts));
}

/* A button, or else the next pane on the walker's side. A showing leaves Up with the focus. */
static GtkWidget *
choose_focus (const BridgePlayView *self, const BridgeGame *game)
{
  GtkWidget *button = bridge_choices_choose_focus (BRIDGE_CHOICES (self->parts.choices));
  const BridgeMap *map = bridge_game_get_map (game);
  const BridgeSide side = map->n_steps > 0 ? map->sides[map->n_steps - 1] : BRIDGE_SIDE_UP;

  if (button != NULL && map->n_steps > 0)
    return button;
  if (!bridge_game_awaits_player (game))
    return bridge_choices_get_up_button (BRIDGE_CHOICES (self->parts.choices));
  return bridge_board_get_pane_in_play (BRIDGE_BOARD (self->parts.board), side);
}

static gboolean
ends_attempt (BridgePhase phase)
{
  return phase == BRIDGE_PHASE_FALLING || phase == BRIDGE_PHASE_FALLEN ||
         phase == BRIDGE_PHASE_ENDING || phase == BRIDGE_PHASE_OVER;
}

/* A screen reader would begin to name the next button, ahead of the outcome and its dialog. */
static void
on_phase (BridgePlayView *self, GParamSpec *pspec, const BridgePresenter *presenter)
{
  if (ends_attempt (bridge_presenter_get_phase (presenter)))
    bridge_widget_release_focus (self->parts.choices);
}

static void
move_focus (BridgePlayView *self, const BridgePresenter *presenter)
{
  const BridgePhase phase = bridge_presenter_get_phase (presenter);
  GtkWidget *next = self->riddle != NULL
                        ? bridge_tools_get_next_button (BRIDGE_TOOLS (self->riddle->tools))
                        : NULL;

  if (phase != BRIDGE_PHASE_WAITING && !ends_attempt (phase) &&
      !bridge_compat_is_covered (GTK_WIDGET (self)))
    gtk_widget_grab_focus (
        next != NULL ? next : choose_focus (self, bridge_presenter_get_game (presenter)));
}

/* A move of the focus at the cue would cut the spoken path short. */
static void
tell_news (BridgePlayView *self, const BridgePresenter *presenter, BridgeEvent event)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (event != BRIDGE_EVENT_LIT && event != BRIDGE_EVENT_CUED)
    move_focus (self, presenter);
  bridge_narrate (presenter, event, BRIDGE_IS_PANE (gtk_root_get_focus (root)));
}

static void
on_happened (BridgeFollower *follower, BridgeEvent event, BridgePresenter *presenter)
{
  BridgePlayView *self = BRIDGE_PLAY_VIEW (follower);
  const BridgeGame *game = bridge_presenter_get_game (presenter);

  if (event != BRIDGE_EVENT_LIT)
    bridge_error_banner_hide (BRIDGE_ERROR_BANNER (self->parts.error_banner));
  if (game == NULL)
    gtk_widget_grab_focus (gtk_widget_get_last_child (self->parts.start_page));
  else
    tell_news (self, presenter, event);
}

static void
on_fall_dialog (BridgePlayView *self)
{
  const gboolean open = adw_bin_get_child (ADW_BIN (self->parts.fall_slot)) != NULL;
  const BridgePresenter *presenter = bridge_follower_get_presenter (self);

  bridge_widget_release_focus (self->parts.choices);
  bridge_board_set_studied (BRIDGE_BOARD (self->parts.board), open);
  bridge_choices_set_covered (BRIDGE_CHOICES (self->parts.choices), open);
  bridge_error_banner_hide (BRIDGE_ERROR_BANNER (self->parts.error_banner));
  if (!open && bridge_presenter_get_phase (presenter) == BRIDGE_PHASE_FALLEN)
    gtk_widget_grab_focus (choose_focus (self, bridge_presenter_get_game (presenter)));
}

static void
show_start_page (BridgeFollower *follower, BridgePresenter *presenter)
{
  const BridgePlayParts *parts = &BRIDGE_PLAY_VIEW (follower)->parts;
  const gboolean shown = bridge_presenter_get_game (presenter) == NULL;

  if (!shown)
    bridge_widget_release_focus (parts->start_page);
  gtk_widget_set_visible (parts->start_page, shown);
  gtk_widget_set_visible (parts->board, !shown);
  gtk_widget_set_visible (parts->choices, !shown);
  gtk_widget_set_visible (parts->counter, !shown && bridge_presenter_get_phase (presenter) !=
                                                        BRIDGE_PHASE_WALKTHROUGH);
}

static void
put_up_riddle (BridgePlayView *self, const BridgeRiddleView *riddle)
{
  self->parts.note = riddle->note;
  bridge_board_set_deck (BRIDGE_BOARD (self->parts.board), riddle->deck);
  gtk_widget_insert_after (riddle->note, GTK_WIDGET (self), self->parts.board);
  bridge_choices_set_tools (BRIDGE_CHOICES (self->parts.choices), riddle->tools);
}

static void
take_down_riddle (BridgePlayView *self)
{
  self->parts.note = NULL;
  bridge_choices_set_tools (BRIDGE_CHOICES (self->parts.choices), NULL);
  g_clear_pointer (&self->riddle, bridge_riddle_view_free);
}

/* A walkthrough may have been all that there was to show. */
static BridgeDeck *
new_plain_deck (BridgePresenter *presenter)
{
  return bridge_presenter_get_game (presenter) != NULL
             ? g_object_new (BRIDGE_TYPE_DECK, "presenter", presenter, NULL)
             : NULL;
}

static void
put_up_game (BridgePlayView *self, GParamSpec *pspec, BridgePresenter *presenter)
{
  take_down_riddle (self);
  self->riddle = bridge_riddle_view_new (presenter, self->controls);
  if (self->riddle != NULL)
    put_up_riddle (self, self->riddle);
  else
    bridge_board_set_deck (BRIDGE_BOARD (self->parts.board), new_plain_deck (presenter));
}

/* A mark or a hint is play going on, though it is no event. */
static void
on_told (BridgePlayView *self)
{
  bridge_error_banner_hide (BRIDGE_ERROR_BANNER (self->parts.error_banner));
  bridge_toasts_withdraw_offer (BRIDGE_TOASTS (self->parts.toasts));
}

static void
attach (BridgeFollower *self, BridgePresenter *presenter)
{
  const GConnectFlags swap = G_CONNECT_SWAPPED;

  g_signal_connect_object (presenter, "notify::game", G_CALLBACK (put_up_game), self, swap);
  g_signal_connect_object (presenter, "notify::phase", G_CALLBACK (on_phase), self, swap);
}

void
bridge_play_view_set_up (BridgePlayView *self, BridgePresenter *presenter, BridgeControls *controls)
{
  self->controls = controls;
  g_object_set (self, "presenter", presenter, NULL);
  g_signal_connect_object (controls, "told", G_CALLBACK (on_told), self, G_CONNECT_SWAPPED);
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (BRIDGE_IS_FOLLOWER (child))
      g_object_set (child, "presenter", presenter, NULL);
}

/* Signature dictated by GtkCustomMeasureFunc. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  *minimum = bridge_play_layout_measure (&BRIDGE_PLAY_VIEW (widget)->parts, orientation);
  *natural = *minimum;
}

/* Signature dictated by GtkCustomAllocateFunc. */
static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  bridge_play_layout_allocate (&BRIDGE_PLAY_VIEW (widget)->parts,
                               (GtkRequisition){ width, height });
}

static const struct {
  const char *id;
  GType (*get_type) (void);
  gssize offset;
} children[] = {
  { "start_page", gtk_box_get_type, offsetof (BridgePlayView, parts.start_page) },
  { "board", bridge_board_get_type, offsetof (BridgePlayView, parts.board) },
  { "choices", bridge_choices_get_type, offsetof (BridgePlayView, parts.choices) },
  { "counter", bridge_counter_get_type, offsetof (BridgePlayView, parts.counter) },
  { "tip", bridge_tip_get_type, offsetof (BridgePlayView, parts.tip) },
  { "error_banner", bridge_error_banner_get_type, offsetof (BridgePlayView, parts.error_banner) },
  { "fall_slot", adw_bin_get_type, offsetof (BridgePlayView, parts.fall_slot) },
  { "toasts", bridge_toasts_get_type, offsetof (BridgePlayView, parts.toasts) },
};

static void
bridge_play_view_dispose (GObject *object)
{
  if (BRIDGE_PLAY_VIEW (object)->riddle != NULL)
    take_down_riddle (BRIDGE_PLAY_VIEW (object));
  G_OBJECT_CLASS (bridge_play_view_parent_class)->dispose (object);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/ui/play/bridge-play-view.ui");
  gtk_widget_class_bind_template_callback (widget_class, on_fall_dialog);
  for (gsize i = 0; i < G_N_ELEMENTS (children); i++) {
    g_type_ensure (children[i].get_type ());
    gtk_widget_class_bind_template_child_full (widget_class, children[i].id, FALSE,
                                               children[i].offset);
  }
}

static void
bridge_play_view_class_init (BridgePlayViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bridge_play_view_dispose;
  BRIDGE_FOLLOWER_CLASS (klass)->attach = attach;
  BRIDGE_FOLLOWER_CLASS (klass)->changed = show_start_page;
  BRIDGE_FOLLOWER_CLASS (klass)->happened = on_happened;
  bind_template (GTK_WIDGET_CLASS (klass));
}

static void
on_scrolled (BridgePlayView *self)
{
  bridge_play_layout_mind_counter (&self->parts);
}

static void
bridge_play_view_init (BridgePlayView *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (bridge_board_get_vadjustment (BRIDGE_BOARD (self->parts.board)),
                           "value-changed", G_CALLBACK (on_scrolled), self, G_CONNECT_SWAPPED);
}
