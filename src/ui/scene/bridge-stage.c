/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-stage.h"

#include <math.h>

graphene_point_t
bridge_stage_to_pixels (const BridgeStage *self, graphene_point_t place)
{
  const BridgeGeometry *geometry = &self->geometry;

  return GRAPHENE_POINT_INIT (roundf ((float) geometry->left + place.x * (float) geometry->cell),
                              roundf ((float) geometry->top + place.y * (float) geometry->row));
}
