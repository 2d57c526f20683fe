/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include "robot.h"

/* A finger on the first virtual monitor of a headless Mutter, whose events are real touch events.
 */

void finger_tap (Spot spot);
void finger_swipe (Spot from, Spot to);
