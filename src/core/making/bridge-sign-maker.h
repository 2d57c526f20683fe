/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes the signs of a riddle. What it makes is a format, fixed in docs/signs.md. */

#pragma once

#include "riddle/bridge-sign.h"

/* Never fails for a length that the grade has. The result has the grade that was reached, and
 * asking for that grade gives the same signs. It is higher than asked in one case: a path that
 * turns at every step has no Easy riddle, and gets its Medium one. */
BridgeSigns bridge_signs_make (const Bridge *bridge, BridgeGrade grade);
