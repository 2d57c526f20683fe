/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Measures a kind of sign over all the ways to fill in the open steps of one sign. */

#include "riddle/bridge-sign.h"

/* A sign, or a part of one: what it counts, and in which steps or gaps. */
typedef struct {
  BridgeSignKind kind;
  guint32 units;
} BridgeTally;

typedef struct {
  guint32 open;
  guint count;
  guint32 upper[1 << BRIDGE_MAX_SIGN_WIDTH];
} BridgeFillings;

typedef struct {
  guint least, most;
} BridgeRange;

BridgeTally bridge_tally_of_sign (const BridgeSign *sign, BridgeSignKind kind);

/* The steps that its units are, or lie between. */
guint32 bridge_tally_get_steps (BridgeTally self);

/* Whether they make the sign true or not. */
BridgeFillings bridge_fillings_list (const BridgeSign *sign, BridgeSides known);
/* Those that make it true. */
BridgeFillings bridge_fillings_list_true (const BridgeSign *sign, BridgeSides known);

BridgeRange bridge_fillings_measure (const BridgeFillings *self, BridgeTally tally);

/* The open steps of one where @tally comes to @number. */
BridgeSides bridge_fillings_pick (const BridgeFillings *self, BridgeTally tally, guint number);

/* The open steps that have one side in all those where @tally comes to @number. */
BridgeSides bridge_fillings_settle (const BridgeFillings *self, BridgeTally tally, guint number);

/* The number that is true of the path with these upper steps. */
guint bridge_sign_measure (const BridgeSign *self, guint32 upper);
/* Whether some path with these sides makes the sign true. */
gboolean bridge_sign_allows (const BridgeSign *self, BridgeSides sides);
