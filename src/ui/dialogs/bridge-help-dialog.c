/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-help-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "bridge-pictures.h"
#include "parts/bridge-lesson-list.h"
#include "parts/bridge-stock.h"

enum {
  LARGE = 36,
  SMALL = 17,
  BEFORE_LESSONS = 4, /* so many topics */
};

typedef struct {
  const char *title;
  const char *text;
  const char *pictures;
  guint size;
} Topic;

static const Topic topics[] = {
  { N_ ("Pick a Glowing Pane"), N_ ("Each step has two panes of glass, and only one holds."),
    "pane.next pane.next", .size = LARGE },
  { N_ ("Fall, Remember, Retry"),
    N_ ("The bridge stays the same, so each fall teaches you a step."), "pane.held pane.broke",
    .size = LARGE },
  { N_ ("Drag to Cross Faster"),
    N_ ("Hold the button and drag along the panes that you already know."), "walker.hop pane.held",
    .size = LARGE },
  { N_ ("Riddles"),
    N_ ("A sign above counts the upper panes that hold. A sign below counts the turns from side to side, or if it is round, the longest stretch on one side. Mark the panes that hold, then Cross. Marks cost nothing, and can be undone."),
    "pane.glass,.pencil pane.next", .size = LARGE },
  { N_ ("Today’s Bridge"),
    N_ ("One riddle a day, the same for everyone. It grows from Easy on Monday to Expert at the weekend. Fall at most twice to keep your streak."),
    "marks.won marks.perfect", .size = LARGE },
  { N_ ("Memory Run"), N_ ("Watch the path light up, then cross. Three falls end the run."),
    "pane.lit pane.glass", .size = LARGE },
  { N_ ("Cross with Friends"),
    N_ ("Share a result, and paste a friend’s message to compare scores."), "walker.cheer flag",
    .size = LARGE },
  { N_ ("The Symbols in a Result"),
    N_ ("One for each step: right at once, a fall on a new step, a slip on a step that you knew, never reached."),
    "marks.right marks.unlucky marks.slipped marks.unreached", .size = SMALL },
};

static GtkWidget *
new_row (const Topic *topic)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (topic->title), "subtitle",
                                    _ (topic->text), NULL);

  adw_action_row_add_prefix (row, bridge_pictures_new (topic->pictures, topic->size, NULL));
  return GTK_WIDGET (row);
}

static GtkWidget *
new_list (gsize first, gsize end)
{
  GtkListBox *list = bridge_list_new (_ ("How to Play"));

  for (gsize i = first; i < end; i++)
    gtk_list_box_append (list, new_row (&topics[i]));
  return GTK_WIDGET (list);
}

BridgeDialogContent *
bridge_help_dialog_new (BridgeLedger *ledger)
{
  GtkBox *body = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 15,
                               "margin-bottom", 9, NULL);
  GtkWidget *basics = new_list (0, BEFORE_LESSONS);

  gtk_box_append (body, basics);
  gtk_box_append (body, bridge_lesson_list_new (ledger));
  gtk_box_append (body, new_list (BEFORE_LESSONS, G_N_ELEMENTS (topics)));
  return g_object_new (BRIDGE_TYPE_DIALOG_CONTENT, "title", _ ("How to Play"), "body", body,
                       "first-focus", gtk_widget_get_first_child (basics), NULL);
}
