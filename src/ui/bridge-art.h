/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-drawing.h"

/*
 * The drawings in data/art. Each is rendered for the pixels that it covers and kept as a texture,
 * so a frame of animation only moves textures about.
 */
typedef struct {
  const char *file;
  const char *variant;  /* a class that the file's own styles switch on, or "" */
  graphene_rect_t view; /* the part to show, in the file's units */
} BridgeArt;

/* Redraws @widget when the light, dark or high-contrast style changes. */
void bridge_art_follow_style (GtkWidget *widget);

/* @art in the current style, for the pixels that @size covers in @widget. */
BridgePrint bridge_art_plan (const BridgeArt *art, GtkWidget *widget, graphene_size_t size);

/* Where a widget is drawing. */
typedef struct {
  GtkWidget *widget;
  GtkSnapshot *snapshot;
} BridgeCanvas;

void bridge_art_draw (const BridgeCanvas *canvas, const BridgeArt *art, graphene_rect_t bounds);
