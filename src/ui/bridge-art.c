/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-art.h"

#include <adwaita.h>
#include <math.h>

#include "bridge-later.h"
#include "bridge-svg.h"

enum {
  /* Larger drawings are stretched while the window is being resized, and rendered after. */
  QUICK_PIXELS = 200 * 1000,
  RESIZE_REST_MS = 120,
};

typedef struct {
  GdkTexture *texture;
  char *root_tag; /* says all that the texture was rendered for */
  const char *style;
  char *awaited_tag;
  gint64 awaited_since;
} Rendering;

typedef struct {
  const BridgeArt *art;
  GtkWidget *widget;
  int width;
  int height;
} Request;

static const char *
get_style (void)
{
  static const char *const styles[2][2] = { { "day", "day contrast" },
                                            { "night", "night contrast" } };
  AdwStyleManager *manager = adw_style_manager_get_default ();

  return styles[adw_style_manager_get_dark (manager)]
               [adw_style_manager_get_high_contrast (manager)];
}

void
bridge_art_follow_style (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

/* Whole units keep the locale's decimal comma out of the tag. */
static char *
format_root_tag (const Request *request)
{
  const graphene_rect_t *view = &request->art->view;

  return g_strdup_printf ("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
                          "viewBox='%.0f %.0f %.0f %.0f' preserveAspectRatio='none' class='%s %s'",
                          request->width, request->height, view->origin.x, view->origin.y,
                          view->size.width, view->size.height, get_style (), request->art->variant);
}

static void
render (Rendering *rendering, const BridgeArt *art, const char *root_tag)
{
  g_clear_object (&rendering->texture);
  rendering->texture = bridge_svg_render (art->file, root_tag);
  g_free (rendering->root_tag);
  rendering->root_tag = g_strdup (root_tag);
  rendering->style = get_style ();
}

static Rendering *
find_rendering (const BridgeArt *art)
{
  static GHashTable *renderings;
  g_autofree char *key = g_strconcat (art->file, " ", art->variant, NULL);

  if (renderings == NULL)
    renderings = g_hash_table_new (g_str_hash, g_str_equal);
  if (!g_hash_table_contains (renderings, key))
    g_hash_table_insert (renderings, g_strdup (key), g_new0 (Rendering, 1));
  return g_hash_table_lookup (renderings, key);
}

static gboolean
redraw (gpointer widget)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_REMOVE;
}

static gboolean
size_has_rested (Rendering *rendering, GtkWidget *widget, const char *root_tag)
{
  const gint64 now = g_get_monotonic_time ();

  if (g_strcmp0 (rendering->awaited_tag, root_tag) == 0)
    return now - rendering->awaited_since >= RESIZE_REST_MS * G_TIME_SPAN_MILLISECOND;

  g_free (rendering->awaited_tag);
  rendering->awaited_tag = g_strdup (root_tag);
  rendering->awaited_since = now;
  bridge_call_later (RESIZE_REST_MS, redraw, widget);
  return FALSE;
}

static GdkTexture *
get_texture (const Request *request)
{
  Rendering *rendering = find_rendering (request->art);
  g_autofree char *root_tag = format_root_tag (request);
  const gboolean can_stretch = request->art->can_stretch && rendering->style == get_style () &&
                               request->width * request->height > QUICK_PIXELS;

  if (g_strcmp0 (rendering->root_tag, root_tag) != 0 &&
      (!can_stretch || size_has_rested (rendering, request->widget, root_tag)))
    render (rendering, request->art, root_tag);
  return rendering->texture;
}

void
bridge_art_draw (const BridgeCanvas *canvas, const BridgeArt *art, graphene_rect_t bounds)
{
  const float scale = (float) gtk_widget_get_scale_factor (canvas->widget);
  const Request request = { art, canvas->widget, (int) lroundf (bounds.size.width * scale),
                            (int) lroundf (bounds.size.height * scale) };
  GdkTexture *texture = request.width > 0 && request.height > 0 ? get_texture (&request) : NULL;

  if (texture != NULL)
    gtk_snapshot_append_texture (canvas->snapshot, texture, &bounds);
}
