/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-toasts.h"

#include <glib/gi18n.h>

#include "bridge-compat.h"
#include "bridge-later.h"

enum {
  UNDO_SECONDS = 10,
  /* What the narrowest window leaves for the text, with and without a button beside it. */
  UNDO_WIDTH = 130,
  PROBLEM_WIDTH = 250,
  SLIDE_MS = 500, /* the longest that a toast takes to come or go */
};

struct _BridgeToasts {
  GObject parent_instance;

  AdwToastOverlay *overlay; /* outlives this object */
  GSignalGroup *game_signals;
  gboolean offers_undo;
  AdwToast *undo_toast; /* the overlay's */
  AdwAnimation *slide;  /* draws nothing, and keeps time with the overlay's own */
};

G_DEFINE_FINAL_TYPE (BridgeToasts, bridge_toasts, G_TYPE_OBJECT)

/* A toast's own title is markup, and is cut short in a narrow window. */
static AdwToast *
new_toast (BridgeToasts *self, const char *message, int width)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);

  GtkWidget *clamp = g_object_new (ADW_TYPE_CLAMP, "child", label, "maximum-size", width,
                                   "tightening-threshold", width, NULL);

  bridge_compat_announce (GTK_WIDGET (self->overlay), message);
  return g_object_new (ADW_TYPE_TOAST, "custom-title", clamp, NULL);
}

/* A problem is told once, so it waits to be read. */
static void
show_problem (BridgeToasts *self, const char *message)
{
  AdwToast *toast = new_toast (self, message, PROBLEM_WIDTH);

  adw_toast_set_timeout (toast, 0);
  adw_toast_overlay_add_toast (self->overlay, toast);
}

static void
on_undo_dismissed (BridgeToasts *self)
{
  self->undo_toast = NULL;
  self->offers_undo = FALSE;
  adw_animation_play (self->slide);
}

/* The overlay's last child is the toast that it has shown last. */
static void
set_within_reach (BridgeToasts *self, gboolean within_reach)
{
  g_object_set (gtk_widget_get_last_child (GTK_WIDGET (self->overlay)), "can-target", within_reach,
                "can-focus", within_reach, NULL);
}

static void
add_undo_toast (BridgeToasts *self)
{
  self->undo_toast = new_toast (self, _ ("Game replaced"), UNDO_WIDTH);
  g_object_set (self->undo_toast, "button-label", _ ("Undo"), "action-name", "app.undo", "timeout",
                UNDO_SECONDS, "priority", ADW_TOAST_PRIORITY_HIGH, NULL);
  g_signal_connect_object (self->undo_toast, "dismissed", G_CALLBACK (on_undo_dismissed), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->overlay, self->undo_toast);
  set_within_reach (self, FALSE);
  adw_animation_play (self->slide);
}

/*
 * libadwaita 1.2 crashes if a toast has gone before it has arrived. So while one slides, neither
 * the game nor the player can dismiss it.
 */
static void
catch_up (BridgeToasts *self)
{
  if (adw_animation_get_state (self->slide) == ADW_ANIMATION_PLAYING)
    return;
  set_within_reach (self, TRUE);
  if (self->offers_undo && self->undo_toast == NULL)
    add_undo_toast (self);
  else if (!self->offers_undo && self->undo_toast != NULL)
    adw_toast_dismiss (self->undo_toast);
}

static gboolean
on_rested (gpointer self)
{
  catch_up (self);
  return G_SOURCE_REMOVE;
}

/* In a late frame, the toast's own slide may end just after ours. */
static void
on_slide_done (BridgeToasts *self)
{
  bridge_call_later (0, on_rested, self);
}

static void
offer_undo (BridgeToasts *self)
{
  self->offers_undo = TRUE;
  catch_up (self);
}

/* The toast makes way once play goes on. Undo stays in the menu. */
static void
withdraw_undo (BridgeToasts *self)
{
  self->offers_undo = FALSE;
  catch_up (self);
}

static void
follow_round (BridgeToasts *self, GParamSpec *pspec, BridgeSession *session)
{
  g_signal_group_set_target (self->game_signals, bridge_session_get_game (session));
  withdraw_undo (self);
}

static void
bridge_toasts_dispose (GObject *object)
{
  BridgeToasts *self = BRIDGE_TOASTS (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->slide);
  G_OBJECT_CLASS (bridge_toasts_parent_class)->dispose (object);
}

static void
bridge_toasts_class_init (BridgeToastsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bridge_toasts_dispose;
}

static void
bridge_toasts_init (BridgeToasts *self)
{
  self->game_signals = g_signal_group_new (BRIDGE_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (withdraw_undo), self);
}

static void
follow_session (BridgeToasts *self, BridgeSession *session)
{
  g_signal_connect_object (session, "problem", G_CALLBACK (show_problem), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "replaced", G_CALLBACK (offer_undo), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::round", G_CALLBACK (follow_round), self,
                           G_CONNECT_SWAPPED);
}

static gboolean
is_sliding (GtkWidget *overlay, GVariant *arguments, gpointer slide)
{
  return adw_animation_get_state (slide) == ADW_ANIMATION_PLAYING;
}

/* The overlay dismisses a toast on Escape. */
static void
hold_back_escape (BridgeToasts *self)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();
  GtkShortcutAction *action =
      gtk_callback_action_new (is_sliding, g_object_ref (self->slide), g_object_unref);

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0), action));
  gtk_event_controller_set_propagation_phase (shortcuts, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self->overlay), shortcuts);
}

static void
draw_nothing (double value, gpointer data)
{
}

BridgeToasts *
bridge_toasts_new (AdwToastOverlay *overlay, BridgeSession *session)
{
  BridgeToasts *self = g_object_new (BRIDGE_TYPE_TOASTS, NULL);
  AdwAnimationTarget *target = adw_callback_animation_target_new (draw_nothing, NULL, NULL);

  self->overlay = overlay;
  self->slide = adw_timed_animation_new (GTK_WIDGET (overlay), 0, 1, SLIDE_MS, target);
  g_signal_connect_object (self->slide, "done", G_CALLBACK (on_slide_done), self,
                           G_CONNECT_SWAPPED);
  hold_back_escape (self);
  follow_session (self, session);
  return self;
}
