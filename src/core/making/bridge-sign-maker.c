/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "making/bridge-sign-maker.h"

#include "making/bridge-sign-draft.h"
#include "making/bridge-sign-flaws.h"

enum {
  DRAFTS_FOR_A_FLAW = 64,
  MOST_DRAFTS = 512,
};

typedef struct {
  BridgeSignDeck deck;
  BridgeSigns best;
  guint fewest_flaws;
} Contest;

static BridgeGrade
find_lowest_grade (BridgeSides path)
{
  return bridge_sides_allow_giveaway (path) ? BRIDGE_GRADE_EASY : BRIDGE_GRADE_MEDIUM;
}

static void
enter_draft (Contest *contest)
{
  bridge_sign_deck_shuffle (&contest->deck);

  const BridgeSigns draft = bridge_signs_draft (&contest->deck);
  if (draft.grade != contest->deck.grade)
    return;

  const guint flaws = bridge_signs_count_flaws (&draft, contest->deck.path);
  if (flaws < contest->fewest_flaws) {
    contest->best = draft;
    contest->fewest_flaws = flaws;
  }
}

/* The longer it takes, the more flaws are forgiven. The lowest grade has none to fall back on, so
 * it goes on until it has a riddle. */
static gboolean
is_over (const Contest *contest)
{
  const BridgeSignDeck *deck = &contest->deck;

  if (contest->best.grade == BRIDGE_GRADE_NONE && deck->grade == find_lowest_grade (deck->path))
    return FALSE;

  return contest->fewest_flaws <= deck->n_shuffles / DRAFTS_FOR_A_FLAW ||
         deck->n_shuffles >= MOST_DRAFTS;
}

static BridgeSigns
make_at_most (BridgeSides path, BridgeGrade grade)
{
  Contest contest = { .fewest_flaws = G_MAXUINT };

  bridge_sign_deck_init (&contest.deck, path, grade);
  while (!is_over (&contest))
    enter_draft (&contest);

  return contest.best.grade == grade ? contest.best : make_at_most (path, grade - 1);
}

BridgeSigns
bridge_signs_make (const Bridge *bridge, BridgeGrade grade)
{
  const BridgeSides path = bridge_sides_of_path (bridge);

  g_return_val_if_fail (bridge_get_length (bridge) >= BRIDGE_MIN_RIDDLE_LENGTH, (BridgeSigns){ 0 });
  g_return_val_if_fail (grade > BRIDGE_GRADE_NONE && grade < BRIDGE_N_GRADES, (BridgeSigns){ 0 });

  return make_at_most (path, MAX (grade, find_lowest_grade (path)));
}
