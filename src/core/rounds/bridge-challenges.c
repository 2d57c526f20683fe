/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rounds/bridge-challenges.h"

#include "making/bridge-daily.h"
#include "making/bridge-sign-maker.h"
#include "rules/bridge-maker.h"

BridgeChallenge
bridge_challenge_of_bridge (Bridge *bridge, BridgeSource source)
{
  g_autoptr (Bridge) taken = bridge;

  return (BridgeChallenge){ BRIDGE_KIND_PLAIN, source, .seed = bridge_get_number (taken) };
}

BridgeChallenge
bridge_challenge_of_day (const GDate *day)
{
  return (BridgeChallenge){ BRIDGE_KIND_RIDDLE, BRIDGE_SOURCE_DAY, bridge_daily_choose (day), *day,
                            bridge_daily_get_grade (day) };
}

static BridgeChallenge
choose_at_random (BridgeKind kind, guint length, BridgeGrade grade)
{
  g_autoptr (Bridge) bridge = bridge_make_random (length, NULL);

  return (BridgeChallenge){ kind, BRIDGE_SOURCE_RANDOM, bridge_get_number (bridge),
                            .grade = grade };
}

BridgeChallenge
bridge_challenge_of_run (void)
{
  return choose_at_random (BRIDGE_KIND_RUN, BRIDGE_MAX_LENGTH, BRIDGE_GRADE_NONE);
}

BridgeGrade
bridge_challenge_reach_grade (const BridgeChallenge *challenge)
{
  g_autoptr (Bridge) bridge = bridge_new_from_number (challenge->seed, NULL);

  return bridge_signs_make (bridge, challenge->grade).grade;
}

/* One path in three of the shortest allows no Hard riddle, and any path will do here. */
BridgeChallenge
bridge_challenge_of_riddle (guint length, BridgeGrade grade)
{
  const guint most_tries = 20;
  BridgeChallenge self = choose_at_random (BRIDGE_KIND_RIDDLE, length, grade);

  for (guint i = 0; i < most_tries && bridge_challenge_reach_grade (&self) != grade; i++)
    self = choose_at_random (BRIDGE_KIND_RIDDLE, length, grade);
  return self;
}

BridgeChallenge
bridge_challenge_of_lesson (const BridgeLesson *lesson)
{
  return (BridgeChallenge){ BRIDGE_KIND_LESSON, BRIDGE_SOURCE_PRACTICE,
                            .seed = bridge_lesson_get_seed (lesson) };
}

BridgeChallenge
bridge_challenge_of_finish (const BridgeFinish *finish)
{
  BridgeChallenge self = finish->challenge;

  if (self.seed == 0)
    return bridge_challenge_of_run ();
  if (self.source == BRIDGE_SOURCE_RANDOM)
    self.source = BRIDGE_SOURCE_CODE;
  return self;
}
