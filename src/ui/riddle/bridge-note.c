/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-note.h"

#include <glib/gi18n.h>

#include "bridge-settings.h"
#include "bridge-widgets.h"
#include "config.h"
#include "riddle/bridge-sign-words.h"
#include "rounds/bridge-challenges.h"

struct _BridgeNote {
  BridgeFollower parent_instance;

  GtkLabel *text;
  GtkWidget *offer;
  GtkWidget *learn;
  GSettings *settings;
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
  self->reserved = (GtkRequisition){ width, MAX (height, MIN (earlier, spare)) };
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
  const gboolean offers = news == NULL && g_settings_get_boolean (self->settings, "offer-lesson");
  const char *standing =
      offers ? _ ("Your first riddle?") : _ ("Mark the panes that hold, then Cross.");

  show_button (self->offer, offers);
  gtk_widget_set_halign (gtk_widget_get_parent (self->offer),
                         offers || gtk_widget_get_visible (self->learn) ? GTK_ALIGN_CENTER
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
lead_to_lesson (const BridgeNote *self, BridgeTechnique technique)
{
  const BridgeLesson *lesson = bridge_lesson_find_for (technique);
  const BridgeChallenge challenge = bridge_challenge_of_lesson (lesson);
  g_autofree char *title = bridge_challenge_describe (&challenge);

  show_button (self->learn, technique != BRIDGE_TECHNIQUE_NONE);
  gtk_widget_set_tooltip_text (self->learn, title);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->learn), "u",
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
  lead_to_lesson (self, bridge_riddle_is_timed (riddle) && !page.is_link ? page.technique
                                                                         : BRIDGE_TECHNIQUE_NONE);
}

/* Whoever has begun a lesson, or has finished a riddle, needs no offer. */
static void
update (BridgeFollower *follower, BridgePresenter *presenter)
{
  BridgeNote *self = BRIDGE_NOTE (follower);
  const gboolean knows_signs =
      bridge_presenter_get_phase (presenter) == BRIDGE_PHASE_OVER ||
      !bridge_riddle_is_timed (BRIDGE_RIDDLE (bridge_presenter_get_round (presenter)));

  take_news (self, presenter);
  if (knows_signs && g_settings_get_boolean (self->settings, "offer-lesson"))
    g_settings_set_boolean (self->settings, "offer-lesson", FALSE);
  say (self);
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
