/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The signs of a riddle, and what each says about a path. */

#pragma once

#include "riddle/bridge-grades.h"
#include "riddle/bridge-sign-kinds.h"

enum {
  BRIDGE_MIN_RIDDLE_LENGTH = 6,
  BRIDGE_MAX_GROUP = 3, /* signs that one deduction takes, at any grade */
  BRIDGE_MIN_SIGN_WIDTH = 2,
  BRIDGE_MAX_SIGN_WIDTH = 6,
  BRIDGE_SIGN_LANES = 2,
  BRIDGE_MAX_SIGNS = 32,
  BRIDGE_MAX_SECONDS = 100 * 3600 - 1, /* a riddle's time stops at 99:59:59 */
  BRIDGE_MAX_SIGN_WAYS = 24,           /* a longest stretch of two among six steps */
};

typedef struct {
  BridgeSignKind kind;
  guint first, last; /* steps from 0, inclusive */
  guint number;
  guint lane; /* 0 is nearest the bridge */
} BridgeSign;

/* Those above the bridge come first. Each side is ordered by first step, last step and kind. */
typedef struct {
  guint length;
  BridgeGrade grade;
  guint count;
  BridgeSign signs[BRIDGE_MAX_SIGNS];
} BridgeSigns;

/* Part of a path: a bit for each step that has a side, and for those that are upper. */
typedef struct {
  guint32 steps;
  guint32 upper;
} BridgeSides;

guint32 bridge_sign_get_steps (const BridgeSign *self);
BridgeSide bridge_sign_get_side (const BridgeSign *self);
gboolean bridge_sign_adds_up (const BridgeSign *self);
/* Whether it says that all its steps are upper, or none. No other sign can be a start alone. */
gboolean bridge_sign_is_giveaway (const BridgeSign *self);

guint bridge_signs_count_kind (const BridgeSigns *self, BridgeSignKind kind);

/* Between neighbouring steps that share no sign. With none, the riddle hangs together. */
guint bridge_signs_count_free_gaps (const BridgeSigns *self);

BridgeSides bridge_sides_of_path (const Bridge *bridge);
/* U or D for each step that has a side, and anything else for one that has none. */
BridgeSides bridge_sides_of_letters (const char *letters);
BridgeSides bridge_sides_with (BridgeSides self, BridgeCell cell);
BridgeSides bridge_sides_within (BridgeSides self, guint32 steps);
gboolean bridge_sides_have (BridgeSides self, BridgeCell cell);
gboolean bridge_sides_include (BridgeSides self, BridgeSides part);

/* There must be one. */
BridgeCell bridge_sides_get_first (BridgeSides self);

/* The steps to which the two give different sides. */
guint32 bridge_sides_find_clashes (BridgeSides self, BridgeSides other);
/* Those, and the steps to which only one gives a side. */
guint32 bridge_sides_find_changes (BridgeSides self, BridgeSides other);
/* Whether a whole path has two neighbouring steps alike, as a giveaway needs. */
gboolean bridge_sides_allow_giveaway (BridgeSides path);

/* These two are inline because the solver spends its time in them. */
static inline gboolean
bridge_sides_agree (BridgeSides self, BridgeSides other)
{
  return ((self.upper ^ other.upper) & self.steps & other.steps) == 0;
}

static inline BridgeSides
bridge_sides_join (BridgeSides self, BridgeSides other)
{
  return (BridgeSides){ self.steps | other.steps, (self.upper & ~other.steps) | other.upper };
}
