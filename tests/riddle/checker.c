/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "checker.h"

#include <string.h>

/* A letter for each step: U, D, or a dot while it is open. */
typedef struct {
  char at[BRIDGE_MAX_LENGTH + 1];
} Board;

typedef struct {
  int count;
  Board boards[64];
} Boards;

static Board
put (Board board, BridgeSides sides)
{
  for (int i = 0; i < BRIDGE_MAX_LENGTH; i++)
    if (sides.steps >> i & 1)
      board.at[i] = sides.upper >> i & 1 ? 'U' : 'D';
  return board;
}

static gboolean
is_open (const Board *board, guint32 steps)
{
  for (int i = 0; i < BRIDGE_MAX_LENGTH; i++)
    if (steps >> i & 1 && board->at[i] != '.')
      return FALSE;
  return TRUE;
}

static gboolean
has (const Board *board, BridgeSides sides)
{
  const Board with = put (*board, sides);

  return strcmp (with.at, board->at) == 0;
}

/* Every way to give the sign's open steps a side. */
static Boards
fill (Board board, const BridgeSign *sign)
{
  Boards all = { 1, { board } };

  for (guint step = sign->first; step <= sign->last; step++) {
    const int count = board.at[step] == '.' ? all.count : 0;

    for (int i = 0; i < count; i++) {
      all.boards[i].at[step] = 'U';
      all.boards[count + i] = all.boards[i];
      all.boards[count + i].at[step] = 'D';
    }
    all.count += count;
  }
  return all;
}

static guint32
units_of (const BridgeSign *sign, BridgeSignKind kind)
{
  guint32 units = 0;

  for (guint step = sign->first; step < sign->last + (kind != BRIDGE_SIGN_TURNS); step++)
    units |= 1U << step;
  return units;
}

/* How many settled steps of these, from @first on, are like it. */
static guint
stretch_from (const Board *board, guint32 steps, int first)
{
  int end = first;

  while (steps >> end & 1 && board->at[end] != '.' && board->at[end] == board->at[first])
    end++;
  return end - first;
}

static guint
tally (const Board *board, BridgeSignKind kind, guint32 units)
{
  guint sum = 0;

  for (int i = 0; i < BRIDGE_MAX_LENGTH; i++)
    if (kind == BRIDGE_SIGN_STRETCH)
      sum = MAX (sum, stretch_from (board, units, i));
    else if (units >> i & 1)
      sum += kind == BRIDGE_SIGN_UPPER ? board->at[i] == 'U' : board->at[i] != board->at[i + 1];
  return sum;
}

static gboolean
comes_to (const Board *board, BridgeAmount amount, guint32 units)
{
  const guint sum = tally (board, amount.kind, units);

  if (amount.bound == BRIDGE_EXACTLY)
    return sum == amount.number;
  return amount.bound == BRIDGE_AT_LEAST ? sum >= amount.number : sum <= amount.number;
}

static Boards
sift (Boards all, BridgeAmount amount, guint32 units)
{
  Boards kept = { 0 };

  for (int i = 0; i < all.count; i++)
    if (comes_to (&all.boards[i], amount, units))
      kept.boards[kept.count++] = all.boards[i];
  return kept;
}

static Boards
meet (Board board, const BridgeSign *sign)
{
  return sift (fill (board, sign), (BridgeAmount){ sign->kind, sign->number, BRIDGE_EXACTLY },
               units_of (sign, sign->kind));
}

static gboolean
always (Boards all, BridgeAmount amount, guint32 units)
{
  return all.count > 0 && sift (all, amount, units).count == all.count;
}

static gboolean
forces (Boards all, const Board *before, BridgeSides sides)
{
  for (int i = 0; i < all.count; i++)
    if (!has (&all.boards[i], sides))
      return FALSE;
  return all.count > 0 && sides.steps != 0 && is_open (before, sides.steps);
}

