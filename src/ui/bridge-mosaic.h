/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-drawing.h"

/*
 * An opaque drawing as many small textures, in bands. Where a band is the same from left to right,
 * one column of pixels is kept and stretched. That is most of a landscape, and a texture costs its
 * size twice: once here and once in the renderer.
 *
 * The node has one unit to a pixel. NULL if cairo cannot hold so many.
 */
GskRenderNode *bridge_mosaic_new (const BridgePrint *print);
