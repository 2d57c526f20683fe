/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The kinds of sign, as a table. */

#include "rules/bridge.h"

typedef enum {
  BRIDGE_SIGN_UPPER,
  BRIDGE_SIGN_TURNS,
  BRIDGE_SIGN_STRETCH,
  BRIDGE_N_SIGN_KINDS,
} BridgeSignKind;

typedef struct {
  const char *word; /* names its style and its symbol, and gives its letter in docs/signs.md */
  BridgeSide side;  /* of the bridge, where it shares the lanes with other kinds */
  guint reach;      /* 0 if its units are steps, and 1 if each is the gap after a step */
  gboolean adds_up; /* its number is the sum of those of its parts */
  guint least_width;
  gboolean shuns_extremes; /* its number is never 1, or its width */
  guint (*measure) (guint32 upper, guint32 units);
} BridgeSignRules;

extern const BridgeSignRules bridge_sign_kinds[BRIDGE_N_SIGN_KINDS];
