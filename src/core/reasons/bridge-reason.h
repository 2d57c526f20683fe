/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Why some steps have their sides, in links that a person can check one at a time. A plain value.
 */

#include "riddle/bridge-sign.h"

enum {
  /* Each link before a split settles a step, and each one after it is a way of one sign. */
  BRIDGE_MAX_LINKS = BRIDGE_MAX_LENGTH + BRIDGE_MAX_SIGN_WAYS + 2,
};

typedef enum {
  BRIDGE_TECHNIQUE_NONE,
  BRIDGE_TECHNIQUE_COUNT,
  BRIDGE_TECHNIQUE_STRAIGHT,
  BRIDGE_TECHNIQUE_ZIGZAG,
  BRIDGE_TECHNIQUE_ENDS,
  BRIDGE_TECHNIQUE_SUBTRACT,
  BRIDGE_TECHNIQUE_PAIRS,
  BRIDGE_TECHNIQUE_SUPPOSE,
  BRIDGE_TECHNIQUE_CASES,
  BRIDGE_TECHNIQUE_STRETCH,
  BRIDGE_N_TECHNIQUES,
} BridgeTechnique;

/* What a link claims. The "sides" follow from it, unless it says otherwise. */
typedef enum {
  BRIDGE_CLAIM_NONE,
  BRIDGE_CLAIM_FULL,    /* the sign has its number already, or its stretch would grow too long */
  BRIDGE_CLAIM_SHORT,   /* it reaches its number only with all that is open, or at the places */
  BRIDGE_CLAIM_ENDS,    /* its turns tie its last step to its first */
  BRIDGE_CLAIM_SHARES,  /* it puts the amount into the units, which the last link's sign has too */
  BRIDGE_CLAIM_PAIRS,   /* it makes steps differ, so that units of the other kind hold the amount */
  BRIDGE_CLAIM_LEAVES,  /* the links before leave the amount for the rest of the sign */
  BRIDGE_CLAIM_SUPPOSE, /* the sides are supposed. It has a sign only if that then forces the given.
                         */
  BRIDGE_CLAIM_SPLITS,  /* each way to meet it is a case. An upper sign lacks the amount in the
                           units. */
  BRIDGE_CLAIM_BREAKS,  /* with the sides, if any, supposed too, it would have the amount */
  BRIDGE_CLAIM_ASTRAY,  /* or its ends would not fit its turns, or no place its stretch */
  BRIDGE_CLAIM_REFUTED, /* the opposite of what was supposed, with no sign */
} BridgeClaim;

typedef enum {
  BRIDGE_EXACTLY,
  BRIDGE_AT_LEAST,
  BRIDGE_AT_MOST,
} BridgeBound;

/* So many upper steps, or turns, or steps in a row. */
typedef struct {
  BridgeSignKind kind;
  guint number;
  BridgeBound bound;
} BridgeAmount;

typedef struct {
  BridgeClaim claim;
  guint sign;
  BridgeSides sides;
  BridgeAmount amount;
  guint32 units;     /* steps, or for turns the gaps after these steps */
  BridgeSides given; /* known steps that it uses, or for a break the open ones at their best */
  guint cases;       /* how many a split has, or which of those a break is, from 1 */
  guint32 places;    /* the steps where a stretch can begin */
} BridgeLink;

typedef struct {
  BridgeTechnique technique; /* BRIDGE_TECHNIQUE_NONE if there is no reason */
  guint32 signs;
  BridgeSides supposed;
  BridgeSides conclusion;
  guint n_links;
  BridgeLink links[BRIDGE_MAX_LINKS];
} BridgeReason;

/* All that a reason may go by. */
typedef struct {
  const BridgeSigns *signs;
  BridgeSides known;
} BridgePosition;

/* What is left of @whole without it. At least so many leave at most so many. */
BridgeAmount bridge_amount_take_from (BridgeAmount self, guint whole);

gboolean bridge_link_breaks (const BridgeLink *self);

/* The steps that its units are, or lie between. */
guint32 bridge_link_get_part (const BridgeLink *self);

/* Adds a link, whose sides are the conclusion until there is another. */
void bridge_reason_extend (BridgeReason *self, BridgeLink link);

/* The steps under its signs. */
guint32 bridge_reason_get_steps (const BridgeReason *self, const BridgeSigns *signs);

/* Takes @other instead, if that is a reason and a plainer one. The order is in docs/reasons.md. */
void bridge_reason_keep_plainer (BridgeReason *self, const BridgeReason *other,
                                 BridgePosition position);
