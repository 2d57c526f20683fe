/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-mosaic.h"

enum {
  ALPHA_SHIFT = 24,
  /* Of 255. A gradient rounds a little differently from another origin. */
  ROUNDING = 3,
};

static BridgePrint
print_gorge (const char *style, int width, int height)
{
  return (BridgePrint){
    bridge_drawing_find ("gorge", "", style), { { 0, 0 }, { 1600, 800 } }, width, height
  };
}

static cairo_surface_t *
show_mosaic (const BridgePrint *print, double zoom)
{
  GskRenderNode *mosaic = bridge_mosaic_new (print);
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) (print->width * zoom), (int) (print->height * zoom));
  cairo_t *cairo = cairo_create (surface);

  cairo_scale (cairo, zoom, zoom);
  gsk_render_node_draw (mosaic, cairo);
  cairo_destroy (cairo);
  cairo_surface_flush (surface);
  gsk_render_node_unref (mosaic);
  return surface;
}

static gsize
count_bytes (cairo_surface_t *surface)
{
  return (gsize) cairo_image_surface_get_stride (surface) *
         cairo_image_surface_get_height (surface);
}

static int
find_largest_difference (const BridgePrint *print)
{
  cairo_surface_t *whole = bridge_print_paint_rows (print, 0, print->height);
  cairo_surface_t *pieced = show_mosaic (print, 1);
  const guchar *expected = cairo_image_surface_get_data (whole);
  const guchar *found = cairo_image_surface_get_data (pieced);
  int largest = 0;

  for (gsize i = 0; i < count_bytes (whole); i++)
    largest = MAX (largest, ABS (expected[i] - found[i]));
  cairo_surface_destroy (whole);
  cairo_surface_destroy (pieced);
  return largest;
}

static void
shows_the_whole_picture (void)
{
  const char *const styles[] = { "day", "night", "day contrast" };
  const GtkRequisition sizes[] = { { 1110, 603 }, { 351, 303 }, { 127, 33 }, { 17, 31 }, { 1, 1 } };

  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    for (guint j = 0; j < G_N_ELEMENTS (sizes); j++) {
      const BridgePrint print = print_gorge (styles[i], sizes[j].width, sizes[j].height);

      g_assert_cmpint (find_largest_difference (&print), <=, ROUNDING);
    }
}

static void
has_no_seams_at_any_scale (void)
{
  /* Those below 1 are how pixels made for scale 2 reach a screen at 125 and 150 percent. */
  const double zooms[] = { 0.625, 0.75, 1.25 };
  const BridgePrint print = print_gorge ("day", 1112, 600);

  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++) {
    cairo_surface_t *surface = show_mosaic (&print, zooms[i]);
    const guint32 *pixels = (gconstpointer) cairo_image_surface_get_data (surface);

    for (gsize j = 0; j < count_bytes (surface) / sizeof *pixels; j++)
      g_assert_cmpuint (pixels[j] >> ALPHA_SHIFT, ==, 255);
    cairo_surface_destroy (surface);
  }
}

static void
keeps_a_third_of_the_pixels_at_most (void)
{
  const BridgePrint print = print_gorge ("day", 1110, 603);
  GskRenderNode *mosaic = bridge_mosaic_new (&print);
  int kept = 0;

  for (guint i = 0; i < gsk_container_node_get_n_children (mosaic); i++) {
    GdkTexture *piece = gsk_texture_node_get_texture (gsk_container_node_get_child (mosaic, i));

    kept += gdk_texture_get_width (piece) * gdk_texture_get_height (piece);
  }
  g_assert_cmpint (kept, <, print.width * print.height / 3);
  gsk_render_node_unref (mosaic);
}

static void
is_nothing_if_empty_or_too_wide (void)
{
  const BridgePrint empty = print_gorge ("day", 0, 0);
  const BridgePrint too_wide = print_gorge ("day", 40000, 40);

  g_assert_null (bridge_mosaic_new (&empty));
  g_assert_null (bridge_mosaic_new (&too_wide));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gtk_init ();
  g_test_add_func ("/mosaic/shows-the-whole-picture", shows_the_whole_picture);
  g_test_add_func ("/mosaic/has-no-seams-at-any-scale", has_no_seams_at_any_scale);
  g_test_add_func ("/mosaic/keeps-a-third-of-the-pixels-at-most",
                   keeps_a_third_of_the_pixels_at_most);
  g_test_add_func ("/mosaic/is-nothing-if-empty-or-too-wide", is_nothing_if_empty_or_too_wide);
  return g_test_run ();
}
