/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Friends' scores: they are kept, and set against the player's first game. */

#include "plays.h"
#include "share/bridge-comparison.h"

typedef struct {
  BridgeFinish recalled;
  BridgeFilings all;
  guint filing; /* the last that any score came to */
  guint filings;
} Pasted;

static Pasted
paste (Shelf *shelf, const char *text)
{
  const Heard *heard = shelf_paste (shelf, text);

  shelf_settle (shelf);
  g_assert_cmpuint (heard->answers, ==, 1);

  Pasted pasted = { heard->recalled, .all = heard->filings };
  for (guint filing = 0; filing < BRIDGE_N_FILINGS; filing++)
    if (pasted.all.counts[filing] > 0) {
      pasted.filing = filing;
      pasted.filings += pasted.all.counts[filing];
    }
  return pasted;
}

static BridgeFriends
friends_on (const Shelf *shelf, const BridgeChallenge *challenge)
{
  return bridge_friend_book_find (
      bridge_ledger_get_friends (bridge_session_get_ledger (shelf->session)), challenge);
}

static char *
verdict_on (const Shelf *shelf, const BridgeFinish *finish)
{
  const BridgeScore own = bridge_finish_get_score (finish);
  const BridgeFriends friends =
      bridge_ledger_find_friends (bridge_session_get_ledger (shelf->session), finish);

  return bridge_comparison_give_verdict (&own, &friends);
}

static guint
count_friends (const Shelf *shelf)
{
  return bridge_round_get_stakes (shelf_get_round (shelf))->friends.count;
}

static void
test_group_chat (Shelf *shelf)
{
  shelf_restart (shelf);
  for (guint i = 1; i <= BRIDGE_MAX_FRIENDS + 1; i++) {
    g_autofree char *text = g_strdup_printf ("👣 %u AAF-KN8", i);
    const gboolean fits = i <= BRIDGE_MAX_FRIENDS;

    g_assert_cmpint (paste (shelf, text).filing, ==, fits ? BRIDGE_FILING_NEW : BRIDGE_FILING_FULL);
    g_assert_cmpint (paste (shelf, text).filing, ==,
                     fits ? BRIDGE_FILING_KNOWN : BRIDGE_FILING_FULL);
  }
  shelf_act (shelf, "-R-R");
  shelf_restart (shelf);
  g_assert_cmpint (paste (shelf, ":footprints: 7 aaf-kn8").filing, ==, BRIDGE_FILING_KNOWN);
  g_assert_cmpuint (count_friends (shelf), ==, BRIDGE_MAX_FRIENDS);
  shelf_act (shelf, "W");
  assert_taken_text (verdict_on (shelf, bridge_session_get_finish (shelf->session)),
                     "Your place: 3 of 21");
}

/* The reply is the message of a game like the player's first, but for its assistance. */
static void
test_reply_meets_the_first_game (Shelf *shelf)
{
  const GDate days[] = { date_from_text ("2026-12-25"), date_from_text ("2026-11-03") };
  const struct {
    BridgeChallenge challenge;
    const char *first, *second;
  } cases[] = {
    { bridge_challenge_of_bridge (bridge_from_path ("UDDU"), BRIDGE_SOURCE_RANDOM), "-RW", "W" },
    { bridge_challenge_of_riddle (14, BRIDGE_GRADE_HARD), "H-RW", "W" },
    { bridge_challenge_of_day (&days[0]), "HW", "W" },
    { bridge_challenge_of_day (&days[1]), "-Q", "W" },
    { bridge_challenge_of_run (), "WW-Q", "WWW-Q" },
  };

  shelf_restart (shelf);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    session_ask_for (shelf->session, cases[i].challenge);
    shelf_act (shelf, cases[i].first);

    const BridgeFinish first = *bridge_session_get_finish (shelf->session);
    BridgeFinish theirs = first;

    theirs.assisted = TRUE;

    g_autofree char *own = bridge_message_format (&first, 0);
    g_autofree char *reply = bridge_message_format (&theirs, 0);
    g_autoptr (BridgeRound) again = bridge_round_begin (bridge_challenge_of_finish (&first), days);

    bridge_session_start (shelf->session, again);
    shelf_act (shelf, cases[i].second);
    g_assert_cmpint (bridge_session_get_finish (shelf->session)->standing, ==,
                     BRIDGE_STANDING_REPLAY);

    const Pasted heard = paste (shelf, own);
    g_assert_cmpint (heard.filing, ==, BRIDGE_FILING_OWN);
    g_assert_cmphex (heard.recalled.id, ==, first.id);
    shelf_restart (shelf);
    g_assert_null (verdict_on (shelf, &first));
    g_assert_cmphex (paste (shelf, reply).recalled.id, ==, first.id);
    shelf_restart (shelf);
    g_assert_null (shelf_get_round (shelf));
    assert_taken_text (verdict_on (shelf, &first),
                       "Nobody wins: your friend was shown known panes.");
  }
}

