/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sight.h"

#include "bridge-deck.h"
#include "bridge-pane.h"
#include "scene.h"

static void
collect (GtkWidget *widget, GPtrArray *widgets)
{
  if (!gtk_widget_get_mapped (widget))
    return;
  g_ptr_array_add (widgets, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, widgets);
}

GPtrArray *
list_widgets (GtkWidget *root)
{
  GPtrArray *widgets = g_ptr_array_new ();

  collect (root, widgets);
  return widgets;
}

static GPtrArray *
list_all_widgets (void)
{
  g_autoptr (GList) windows = g_list_reverse (gtk_window_list_toplevels ());
  GPtrArray *widgets = g_ptr_array_new ();

  for (const GList *link = windows; link != NULL; link = link->next)
    collect (link->data, widgets);
  return widgets;
}

GtkWidget *
find_type (GtkWidget *root, GType type)
{
  g_autoptr (GPtrArray) widgets = list_widgets (root);

  for (guint i = 0; i < widgets->len; i++)
    if (G_TYPE_CHECK_INSTANCE_TYPE (widgets->pdata[i], type))
      return widgets->pdata[i];
  return NULL;
}

static const char *
get_text (GtkWidget *widget)
{
  if (GTK_IS_ENTRY (widget))
    return gtk_entry_get_placeholder_text (GTK_ENTRY (widget));
  return GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget))
                               : gtk_widget_get_tooltip_text (widget);
}

GtkWidget *
find_text (GtkWidget *root, const char *text)
{
  g_autoptr (GPtrArray) widgets = list_widgets (root);
  GtkWidget *found = NULL;

  /* The last, because a title may say the same as a button below it. */
  for (guint i = 0; i < widgets->len; i++)
    if (g_strcmp0 (get_text (widgets->pdata[i]), text) == 0 &&
        !GTK_IS_TEXT (gtk_widget_get_parent (widgets->pdata[i])))
      found = widgets->pdata[i];
  return found;
}

GtkWidget *
find_pane (BridgeCell cell)
{
  return bridge_deck_get_pane (
      BRIDGE_DECK (find_type (GTK_WIDGET (the_window ()), BRIDGE_TYPE_DECK)), cell);
}

static gboolean
is_dialog (GtkWidget *widget)
{
  static const char *const names[] = {
    "new-bridge", "fall",  "result",   "statistics",    "clear-statistics", "help",
    "shortcuts",  "about", "calendar", "assist-in-run", "give-up",          NULL
  };

  return g_strv_contains (names, gtk_widget_get_name (widget));
}

GtkWidget *
find_dialog (const char *name)
{
  g_autoptr (GPtrArray) widgets = list_all_widgets ();

  for (guint i = widgets->len; i > 0; i--) {
    GtkWidget *widget = widgets->pdata[i - 1];

    if (is_dialog (widget) && (name == NULL || g_str_equal (gtk_widget_get_name (widget), name)))
      return widget;
  }
  return NULL;
}

guint
count_shown (const char *text)
{
  g_autoptr (GPtrArray) widgets = list_all_widgets ();
  guint count = 0;

  for (guint i = 0; i < widgets->len; i++)
    count +=
        GTK_IS_LABEL (widgets->pdata[i]) && strstr (get_text (widgets->pdata[i]), text) != NULL;
  return count;
}

gboolean
shows (const char *text)
{
  return count_shown (text) > 0;
}

/* GTK has no getter, but its check tells the value that it found in place of the one expected. */
char *
read_accessible (GtkWidget *widget, GtkAccessibleProperty property)
{
  if (!gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), property))
    return g_strdup ("");

  return gtk_test_accessible_check_property (GTK_ACCESSIBLE (widget), property, "\a");
}

static void
read_row (GtkGrid *grid, int row, GString *map)
{
  for (int column = 0; gtk_grid_get_child_at (grid, column, row) != NULL; column++) {
    const char letter = *get_text (gtk_grid_get_child_at (grid, column, row));

    g_string_append_c (map, letter != '\0' ? letter : '.');
  }
}

char *
read_map (GtkWidget *dialog)
{
  GtkGrid *grid = GTK_GRID (find_type (dialog, GTK_TYPE_GRID));
  GString *map = g_string_new (NULL);

  for (int top = 0; gtk_grid_get_child_at (grid, 0, top) != NULL; top += 3) {
    g_string_append (map, top > 0 ? " " : "");
    read_row (grid, top, map);
    g_string_append_c (map, '/');
    read_row (grid, top + 1, map);
  }
  return g_string_free (map, FALSE);
}

