/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The challenges that need no typed text. */

#include "reasons/bridge-lesson.h"
#include "records/bridge-finish.h"

/* A day's bridge is a riddle, at the grade of its weekday. Choosing it takes a moment. */
BridgeChallenge bridge_challenge_of_day (const GDate *day);

/* Both are random ones. */
BridgeChallenge bridge_challenge_of_run (void);
BridgeChallenge bridge_challenge_of_riddle (guint length, BridgeGrade grade);

BridgeChallenge bridge_challenge_of_lesson (const BridgeLesson *lesson);

/* The grade that a riddle's signs will have. It makes them, which takes a moment. */
BridgeGrade bridge_challenge_reach_grade (const BridgeChallenge *challenge);

/* A plain game. Takes over @bridge. */
BridgeChallenge bridge_challenge_of_bridge (Bridge *bridge, BridgeSource source);

/* What @finish was played on, for another go. A run that has no code gives a new one. */
BridgeChallenge bridge_challenge_of_finish (const BridgeFinish *finish);
