/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A second solver that shares no code with the game's. It tries both sides of every step. */

#pragma once

#include "riddle/bridge-sign.h"

guint brute_force_measure (const BridgeSign *sign, guint32 upper);

/* The open steps that have one side in every path that the chosen signs allow. */
BridgeSides brute_force_combine (const BridgeSigns *signs, guint32 chosen, BridgeSides settled);
/* Those that any group of exactly this many signs settles. */
BridgeSides brute_force_deduce (const BridgeSigns *signs, guint group_size, BridgeSides settled);

gboolean brute_force_finishes (const BridgeSigns *signs, guint most_signs);
BridgeGrade brute_force_grade (const BridgeSigns *signs);
