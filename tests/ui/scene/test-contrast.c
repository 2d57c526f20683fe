/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Contrast as WCAG 2 defines it, which exempts disabled controls, measured on the drawn pixels. */

#include <math.h>

#include "bridge-deck.h"
#include "scene.h"
#include "tour.h"

/* Enlarged, so that thin strokes reach their full colour. */
static const float ZOOM = 3;
static const double TEXT_CONTRAST = 4.5;
static const double MARK_CONTRAST = 3;

static double
get_luminance (cairo_surface_t *picture, int x, int y)
{
  const guchar *row =
      cairo_image_surface_get_data (picture) + (gsize) y * cairo_image_surface_get_stride (picture);
  const guint32 pixel = ((const guint32 *) (gconstpointer) row)[x];
  const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double luminance = 0;

  for (guint i = 0; i < G_N_ELEMENTS (weights); i++) {
    const double value = (pixel >> (8 * i) & 0xff) / 255.0;

    luminance +=
        weights[i] * (value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4));
  }
  return luminance;
}

static double
get_ratio (double one, double other)
{
  return (MAX (one, other) + 0.05) / (MIN (one, other) + 0.05);
}

static int
compare_doubles (gconstpointer one, gconstpointer other)
{
  return (*(const double *) one > *(const double *) other) -
         (*(const double *) one < *(const double *) other);
}

/* Most of a label is ground, so the median is the ground, and one of the extremes the ink. */
static double
measure_text (cairo_surface_t *picture, graphene_rect_t area)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (double));

  graphene_rect_scale (&area, ZOOM, ZOOM, &area);
  for (int y = (int) area.origin.y; y < (int) (area.origin.y + area.size.height); y++)
    for (int x = (int) area.origin.x; x < (int) (area.origin.x + area.size.width); x++)
      g_array_append_vals (values, &(double){ get_luminance (picture, x, y) }, 1);
  g_array_sort (values, compare_doubles);

  const double ground = g_array_index (values, double, values->len / 2);
  return fmax (get_ratio (ground, g_array_index (values, double, 0)),
               get_ratio (ground, g_array_index (values, double, values->len - 1)));
}

static graphene_rect_t
get_text_area (GtkLabel *label, GtkWidget *root)
{
  const graphene_rect_t whole = get_bounds (root, root);
  PangoRectangle text;
  graphene_point_t corner;
  int x = 0;
  int y = 0;

  gtk_label_get_layout_offsets (label, &x, &y);
  pango_layout_get_pixel_extents (gtk_label_get_layout (label), NULL, &text);
  g_assert_true (gtk_widget_compute_point (GTK_WIDGET (label), root,
                                           &GRAPHENE_POINT_INIT (x + text.x, y + text.y), &corner));
  return GRAPHENE_RECT_INIT (corner.x - whole.origin.x, corner.y - whole.origin.y, text.width,
                             text.height);
}

static gboolean
is_readable (GtkWidget *widget, GtkWidget *root)
{
  GtkWidget *frame = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW) ?: root;
  const graphene_rect_t outer = get_bounds (frame, frame);
  const graphene_rect_t inner = get_bounds (widget, frame);

  return GTK_IS_LABEL (widget) && *gtk_label_get_text (GTK_LABEL (widget)) != '\0' &&
         gtk_widget_is_sensitive (widget) && graphene_rect_contains_rect (&outer, &inner);
}

static void
assert_text_stands_out (GtkWidget *front, const char *sight)
{
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (front));
  g_autoptr (GPtrArray) widgets = list_widgets (front);
  cairo_surface_t *picture = take_picture (root, ZOOM);
  guint measured = 0;

  for (guint i = 0; i < widgets->len; i++) {
    if (!is_readable (widgets->pdata[i], root))
      continue;

    const double ratio = measure_text (picture, get_text_area (widgets->pdata[i], root));
    if (ratio < TEXT_CONTRAST)
      g_error ("%s: “%s” has a contrast of %.2f", sight, gtk_label_get_text (widgets->pdata[i]),
               ratio);
    measured++;
  }
  g_assert_cmpuint (measured, >, 0);
  cairo_surface_destroy (picture);
}

