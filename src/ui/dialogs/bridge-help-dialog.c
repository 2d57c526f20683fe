/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-help-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "bridge-pictures.h"
#include "parts/bridge-stock.h"

enum {
  LARGE = 36,
  SMALL = 17
};

typedef struct {
  const char *title;
  const char *text;
  const char *pictures;
  guint size;
  const char *action; /* of a row that leads somewhere, and has an arrow instead of pictures */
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
    N_ ("A sign above counts the upper panes that hold. A sign below counts the turns from side to side. Mark the panes that hold, then Cross. Marks cost nothing, and can be undone."),
    "pane.glass,.pencil pane.next", .size = LARGE },
  { N_ ("Learn the Signs"), N_ ("A small riddle that takes under a minute."),
    .action = "app.lesson" },
  { N_ ("Today’s Bridge"),
    N_ ("One riddle a day, the same for everyone. It is easy on Monday and hard at the weekend."),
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

static void
lead_to (AdwActionRow *row, const char *action)
{
  g_object_set (row, "activatable", TRUE, "action-name", action, NULL);
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
}

static GtkWidget *
new_row (const Topic *topic)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (topic->title), "subtitle",
                                    _ (topic->text), NULL);

  if (topic->action != NULL)
    lead_to (row, topic->action);
  else
    adw_action_row_add_prefix (row, bridge_pictures_new (topic->pictures, topic->size, NULL));
  return GTK_WIDGET (row);
}

BridgeDialogContent *
bridge_help_dialog_new (void)
{
  GtkListBox *list = bridge_list_new (_ ("How to Play"));

  gtk_widget_set_valign (GTK_WIDGET (list), GTK_ALIGN_START);
  for (gsize i = 0; i < G_N_ELEMENTS (topics); i++)
    gtk_list_box_append (list, new_row (&topics[i]));
  return g_object_new (BRIDGE_TYPE_DIALOG_CONTENT, "title", _ ("How to Play"), "body", list,
                       "first-focus", gtk_list_box_get_row_at_index (list, 0), NULL);
}
