/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The build's tables must show what librsvg makes of the SVG files that they come from. */

#include <librsvg/rsvg.h>

#include "bridge-drawing.h"

/* Only newer releases of librsvg define a clean-up of their own. */
typedef RsvgHandle Svg;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Svg, g_object_unref)

enum {
  /* Of 255. The two cut curves into lines at other points, which shows along an edge. */
  EDGE_TOLERANCE = 48,
  FLAT_TOLERANCE = 3,
  ICON_SIZE = 48,
};

static char *
find_data (const char *folder, const char *name, const char *extension)
{
  return g_strdup_printf ("%s/../data/%s/%s.%s", g_test_get_dir (G_TEST_DIST), folder, name,
                          extension);
}

static Svg *
load (const char *path, const char *classes)
{
  g_autoptr (GRegex) root = g_regex_new ("(<svg[^>]* class=)\"[^\"]*\"", 0, 0, NULL);
  g_autofree char *replacement = g_strdup_printf ("\\1\"%s\"", classes);
  g_autofree char *original = NULL;

  g_assert_true (g_file_get_contents (path, &original, NULL, NULL));

  g_autofree char *svg = g_regex_replace (root, original, -1, 0, replacement, 0, NULL);
  return rsvg_handle_new_from_data ((const guint8 *) svg, strlen (svg), NULL);
}

/* The share of the colour values that differ by more than @tolerance. */
static double
compare (GdkTexture *texture, Svg *handle, int tolerance)
{
  const int width = gdk_texture_get_width (texture);
  const int height = gdk_texture_get_height (texture);
  const gsize size = (gsize) 4 * width * height;
  g_autofree guchar *ours = g_malloc (size);
  g_autofree guchar *theirs = g_malloc0 (size);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (theirs, CAIRO_FORMAT_ARGB32, width, height, 4 * width);
  cairo_t *cairo = cairo_create (surface);
  gsize n_different = 0;

  g_assert_true (
      rsvg_handle_render_document (handle, cairo, &(RsvgRectangle){ 0, 0, width, height }, NULL));
  cairo_destroy (cairo);
  cairo_surface_destroy (surface);
  gdk_texture_download (texture, ours, (gsize) 4 * width);
  for (gsize i = 0; i < size; i++)
    n_different += ABS (ours[i] - theirs[i]) > tolerance;
  return (double) n_different / (double) size;
}

static GdkTexture *
render_whole (const BridgeDrawing *drawing, Svg *handle)
{
  RsvgRectangle box;

  rsvg_handle_get_intrinsic_dimensions (handle, NULL, NULL, NULL, NULL, NULL, &box);

  const int zoom = box.width > 200 ? 1 : 4;
  return bridge_print_render (
      &(BridgePrint){ drawing, GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height),
                      zoom * (int) box.width, zoom * (int) box.height });
}

static void
assert_looks_alike (GdkTexture *texture, Svg *handle, double edge_share)
{
  g_assert_cmpfloat (compare (texture, handle, EDGE_TOLERANCE), ==, 0);
  g_assert_cmpfloat (compare (texture, handle, FLAT_TOLERANCE), <, edge_share);
}

static void
drawings_match_their_files (void)
{
  g_assert_nonnull (bridge_drawings[0].file);
  for (const BridgeDrawing *drawing = bridge_drawings; drawing->file != NULL; drawing++) {
    g_autofree char *path = find_data ("art", drawing->file, "svg");
    g_autofree char *classes = g_strjoin (" ", drawing->style, drawing->variant, NULL);
    g_autoptr (Svg) handle = load (path, classes);
    g_autoptr (GdkTexture) texture = render_whole (drawing, handle);

    g_test_message ("%s: %s", drawing->file, classes);
    assert_looks_alike (texture, handle, 0.005);
  }
}

static void
another_variant_is_told_apart (void)
{
  g_autofree char *path = find_data ("art", "pane", "svg");
  g_autoptr (Svg) handle = load (path, "day glass known");
  g_autoptr (GdkTexture) texture =
      render_whole (bridge_drawing_find ("pane", "glass", "day"), handle);

  g_assert_cmpfloat (compare (texture, handle, EDGE_TOLERANCE), >, 0);
}

static void
small_icon_matches_the_large (void)
{
  g_autofree char *large = find_data ("icons", "app", "svg");
  g_autofree char *small = find_data ("icons", "app-48", "png");
  g_autoptr (Svg) handle = load (large, "");
  g_autoptr (GdkTexture) texture = gdk_texture_new_from_filename (small, NULL);

  g_assert_cmpint (gdk_texture_get_width (texture), ==, ICON_SIZE);
  assert_looks_alike (texture, handle, 0.05);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drawings/match-their-files", drawings_match_their_files);
  g_test_add_func ("/drawings/another-variant-is-told-apart", another_variant_is_told_apart);
  g_test_add_func ("/drawings/small-icon-matches-the-large", small_icon_matches_the_large);
  return g_test_run ();
}
