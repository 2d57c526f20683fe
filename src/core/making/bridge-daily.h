/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The bridge of each date, which is a format: see docs/formats.md. A seed is a bridge's number. */

#include "riddle/bridge-grades.h"

BridgeGrade bridge_daily_get_grade (const GDate *day);

/* It makes riddles until one is good enough, which can take a tenth of a second. */
guint32 bridge_daily_choose (const GDate *day);

/* Whether @seed is one of those that the day chooses from. This is quick. */
gboolean bridge_daily_may_be (const GDate *day, guint32 seed);
