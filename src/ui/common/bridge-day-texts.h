/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bridge-days.h"
#include "typed/bridge-words.h"

/* Days and the daily bridge put into words. */

/* Such as "March 2027". */
char *bridge_describe_month (const GDate *date);

/* Such as "Mar 9, 2027 · Begun". */
char *bridge_describe_day (const GDate *day, BridgeDayState state);
const char *bridge_name_day_state (BridgeDayState state);

/* The drawing of that state, for BridgePictures. */
const char *bridge_picture_day_state (BridgeDayState state);

char *bridge_describe_streak (const BridgeLedger *ledger, const GDate *today);
char *bridge_describe_countdown (guint minutes);
