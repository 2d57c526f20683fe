/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "records/bridge-finish.h"

#include "riddle/bridge-bits.h"

void
bridge_finish_trace (BridgeFinish *self, const BridgeGame *game)
{
  if (self->dropped)
    return;

  self->slips = bridge_luck_of_game (game).slips;
  self->trail = bridge_trail_of_game (game);
  self->fell_at = self->won ? 0 : bridge_game_get_map (game)->n_steps;
}

static gboolean
has_possible_hints (const BridgeFinish *self, guint length)
{
  return self->hints <= length + 1 && self->hinted <= bridge_bits_below (length + 1) &&
         (self->hinted == 0 || bridge_bits_count (self->hinted) == self->hints);
}

gboolean
bridge_finish_is_possible (const BridgeFinish *self)
{
  const BridgeScore score = { self->attempts, self->won, .trail = self->trail };
  const guint length = bridge_finish_get_length (self);
  const guint falls = bridge_score_get_falls (&score);

  /* The first fall is never a slip, and each step can be unlucky only once. */
  return bridge_score_is_possible (&score, length) && self->fell_at <= length &&
         has_possible_hints (self, length) && self->seconds <= BRIDGE_MAX_SECONDS &&
         (self->dropped || (self->slips < MAX (falls, 1) && falls - self->slips <= length));
}

gboolean
bridge_finish_is_clean (const BridgeFinish *self)
{
  if (!self->won || self->challenge.kind == BRIDGE_KIND_LESSON)
    return FALSE;
  if (self->challenge.kind == BRIDGE_KIND_RUN)
    return bridge_finish_get_length (self) == BRIDGE_MAX_LENGTH;
  if (self->challenge.kind == BRIDGE_KIND_RIDDLE)
    return self->attempts == 1 && self->hints == 0;

  return self->slips == 0;
}

gboolean
bridge_finish_is_flawless (const BridgeFinish *self)
{
  return bridge_finish_is_clean (self) && !self->assisted;
}

gboolean
bridge_finish_is_in_time (const BridgeFinish *self)
{
  const GDate *day = bridge_challenge_get_day (&self->challenge);

  return day != NULL && g_date_compare (&self->date, day) <= 0;
}

BridgeEnding
bridge_finish_get_ending (const BridgeFinish *self)
{
  if (!self->won)
    return BRIDGE_ENDING_GAVE_UP;
  if (self->challenge.kind == BRIDGE_KIND_RIDDLE && self->attempts > BRIDGE_FATAL_FALL)
    return BRIDGE_ENDING_CROSSED;
  return bridge_finish_is_flawless (self) ? BRIDGE_ENDING_CLEAN : BRIDGE_ENDING_SOLVED;
}

gboolean
bridge_finish_has_clean_time (const BridgeFinish *self)
{
  return self->seconds > 0 && bridge_finish_is_clean (self);
}

gboolean
bridge_finish_counts (const BridgeFinish *self)
{
  return self->standing == BRIDGE_STANDING_COUNTED || self->standing == BRIDGE_STANDING_NEW_BEST;
}

guint
bridge_finish_get_length (const BridgeFinish *self)
{
  return bridge_length_of_number (self->bridge);
}

guint
bridge_run_score (guint length, gboolean crossed)
{
  if (crossed)
    return length;

  return length > BRIDGE_MIN_LENGTH ? length - 1 : 0;
}

guint
bridge_finish_get_longest (const BridgeFinish *self)
{
  return bridge_run_score (bridge_finish_get_length (self), self->won);
}

static void
tell_of_game (const BridgeFinish *self, BridgeScore *score)
{
  score->attempts = self->attempts;
  score->won = self->won;
  score->trail = self->trail;
  score->grade = self->challenge.grade;
  score->hints = self->hints;
  score->seconds = self->seconds;
}

BridgeScore
bridge_finish_get_score (const BridgeFinish *self)
{
  BridgeScore score = { .attempts = 1, .kind = self->challenge.kind, .assisted = self->assisted };

  score.replay = !bridge_finish_counts (self);
  if (score.kind == BRIDGE_KIND_RUN)
    score.longest = bridge_finish_get_longest (self);
  else
    tell_of_game (self, &score);
  return score;
}

BridgeLuck
bridge_finish_get_luck (const BridgeFinish *self)
{
  const guint unlucky = self->attempts - (self->won ? 1 : 0) - self->slips;
  const guint reached =
      self->won ? bridge_finish_get_length (self) : strcspn (self->trail.steps, "-");

  return (BridgeLuck){ reached, reached - MIN (unlucky, reached), unlucky, self->slips };
}

BridgeTrouble
bridge_finish_find_trouble (const BridgeFinish *self)
{
  BridgeTrouble trouble = { .hinted = self->hinted };

  for (const char *step = self->trail.steps; *step != '\0'; step++)
    if (*step == BRIDGE_FOOTPRINT_UNLUCKY || *step == BRIDGE_FOOTPRINT_SLIPPED)
      trouble.fell |= bridge_bit (step - self->trail.steps);
  return trouble;
}

BridgeMap
bridge_finish_get_last_attempt (const BridgeFinish *self)
{
  g_autoptr (Bridge) bridge = bridge_new_from_number (self->bridge, NULL);

  if (self->won)
    return bridge_map_up_to (bridge, bridge_get_length (bridge));

  return self->fell_at > 0 ? bridge_map_up_to (bridge, self->fell_at - 1) : (BridgeMap){ 0 };
}
