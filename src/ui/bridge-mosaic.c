/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-mosaic.h"

enum {
  N_BANDS = 48,
  /* In pixels. A shorter stretch would cost more as a texture of its own than it saves. */
  MIN_STRETCH = 16,
  /* Pieces overlap, or at a fractional scale the ground would show between their soft edges. */
  OVERLAP = 2,
  /* Up to 128 pixels, GTK 4.8's GL renderer packs textures together and draws them at one go. */
  MAX_PIECE = 128 - OVERLAP,
};

typedef struct {
  const guint32 *pixels;
  int top;
  int width;
  int height;
  guint32 *changes; /* for each column, 0 if it is the same as the one before */
} Band;

static const guint32 *
get_row (const Band *band, int y)
{
  return band->pixels + (gsize) y * band->width;
}

static guint32 *
find_changes (const Band *band)
{
  guint32 *changes = g_new0 (guint32, band->width);

  for (int y = 0; y < band->height; y++) {
    const guint32 *row = get_row (band, y);

    for (int x = 1; x < band->width; x++)
      changes[x] |= row[x] ^ row[x - 1];
  }
  return changes;
}

static int
count_alike (const Band *band, int start)
{
  int end = start + 1;

  while (end < band->width && band->changes[end] == 0)
    end++;
  return end - start;
}

static int
count_varied (const Band *band, int start)
{
  int end = start;

  while (end < band->width && end - start < MAX_PIECE && count_alike (band, end) < MIN_STRETCH)
    end++;
  return end - start;
}

static GdkTexture *
copy_columns (const Band *band, int start, int count)
{
  const gsize stride = count * sizeof (guint32);
  guint32 *pixels = g_malloc_n (band->height, stride);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, stride * band->height);

  for (int y = 0; y < band->height; y++)
    for (int x = 0; x < count; x++)
      pixels[y * count + x] = get_row (band, y)[start + x];
  return gdk_memory_texture_new (count, band->height, GDK_MEMORY_DEFAULT, bytes, stride);
}

/* Gives the column where the next piece starts. */
static int
add_piece (GtkSnapshot *mosaic, const Band *band, int start)
{
  const int varied = count_varied (band, start);
  const int end = start + (varied > 0 ? varied : count_alike (band, start));
  const int width = MIN (end + OVERLAP, band->width) - start;
  g_autoptr (GdkTexture) piece = copy_columns (band, start, varied > 0 ? width : 1);

  gtk_snapshot_append_texture (mosaic, piece,
                               &GRAPHENE_RECT_INIT (start, band->top, width, band->height));
  return end;
}

static void
add_band (GtkSnapshot *mosaic, cairo_surface_t *rows, int top)
{
  Band band = { .pixels = (gconstpointer) cairo_image_surface_get_data (rows),
                .top = top,
                .width = cairo_image_surface_get_width (rows),
                .height = cairo_image_surface_get_height (rows) };
  int start = 0;

  band.changes = find_changes (&band);
  while (start < band.width)
    start = add_piece (mosaic, &band, start);
  g_free (band.changes);
}

GskRenderNode *
bridge_mosaic_new (const BridgePrint *print)
{
  const int pitch = print->height / N_BANDS + 1;
  GtkSnapshot *mosaic = gtk_snapshot_new ();

  for (int top = 0; top < print->height; top += pitch) {
    const int height = MIN (pitch + OVERLAP, print->height - top);
    cairo_surface_t *rows = bridge_print_paint_rows (print, top, height);

    add_band (mosaic, rows, top);
    cairo_surface_destroy (rows);
  }
  return gtk_snapshot_free_to_node (mosaic);
}
