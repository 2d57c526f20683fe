/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "new-bridge/bridge-new-bridge-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "bridge-compat.h"
#include "bridge-labels.h"
#include "bridge-paste.h"
#include "bridge-settings.h"
#include "bridge-speech.h"
#include "bridge-waiting.h"
#include "config.h"
#include "new-bridge/bridge-length-field.h"
#include "new-bridge/bridge-today-card.h"
#include "parts/bridge-lesson-list.h"
#include "rounds/bridge-request.h"

typedef struct {
  GtkEditable *entry;
  BridgeReader read;
  BridgeGrade grade; /* for a riddle */
} Answer;

struct _BridgeNewBridgeDialog {
  BridgeDialogContent parent_instance;

  GtkStack *pages;
  AdwBin *today_bin;
  BridgeLengthField *length;
  GtkWidget *waiting_bridge;
  GtkLabel *waiting_title;
  GtkWidget *continue_bridge;
  AdwActionRow *riddle;
  GtkWidget *continue_riddle;
  AdwActionRow *run;
  GtkWidget *grades;
  BridgeLengthField *riddle_length;
  AdwBin *lessons;
  GtkEditable *code;

  BridgeSession *session; /* outlives the dialog */
};

G_DEFINE_FINAL_TYPE (BridgeNewBridgeDialog, bridge_new_bridge_dialog, BRIDGE_TYPE_DIALOG_CONTENT)

static void
ask_again (BridgeNewBridgeDialog *self, GtkEditable *entry, const GError *error)
{
  gtk_widget_grab_focus (GTK_WIDGET (entry));
  gtk_editable_select_region (entry, 0, -1);
  bridge_dialog_content_show_error (BRIDGE_DIALOG_CONTENT (self), error->message);
}

/* The dialog goes with the round that it was opened in. */
static void
submit (BridgeNewBridgeDialog *self, Answer answer)
{
  g_auto (BridgeRequest)
      request = { bridge_session_get_today (self->session), .challenge.grade = answer.grade };
  g_autoptr (GError) error = NULL;

  if (answer.grade != BRIDGE_GRADE_NONE)
    request.challenge.kind = BRIDGE_KIND_RIDDLE;
  if (answer.read (&request, gtk_editable_get_text (answer.entry), &error))
    bridge_dialog_content_request (BRIDGE_DIALOG_CONTENT (self), &request);
  else
    ask_again (self, answer.entry, error);
}

static void
start_bridge (BridgeNewBridgeDialog *self)
{
  submit (self, (Answer){ bridge_length_field_get_entry (self->length),
                          .read = bridge_request_read_length_or_code });
}

static GtkToggleButton *
get_grade_button (const BridgeNewBridgeDialog *self, BridgeGrade grade)
{
  GtkWidget *button = gtk_widget_get_first_child (self->grades);

  for (BridgeGrade lower = BRIDGE_GRADE_EASY; lower < grade; lower++)
    button = gtk_widget_get_next_sibling (button);
  return GTK_TOGGLE_BUTTON (button);
}

static void
start_riddle (BridgeNewBridgeDialog *self)
{
  BridgeGrade grade = BRIDGE_GRADE_EASY;

  while (grade + 1 < BRIDGE_N_GRADES &&
         !gtk_toggle_button_get_active (get_grade_button (self, grade)))
    grade++;
  submit (self, (Answer){ bridge_length_field_get_entry (self->riddle_length),
                          bridge_request_read_length, grade });
}

static void
start_code (BridgeNewBridgeDialog *self)
{
  submit (self, (Answer){ self->code, .read = bridge_request_read_code });
}

static BridgeRound *
find_waiting (const BridgeNewBridgeDialog *self, const GtkWidget *button)
{
  return bridge_waiting_find_of_kind (bridge_session_get_save (self->session),
                                      button == self->continue_riddle ? BRIDGE_KIND_RIDDLE
                                                                      : BRIDGE_KIND_PLAIN);
}

/* A screen reader can press the button again before the closed dialog has gone. */
static void
go_on (BridgeNewBridgeDialog *self, GtkWidget *button)
{
  if (gtk_widget_get_mapped (button))
    bridge_session_start (self->session, find_waiting (self, button));
}

static GtkWidget *
find_field (const BridgeNewBridgeDialog *self, const char *page)
{
  if (g_str_equal (page, "code"))
    return GTK_WIDGET (self->code);
  return GTK_WIDGET (bridge_length_field_get_entry (
      g_str_equal (page, "riddle") ? self->riddle_length : self->length));
}

/* A screen reader names only the field, and not the heading and the range above it. */
static void
read_out (GtkWidget *page)
{
  for (GtkWidget *child = gtk_widget_get_first_child (page); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_LABEL (child) && gtk_widget_get_visible (child))
      bridge_speech_say (gtk_label_get_text (GTK_LABEL (child)));
}

/* On GTK 4.8 a screen reader can reach a page that is not in front, unless it is hidden. */
static void
on_page (GtkWidget *widget, const char *name, GVariant *page)
{
  BridgeNewBridgeDialog *self = BRIDGE_NEW_BRIDGE_DIALOG (widget);
  GtkWidget *earlier = gtk_stack_get_visible_child (self->pages);
  GtkWidget *next = gtk_stack_get_child_by_name (self->pages, g_variant_get_string (page, NULL));

  bridge_dialog_content_hide_error (BRIDGE_DIALOG_CONTENT (self));
  bridge_widget_release_focus (earlier);
  gtk_widget_set_visible (next, TRUE);
  gtk_stack_set_visible_child (self->pages, next);
  gtk_widget_grab_focus (find_field (self, g_variant_get_string (page, NULL)));
  gtk_widget_set_visible (earlier, earlier == next);
  read_out (next);
}

