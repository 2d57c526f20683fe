/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-drawing.h"

/* As in SVG. */
static const double MITER_LIMIT = 4;

const BridgeDrawing *
bridge_drawing_find (const char *file, const char *variant, const char *style)
{
  for (const BridgeDrawing *drawing = bridge_drawings; drawing->file != NULL; drawing++)
    if (g_str_equal (drawing->file, file) && g_str_equal (drawing->variant, variant) &&
        g_str_equal (drawing->style, style))
      return drawing;
  g_error ("%s.svg has no variant “%s”", file, variant);
}

static void
add_stop (cairo_pattern_t *gradient, const BridgeStop *stop)
{
  cairo_pattern_add_color_stop_rgba (gradient, stop->offset, stop->color.red, stop->color.green,
                                     stop->color.blue, stop->color.alpha);
}

static void
use_gradient (cairo_t *cairo, const BridgePaint *paint, cairo_pattern_t *gradient)
{
  cairo_matrix_t matrix = paint->placement;

  for (int i = 0; i < paint->n_stops; i++)
    add_stop (gradient, &paint->stops[i]);
  cairo_matrix_invert (&matrix);
  cairo_pattern_set_matrix (gradient, &matrix);
  cairo_set_source (cairo, gradient);
  cairo_pattern_destroy (gradient);
}

static void
use_paint (cairo_t *cairo, const BridgePaint *paint)
{
  if (paint->kind == BRIDGE_PAINT_SOLID)
    gdk_cairo_set_source_rgba (cairo, &paint->stops[0].color);
  else if (paint->kind == BRIDGE_PAINT_LINEAR)
    use_gradient (cairo, paint, cairo_pattern_create_linear (0, 0, 1, 0));
  else
    use_gradient (cairo, paint, cairo_pattern_create_radial (0, 0, 0, 0, 0, 1));
}

static void
stroke_path (cairo_t *cairo, const BridgeStroke *stroke)
{
  use_paint (cairo, stroke->paint);
  cairo_set_line_width (cairo, stroke->width);
  cairo_set_line_cap (cairo, stroke->cap);
  cairo_set_line_join (cairo, stroke->join);
  cairo_set_miter_limit (cairo, MITER_LIMIT);
  cairo_set_dash (cairo, stroke->dashes, stroke->n_dashes, 0);
  cairo_stroke (cairo);
}

static void
draw_shape (cairo_t *cairo, const BridgeShape *shape)
{
  const cairo_path_t path = { .data = (cairo_path_data_t *) shape->path,
                              .num_data = shape->path_length };

  cairo_new_path (cairo);
  cairo_append_path (cairo, &path);
  if (shape->fill != NULL) {
    use_paint (cairo, shape->fill);
    cairo_fill_preserve (cairo);
  }
  if (shape->stroke != NULL)
    stroke_path (cairo, shape->stroke);
}

static void
draw (cairo_t *cairo, const BridgePrint *print)
{
  const graphene_rect_t *view = &print->view;

  cairo_scale (cairo, (double) print->width / view->size.width,
               (double) print->height / view->size.height);
  cairo_translate (cairo, -view->origin.x, -view->origin.y);
  for (int i = 0; i < print->drawing->n_shapes; i++)
    draw_shape (cairo, &print->drawing->shapes[i]);
}

cairo_surface_t *
bridge_print_paint_rows (const BridgePrint *print, int top, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, print->width, height);
  cairo_t *cairo = cairo_create (surface);

  cairo_translate (cairo, 0, -top);
  draw (cairo, print);
  cairo_destroy (cairo);
  cairo_surface_flush (surface);
  return surface;
}

/* The texture takes over the surface, and shares its pixels. */
GdkTexture *
bridge_print_render (const BridgePrint *print)
{
  cairo_surface_t *surface = bridge_print_paint_rows (print, 0, print->height);
  const gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * print->height,
                                  (GDestroyNotify) cairo_surface_destroy, surface);

  if (cairo_surface_status (surface) != CAIRO_STATUS_SUCCESS)
    return NULL;
  return gdk_memory_texture_new (print->width, print->height, GDK_MEMORY_DEFAULT, pixels, stride);
}

gboolean
bridge_print_equal (const BridgePrint *one, const BridgePrint *other)
{
  return one->drawing == other->drawing && one->width == other->width &&
         one->height == other->height && graphene_rect_equal (&one->view, &other->view);
}
