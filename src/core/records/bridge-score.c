/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "records/bridge-score.h"

#include <glib/gi18n.h>

#include "typed/bridge-words.h"

/**
 * A step with both bad luck and a slip shows the slip.
 *
 * Returns: its footprints so far
 */
BridgeTrail
bridge_trail_of_game (const BridgeGame *game)
{
  BridgeTrail self = { "" };

  for (guint step = 0; step < bridge_game_get_length (game); step++)
    self.steps[step] = step < bridge_game_get_known_steps (game) ? BRIDGE_FOOTPRINT_RIGHT
                                                                 : BRIDGE_FOOTPRINT_UNREACHED;
  for (guint i = 0; i < bridge_game_get_n_falls (game); i++) {
    const BridgeFall fall = bridge_game_get_fall (game, i);

    self.steps[fall.step] = fall.slip ? BRIDGE_FOOTPRINT_SLIPPED : BRIDGE_FOOTPRINT_UNLUCKY;
  }
  return self;
}

/**
 * @letters: one for each step
 *
 * Returns: whether @letters are up to 20 footprints, with the unreached ones last
 */
gboolean
bridge_trail_parse (const char *letters, BridgeTrail *trail)
{
  const gsize reached = strspn (letters, "oxs");

  return letters[reached + strspn (letters + reached, "-")] == '\0' &&
         g_strlcpy (trail->steps, letters, sizeof trail->steps) < sizeof trail->steps;
}

guint
bridge_trail_count (const BridgeTrail *self, BridgeFootprint footprint)
{
  guint count = 0;

  for (const char *step = self->steps; *step != '\0'; step++)
    count += *step == (char) footprint;
  return count;
}

/* Each marked step cost a fall, and only a slip can hide more. The first fall is never a slip. */
static gboolean
explains_falls (const BridgeTrail *trail, guint falls)
{
  const guint unlucky = bridge_trail_count (trail, BRIDGE_FOOTPRINT_UNLUCKY);
  const guint slipped = bridge_trail_count (trail, BRIDGE_FOOTPRINT_SLIPPED);

  return slipped == 0 ? falls == unlucky : falls >= slipped + MAX (unlucky, 1);
}

/* A game that was lost never got past its furthest step. */
static gboolean
explains_ending (const BridgeTrail *trail, gboolean won)
{
  const gsize reached = strcspn (trail->steps, "-");

  if (won)
    return trail->steps[reached] == '\0';
  return reached > 0 && trail->steps[reached - 1] != BRIDGE_FOOTPRINT_RIGHT;
}

/** Returns: whether some game on a bridge of this length ends with it */
gboolean
bridge_score_is_possible (const BridgeScore *self, guint length)
{
  if (self->attempts == 0 || self->trail.steps[0] == '\0')
    return self->attempts > 0;
  return strlen (self->trail.steps) == length && explains_ending (&self->trail, self->won) &&
         explains_falls (&self->trail, bridge_score_get_falls (self));
}

static int
prefer_lower (guint one, guint other)
{
  return (one < other) - (one > other);
}

/**
 * @other: another, on the same terms
 *
 * A hint costs as much as a fall, and time settles a tie. Two who both gave up are level.
 *
 * Returns: more than 0 if @one is better, less if it is worse, or 0
 */
int
bridge_score_compare (const BridgeScore *one, const BridgeScore *other)
{
  const int by_cost = prefer_lower (one->attempts + one->hints, other->attempts + other->hints);

  if (one->kind == BRIDGE_KIND_RUN)
    return prefer_lower (other->longest, one->longest);
  if (!one->won || !other->won)
    return one->won - other->won;

  return by_cost != 0 ? by_cost : prefer_lower (one->seconds, other->seconds);
}

gboolean
bridge_score_equal (const BridgeScore *one, const BridgeScore *other)
{
  return one->kind == other->kind && one->attempts == other->attempts && one->won == other->won &&
         one->replay == other->replay && one->assisted == other->assisted &&
         one->grade == other->grade && one->hints == other->hints &&
         one->seconds == other->seconds && one->longest == other->longest &&
         g_str_equal (one->trail.steps, other->trail.steps);
}

guint
bridge_score_get_falls (const BridgeScore *self)
{
  return self->attempts - (self->won ? 1 : 0);
}

static char *
describe_attempts (guint n, gboolean won)
{
  if (!won)
    return g_strdup_printf (ngettext ("Gave up after %u attempt", "Gave up after %u attempts", n),
                            n);

  return g_strdup_printf (ngettext ("%u attempt", "%u attempts", n), n);
}

char *
bridge_score_describe (const BridgeScore *self)
{
  g_autofree char *time = bridge_format_time (self->seconds);

  if (self->kind == BRIDGE_KIND_RUN)
    return bridge_describe_length (self->longest);
  if (self->kind == BRIDGE_KIND_PLAIN || !self->won)
    return describe_attempts (self->attempts, self->won);

  /* Translators: the score of a riddle. %s is a time such as 2:31. */
  return g_strdup_printf (_ ("Falls: %u · Hints: %u · Time: %s"), bridge_score_get_falls (self),
                          self->hints, time);
}