/* As with --code at launch. */
static void
test_pasted_before_the_history_is_read (Shelf *shelf)
{
  shelf_restart (shelf);
  shelf_start_game (shelf, "UDDU", "DRUDDU");
  shelf_stop (shelf);
  shelf->session = open_session (shelf->directory);

  const Pasted heard = paste (shelf, "💥💥🟩🟩 👣 3 SWW-EQC");
  g_assert_cmpuint (heard.filings, ==, 1);
  assert_taken_text (verdict_on (shelf, &heard.recalled), "You win!");
}

static void
test_daily_played_without_signs (Shelf *shelf)
{
  shelf_restart (shelf);
  paste (shelf, "💥🟩🟩🟩🟩🟩🟩🟩🟩🟩\n2 attempts\n" TODAYS_CODE);
  g_assert_true (BRIDGE_IS_RIDDLE (shelf_get_round (shelf)));
  shelf_act (shelf, "W");
  assert_taken_text (verdict_on (shelf, bridge_session_get_finish (shelf->session)),
                     "Nobody wins: your friend played without signs.");
}

static void
test_unreadable_score_opens_the_bridge (Shelf *shelf)
{
  shelf_restart (shelf);
  g_assert_cmpuint (paste (shelf, "FAC-0WN").filings, ==, 0);
  g_assert_cmpint (paste (shelf, "💥💥🟩🟩 👣 9 SWW-EQC").filing, ==,
                   BRIDGE_FILING_UNREADABLE);
  g_assert_cmpuint (bridge_game_get_length (session_game (shelf->session)), ==, 4);
  g_assert_cmpuint (count_friends (shelf), ==, 0);
}

static void
test_run_and_bridge_of_one_code_stay_apart (Shelf *shelf)
{
  shelf_restart (shelf);
  paste (shelf, "👣 3 AAF-KN8");
  shelf_act (shelf, "W");
  g_assert_cmpuint (paste (shelf, "🧠 4 AAF-KN8").recalled.attempts, ==, 0);
  g_assert_cmpuint (count_friends (shelf), ==, 1);
  g_assert_true (bridge_round_get_stakes (shelf_get_round (shelf))->counts);
}

static void
test_friend_is_a_mark_to_pass (Shelf *shelf)
{
  const char *const milestones[] = { "Your First Record!", NULL, "You Passed a Friend!", NULL };

  shelf_restart (shelf);
  paste (shelf, "🧠 4 AAF-KN8");
  paste (shelf, "🧠 3 🔁 AAF-KN8");
  for (gsize i = 0; i < G_N_ELEMENTS (milestones); i++) {
    g_autoptr (BridgeGame) crossed = g_object_ref (session_game (shelf->session));

    shelf_act (shelf, "W");
    g_assert_cmpstr (bridge_round_name_milestone (shelf_get_round (shelf), crossed), ==,
                     milestones[i]);
  }
}