char *
read_board (void)
{
  GString *map = g_string_new (NULL);

  for (int side = BRIDGE_SIDE_UP; side >= BRIDGE_SIDE_DOWN; side--) {
    for (guint step = 0; step < bridge_game_get_length (the_game ()); step++) {
      const BridgePaneLook look =
          bridge_pane_get_state (BRIDGE_PANE (find_pane ((BridgeCell){ step, side }))).look;

      g_string_append_c (map, look == BRIDGE_PANE_HELD    ? 'O'
                              : look == BRIDGE_PANE_BROKE ? 'X'
                                                          : '.');
    }
    g_string_append (map, side == BRIDGE_SIDE_UP ? "/" : "");
  }
  return g_string_free (map, FALSE);
}

void
assert_marks (const char *expected)
{
  GString *marks = g_string_new (NULL);

  for (guint step = 0; step < bridge_game_get_length (bridge_presenter_get_game (the_presenter ()));
       step++)
    g_string_append_c (marks,
                       ".UD!"[has_mark (find_pane ((BridgeCell){ step, BRIDGE_SIDE_UP })) +
                              2 * has_mark (find_pane ((BridgeCell){ step, BRIDGE_SIDE_DOWN }))]);
  assert_taken_text (g_string_free (marks, FALSE), expected);
}

GtkWidget *
get_front (void)
{
  GtkWidget *menu = find_type (GTK_WIDGET (the_window ()), GTK_TYPE_POPOVER_MENU);

  return menu ?: find_dialog (NULL) ?: GTK_WIDGET (the_window ());
}

GtkWidget *
get_focus (void)
{
  return gtk_root_get_focus (gtk_widget_get_root (get_front ()));
}

graphene_rect_t
get_bounds (GtkWidget *widget, GtkWidget *within)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, within, &bounds));
  return bounds;
}

static void
note_frame (gboolean *painted)
{
  *painted = TRUE;
}

void
wait_for_frame (GtkWidget *widget)
{
  g_autoptr (GtkWidget) kept = g_object_ref (widget);
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (widget));
  gboolean painted = FALSE;
  const gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_frame), &painted);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  WAIT_UNTIL (painted || !gtk_widget_get_mapped (kept));
  if (g_signal_handler_is_connected (clock, handler))
    g_signal_handler_disconnect (clock, handler);
}

static gboolean
is_ready (GtkWidget *widget)
{
  while (widget != NULL && g_getenv ("CLOCK") != NULL && input_is_paused ())
    step_time (50);
  return widget != NULL && gtk_widget_get_mapped (widget) && gtk_widget_get_width (widget) > 0 &&
         gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (widget))) && !input_is_paused ();
}

GtkWidget *
wait_for_dialog (const char *name)
{
  WAIT_UNTIL (is_ready (find_dialog (name)) && find_dialog (name) == get_front () &&
              get_focus () != NULL && gtk_widget_is_ancestor (get_focus (), get_front ()));
  wait_for_frame (find_dialog (name));
  return find_dialog (name);
}

void
wait_for_board (void)
{
  GtkWidget *window = GTK_WIDGET (the_window ());

  WAIT_UNTIL (is_ready (window) && get_front () == window);
  /* A stepped clock is left alone here, for the scenes that count a riddle's time. */
  WAIT_UNTIL (g_getenv ("CLOCK") != NULL || !window_is_waking ());
  wait_for_frame (window);
}

cairo_surface_t *
take_picture (GtkWidget *widget, float scale)
{
  const graphene_rect_t bounds = get_bounds (widget, widget);
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *picture = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) (bounds.size.width * scale), (int) (bounds.size.height * scale));
  cairo_t *cr = cairo_create (picture);

  gdk_paintable_snapshot (paintable, snapshot, bounds.size.width, bounds.size.height);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  g_assert_nonnull (node);
  cairo_scale (cr, scale, scale);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (picture);
  return picture;
}

void
print_sight (void)
{
  g_autoptr (GPtrArray) widgets = list_all_widgets ();

  g_printerr ("On the screen:");
  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i]))
      g_printerr (" [%s]", get_text (widgets->pdata[i]));
  g_printerr ("\n");
}

GBytes *
take_pixels (GtkWidget *widget)
{
  cairo_surface_t *picture = take_picture (widget, 1);
  const gsize size =
      (gsize) cairo_image_surface_get_stride (picture) * cairo_image_surface_get_height (picture);

  return g_bytes_new_with_free_func (cairo_image_surface_get_data (picture), size,
                                     (GDestroyNotify) cairo_surface_destroy, picture);
}
