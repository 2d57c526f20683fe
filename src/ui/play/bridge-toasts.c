/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-toasts.h"

#include <glib/gi18n.h>

#include "bridge-days.h"
#include "bridge-later.h"
#include "bridge-speech.h"
#include "bridge-widgets.h"

enum {
  NOTICE_SECONDS = 10,
  /* Most problems are found at the start, when the window has other things to say first. */
  SPEECH_DELAY_MS = 1000,
  /* What the narrowest window leaves for the text, with and without a button beside it. */
  OFFER_WIDTH = 130,
  PROBLEM_WIDTH = 265,
};

struct _BridgeToasts {
  BridgeFollower parent_instance;

  AdwToastOverlay *overlay;
  GQueue toasts;   /* the overlay's, in its order */
  AdwToast *offer; /* the one with a button */
  guint64 resumed; /* the id of the round that the game opened on */
};

G_DEFINE_FINAL_TYPE (BridgeToasts, bridge_toasts, BRIDGE_TYPE_FOLLOWER)

static void
forget (BridgeToasts *self, AdwToast *toast)
{
  g_queue_remove (&self->toasts, toast);
  if (toast == self->offer)
    self->offer = NULL;
}

static gboolean
speak (gpointer label)
{
  bridge_speech_say (gtk_label_get_text (label));
  return G_SOURCE_REMOVE;
}

/* A toast may wait behind another, so it is spoken when it is first seen. */
static void
speak_soon (GtkWidget *label)
{
  g_signal_handlers_disconnect_by_func (label, speak_soon, NULL);
  bridge_call_later (SPEECH_DELAY_MS, speak, label);
}

/* A toast's own title is markup, and is cut short in a narrow window. */
static AdwToast *
new_toast (const char *message, int width)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", message, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);
  GtkWidget *clamp = g_object_new (ADW_TYPE_CLAMP, "child", label, "maximum-size", width,
                                   "tightening-threshold", width, NULL);

  return g_object_new (ADW_TYPE_TOAST, "custom-title", clamp, NULL);
}

/* An animation skips to its end when its widget is hidden. */
static void
skip_slides (GtkWidget *overlay)
{
  gtk_widget_set_visible (overlay, FALSE);
  gtk_widget_set_visible (overlay, TRUE);
}

/* libadwaita 1.2 leaves it unnamed, and makes it anew whenever the toast comes into view. */
static void
name_close_button (GtkWidget *title)
{
  GtkWidget *toast = gtk_widget_get_parent (gtk_widget_get_parent (title));

  bridge_widget_set_name (gtk_widget_get_last_child (toast), _ ("Close"));
}

/*
 * Both libadwaita 1.2 and 1.9 use freed memory if a toast has gone before it has finished sliding
 * in. So none slides: neither a new one, nor the one that was waiting behind one that is dismissed.
 */
static void
add_toast (BridgeToasts *self, AdwToast *toast)
{
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (forget), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (skip_slides), self->overlay,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect (adw_toast_get_custom_title (toast), "map", G_CALLBACK (name_close_button),
                    NULL);
  adw_toast_overlay_add_toast (self->overlay, toast);
  skip_slides (GTK_WIDGET (self->overlay));
}

/* A problem is told once, so it waits to be read. */
static void
show_problem (BridgeToasts *self, const char *message)
{
  AdwToast *toast = new_toast (message, PROBLEM_WIDTH);

  g_signal_connect (adw_clamp_get_child (ADW_CLAMP (adw_toast_get_custom_title (toast))), "map",
                    G_CALLBACK (speak_soon), NULL);
  adw_toast_set_timeout (toast, 0);
  g_queue_push_tail (&self->toasts, toast);
  add_toast (self, toast);
}

static void
show_first (BridgeToasts *self, AdwToast *toast, const char *message)
{
  g_object_set (toast, "timeout", NOTICE_SECONDS, "priority", ADW_TOAST_PRIORITY_HIGH, NULL);
  g_queue_push_head (&self->toasts, toast);
  add_toast (self, toast);
  bridge_speech_say (message);
}

