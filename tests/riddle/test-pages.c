/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words and pictures of reasons, and the walkthrough. */

#include "notation.h"
#include "plays.h"
#include "reasons/bridge-finder.h"

static char *
write_sides (BridgeSides sides, guint length)
{
  char *letters = g_strnfill (length, '.');

  for (guint step = 0; step < length; step++)
    if (sides.steps >> step & 1)
      letters[step] = sides.upper >> step & 1 ? 'U' : 'D';
  return letters;
}

/* A line for each page: its ghosts, with ? if they are supposed, its sign, with ! if that breaks.
 */
static char *
write_pages (const char *notation, const char *settled)
{
  BridgeSigns signs = signs_from_text (strlen (settled), notation);
  const BridgePosition position = { &signs, sides_from_text (settled) };
  g_autoptr (BridgeBooklet) booklet = bridge_booklet_new ();
  GString *text = g_string_new (NULL);

  signs.grade = BRIDGE_GRADE_HARD;

  const BridgeReason reason = bridge_reason_find (position);
  bridge_booklet_add_links (booklet, &reason, position);
  for (guint i = 0; i < booklet->pages->len; i++) {
    const BridgePage *page = bridge_booklet_get_page (booklet, i);
    g_autofree char *ghosts = write_sides (page->ghosts, signs.length);
    g_autofree char *lit = text_of_signs (&signs, page->lit);

    g_string_append_printf (text, "%s%s [%s%s] %s\n", ghosts, page->supposing ? "?" : "", lit,
                            page->broken != 0 ? "!" : "", page->text);
  }
  return g_string_free (text, FALSE);
}

