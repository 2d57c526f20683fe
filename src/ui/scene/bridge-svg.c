/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-svg.h"

#include <librsvg/rsvg.h>

gboolean
bridge_svg_options_equal (const BridgeSvgOptions *one, const BridgeSvgOptions *other)
{
  return one->stylesheet == other->stylesheet && one->width == other->width &&
         one->height == other->height && graphene_rect_equal (&one->view, &other->view);
}

/* A handle keeps the important rules of every stylesheet it was given, so each use has its own. */
static void
paint (cairo_t *cairo, GBytes *svg, const BridgeSvgOptions *options)
{
  const RsvgRectangle page = { options->page.origin.x, options->page.origin.y,
                               options->page.size.width, options->page.size.height };
  const guint8 *css = (const guint8 *) options->stylesheet;
  g_autoptr (GError) error = NULL;
  RsvgHandle *handle =
      rsvg_handle_new_from_data (g_bytes_get_data (svg, NULL), g_bytes_get_size (svg), &error);

  if (!handle || !rsvg_handle_set_stylesheet (handle, css, strlen (options->stylesheet), &error) ||
      !rsvg_handle_render_document (handle, cairo, &page, &error))
    g_warning ("A drawing is left out: %s", error->message);
  g_clear_object (&handle);
}

/* The texture takes over the surface, and shares its pixels. */
static GdkTexture *
texture_from_surface (cairo_surface_t *surface)
{
  const gsize stride = cairo_image_surface_get_stride (surface);
  const int width = cairo_image_surface_get_width (surface);
  const int height = cairo_image_surface_get_height (surface);
  g_autoptr (GBytes) pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                  (GDestroyNotify) cairo_surface_destroy, surface);

  if (width == 0 || height == 0)
    return NULL;
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

GdkTexture *
bridge_svg_render (GBytes *svg, const BridgeSvgOptions *options)
{
  const graphene_size_t view = options->view.size;
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, options->width, options->height);
  cairo_t *cairo = cairo_create (surface);

  cairo_scale (cairo, (double) options->width / view.width, (double) options->height / view.height);
  cairo_translate (cairo, -options->view.origin.x, -options->view.origin.y);
  if (cairo_status (cairo) == CAIRO_STATUS_SUCCESS)
    paint (cairo, svg, options);
  cairo_destroy (cairo);
  return texture_from_surface (surface);
}
