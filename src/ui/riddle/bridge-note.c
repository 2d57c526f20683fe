/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-note.h"

#include <glib/gi18n.h>

#include "bridge-settings.h"
#include "bridge-widgets.h"
#include "config.h"
#include "riddle/bridge-sign-words.h"
#include "rounds/bridge-challenges.h"

/*
 * Where fonts mix, a label can be a pixel taller when it is wider. With no height to spare, GTK's
 * search for its width then goes astray, and the text runs out of the window.
 */
enum {
  SLACK = 4
};

/* A lesson on a kind of sign is offered for as long as its key is set. */
typedef struct {
  const char *key;
  BridgeSignKind kind;
  BridgeTechnique technique;
  const char *question, *answer;
} Offer;

static const Offer offers[] = {
  { "offer-lesson", BRIDGE_SIGN_UPPER, BRIDGE_TECHNIQUE_NONE, N_ ("Your first riddle?"),
    N_ ("Learn the Signs") },
  { "offer-stretch-lesson", BRIDGE_SIGN_STRETCH, BRIDGE_TECHNIQUE_STRETCH,
    N_ ("The round signs are new."), N_ ("Learn Them") },
};

struct _BridgeNote {
  BridgeFollower parent_instance;

  GtkLabel *text;
  GtkWidget *offer;
  GtkWidget *learn;
  GSettings *settings;
  const Offer *open_offer;
  GtkRequisition reserved;
  gboolean veiled;
  char *news;    /* a pause, a page or the end */
  char *reading; /* of the sign that is pointed at, which comes first */
};

G_DEFINE_FINAL_TYPE (BridgeNote, bridge_note, BRIDGE_TYPE_FOLLOWER)

int
bridge_note_reserve_height (BridgeNote *self, int width, int spare)
{
  const int earlier = width == self->reserved.width ? self->reserved.height : 0;
  int height = 0;

  gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL,
                      NULL);
  self->reserved = (GtkRequisition){ width, MAX (height + SLACK, MIN (earlier, spare)) };
  return self->reserved.height;
}

static void
show_button (GtkWidget *button, gboolean shown)
{
  if (!shown)
    bridge_widget_release_focus (button);
  gtk_widget_set_visible (button, shown);
}

static void
say (BridgeNote *self)
{
  const char *news = self->reading != NULL && !self->veiled ? self->reading : self->news;
  const Offer *offer = news == NULL ? self->open_offer : NULL;
  const char *standing =
      offer != NULL ? _ (offer->question) : _ ("Mark the panes that hold, then Cross.");

  show_button (self->offer, offer != NULL);
  gtk_widget_set_halign (gtk_widget_get_parent (self->offer),
                         offer != NULL || gtk_widget_get_visible (self->learn) ? GTK_ALIGN_CENTER
                                                                               : GTK_ALIGN_FILL);
  gtk_label_set_text (self->text, news != NULL ? news : standing);
}

void
bridge_note_point (BridgeNote *self, const BridgeSign *sign)
{
  g_free (self->reading);
  self->reading = sign != NULL ? bridge_sign_explain (sign) : NULL;
  say (self);
}

static const char *
choose_news (const BridgeNote *self, const BridgeGame *shown, const BridgePage *page)
{
  if (self->veiled)
    return _ ("Paused. The clock stands still.");
  return bridge_game_get_state (shown) != BRIDGE_STATE_CROSSING ? _ ("Point at a sign to read it.")
                                                                : page->text;
}

static void
lead_to_lesson (GtkWidget *button, BridgeTechnique technique)
{
  const BridgeLesson *lesson = bridge_lesson_find_for (technique);
  const BridgeChallenge challenge = bridge_challenge_of_lesson (lesson);
  g_autofree char *title = bridge_challenge_describe (&challenge);

  gtk_widget_set_tooltip_text (button, title);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u",
                                    (guint) (lesson - bridge_lessons) + 1);
}

/* A link needs all the room for its sentence. */
static void
take_news (BridgeNote *self, const BridgePresenter *presenter)
{
  const BridgeRiddle *riddle = BRIDGE_RIDDLE (bridge_presenter_get_round (presenter));
  const BridgeGame *shown = bridge_presenter_get_game (presenter);
  const BridgePage page = bridge_riddle_find_page (riddle, shown);

  self->veiled = bridge_riddle_is_veiled (riddle);
  g_free (self->news);
  self->news = g_strdup (choose_news (self, shown, &page));
  lead_to_lesson (self->learn, page.technique);
  show_button (self->learn, page.technique != BRIDGE_TECHNIQUE_NONE &&
                                bridge_riddle_is_timed (riddle) && !page.is_link);
}

/* Whoever has begun a lesson with its signs, or has finished a riddle with them, needs no offer. */
static gboolean
renew_offer (const BridgeNote *self, const Offer *offer, const BridgePresenter *presenter)
{
  BridgeRiddle *riddle = BRIDGE_RIDDLE (bridge_presenter_get_round (presenter));

  if (bridge_signs_count_kind (bridge_riddle_get_signs (riddle), offer->kind) == 0 ||
      !g_settings_get_boolean (self->settings, offer->key))
    return FALSE;
  if (bridge_presenter_get_phase (presenter) != BRIDGE_PHASE_OVER &&
      bridge_riddle_is_timed (riddle))
    return TRUE;
  g_settings_set_boolean (self->settings, offer->key, FALSE);
  return FALSE;
}

static void
choose_offer (BridgeNote *self, const BridgePresenter *presenter)
{
  self->open_offer = NULL;
  for (gsize i = G_N_ELEMENTS (offers); i > 0; i--)
    if (renew_offer (self, &offers[i - 1], presenter))
      self->open_offer = &offers[i - 1];
  if (self->open_offer == NULL)
    return;
  gtk_button_set_label (GTK_BUTTON (self->offer), _ (self->open_offer->answer));
  lead_to_lesson (self->offer, self->open_offer->technique);
}

static void
update (BridgeFollower *self, BridgePresenter *presenter)
{
  take_news (BRIDGE_NOTE (self), presenter);
  choose_offer (BRIDGE_NOTE (self), presenter);
  say (BRIDGE_NOTE (self));
}

static void
bridge_note_finalize (GObject *object)
{
  g_object_unref (BRIDGE_NOTE (object)->settings);
  g_free (BRIDGE_NOTE (object)->news);
  g_free (BRIDGE_NOTE (object)->reading);
  G_OBJECT_CLASS (bridge_note_parent_class)->finalize (object);
}

static void
bridge_note_class_init (BridgeNoteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = bridge_note_finalize;
  BRIDGE_FOLLOWER_CLASS (klass)->changed = update;
  widget_class->snapshot = bridge_widget_snapshot_whole;
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ui/riddle/bridge-note.ui");
  gtk_widget_class_bind_template_child (widget_class, BridgeNote, text);
  gtk_widget_class_bind_template_child (widget_class, BridgeNote, offer);
  gtk_widget_class_bind_template_child (widget_class, BridgeNote, learn);
}

static void
bridge_note_init (BridgeNote *self)
{
  self->settings = bridge_settings_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
