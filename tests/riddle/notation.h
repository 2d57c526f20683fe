/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Riddles as short texts, with steps counted from 1 as in docs/signs.md. */

#pragma once

#include "riddle/bridge-sign.h"

/* "u1-5:2 t4-5:0" is an upper sign and a turns sign. Lanes and grade are left at zero. */
BridgeSigns signs_from_text (guint length, const char *text);
char *text_of_signs (const BridgeSigns *signs, guint32 chosen);

/* "U.D" has an open step between an upper and a lower one. */
BridgeSides sides_from_text (const char *text);

/* True signs with no regard for lanes, which may or may not settle the path. */
BridgeSigns signs_at_random (GRand *chance, guint32 path);