/* Whether both ends of a sign of turns have sides, and those that its number asks for or not. */
static gboolean
has_ends (const Board *board, const BridgeSign *sign, gboolean fitting)
{
  const char first = board->at[sign->first];
  const char last = board->at[sign->last];

  return sign->kind == BRIDGE_SIGN_TURNS && first != '.' && last != '.' &&
         ((first != last) == (sign->number % 2 == 1)) == fitting;
}

static gboolean
turns_wherever_open (const Board *board, const BridgeSign *sign)
{
  const Boards ways = meet (*board, sign);

  for (guint i = sign->first; i < sign->last; i++)
    if ((board->at[i] == '.' || board->at[i + 1] == '.') &&
        !always (ways, (BridgeAmount){ BRIDGE_SIGN_TURNS, 1, BRIDGE_EXACTLY }, 1U << i))
      return FALSE;
  return TRUE;
}

/* The other side of each step is too long at once, or the places are all that there are. */
static gboolean
stretches (const Board *board, const BridgeSign *sign, const BridgeLink *link)
{
  const guint32 steps = units_of (sign, sign->kind);
  const Boards ways = meet (*board, sign);
  guint32 places = 0;
  guint32 stops = 0;

  for (int step = 0; step < BRIDGE_MAX_LENGTH; step++) {
    const Board other =
        put (*board, (BridgeSides){ link->sides.steps & 1U << step, ~link->sides.upper });

    stops |= (guint32) (tally (&other, sign->kind, steps) > sign->number) << step;
    for (int i = 0; i < ways.count; i++)
      places |= (guint32) (stretch_from (&ways.boards[i], steps, step) == sign->number) << step;
  }
  return link->claim == BRIDGE_CLAIM_FULL
             ? stops == link->sides.steps
             : link->claim == BRIDGE_CLAIM_SHORT && places == link->places;
}

static gboolean
follows (const Board *board, const BridgeSign *sign, const BridgeLink *link)
{
  const Board after = put (*board, link->sides);
  const BridgeAmount all_of_it = { sign->kind, sign->number,
                                   link->claim == BRIDGE_CLAIM_FULL ? BRIDGE_AT_LEAST
                                                                    : BRIDGE_AT_MOST };

  if (!has (board, link->given) || !forces (meet (*board, sign), board, link->sides))
    return FALSE;
  if (sign->kind == BRIDGE_SIGN_STRETCH)
    return stretches (board, sign, link);
  if (link->claim == BRIDGE_CLAIM_SHORT && sign->kind == BRIDGE_SIGN_TURNS &&
      !turns_wherever_open (board, sign))
    return FALSE;
  if (link->claim == BRIDGE_CLAIM_ENDS)
    return has_ends (&after, sign, TRUE) &&
           (link->sides.steps == 1U << sign->first || link->sides.steps == 1U << sign->last);
  return (link->claim == BRIDGE_CLAIM_FULL || link->claim == BRIDGE_CLAIM_SHORT) &&
         always (fill (*board, sign), all_of_it, units_of (sign, sign->kind));
}

static gboolean
breaks (Board board, const BridgeSign *sign, const BridgeLink *link)
{
  const BridgeAmount amount = link->amount;

  board = put (board, link->sides);
  if (link->claim == BRIDGE_CLAIM_ASTRAY)
    return sign->kind == BRIDGE_SIGN_STRETCH ? meet (board, sign).count == 0
                                             : has_ends (&board, sign, FALSE);

  const Board example = put (board, link->given);
  if (link->given.steps != 0 &&
      (!is_open (&board, link->given.steps) ||
       tally (&example, sign->kind, units_of (sign, sign->kind)) != amount.number))
    return FALSE;
  return link->claim == BRIDGE_CLAIM_BREAKS && amount.kind == sign->kind &&
         always (fill (board, sign), amount, units_of (sign, sign->kind)) &&
         ((amount.number > sign->number && amount.bound != BRIDGE_AT_MOST) ||
          (amount.number < sign->number && amount.bound != BRIDGE_AT_LEAST));
}