static void
test_whole_chat_is_filed (Shelf *shelf)
{
  const char *const chat =
      "Kim: 💥💥🟩🟩 👣 3 SWW-EQC\nLee: 🧠 7 HS9-H3W\n> 🧠 7 HS9-H3W\n"
      "Ann: 🟩🟩🟩 👣 9 FAC-0WN\nBo: 🟩🟩🟩🟩 👣 1 SWW-EQC\nnow try 6FB-JSJ";
  const BridgeFilings first = {
    { [BRIDGE_FILING_NEW] = 3, [BRIDGE_FILING_KNOWN] = 1, [BRIDGE_FILING_UNREADABLE] = 1 }
  };

  shelf_restart (shelf);

  const Pasted heard = paste (shelf, chat);
  g_assert_cmpmem (&heard.all, sizeof first, &first, sizeof first);
  shelf_restart (shelf);
  assert_taken_text (path_of_bridge (bridge_game_get_bridge (session_game (shelf->session))),
                     "UDDU");
  g_assert_cmpuint (count_friends (shelf), ==, 2);
  g_assert_cmpuint (paste (shelf, chat).all.counts[BRIDGE_FILING_KNOWN], ==, 4);
  paste (shelf, "🧠 8 HS9-H3W");
  g_assert_cmpuint (count_friends (shelf), ==, 2);
}

static void
test_like_path_brings_no_friends (Shelf *shelf)
{
  shelf_restart (shelf);
  paste (shelf, "💥💥🟩🟩 👣 3 SWW-EQC");
  shelf_act (shelf, "W");
  shelf_start_game (shelf, "UDDU", "");
  g_assert_cmpuint (count_friends (shelf), ==, 0);
  shelf_act (shelf, "W");
  g_assert_null (verdict_on (shelf, bridge_session_get_finish (shelf->session)));

  /* This is the path of 1 January. */
  paste (shelf, "👣 3 D69-MVR");
  shelf_act (shelf, "W");
  shelf_ask_for_day (shelf, "2027-01-01");
  g_assert_cmpuint (count_friends (shelf), ==, 0);
}

/* A game that goes on keeps the score that it is played against, before a restart and after. */
static void
test_clearing (Shelf *shelf)
{
  shelf_restart (shelf);
  paste (shelf, "👣 2 SWW-EQC");
  shelf_act (shelf, "W");

  const BridgeChallenge ended = *bridge_round_get_challenge (shelf_get_round (shelf));
  paste (shelf, "👣 3 AAF-KN8");
  bridge_session_clear_statistics (shelf->session);
  for (guint run = 0; run < 2; run++) {
    g_assert_cmpuint (friends_on (shelf, &ended).count, ==, 0);
    g_assert_cmpuint (count_friends (shelf), ==, 1);
    shelf_restart (shelf);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  shelf_add_test ("/friends/group-chat", test_group_chat);
  shelf_add_test ("/friends/reply-meets-the-first-game", test_reply_meets_the_first_game);
  shelf_add_test ("/friends/pasted-before-the-history", test_pasted_before_the_history_is_read);
  shelf_add_test ("/friends/daily-played-without-signs", test_daily_played_without_signs);
  shelf_add_test ("/friends/unreadable-score", test_unreadable_score_opens_the_bridge);
  shelf_add_test ("/friends/run-and-bridge-stay-apart", test_run_and_bridge_of_one_code_stay_apart);
  shelf_add_test ("/friends/mark-to-pass", test_friend_is_a_mark_to_pass);
  shelf_add_test ("/friends/clearing", test_clearing);
  shelf_add_test ("/friends/like-path-brings-no-friends", test_like_path_brings_no_friends);
  shelf_add_test ("/friends/whole-chat-is-filed", test_whole_chat_is_filed);
  return g_test_run ();
}
