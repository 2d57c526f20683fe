/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "result/bridge-map-view.h"

#include "bridge-descriptions.h"
#include "bridge-widgets.h"
#include "parts/bridge-stock.h"

enum {
  STEPS_PER_BAND = 10,
  ROWS_PER_BAND = 3
};

static const struct {
  const char *letter;
  const char *style;
} marks[] = {
  [BRIDGE_MARK_NONE] = { "", "map-glass" },
  [BRIDGE_MARK_HELD] = { "O", "map-held" },
  [BRIDGE_MARK_BROKE] = { "X", "map-broke" },
};

/* The map has one description as a whole; its letters alone would tell a listener nothing. */
static GtkWidget *
new_label (const char *text, const char *style)
{
  GtkWidget *label = bridge_silent_label_new (text, 0.5F);

  gtk_widget_add_css_class (label, style);
  return label;
}

static GtkWidget *
new_pane (const BridgeMap *map, BridgeCell cell)
{
  const BridgeMark mark = bridge_map_get_mark (map, cell);

  return new_label (marks[mark].letter, marks[mark].style);
}

static void
add_step (GtkGrid *grid, const BridgeMap *map, guint step)
{
  g_autofree char *number = g_strdup_printf ("%u", step + 1);
  const guint band = map->n_steps <= STEPS_PER_BAND ? STEPS_PER_BAND : (map->n_steps + 1) / 2;
  const int column = (int) (step % band);
  const int top = (int) (step / band) * ROWS_PER_BAND;

  gtk_grid_attach (grid, new_pane (map, (BridgeCell){ step, BRIDGE_SIDE_UP }), column, top, 1, 1);
  gtk_grid_attach (grid, new_pane (map, (BridgeCell){ step, BRIDGE_SIDE_DOWN }), column, top + 1, 1,
                   1);
  gtk_grid_attach (grid, new_label (number, "map-number"), column, top + 2, 1, 1);
}

GtkWidget *
bridge_map_view_new (const BridgeMap *map)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "halign", GTK_ALIGN_CENTER, "css-name", "map",
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  g_autofree char *words = bridge_describe_map (map);

  gtk_widget_set_direction (grid, GTK_TEXT_DIR_LTR);
  bridge_widget_set_name (grid, words);
  for (guint step = 0; step < map->n_steps; step++)
    add_step (GTK_GRID (grid), map, step);
  return grid;
}
