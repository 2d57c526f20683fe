/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What is said of a Memory Run while it is played. These are its round's functions. */

#include "rounds/bridge-round.h"

const char *bridge_run_name_milestone (const BridgeRound *run, const BridgeGame *shown);
char *bridge_run_describe_heading (const BridgeRound *run, const BridgeGame *shown);
char *bridge_run_describe_stakes (const BridgeRound *run, const BridgeGame *shown,
                                  guint falls_left);
