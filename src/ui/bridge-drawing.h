/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The SVG files in data/art, which the build turns into these tables for cairo to draw. */

typedef enum {
  BRIDGE_PAINT_SOLID,  /* the first stop */
  BRIDGE_PAINT_LINEAR, /* from x = 0 to x = 1 */
  BRIDGE_PAINT_RADIAL, /* from the origin out to 1 */
} BridgePaintKind;

typedef struct {
  double offset;
  GdkRGBA color;
} BridgeStop;

typedef struct {
  BridgePaintKind kind;
  const BridgeStop *stops;
  int n_stops;
  cairo_matrix_t placement; /* of a gradient in the drawing */
} BridgePaint;

typedef struct {
  const BridgePaint *paint;
  double width;
  cairo_line_cap_t cap;
  cairo_line_join_t join;
  const double *dashes;
  int n_dashes;
} BridgeStroke;

typedef struct {
  const cairo_path_data_t *path;
  int path_length;
  const BridgePaint *fill;    /* or NULL */
  const BridgeStroke *stroke; /* or NULL */
} BridgeShape;

typedef struct {
  const char *file;
  const char *variant;
  const char *style; /* "day" or "night", with or without " contrast" */
  const BridgeShape *shapes;
  int n_shapes;
} BridgeDrawing;

/* Ends with one that has no file. */
extern const BridgeDrawing bridge_drawings[];

const BridgeDrawing *bridge_drawing_find (const char *file, const char *variant, const char *style);

/* A part of a drawing, and the pixels that it is to fill. */
typedef struct {
  const BridgeDrawing *drawing;
  graphene_rect_t view;
  int width;
  int height;
} BridgePrint;

gboolean bridge_print_equal (const BridgePrint *one, const BridgePrint *other);

/* If cairo cannot hold so many pixels, the surface is empty and the texture NULL. */
cairo_surface_t *bridge_print_paint_rows (const BridgePrint *print, int top, int height);
GdkTexture *bridge_print_render (const BridgePrint *print);