/* @ink and @ground are in hundredths of the pane, from its middle. */
static void
assert_mark_stands_out (BridgeCell cell, Spot ink, Spot ground)
{
  GtkWidget *root = GTK_WIDGET (the_window ());
  const graphene_rect_t whole = get_bounds (root, root);
  const graphene_rect_t pane = get_bounds (find_pane (cell), root);
  cairo_surface_t *picture = take_picture (root, 1);
  const Spot spots[] = { ink, ground };
  double luminances[2];

  for (guint i = 0; i < G_N_ELEMENTS (spots); i++)
    luminances[i] = get_luminance (
        picture,
        (int) (pane.origin.x - whole.origin.x + pane.size.width * (float) (50 + spots[i].x) / 100),
        (int) (pane.origin.y - whole.origin.y +
               pane.size.height * (float) (50 + spots[i].y) / 100));
  g_assert_cmpfloat (get_ratio (luminances[0], luminances[1]), >=, MARK_CONTRAST);
  cairo_surface_destroy (picture);
}

static void
assert_marks_stand_out (void)
{
  for (BridgeSide side = 0; side <= 1; side++) {
    start_bridge (side == BRIDGE_SIDE_UP ? "UDD" : "DUU", BRIDGE_SOURCE_PRACTICE);
    assert_mark_stands_out ((BridgeCell){ 0, side }, (Spot){ 44, 0 }, (Spot){ 0, 0 });
    press_letters (side == BRIDGE_SIDE_UP ? "UU" : "DD");
    wait_for_dialog ("fall");
    press ("Escape");
    wait_for_board ();
    wait_for_frame (GTK_WIDGET (the_window ()));
    assert_mark_stands_out ((BridgeCell){ 0, side }, (Spot){ -19, -19 }, (Spot){ -10, -10 });
    assert_mark_stands_out ((BridgeCell){ 1, side }, (Spot){ 0, 0 }, (Spot){ 0, -18 });
  }
}

static void
everything_stands_out (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  g_assert_cmpint (adw_style_manager_get_high_contrast (style), ==,
                   g_getenv ("ADW_DEBUG_HIGH_CONTRAST") != NULL);
  adw_style_manager_set_color_scheme (style, g_getenv ("DARK") ? ADW_COLOR_SCHEME_FORCE_DARK
                                                               : ADW_COLOR_SCHEME_FORCE_LIGHT);
  tour_sights (assert_text_stands_out);
  assert_marks_stand_out ();
}

/* Sets the desktop's own keys, as its Settings would. */
static double
measure_sky (gboolean dark, gboolean high_contrast)
{
  g_autoptr (GSettings) interface = g_settings_new ("org.gnome.desktop.interface");
  g_autoptr (GSettings) access = g_settings_new ("org.gnome.desktop.a11y.interface");
  AdwStyleManager *style = adw_style_manager_get_default ();

  g_settings_set_string (interface, "color-scheme", dark ? "prefer-dark" : "default");
  g_settings_set_boolean (access, "high-contrast", high_contrast);
  WAIT_UNTIL (adw_style_manager_get_dark (style) == dark &&
              adw_style_manager_get_high_contrast (style) == high_contrast);
  wait_for_frame (GTK_WIDGET (the_window ()));

  cairo_surface_t *picture = take_picture (GTK_WIDGET (the_window ()), 1);
  const double luminance = get_luminance (picture, 30, 80);
  cairo_surface_destroy (picture);
  return luminance;
}

static void
art_follows_the_system (void)
{
  const double day = measure_sky (FALSE, FALSE);
  const double night = measure_sky (TRUE, FALSE);

  g_assert_cmpfloat (day, >, 0.3);
  g_assert_cmpfloat (night, <, 0.1);
  g_assert_cmpfloat (measure_sky (TRUE, TRUE), <, night / 2);
  g_assert_cmpfloat (measure_sky (FALSE, TRUE), >, day + 0.2);
  g_assert_cmpfloat (measure_sky (FALSE, FALSE), ==, day);
}

#define STILL "ANIMATIONS=off SIZE=700x660 "
#define HIGH "ADW_DEBUG_HIGH_CONTRAST=1 "

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scene_add ("/contrast/light", STILL, everything_stands_out);
  scene_add ("/contrast/dark", STILL "DARK=1", everything_stands_out);
  scene_add ("/contrast/high-light", STILL HIGH, everything_stands_out);
  scene_add ("/contrast/high-dark", STILL HIGH "DARK=1", everything_stands_out);
  scene_add ("/contrast/art-follows-the-system", STILL "--bridge UDD", art_follows_the_system);
  return g_test_run ();
}
