/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "statistics/bridge-rows.h"

#include <glib/gi18n.h>

#include "bridge-labels.h"
#include "parts/bridge-trails.h"
#include "records/bridge-finish-words.h"
#include "typed/bridge-words.h"

/* GTK 4.8 would give a screen reader the name of the row's class. */
static GtkWidget *
new_row (GtkWidget *child, const char *name)
{
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", child, "activatable", FALSE, NULL);

  gtk_widget_add_css_class (child, "compact");
  bridge_widget_set_name (row, name);
  return row;
}

static GtkWidget *
new_text_row (GtkWidget *lines, const char *title, const char *figures)
{
  g_autofree char *name = g_strjoin ("\n", title, figures, NULL);

  gtk_box_append (GTK_BOX (lines), bridge_label_new (title, "heading"));
  gtk_box_append (GTK_BOX (lines), bridge_label_new (figures, "caption"));
  return new_row (lines, name);
}

static char *
describe_date (const BridgeFinish *finish)
{
  const GDate *day = bridge_challenge_get_day (&finish->challenge);

  return day != NULL ? bridge_describe_daily (day) : bridge_describe_date (&finish->date);
}

static char *
describe_score (const BridgeFinish *finish)
{
  const BridgeScore score = bridge_finish_get_score (finish);
  const gboolean is_run = score.kind == BRIDGE_KIND_RUN;
  g_autoptr (GPtrArray) parts = bridge_phrases_new ();

  g_ptr_array_add (parts,
                   is_run ? NULL : bridge_describe_length (bridge_finish_get_length (finish)));
  g_ptr_array_add (parts, bridge_grade_copy_name (score.grade));
  g_ptr_array_add (parts, is_run ? bridge_finish_describe_figures (finish)
                                 : bridge_score_describe (&score));
  g_ptr_array_add (parts, score.replay ? g_strdup (_ ("a replay")) : NULL);
  return bridge_phrases_join (parts, " · ");
}

GtkWidget *
bridge_game_row_new (const BridgeFinish *finish)
{
  g_autofree char *date = describe_date (finish);
  g_autofree char *score = describe_score (finish);
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *row = new_text_row (lines, date, score);

  if (finish->trail.steps[0] != '\0')
    gtk_box_append (GTK_BOX (lines), bridge_trail_row_new (&finish->trail));
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  return row;
}

static char *
describe_times (const BridgeLedger *ledger, BridgeGrade grade, guint length)
{
  const guint seconds = bridge_ledger_get_totals (ledger)->grades[grade].best_seconds[length];
  g_autofree char *best = bridge_format_time (seconds);
  g_autofree char *median =
      bridge_format_time (bridge_ledger_get_median_seconds (ledger, grade, length));

  if (seconds == 0)
    return NULL;
  return bridge_join_phrases (
      bridge_describe_length (length), " · ",
      /* Translators: each %s is a time such as 2:31. */
      g_strdup_printf (_ ("Best time: %s · Median time: %s"), best, median));
}

static char *
describe_grade (const BridgeLedger *ledger, BridgeGrade grade)
{
  const guint *endings = bridge_ledger_get_totals (ledger)->grades[grade].endings;
  g_autoptr (GPtrArray) lines = bridge_phrases_new ();

  g_ptr_array_add (lines,
                   g_strdup_printf (_ ("Clean: %u · Solved: %u · Crossed: %u"),
                                    endings[BRIDGE_ENDING_CLEAN], endings[BRIDGE_ENDING_SOLVED],
                                    endings[BRIDGE_ENDING_CROSSED]));
  for (guint length = BRIDGE_MIN_RIDDLE_LENGTH; length <= BRIDGE_MAX_LENGTH; length++)
    g_ptr_array_add (lines, describe_times (ledger, grade, length));
  return bridge_phrases_join (lines, "\n");
}

GtkWidget *
bridge_grade_row_new (const BridgeLedger *ledger, BridgeGrade grade)
{
  g_autofree char *figures = describe_grade (ledger, grade);

  return new_text_row (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), bridge_grade_get_name (grade),
                       figures);
}

static double
get_average (const BridgeLengthTotals *totals)
{
  return (double) totals->total_attempts / totals->wins;
}

/* All rows share one scale, so that they can be compared. */
static double
find_longest_bar (const BridgeTotals *totals)
{
  double longest = 0;

  for (guint length = BRIDGE_MIN_LENGTH; length <= BRIDGE_MAX_LENGTH; length++)
    if (totals->lengths[length].wins > 0)
      longest = fmax (longest, fmax (get_average (&totals->lengths[length]),
                                     bridge_luck_expected_attempts (length)));
  return longest;
}

/* Takes over @text. */
static GtkWidget *
new_figure (char *text, const char *style, int width_chars)
{
  g_autofree char *taken = text;

  return g_object_new (GTK_TYPE_LABEL, "label", taken, "xalign", 0.0, "width-chars", width_chars,
                       "css-classes", (const char *[]){ style, NULL }, NULL);
}

static GtkWidget *
new_bar (double fraction, const char *style)
{
  GtkWidget *bar =
      g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", fraction, "hexpand", TRUE, "valign",
                    GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (bar, style);
  return bar;
}

static void
add_column (GtkGrid *grid, GtkWidget *upper, GtkWidget *lower)
{
  gtk_grid_attach_next_to (grid, upper, NULL, GTK_POS_RIGHT, 1, 1);
  gtk_grid_attach_next_to (grid, lower, upper, GTK_POS_BOTTOM, 1, 1);
}

static void
add_chart (GtkGrid *grid, const BridgeTotals *totals, guint length)
{
  const double average = get_average (&totals->lengths[length]);
  const double par = bridge_luck_expected_attempts (length);
  const double longest = find_longest_bar (totals);

  add_column (grid, new_figure (g_strdup_printf (_ ("Average %.1f"), average), "caption", 11),
              /* Translators: as in golf, the attempts that a perfect memory needs on average. */
              new_figure (g_strdup_printf (_ ("Par %.1f"), par), "caption", -1));
  add_column (grid, new_bar (average / longest, "average"), new_bar (par / longest, "par"));
}

static char *
join_figures (GtkGrid *grid)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new ();

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (grid)); GTK_IS_LABEL (child);
       child = gtk_widget_get_next_sibling (child))
    g_ptr_array_add (texts, (gpointer) gtk_label_get_text (GTK_LABEL (child)));
  return bridge_phrases_join (texts, "\n");
}

GtkWidget *
bridge_length_row_new (const BridgeTotals *totals, guint length)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 9, NULL);
  /* Translators: the fewest attempts that a win has taken. */
  char *fewest = g_strdup_printf (_ ("Fewest %u"), totals->lengths[length].best_attempts);

  gtk_widget_add_css_class (GTK_WIDGET (grid), "numeric");
  add_column (grid, new_figure (bridge_describe_length (length), "heading", 7),
              new_figure (fewest, "caption", -1));
  add_chart (grid, totals, length);

  g_autofree char *name = join_figures (grid);

  return new_row (GTK_WIDGET (grid), name);
}
