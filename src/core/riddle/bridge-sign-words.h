/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Signs in words. What is not const is a new string. */

#include "riddle/bridge-sign.h"

/* "turns", and "2 turns". */
const char *bridge_sign_name_unit (const BridgeSign *sign);
char *bridge_sign_kind_count (BridgeSignKind kind, guint number);

/* A sentence that needs no knowledge of the game. */
char *bridge_sign_explain (const BridgeSign *sign);

/* Those of the set @chosen, one to a line, such as "Steps 1 to 5: 2 upper". */
char *bridge_signs_format (const BridgeSigns *signs, guint32 chosen);