void
bridge_toasts_show_notice (BridgeToasts *self, const char *message)
{
  show_first (self, new_toast (message, PROBLEM_WIDTH), message);
}

void
bridge_toasts_withdraw_offer (BridgeToasts *self)
{
  if (self->offer != NULL)
    adw_toast_dismiss (self->offer);
}

/* Gives the toast, for its button to be set. */
static AdwToast *
make_offer (BridgeToasts *self, const char *message)
{
  bridge_toasts_withdraw_offer (self);
  self->offer = new_toast (message, OFFER_WIDTH);
  return self->offer;
}

static void
offer_undo (BridgeToasts *self)
{
  g_object_set (make_offer (self, _ ("Game put aside")), "button-label", _ ("Undo"), "action-name",
                "app.undo", NULL);
  show_first (self, self->offer, _ ("Game put aside"));
}

/* An earlier day's bridge opens under the New Bridge dialog, which has today's card. */
static gboolean
hides_today (const BridgeToasts *self, const BridgeSession *session)
{
  const BridgeRound *round = bridge_session_get_round (session);
  const GDate *day = bridge_challenge_get_day (bridge_round_get_challenge (round));
  const GDate today = bridge_session_get_today (session);

  return bridge_round_get_id (round) == self->resumed &&
         (day == NULL || g_date_compare (day, &today) > 0) &&
         bridge_day_get_state (session, &today) == BRIDGE_DAY_NEW;
}

static void
offer_today (gpointer data)
{
  BridgeToasts *self = data;

  if (!hides_today (self, bridge_presenter_get_session (bridge_follower_get_presenter (self))))
    return;
  g_object_set (make_offer (self, _ ("Today’s Bridge is waiting")), "button-label",
                C_ ("verb", "Play"), "action-name", "app.daily", NULL);
  show_first (self, self->offer, _ ("Today’s Bridge is waiting"));
}

void
bridge_toasts_dismiss (BridgeToasts *self)
{
  if (self->toasts.head != NULL)
    adw_toast_dismiss (self->toasts.head->data);
}

static void
attach (BridgeFollower *self, BridgePresenter *presenter)
{
  BridgeSession *session = bridge_presenter_get_session (presenter);

  g_signal_connect_object (bridge_session_get_store (session), "problem", G_CALLBACK (show_problem),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "put-aside", G_CALLBACK (offer_undo), self, G_CONNECT_SWAPPED);
  if (bridge_session_get_round (session) == NULL)
    return;
  BRIDGE_TOASTS (self)->resumed = bridge_round_get_id (bridge_session_get_round (session));
  bridge_ledger_when_loaded (bridge_session_get_ledger (session), offer_today, self);
}

static void
on_happened (BridgeFollower *follower, BridgeEvent event, BridgePresenter *presenter)
{
  if (event != BRIDGE_EVENT_LIT && event != BRIDGE_EVENT_CUED && event != BRIDGE_EVENT_LEAPT)
    bridge_toasts_withdraw_offer (BRIDGE_TOASTS (follower));
}

static void
bridge_toasts_dispose (GObject *object)
{
  g_queue_clear (&BRIDGE_TOASTS (object)->toasts);
  G_OBJECT_CLASS (bridge_toasts_parent_class)->dispose (object);
}

static void
bridge_toasts_class_init (BridgeToastsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = bridge_toasts_dispose;
  BRIDGE_FOLLOWER_CLASS (klass)->attach = attach;
  BRIDGE_FOLLOWER_CLASS (klass)->happened = on_happened;
}

/* With no child, the overlay is as large as its toast, which the board then keeps clear of. */
static void
bridge_toasts_init (BridgeToasts *self)
{
  self->overlay = ADW_TOAST_OVERLAY (adw_toast_overlay_new ());
  gtk_widget_set_parent (GTK_WIDGET (self->overlay), GTK_WIDGET (self));
}
