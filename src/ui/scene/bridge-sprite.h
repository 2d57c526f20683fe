/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A drawing placed on the deck, and perhaps turned, shrunk or faded. */

#pragma once

#include "bridge-stage.h"

/* The drawing's origin goes to @place. With the rest zero, it is drawn as it is. */
typedef struct {
  BridgeArt art;
  graphene_point_t place;
  float angle;
  float shrink; /* 1 is gone */
  float fade;   /* 1 is gone */
  gboolean mirrored;
  gboolean stretched; /* as much as the panes are */
} BridgeSprite;

void bridge_sprite_draw (const BridgeSprite *self, const BridgeStage *stage);
