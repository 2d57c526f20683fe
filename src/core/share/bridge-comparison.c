/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "share/bridge-comparison.h"

#include <glib/gi18n.h>

#include "typed/bridge-words.h"

typedef enum {
  FAIR,
  REPLAY,
  ASSISTED,
  NO_SIGNS,
  OTHER_SIGNS,
} Fairness;

static const struct {
  const char *tag;
  const char *verdict;
} reasons[] = {
  /* Translators: the short ones follow a friend's score, and say why it is not compared. */
  [REPLAY] = { N_ ("a replay"), N_ ("Nobody wins: your friend knew the path already.") },
  [ASSISTED] = { N_ ("known panes shown"), N_ ("Nobody wins: your friend was shown known panes.") },
  [NO_SIGNS] = { N_ ("without signs"), N_ ("Nobody wins: your friend played without signs.") },
  [OTHER_SIGNS] = { N_ ("with other signs"),
                    N_ ("Nobody wins: your friend had signs that you did not.") },
};

static Fairness
judge (const BridgeScore *theirs, BridgeGrade grade)
{
  if (theirs->grade != grade)
    return theirs->grade == BRIDGE_GRADE_NONE ? NO_SIGNS : OTHER_SIGNS;
  if (theirs->replay)
    return REPLAY;
  return theirs->assisted ? ASSISTED : FAIR;
}

static BridgeFriends
keep_fair (const BridgeFriends *friends, BridgeGrade grade)
{
  BridgeFriends fair = { 0 };

  for (guint i = 0; i < friends->count; i++)
    if (judge (&friends->scores[i], grade) == FAIR)
      fair.scores[fair.count++] = friends->scores[i];
  return fair;
}

static const char *
name_winner (const BridgeScore *own, const BridgeScore *theirs)
{
  const Fairness fairness = judge (theirs, own->grade);

  if (fairness != FAIR)
    return _ (reasons[fairness].verdict);
  if (bridge_score_compare (own, theirs) == 0)
    return _ ("It is a tie!");
  return bridge_score_compare (own, theirs) > 0 ? _ ("You win!") : _ ("Your friend wins this one.");
}

/* Equal scores share a place. */
static char *
give_place (const BridgeScore *own, const BridgeFriends *fair)
{
  guint place = 1;

  if (fair->count == 0)
    return g_strdup (_ ("Nobody wins: no friend played it on the same terms."));

  for (guint i = 0; i < fair->count; i++)
    place += bridge_score_compare (own, &fair->scores[i]) < 0 ? 1 : 0;
  /* Translators: the player's rank, and how many were ranked, the player included. */
  return g_strdup_printf (_ ("Your place: %u of %u"), place, fair->count + 1);
}

char *
bridge_comparison_give_verdict (const BridgeScore *own, const BridgeFriends *friends)
{
  const BridgeFriends fair = keep_fair (friends, own->grade);

  if (friends->count == 0)
    return NULL;
  if (own->replay || own->assisted)
    return g_strdup (own->replay ? _ ("Nobody wins: you knew the path already.")
                                 : _ ("Nobody wins: you were shown known panes."));
  return friends->count == 1 ? g_strdup (name_winner (own, friends->scores))
                             : give_place (own, &fair);
}

char *
bridge_comparison_describe_friend (const BridgeChallenge *challenge, const BridgeScore *theirs)
{
  const Fairness fairness = judge (theirs, challenge->grade);

  return bridge_join_phrases (bridge_score_describe (theirs), " · ",
                              fairness != FAIR ? g_strdup (_ (reasons[fairness].tag)) : NULL);
}

static int
compare_places (gconstpointer one, gconstpointer other, gpointer challenge)
{
  const BridgeGrade grade = ((const BridgeChallenge *) challenge)->grade;
  const gboolean is_fair = judge (one, grade) == FAIR;

  if (is_fair != (judge (other, grade) == FAIR))
    return is_fair ? -1 : 1;
  return is_fair ? bridge_score_compare (other, one) : 0;
}

BridgeFriends
bridge_comparison_sort (const BridgeChallenge *challenge, BridgeFriends friends)
{
  g_autoptr (GArray) scores = g_array_new (FALSE, FALSE, sizeof (BridgeScore));

  g_array_append_vals (scores, friends.scores, friends.count);
  g_array_sort_with_data (scores, compare_places, (gpointer) challenge);
  for (guint i = 0; i < friends.count; i++)
    friends.scores[i] = g_array_index (scores, BridgeScore, i);
  return friends;
}

char *
bridge_comparison_describe_best (const BridgeChallenge *challenge, const BridgeFriends *friends)
{
  const BridgeFriends fair =
      bridge_comparison_sort (challenge, keep_fair (friends, challenge->grade));

  if (friends->count == 0)
    return NULL;

  g_autofree char *score = bridge_comparison_describe_friend (
      challenge, fair.count > 0 ? fair.scores : &friends->scores[friends->count - 1]);

  /* Translators: in these two, %s is a score such as "3 attempts". */
  return g_strdup_printf (fair.count > 1 ? _ ("Best of your friends: %s") : _ ("Your friend: %s"),
                          score);
}