static const char *
check_one_sign (const BridgeReason *reason, const BridgeSigns *signs, Board board)
{
  const BridgeLink *link = &reason->links[0];
  const BridgeSign *sign = &signs->signs[link->sign];
  const gboolean turns = sign->kind == BRIDGE_SIGN_TURNS;
  const gboolean is_named[BRIDGE_N_TECHNIQUES] = {
    [BRIDGE_TECHNIQUE_COUNT] = sign->kind == BRIDGE_SIGN_UPPER,
    [BRIDGE_TECHNIQUE_STRAIGHT] = turns && link->claim == BRIDGE_CLAIM_FULL,
    [BRIDGE_TECHNIQUE_ZIGZAG] = turns && link->claim == BRIDGE_CLAIM_SHORT,
    [BRIDGE_TECHNIQUE_ENDS] = link->claim == BRIDGE_CLAIM_ENDS,
    [BRIDGE_TECHNIQUE_STRETCH] = sign->kind == BRIDGE_SIGN_STRETCH,
  };

  if (reason->n_links != 1 || !is_named[reason->technique])
    return "it is not its technique";
  return follows (&board, sign, link) ? NULL : "its sides do not follow";
}

/* Whether the steps can be put in twos that differ in every way of the sign. */
static gboolean
pair_off (const Boards *ways, guint32 steps)
{
  const int one = g_bit_nth_lsf (steps, -1);

  for (int other = g_bit_nth_lsf (steps, one); other >= 0; other = g_bit_nth_lsf (steps, other)) {
    const guint32 pair = 1U << one | 1U << other;

    if (always (*ways, (BridgeAmount){ BRIDGE_SIGN_UPPER, 1, BRIDGE_EXACTLY }, pair) &&
        pair_off (ways, steps & ~pair))
      return TRUE;
  }
  return steps == 0;
}

static const char *
check_part (const BridgeLink *lent, const BridgeSign *lender, BridgeSignKind kind, Board board)
{
  const Boards ways = meet (board, lender);
  const gboolean pairs = lender->kind != kind;

  if (lent->claim != (pairs ? BRIDGE_CLAIM_PAIRS : BRIDGE_CLAIM_SHARES) ||
      lent->amount.kind != kind)
    return "it lends another kind";
  if ((lent->units & ~units_of (lender, kind)) != 0 || !always (ways, lent->amount, lent->units))
    return "the sign does not give that amount";
  if (!has (&board, lent->given))
    return "it cites a step that is not settled so";
  return pairs && !pair_off (&ways, lent->units | lent->units << (kind == BRIDGE_SIGN_TURNS))
             ? "the steps do not pair off"
             : NULL;
}

static const char *
check_loan (const BridgeReason *reason, const BridgeSigns *signs, Board board)
{
  const BridgeLink *left = &reason->links[reason->n_links - 1];
  const BridgeSign *sign = &signs->signs[left->sign];
  guint32 units = left->units;
  guint sum = left->amount.number;
  gboolean pairs = FALSE;

  for (const BridgeLink *lent = reason->links; lent < left; lent++) {
    const char *fault = check_part (lent, &signs->signs[lent->sign], sign->kind, board);

    if (fault != NULL)
      return fault;
    if ((lent->units & units) != 0 ||
        (lent->amount.bound == BRIDGE_AT_LEAST && left->amount.bound != BRIDGE_AT_MOST) ||
        (lent->amount.bound == BRIDGE_AT_MOST && left->amount.bound != BRIDGE_AT_LEAST))
      return "the parts do not add up";
    units |= lent->units;
    sum += lent->amount.number;
    pairs |= lent->claim == BRIDGE_CLAIM_PAIRS;
  }
  if (reason->n_links < 2 || sign->kind == BRIDGE_SIGN_STRETCH ||
      left->claim != BRIDGE_CLAIM_LEAVES || pairs != (reason->technique == BRIDGE_TECHNIQUE_PAIRS))
    return "it is not its technique";
  if (units != units_of (sign, sign->kind) || sum != sign->number ||
      left->amount.kind != sign->kind || !has (&board, left->given))
    return "that is not what is left";
  return forces (sift (fill (board, sign), left->amount, left->units), &board, left->sides)
             ? NULL
             : "its sides do not follow";
}

