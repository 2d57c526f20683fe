/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who wins between friends, and when nobody does. */

#include "games.h"
#include "share/bridge-comparison.h"

#define PLAIN(n, ...)                                                    \
  {                                                                      \
    .attempts = (n), .won = TRUE, .kind = BRIDGE_KIND_PLAIN, __VA_ARGS__ \
  }
#define RIDDLE(n, h, s)                                                                   \
  {                                                                                       \
    .attempts = (n), .won = TRUE, .kind = BRIDGE_KIND_RIDDLE, .grade = BRIDGE_GRADE_HARD, \
    .hints = (h), .seconds = (s)                                                          \
  }
#define GIVEN_UP(n)                                                         \
  {                                                                         \
    .attempts = (n), .kind = BRIDGE_KIND_RIDDLE, .grade = BRIDGE_GRADE_HARD \
  }
#define RUN(n, ...)                                                     \
  {                                                                     \
    .attempts = 1, .kind = BRIDGE_KIND_RUN, .longest = (n), __VA_ARGS__ \
  }

#define WIN "You win!"
#define LOSS "Your friend wins this one."
#define TIE "It is a tie!"

static void
test_verdicts (void)
{
  static const struct {
    BridgeScore own;
    BridgeScore theirs[4];
    const char *verdict;
  } cases[] = {
    { PLAIN (2), { { 0 } }, NULL },
    { PLAIN (2), { PLAIN (3) }, WIN },
    { PLAIN (3), { PLAIN (2) }, LOSS },
    { RIDDLE (1, 1, 900), { RIDDLE (3, 0, 10) }, WIN },
    { RIDDLE (1, 2, 10), { RIDDLE (2, 0, 900) }, LOSS },
    { RIDDLE (1, 1, 59), { RIDDLE (2, 0, 60) }, WIN },
    { RIDDLE (2, 0, 61), { RIDDLE (1, 1, 60) }, LOSS },
    { RIDDLE (1, 1, 60), { RIDDLE (2, 0, 60) }, TIE },
    { RIDDLE (9, 9, 900), { GIVEN_UP (1) }, WIN },
    { GIVEN_UP (5), { GIVEN_UP (1) }, TIE },
    { RUN (9), { RUN (8) }, WIN },
    { RUN (0), { RUN (3) }, LOSS },
    { PLAIN (3), { PLAIN (1, .replay = TRUE) }, "Nobody wins: your friend knew the path already." },
    { PLAIN (1, .replay = TRUE), { PLAIN (3) }, "Nobody wins: you knew the path already." },
    { RUN (5), { RUN (9, .assisted = TRUE) }, "Nobody wins: your friend was shown known panes." },
    { RUN (9, .assisted = TRUE), { RUN (5), RUN (4) }, "Nobody wins: you were shown known panes." },
    { RIDDLE (1, 0, 9), { PLAIN (5) }, "Nobody wins: your friend played without signs." },
    { PLAIN (5), { RIDDLE (1, 0, 9) }, "Nobody wins: your friend had signs that you did not." },
    { PLAIN (3), { PLAIN (2), PLAIN (3), PLAIN (4) }, "Your place: 2 of 4" },
    { PLAIN (3), { PLAIN (1, .replay = TRUE), PLAIN (4) }, "Your place: 1 of 2" },
    { RIDDLE (1, 0, 9),
      { PLAIN (2), PLAIN (4) },
      "Nobody wins: no friend played it on the same terms." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    BridgeFriends friends = { 0 };

    for (const BridgeScore *score = cases[i].theirs; score->attempts > 0; score++)
      friends.scores[friends.count++] = *score;
    g_test_message ("case %" G_GSIZE_FORMAT, i);
    assert_taken_text (bridge_comparison_give_verdict (&cases[i].own, &friends), cases[i].verdict);
  }
}

static void
test_score_to_beat (void)
{
  const BridgeChallenge riddle = { BRIDGE_KIND_RIDDLE, .grade = BRIDGE_GRADE_HARD };
  const char *const texts[] = { NULL, "Your friend: 1 attempt · without signs",
                                "Your friend: Falls: 1 · Hints: 2 · Time: 1:01",
                                "Best of your friends: Falls: 0 · Hints: 1 · Time: 1:00:00" };
  BridgeFriends friends = { 0, { PLAIN (1), RIDDLE (2, 2, 61), RIDDLE (1, 1, 3600) } };

  for (; friends.count < G_N_ELEMENTS (texts); friends.count++)
    assert_taken_text (bridge_comparison_describe_best (&riddle, &friends), texts[friends.count]);
}

static void
test_order_of_places (void)
{
  const BridgeChallenge riddle = { BRIDGE_KIND_RIDDLE, .grade = BRIDGE_GRADE_HARD };
  const BridgeFriends came = { 6,
                               { PLAIN (9), GIVEN_UP (1), RIDDLE (2, 2, 61), PLAIN (1),
                                 RIDDLE (2, 0, 99), RIDDLE (1, 1, 70) } };
  const BridgeFriends sorted = bridge_comparison_sort (&riddle, came);
  const guint order[] = { 5, 4, 2, 1, 0, 3 };

  for (guint i = 0; i < came.count; i++)
    g_assert_true (bridge_score_equal (&sorted.scores[i], &came.scores[order[i]]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/comparison/verdicts", test_verdicts);
  g_test_add_func ("/comparison/score-to-beat", test_score_to_beat);
  g_test_add_func ("/comparison/order-of-places", test_order_of_places);
  return g_test_run ();
}
