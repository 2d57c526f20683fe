/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* BridgeClock: emits "changed" when the date may have, and sleeps in between. */
#define BRIDGE_TYPE_CLOCK (bridge_clock_get_type ())
G_DECLARE_FINAL_TYPE (BridgeClock, bridge_clock, BRIDGE, CLOCK, GObject)

/* With @by_the_minute, it also tells of each new minute. */
BridgeClock *bridge_clock_new (gboolean by_the_minute);

/* Until the player's next midnight, rounded up. */
guint bridge_clock_get_minutes_left (void);
