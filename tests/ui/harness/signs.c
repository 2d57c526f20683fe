/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "signs.h"

#include "bridge-board.h"
#include "bridge-counter.h"
#include "bridge-plate.h"

GtkWidget *
find (GType type)
{
  return find_type (GTK_WIDGET (the_window ()), type);
}

const BridgeSigns *
the_signs (void)
{
  return bridge_riddle_get_signs (the_riddle ());
}

GtkWidget *
find_sign (guint index)
{
  GtkWidget *plate = find (BRIDGE_TYPE_PLATE);

  for (guint i = 0; i < index; i++)
    plate = gtk_widget_get_next_sibling (plate);
  return plate;
}

void
assert_signs (const char *expected)
{
  GString *looks = g_string_new (NULL);

  for (guint i = 0; i < the_signs ()->count; i++)
    g_string_append_c (looks, gtk_widget_has_css_class (find_sign (i), "lit")            ? 'L'
                              : gtk_widget_has_css_class (find_sign (i), "contradicted") ? 'x'
                              : gtk_widget_has_css_class (find_sign (i), "settled")      ? 's'
                                                                                         : '.');
  assert_taken_text (g_string_free (looks, FALSE), expected);
}

void
mark (const char *marks)
{
  for (guint step = 0; marks[step] != '\0'; step++)
    if (marks[step] != '.')
      bridge_marks_toggle (bridge_riddle_get_marks (the_riddle ()),
                           (BridgeCell){ step, marks[step] == 'U' }, NULL);
}

gboolean
is_seen (GtkWidget *widget)
{
  GtkWidget *board = find (BRIDGE_TYPE_BOARD);
  const graphene_rect_t view = get_bounds (board, board);
  GtkWidget *counter = find (BRIDGE_TYPE_COUNTER);
  const graphene_rect_t covered = counter != NULL && gtk_widget_get_opacity (counter) > 0
                                      ? get_bounds (counter, board)
                                      : (graphene_rect_t){ 0 };
  const graphene_rect_t bounds = get_bounds (widget, board);

  return graphene_rect_contains_rect (&view, &bounds) &&
         !graphene_rect_intersection (&covered, &bounds, NULL);
}
