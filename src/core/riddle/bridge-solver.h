/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the signs that could have saved a fall. It sees the signs and the settled steps, never the
 * path. */

#pragma once

#include "riddle/bridge-sign.h"

/* The signs of the smallest deduction for the step, or else of the chain of deductions that it
 * depends on. None if it is settled, or out of reach. */
guint32 bridge_solver_find_telling_signs (const BridgeSigns *signs, BridgeSides settled,
                                          guint step);
