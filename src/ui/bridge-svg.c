/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-svg.h"

/* GdkTexture loads SVG only through a plug-in, which may be missing or start a process each time.
 */
#include <librsvg/rsvg.h>

#include "config.h"

static RsvgHandle *
load (const char *file, const char *root_tag)
{
  g_autofree char *path = g_strdup_printf (APP_PATH "/art/%s.svg", file);
  g_autoptr (GBytes) original = g_resources_lookup_data (path, 0, NULL);
  g_autofree char *svg =
      g_strconcat (root_tag, strchr (g_bytes_get_data (original, NULL), '>'), NULL);

  return rsvg_handle_new_from_data ((const guint8 *) svg, strlen (svg), NULL);
}

static cairo_surface_t *
paint (RsvgHandle *handle)
{
  RsvgRectangle viewport = { 0 };

  rsvg_handle_get_intrinsic_size_in_pixels (handle, &viewport.width, &viewport.height);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) viewport.width, (int) viewport.height);
  cairo_t *cairo = cairo_create (surface);
  rsvg_handle_render_document (handle, cairo, &viewport, NULL);
  cairo_destroy (cairo);
  cairo_surface_flush (surface);
  return surface;
}

/* Takes over @surface, and shares its pixels. */
static GdkTexture *
wrap (cairo_surface_t *surface)
{
  const int height = cairo_image_surface_get_height (surface);
  const gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                  (GDestroyNotify) cairo_surface_destroy, surface);

  if (cairo_surface_status (surface) != CAIRO_STATUS_SUCCESS)
    return NULL;
  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, pixels, stride);
}

GdkTexture *
bridge_svg_render (const char *file, const char *root_tag)
{
  RsvgHandle *handle = load (file, root_tag);

  g_return_val_if_fail (handle != NULL, NULL);
  cairo_surface_t *surface = paint (handle);
  g_object_unref (handle);
  return wrap (surface);
}
