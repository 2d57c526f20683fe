/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-stage.h"

/* A drawing with its origin at a place. All zero but for those two, it is drawn as it is. */
typedef struct {
  BridgeArt art;
  graphene_point_t place;
  float angle;
  float shrink; /* 1 is gone */
  float fade;   /* 1 is gone */
  gboolean mirrored;
} BridgeSprite;

void bridge_sprite_draw (const BridgeSprite *self, const BridgeStage *stage);