static void
test_sentences (void)
{
  static const char *const cases[][3] = {
    { "u1-4:1", ".U..",
      "D.DD [u1-4:1] Steps 1 to 4 already have their 1 upper, so steps 1, 3 and 4 are lower.\n" },
    { "u1-4:3", "D...",
      ".UUU [u1-4:3] Steps 1 to 4 need every open step to reach 3 upper, so steps 2 to 4 are upper.\n" },
    { "t1-4:1", "UD..",
      "..DD [t1-4:1] The marks in steps 1 to 4 use up their 1 turn, so the rest goes straight: steps 3 and 4 are lower.\n" },
    { "t1-4:3", "U...",
      ".DUD [t1-4:3] Steps 1 to 4 reach 3 turns only by turning at every chance left, so steps 2 and 4 are lower and step 3 is upper.\n" },
    { "t1-5:2", "....D",
      "D.... [t1-5:2] Steps 1 to 5 have 2 turns, an even number, so their ends are alike: as step 5 is lower, step 1 is lower.\n" },
    { "s1-5:2", "U.U..",
      ".D... [s1-5:2] Steps 1 to 5 allow at most 2 in a row. To keep a longer stretch from forming, step 2 is lower.\n" },
    { "s1-5:3", "UD.U.",
      "..U.U [s1-5:3] Steps 1 to 5 need 3 in a row, and no more. That fits only at steps 3 to 5, so steps 3 and 5 are upper.\n" },
    { "s1-4:3", "D...",
      "...U [s1-4:3] Steps 1 to 4 need 3 in a row, and no more. That fits only at steps 1 to 3 or steps 2 to 4, and in each case step 4 is upper.\n" },
    { "t1-4:3 s1-6:2", "....DU",
      "D.....? [t1-4:3] In steps 1 to 4, one mark forces others, so try one: suppose step 1 is lower.\n"
      "DUDU..? [t1-4:3] Steps 1 to 4 reach 3 turns only by turning at every chance left, so steps 2 and 4 are upper and step 3 is lower.\n"
      "DUDU..? [s1-6:2!] But then steps 1 to 6 have no place for exactly 2 in a row.\n"
      "U..... [] So that guess was wrong: step 1 is upper.\n" },
    { "u1-3:2 u2-3:1", "...",
      "... [u1-3:2 u2-3:1] Steps 2 to 3 have 1 upper, and they lie within the longer sign.\n"
      "U.. [u1-3:2] Taking 1 upper from the 2 upper of steps 1 to 3 leaves 1 upper for step 1, so step 1 is upper.\n" },
    { "u1-3:1 u2-4:2", "....",
      ".... [u1-3:1 u2-4:2] Steps 2 to 4 have 2 upper, with at most 1 upper outside the shared part, which leaves at least 1 upper for steps 2 and 3.\n"
      "D... [u1-3:1] Taking at least 1 upper from the 1 upper of steps 1 to 3 leaves no upper for step 1, so step 1 is lower.\n" },
    { "u1-4:2 t1-3:1", "...U",
      ".... [t1-3:1] Steps 1 to 3 have 1 turn, an odd number, so steps 1 and 3 differ, and have 1 upper either way.\n"
      ".D.. [u1-4:2] Taking 1 upper from the 2 upper of steps 1 to 4 leaves 1 upper, and step 4 is upper already, so step 2 is lower.\n" },
    { "u1-3:1 t1-2:0", "...",
      "U..? [u1-3:1] Steps 1 to 3 have room for just one more upper, so try it: suppose step 1 is upper.\n"
      "UDD? [u1-3:1] Steps 1 to 3 already have their 1 upper, so steps 2 and 3 are lower.\n"
      "UDD? [t1-2:0!] But then steps 1 to 2 have 1 turn, and their sign says no turn.\n"
      "D.. [] So that guess was wrong: step 1 is lower.\n" },
    { "u5-7:2 t1-6:3", ".DD....",
      "......D? [u5-7:2] Steps 5 to 7 need all but one of their open steps upper, so try that one: suppose step 7 is lower.\n"
      "....UUD? [u5-7:2] Steps 5 to 7 need every open step to reach 2 upper, so steps 5 and 6 are upper.\n"
      "U..DUUD? [t1-6:3!] But then, even if step 1 is upper and step 4 is lower, steps 1 to 6 have at most 2 turns, and their sign says 3 turns.\n"
      "......U [] So that guess was wrong: step 7 is upper.\n" },
    { "u1-5:2 t1-5:1", ".....",
      "..U..? [] Suppose step 3 is upper.\n"
      "..U..? [u1-5:2] Then steps 1 to 5 still need 1 upper among steps 1, 2, 4 and 5, which can be done in 4 ways.\n"
      "UDUDD? [t1-5:1!] Case 1: step 1 is upper and steps 2, 4 and 5 are lower. But then steps 1 to 5 have 3 turns, and their sign says 1 turn.\n"
      "DUUDD? [t1-5:1!] Case 2: steps 1, 4 and 5 are lower and step 2 is upper. But then steps 1 to 5 have 2 turns, and their sign says 1 turn.\n"
      "DDUUD? [t1-5:1!] Case 3: steps 1, 2 and 5 are lower and step 4 is upper. But then steps 1 to 5 have 2 turns, and their sign says 1 turn.\n"
      "DDUDU? [t1-5:1!] Case 4: steps 1, 2 and 4 are lower and step 5 is upper. But then steps 1 to 5 have 3 turns, and their sign says 1 turn.\n"
      "..D.. [] So that guess was wrong: step 3 is lower.\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_taken_text (write_pages (cases[i][0], cases[i][1]), cases[i][2]);
}

static guint
count_pages_with (const BridgeBooklet *booklet, const char *text)
{
  guint count = 0;

  for (guint i = 0; i < booklet->pages->len; i++)
    count += strstr (bridge_booklet_get_page (booklet, i)->text, text) != NULL;
  return count;
}

static void
test_walkthrough (void)
{
  const GDate day = date_from_text ("2027-01-02");
  g_autoptr (BridgeRound) round = bridge_round_begin (bridge_challenge_of_day (&day), &day);

  act (round, "H++-Q");

  const BridgeFinish finish = bridge_round_get_finish (round);
  g_autoptr (BridgeRound) walkthrough = bridge_riddle_new_walkthrough (&finish);
  BridgeRiddle *riddle = BRIDGE_RIDDLE (walkthrough);
  const BridgeBooklet *booklet = bridge_riddle_get_booklet (riddle);
  const BridgeSides path =
      bridge_sides_of_path (bridge_game_get_bridge (bridge_round_get_game (round)));

  g_assert_false (bridge_riddle_is_veiled (riddle));
  g_assert_cmpuint (count_pages_with (booklet, "You fell at step 3."), ==, 3);
  g_assert_cmpuint (count_pages_with (booklet, "You took a hint at step"), ==, 3);
  bridge_riddle_turn_pages (riddle, 1000);
  g_assert_true (bridge_sides_include (progress_of (walkthrough).pencil, path));
  while (booklet->at > 0) {
    const BridgeSides later = progress_of (walkthrough).pencil;

    bridge_riddle_turn_pages (riddle, -1);

    const BridgePage page = bridge_riddle_find_page (riddle, bridge_round_get_game (walkthrough));
    g_assert_true (bridge_sides_include (later, progress_of (walkthrough).pencil));
    g_assert_cmphex (progress_of (walkthrough).pencil.steps & page.ghosts.steps, ==, 0);
    g_assert_true (page.supposing || bridge_sides_include (path, page.ghosts));
  }
  g_assert_cmphex (progress_of (walkthrough).pencil.steps, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pages/sentences", test_sentences);
  g_test_add_func ("/pages/walkthrough", test_walkthrough);
  return g_test_run ();
}
