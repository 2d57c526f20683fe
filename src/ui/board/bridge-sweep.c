/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-sweep.h"

#include <math.h>

/* In cells. A pane is meant within this reach of its middle, which leaves out its corners. */
static const float REACH = 0.4F;
/* A quick hand can pass a whole pane between two reports, so the way between them is walked. */
static const float STRIDE = 0.05F;

static gboolean
is_within_reach (const BridgeSweep *self, BridgeCell cell)
{
  const graphene_point_t middle = bridge_place_of_cell (cell);
  const float dx = fabsf (self->pointer.x - middle.x);
  const float dy = fabsf (self->pointer.y - middle.y);

  return self->begun ? hypotf (dx, dy) <= REACH : MAX (dx, dy) < 0.5F;
}

static gboolean
is_on_pane (const BridgeSweep *self, BridgeCell *cell)
{
  *cell = (BridgeCell){ (guint) MAX (0, self->pointer.x),
                        self->pointer.y < 1 ? BRIDGE_SIDE_UP : BRIDGE_SIDE_DOWN };
  return cell->step < self->length && is_within_reach (self, *cell);
}

gboolean
bridge_sweep_find_next (BridgeSweep *self, graphene_point_t target, BridgeCell *cell)
{
  gboolean found = !self->begun && is_on_pane (self, cell);

  self->begun = TRUE;
  while (!found && !graphene_point_near (&self->pointer, &target, STRIDE)) {
    const float distance = graphene_point_distance (&self->pointer, &target, NULL, NULL);

    graphene_point_interpolate (&self->pointer, &target, STRIDE / distance, &self->pointer);
    found = is_on_pane (self, cell);
  }
  return found;
}

static graphene_point_t
find_earlier_point (GdkEvent *event, const GdkTimeCoord *earlier, graphene_point_t end)
{
  double x = 0;
  double y = 0;

  gdk_event_get_position (event, &x, &y);
  return GRAPHENE_POINT_INIT (end.x + earlier->axes[GDK_AXIS_X] - x,
                              end.y + earlier->axes[GDK_AXIS_Y] - y);
}

GArray *
bridge_sweep_list_way (GdkEvent *event, graphene_point_t end)
{
  const gboolean is_motion = gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY;
  guint count = 0;
  g_autofree GdkTimeCoord *history = is_motion ? gdk_event_get_history (event, &count) : NULL;
  GArray *way = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (graphene_point_t)), count);

  for (guint i = 0; i < count; i++)
    g_array_index (way, graphene_point_t, i) = find_earlier_point (event, &history[i], end);
  return g_array_append_val (way, end);
}
