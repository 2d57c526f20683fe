/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Where the player is in a round as it is shown, and what takes them from one phase to the next. */

#include <glib-object.h>

typedef enum {
  BRIDGE_PHASE_NONE, /* there is no round */
  BRIDGE_PHASE_SHOWING,
  BRIDGE_PHASE_CROSSING,
  BRIDGE_PHASE_WAITING, /* for the outcome of a guess or a walk */
  BRIDGE_PHASE_FALLING,
  BRIDGE_PHASE_FALLEN,
  BRIDGE_PHASE_BETWEEN, /* two bridges of a run */
  BRIDGE_PHASE_ENDING,
  BRIDGE_PHASE_OVER,
  BRIDGE_PHASE_WALKTHROUGH, /* of any finished riddle, while the session's round waits */
} BridgePhase;

#define BRIDGE_TYPE_PHASE (bridge_phase_get_type ())
GType bridge_phase_get_type (void);

typedef enum {
  BRIDGE_EVENT_BEGAN, /* there is another game, or none */
  BRIDGE_EVENT_LIT,   /* or the showing has gone back to before its first pane */
  BRIDGE_EVENT_CUED,  /* the showing has ended */
  BRIDGE_EVENT_LEAPT,
  BRIDGE_EVENT_HELD,
  BRIDGE_EVENT_FELL,
  BRIDGE_EVENT_WON, /* follows HELD */
  BRIDGE_EVENT_RETRIED,
  BRIDGE_EVENT_GAVE_UP,
  BRIDGE_N_EVENTS,
} BridgeEvent;