/* Not until their page is shown, because this dialog is a part of the first launch. */
static void
list_lessons (BridgeNewBridgeDialog *self)
{
  if (adw_bin_get_child (self->lessons) == NULL)
    adw_bin_set_child (self->lessons,
                       bridge_lesson_list_new (bridge_session_get_ledger (self->session)));
}

static void
bind_offers (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_child (widget_class, BridgeNewBridgeDialog, waiting_bridge);
  gtk_widget_class_bind_template_child (widget_class, BridgeNewBridgeDialog, waiting_title);
  gtk_widget_class_bind_template_child (widget_class, BridgeNewBridgeDialog, continue_bridge);
  gtk_widget_class_bind_template_child (widget_class, BridgeNewBridgeDialog, riddle);
  gtk_widget_class_bind_template_child (widget_class, BridgeNewBridgeDialog, continue_riddle);
  gtk_widget_class_bind_template_child (widget_class, BridgeNewBridgeDialog, run);
  gtk_widget_class_bind_template_callback (widget_class, go_on);
  gtk_widget_class_bind_template_callback (widget_class, list_lessons);
}

static void
bind_children (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_child (widget_class, BridgeNewBridgeDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, BridgeNewBridgeDialog, today_bin);
  gtk_widget_class_bind_template_child (widget_class, BridgeNewBridgeDialog, length);
  gtk_widget_class_bind_template_child (widget_class, BridgeNewBridgeDialog, grades);
  gtk_widget_class_bind_template_child (widget_class, BridgeNewBridgeDialog, riddle_length);
  gtk_widget_class_bind_template_child (widget_class, BridgeNewBridgeDialog, lessons);
  gtk_widget_class_bind_template_child (widget_class, BridgeNewBridgeDialog, code);
  bind_offers (widget_class);
}

static void
bridge_new_bridge_dialog_class_init (BridgeNewBridgeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (BRIDGE_TYPE_LENGTH_FIELD);
  gtk_widget_class_set_template_from_resource (
      widget_class, APP_PATH "/ui/dialogs/new-bridge/bridge-new-bridge-dialog.ui");
  bind_children (widget_class);
  gtk_widget_class_bind_template_callback (widget_class, start_bridge);
  gtk_widget_class_bind_template_callback (widget_class, start_riddle);
  gtk_widget_class_bind_template_callback (widget_class, start_code);
  gtk_widget_class_install_action (widget_class, "new.page", "s", on_page);
}

static void
bridge_new_bridge_dialog_init (BridgeNewBridgeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bridge_compat_name_pages (self->pages);
  g_object_set (self, "first-focus", find_field (self, "front"), NULL);
}

static void
recall_choices (BridgeNewBridgeDialog *self, GSettings *settings)
{
  bridge_length_field_set_up (self->length, BRIDGE_MIN_LENGTH,
                              g_settings_get_uint (settings, "length"));
  bridge_length_field_set_up (self->riddle_length, BRIDGE_MIN_RIDDLE_LENGTH,
                              g_settings_get_uint (settings, "riddle-length"));
  gtk_toggle_button_set_active (get_grade_button (self, bridge_settings_get_grade (settings)),
                                TRUE);
}

static void
watch_field (BridgeNewBridgeDialog *self, const char *page, GCallback start)
{
  GtkEditable *entry = GTK_EDITABLE (find_field (self, page));

  g_signal_connect_object (entry, "changed", G_CALLBACK (bridge_dialog_content_hide_error), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (entry, "activate", start, self, G_CONNECT_SWAPPED);
  bridge_paste_watch_field (entry);
}

/* Gives what @button goes on with, and shows it, or gives NULL. A listener must tell it from
 * others. */
static char *
offer (const BridgeNewBridgeDialog *self, GtkWidget *button)
{
  const BridgeRound *round = find_waiting (self, button);

  if (round == NULL)
    return NULL;

  g_autofree char *title = bridge_challenge_describe (bridge_round_get_challenge (round));
  g_autofree char *name = g_strjoin ("\n", _ ("Continue"), title, NULL);
  gtk_widget_set_visible (button, TRUE);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  bridge_widget_set_name (button, name);
  /* Translators: an unfinished game. %s is its title, such as "8 steps · Hard". */
  return g_strdup_printf (_ ("Put aside: %s"), title);
}

static void
offer_waiting (BridgeNewBridgeDialog *self)
{
  const BridgeChallenge run = bridge_challenge_of_run ();
  g_autofree char *riddle = offer (self, self->continue_riddle);

  bridge_label_take_text (self->waiting_title, offer (self, self->continue_bridge));
  gtk_widget_set_visible (self->waiting_bridge, gtk_widget_get_visible (self->continue_bridge));
  if (riddle != NULL)
    adw_action_row_set_subtitle (self->riddle, riddle);
  if (bridge_waiting_find (bridge_session_get_save (self->session), &run) != NULL)
    adw_action_row_set_subtitle (self->run, _ ("Go on with your run"));
}

BridgeDialogContent *
bridge_new_bridge_dialog_new (BridgeSession *session, GSettings *settings)
{
  BridgeNewBridgeDialog *self = g_object_new (BRIDGE_TYPE_NEW_BRIDGE_DIALOG, NULL);

  self->session = session;
  adw_bin_set_child (self->today_bin, bridge_today_card_new (session));
  recall_choices (self, settings);
  watch_field (self, "front", G_CALLBACK (start_bridge));
  watch_field (self, "riddle", G_CALLBACK (start_riddle));
  watch_field (self, "code", G_CALLBACK (start_code));
  offer_waiting (self);
  return BRIDGE_DIALOG_CONTENT (self);
}
