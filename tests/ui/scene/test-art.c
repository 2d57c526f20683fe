/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <adwaita.h>

#include "bridge-application.h"
#include "bridge-art.h"
#include "bridge-pictures.h"
#include "bridge-svg.h"
#include "wait.h"

/* What Inkscape writes: millimetres, its own metadata, a transformed layer, an arc, inline styles.
 */
static const char INKSCAPE[] =
    "<?xml version='1.0' encoding='UTF-8' standalone='no'?>"
    "<svg width='20mm' height='20mm' viewBox='0 0 20 20' xmlns='http://www.w3.org/2000/svg'"
    " xmlns:inkscape='urn:inkscape' xmlns:sodipodi='urn:sodipodi'>"
    "<sodipodi:namedview inkscape:zoom='2'/><metadata><title>A disc</title></metadata>"
    "<g inkscape:groupmode='layer' transform='matrix(0,1,-1,0,20,0)'>"
    "<path class='disc' style='fill:#ff0000;fill-rule:evenodd'"
    " d='m 1e1,5 a 5,4.9 0 1 1 -10,0 5,4.9 0 1 1 10,0 z'/></g></svg>";

static guint32
read_pixel (GdkTexture *taken, int x, int y)
{
  g_autoptr (GdkTexture) texture = taken;
  const gsize width = gdk_texture_get_width (texture);
  g_autofree guint32 *pixels = g_new (guint32, width * gdk_texture_get_height (texture));

  gdk_texture_download (texture, (guchar *) pixels, 4 * width);
  return pixels[y * width + x];
}

static GdkTexture *
render_disc (const char *stylesheet, int side)
{
  g_autoptr (GBytes) svg = g_bytes_new_static (INKSCAPE, strlen (INKSCAPE));
  const graphene_rect_t page = { { -50, -50 }, { 100, 100 } };

  return bridge_svg_render (svg, &(BridgeSvgOptions){ stylesheet, page, page, side, side });
}

static void
takes_what_inkscape_saves (void)
{
  g_assert_cmphex (read_pixel (render_disc ("", 40), 30, 10), ==, 0xffff0000);
  g_assert_cmphex (read_pixel (render_disc ("", 40), 10, 10), ==, 0);
  g_assert_cmphex (read_pixel (render_disc (".disc { fill: #00f !important }", 40), 30, 10), ==,
                   0xff0000ff);
}

static void
is_nothing_if_empty_or_too_wide (void)
{
  g_assert_null (render_disc ("", 0));
  g_assert_null (render_disc ("", 40000));
}

static char *
fingerprint (const char *name, const char *parts)
{
  g_autoptr (GtkWidget) widget = g_object_ref_sink (adw_bin_new ());
  const BridgeCanvas canvas = { widget, gtk_snapshot_new () };
  guchar pixels[64 * 64 * 4];

  bridge_art_draw (&canvas, &(BridgeArt){ name, .parts = parts },
                   GRAPHENE_RECT_INIT (0, 0, 64, 64));

  GskRenderNode *node = gtk_snapshot_free_to_node (canvas.snapshot);
  gdk_texture_download (gsk_texture_node_get_texture (node), pixels, (gsize) 64 * 4);
  gsk_render_node_unref (node);
  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, pixels, sizeof pixels);
}

/* The first has no part at all, so a selector that matches nothing is caught too. */
static void
assert_all_differ (const char *name, const char *const *variants)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_hash_table_add (seen, fingerprint (name, NULL));
  for (; *variants != NULL; variants++)
    if (!g_hash_table_add (seen, fingerprint (name, *variants)))
      g_error ("%s of %s looks like another variant", *variants, name);
}

static void
variants_differ (void)
{
  assert_all_differ ("pane",
                     (const char *[]){ ".glass", ".glass, .known", ".next", ".next, .known",
                                       ".cracked", ".held", ".broke", ".lit", ".held-ground",
                                       ".ring", ".hole", ".cross", ".pencil", ".proved", ".level",
                                       ".slope", ".turn", NULL });
  assert_all_differ ("marks", (const char *[]){ ".right", ".unlucky", ".slipped", ".unreached",
                                                ".won", ".gave-up", ".begun", NULL });
  assert_all_differ ("walker",
                     (const char *[]){ ".stand", ".hop", ".wary", ".fall", ".cheer", NULL });
  assert_all_differ (
      "pieces", (const char *[]){ ".shard", ".drop", ".gold", ".pink", ".mint", ".white", NULL });
}

static void
night_comes_and_goes (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  const char *const names[] = { "bank", "gorge", "pane" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_autofree char *day = fingerprint (names[i], ".glass");

    adw_style_manager_set_color_scheme (style, ADW_COLOR_SCHEME_FORCE_DARK);
    g_autofree char *night = fingerprint (names[i], ".glass");
    adw_style_manager_set_color_scheme (style, ADW_COLOR_SCHEME_DEFAULT);
    g_autofree char *morning = fingerprint (names[i], ".glass");
    g_assert_cmpstr (day, !=, night);
    g_assert_cmpstr (day, ==, morning);
  }
}

static double screen_scale = 1;

#if GTK_CHECK_VERSION(4, 12, 0)
/* X11 has no fractional scale. The scene is linked into this program, so it asks here. */
double
gdk_surface_get_scale (GdkSurface *surface)
{
  return screen_scale;
}
#endif

static GtkWidget *
show_pane (GtkWindow *window)
{
  GtkWidget *picture = bridge_pictures_new ("pane.glass", 40, NULL);

  gtk_window_set_child (window, picture);
  gtk_window_present (window);
  WAIT_UNTIL (gtk_widget_get_width (picture) > 0);
  return picture;
}

/* GTK gives what it has kept of @child, unless that has asked to be drawn again. */
static int
get_texture_width (GtkWidget *child)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_widget_snapshot_child (gtk_widget_get_parent (child), child, snapshot);

  GskRenderNode *root = gtk_snapshot_free_to_node (snapshot);
  const GskRenderNode *node = gsk_render_node_get_node_type (root) == GSK_TRANSFORM_NODE
                                  ? gsk_transform_node_get_child (root)
                                  : root;
  const int width = gdk_texture_get_width (gsk_texture_node_get_texture (node));

  gsk_render_node_unref (root);
  return width;
}

static void
texture_has_the_pixels_it_covers (void)
{
  GtkWindow *window = GTK_WINDOW (gtk_window_new ());
  GtkWidget *pane = show_pane (window);

  g_assert_cmpint (get_texture_width (pane), ==, 40);
  if (GTK_CHECK_VERSION (4, 12, 0)) {
    screen_scale = 1.25;
    g_object_notify (G_OBJECT (gtk_native_get_surface (GTK_NATIVE (window))), "scale");
    g_assert_cmpint (get_texture_width (pane), ==, 50);
  }
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();
  g_type_class_unref (g_type_class_ref (BRIDGE_TYPE_APPLICATION)); /* for the resources */
  g_test_add_func ("/art/takes-what-inkscape-saves", takes_what_inkscape_saves);
  g_test_add_func ("/art/is-nothing-if-empty-or-too-wide", is_nothing_if_empty_or_too_wide);
  g_test_add_func ("/art/variants-differ", variants_differ);
  g_test_add_func ("/art/night-comes-and-goes", night_comes_and_goes);
  g_test_add_func ("/art/texture-has-the-pixels-it-covers", texture_has_the_pixels_it_covers);
  return g_test_run ();
}