static gboolean
has_case (const BridgeLink *cases, int count, const Board *board, const Board *way)
{
  for (int i = 0; i < count; i++) {
    const Board tried = put (*board, cases[i].sides);

    if (strcmp (tried.at, way->at) == 0)
      return TRUE;
  }
  return FALSE;
}

static const char *
check_cases (const BridgeLink *split, int count, const BridgeSigns *signs, Board board)
{
  const Boards ways = meet (board, &signs->signs[split->sign]);

  if (split->claim != BRIDGE_CLAIM_SPLITS || ways.count != count || count < 2 ||
      (int) split->cases != count ||
      (split->units != 0 && !always (ways, split->amount, split->units)))
    return "the ways are miscounted";
  for (int i = 0; i < count; i++) {
    if (!has_case (split + 1, count, &board, &ways.boards[i]))
      return "a way is left out";
    if (!breaks (board, &signs->signs[split[i + 1].sign], &split[i + 1]))
      return "a way breaks no sign";
  }
  return NULL;
}

static const char *
check_refutation (const BridgeReason *reason, const BridgeSigns *signs, Board board)
{
  const BridgeLink *link = &reason->links[0];
  const BridgeLink *last = &reason->links[reason->n_links - 1];
  const BridgeSides supposed = link->sides;

  if (link->claim != BRIDGE_CLAIM_SUPPOSE || __builtin_popcount (supposed.steps) != 1 ||
      !is_open (&board, supposed.steps) ||
      memcmp (&supposed, &reason->supposed, sizeof supposed) != 0)
    return "it does not suppose one open step";
  if (last->claim != BRIDGE_CLAIM_REFUTED || last->sides.steps != supposed.steps ||
      last->sides.upper != (supposed.upper ^ supposed.steps))
    return "it does not conclude the opposite";

  for (board = put (board, link++->sides);
       link < last && follows (&board, &signs->signs[link->sign], link); link++)
    board = put (board, link->sides);
  if (reason->technique == BRIDGE_TECHNIQUE_CASES)
    return check_cases (link, (int) (last - link) - 1, signs, board);
  return link + 1 == last && link->sides.steps == 0 &&
                 breaks (board, &signs->signs[link->sign], link)
             ? NULL
             : "no sign breaks";
}

const char *
checker_find_fault (const BridgeReason *reason, const BridgeSigns *signs, BridgeSides settled)
{
  const Board board = put ((Board){ "...................." }, settled);
  guint32 used = 0;

  if (reason->technique == BRIDGE_TECHNIQUE_NONE || reason->n_links == 0)
    return "there is no reason";
  for (guint i = 0; i < reason->n_links; i++)
    if (reason->links[i].claim != BRIDGE_CLAIM_SUPPOSE &&
        reason->links[i].claim != BRIDGE_CLAIM_REFUTED)
      used |= 1U << reason->links[i].sign;
  if (used != reason->signs || used >> (signs->count - 1) > 1)
    return "those are not its signs";
  if (memcmp (&reason->conclusion, &reason->links[reason->n_links - 1].sides,
              sizeof (BridgeSides)) != 0)
    return "that is not its conclusion";
  if (reason->technique == BRIDGE_TECHNIQUE_STRETCH)
    return check_one_sign (reason, signs, board);
  if (reason->technique >= BRIDGE_TECHNIQUE_SUPPOSE)
    return check_refutation (reason, signs, board);
  return reason->technique >= BRIDGE_TECHNIQUE_SUBTRACT ? check_loan (reason, signs, board)
                                                        : check_one_sign (reason, signs, board);
}
