/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* The drawing data/art/@file.svg, with @root_tag in place of its own, at the size that tag gives.
 */
GdkTexture *bridge_svg_render (const char *file, const char *root_tag);
