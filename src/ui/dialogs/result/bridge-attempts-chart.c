/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "result/bridge-attempts-chart.h"

#include <glib/gi18n.h>

#include "bridge-widgets.h"
#include "parts/bridge-stock.h"

/* As many as a perfect memory can need. */
enum {
  MOST_BARS = BRIDGE_MAX_LENGTH + 1
};

enum {
  COLUMN_NUMBER,
  COLUMN_BAR,
  COLUMN_ENDING
};

typedef struct {
  guint number;
  guint steps;
  const char *ending;
  const char *style;
} Attempt;

static Attempt
get_attempt (const BridgeGame *game, guint index, gboolean by_luck)
{
  if (index == bridge_game_get_n_falls (game))
    return (Attempt){ index + 1, bridge_game_get_length (game),
                      C_ ("how an attempt ended", "crossed"), "crossed" };

  const BridgeFall fall = bridge_game_get_fall (game, index);
  if (fall.slip)
    return (Attempt){ index + 1, fall.step + 1, C_ ("how an attempt ended", "slip"), "slip" };
  return (Attempt){ index + 1, fall.step + 1,
                    by_luck ? C_ ("how an attempt ended", "bad luck")
                            : C_ ("how an attempt ended", "fall"),
                    "unlucky" };
}

static char *
describe (const Attempt *attempt)
{
  if (g_str_equal (attempt->style, "crossed"))
    return g_strdup_printf (_ ("Attempt %u crossed the bridge"), attempt->number);
  return g_strdup_printf (g_str_equal (attempt->style, "slip") ? _ ("Attempt %u slipped at step %u")
                                                               : _ ("Attempt %u fell at step %u"),
                          attempt->number, attempt->steps);
}

static GtkWidget *
new_bar (const Attempt *attempt, guint length)
{
  GtkWidget *bar =
      g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", (double) attempt->steps / length, "hexpand",
                    TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *name = describe (attempt);

  gtk_widget_add_css_class (bar, attempt->style);
  gtk_widget_set_direction (bar, GTK_TEXT_DIR_LTR);
  bridge_widget_set_name (bar, name);
  return bar;
}

static void
add_attempt (GtkGrid *grid, const BridgeGame *game, Attempt attempt)
{
  g_autofree char *number = g_strdup_printf ("%u", attempt.number);
  const int row = (int) attempt.number;

  gtk_grid_attach (grid, bridge_silent_label_new (number, 1), COLUMN_NUMBER, row, 1, 1);
  gtk_grid_attach (grid, new_bar (&attempt, bridge_game_get_length (game)), COLUMN_BAR, row, 1, 1);
  gtk_grid_attach (grid, bridge_silent_label_new (attempt.ending, 0), COLUMN_ENDING, row, 1, 1);
}

GtkWidget *
bridge_attempts_chart_new (const BridgeGame *game, gboolean by_luck)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "css-name", "attempts", NULL);
  const guint attempts = bridge_game_get_attempts (game);

  gtk_widget_set_direction (grid, GTK_TEXT_DIR_LTR);
  for (guint index = MAX (attempts, MOST_BARS) - MOST_BARS; index < attempts; index++)
    add_attempt (GTK_GRID (grid), game, get_attempt (game, index, by_luck));
  return grid;
}
