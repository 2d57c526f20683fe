/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Friends' scores, pasted before a game and after it. */

#include "habits.h"

#define RELEASED_FORM "다리 건너기\n💥💥🟩\n3번 만에 실수 없이 성공\nFAC-0WN"
#define ON_UDD(score) "Bridge Crossing\n" score "\nFAC-0WN"

static void
paste_and_see (const char *message, const char *text)
{
  g_assert_false (shows (text));
  paste_here (message);
  WAIT_UNTIL (shows (text));
  if (find_dialog (NULL) != NULL)
    wait_for_dialog ("result");
  else
    wait_for_board ();
}

static void
friend_to_beat (void)
{
  paste_and_see ("no code here", "[ERROR] That is not a bridge code.");
  paste_and_see (RELEASED_FORM, "Your friend: 3 attempts");
  play (the_game (), "DR");
  win_game ();
  g_assert_true (shows ("You win!"));
  open_details ();
  g_assert_nonnull (
      find_text (get_front (), "Right at once: 2, wrong at first: 1, slips: 0, not reached: 0"));
  g_assert_nonnull (
      find_text (get_front (), "Right at once: 1, wrong at first: 2, slips: 0, not reached: 0"));
}

static void
replay_beats_nobody (void)
{
  paste_and_see (RELEASED_FORM, "Your friend: 3 attempts");
  play (the_game (), "DQ");
  open_dialog ("result");
  g_assert_true (shows ("Your friend wins this one."));
  open_details ();
  seek_and_click ("Cross Again");
  wait_for_board ();
  win_game ();
  g_assert_true (shows ("Nobody wins: you knew the path already.") &&
                 shows ("Your friend: 3 attempts"));
  g_assert_false (shows ("You win!") || shows ("Lucky"));
}

/* Shares the result in front, begins another game, and pastes the message with one change. */
static void
assert_reply_is_compared (const char *own, const char *theirs, const char *verdict)
{
  click ("Share");

  g_autofree char *message = read_clipboard ();
  g_autoptr (GString) reply = g_string_new (message);

  g_assert_cmpuint (g_string_replace (reply, own, theirs, 0), ==, 1);
  start_bridge ("DDDD", BRIDGE_SOURCE_PRACTICE);
  play (the_game (), "D");
  paste_and_see (reply->str, verdict);
  g_assert_nonnull (find_text (get_front (), verdict));
  close_dialog ();
  assert_game (CROSSING, 1, 1);
}

static void
reply_is_compared_at_once (void)
{
  start_bridge ("UDD", BRIDGE_SOURCE_RANDOM);
  win_game ();
  assert_reply_is_compared ("🟩\nAttempts 👣 1", "💥\nAttempts 👣 2", "You win!");

  begin_riddle ("DUUDDUDUDUD", BRIDGE_GRADE_HARD);
  wait_for_board ();
  step_time (60000);
  win_game ();
  assert_reply_is_compared ("1:00", "0:59", "Your friend wins this one.");

  start_run ();
  end_run_after (5);
  assert_reply_is_compared ("🧠 5", ":brain: 6", "Your friend wins this one.");

  start_run ();
  end_run_after (4);
  assert_reply_is_compared ("🧠 4", ":brain: 4",
                            "That is your own score. If a friend sent it, you have tied.");
}

static void
place_among_several (void)
{
  play (the_game (), "DR");
  win_game ();
  paste_and_see (ON_UDD ("💥💥🟩\n👣 3"), "You win!");
  paste_and_see (ON_UDD ("🟩🟩🟩\n👣 1"), "Your place: 2 of 3");
  g_assert_true (shows ("Best of your friends: 1 attempt"));
  paste_and_see (ON_UDD ("💥💥💥\n👣 4"), "Your place: 2 of 4");
  paste_and_see (ON_UDD ("💥💥💥\n👣 4"), "That score is already here.");
  g_assert_nonnull (find_text (get_front (), "That score is already here. It counts once."));
  g_assert_true (shows ("Your place: 2 of 4"));
  open_details ();
  g_assert_nonnull (find_text (get_front (), "3 attempts"));
  g_assert_nonnull (find_text (get_front (), "4 attempts"));
}

static void
toasts_tell_what_was_not_kept (void)
{
  paste_and_see ("🟩🟩🟩🟩\n9 attempts\nSWW-EQC",
                 "The score in that message could not be read.");
  g_assert_cmpuint (bridge_game_get_length (the_game ()), ==, 4);
  g_assert_false (shows ("friend"));
  paste_and_see (RELEASED_FORM, "Your friend: 3 attempts");
  play (the_game (), "U");
  paste_and_see (RELEASED_FORM, "That score is already here.");
  assert_game (CROSSING, 1, 1);
}

/* Into the length field, which would take it as text. */
static void
chat_is_counted (void)
{
  g_autoptr (GString) chat = g_string_new (RELEASED_FORM "\n" RELEASED_FORM "\n");

  while (chat->len < 60 << 10)
    g_string_append (chat, "Kim 10:32\nrematch? 🔁 Try it all-day\n");
  g_string_append (chat, "🟩🟩🟩🟩\n👣 1\nSWW-EQC\n");
  open_dialog ("new-bridge");
  paste_and_see (chat->str, "2 new scores · Already here: 1");
  g_assert_true (shows ("Your friend: 1 attempt") && shows ("Step 1 of 4"));

  g_autofree char *too_long = g_strnfill ((64 << 10) + 1, '7');
  open_dialog ("new-bridge");
  paste_here (too_long);
  WAIT_UNTIL (shows ("[ERROR] That text is too long."));
}

static void
korean_verdict_comes_first (void)
{
  win_game ();
  paste_and_see (RELEASED_FORM, "내가 이겼어요!");

  GtkWidget *verdict = find_text (get_front (), "내가 이겼어요!");
  GtkWidget *theirs = gtk_widget_get_next_sibling (verdict);

  g_assert_nonnull (strstr (gtk_label_get_text (GTK_LABEL (theirs)), "친구"));
  g_assert_cmpint (locate (verdict).y, <, locate (theirs).y);
}

#define STILL STEPPED "ANIMATIONS=off "

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scene_add ("/friends/friend-to-beat", STILL "--bridge UUU", friend_to_beat);
  scene_add ("/friends/replay-beats-nobody", STILL "--bridge UUU", replay_beats_nobody);
  scene_add ("/friends/reply-is-compared-at-once", STILL "--bridge UUU", reply_is_compared_at_once);
  scene_add ("/friends/place-among-several", STILL "--code FAC-0WN", place_among_several);
  scene_add ("/friends/toasts-tell-what-was-not-kept", STILL "--bridge UUU",
             toasts_tell_what_was_not_kept);
  scene_add ("/friends/korean-verdict-comes-first", STILL "LANG=ko_KR.UTF-8 --code FAC-0WN",
             korean_verdict_comes_first);
  scene_add ("/friends/chat-is-counted", STILL "--bridge UUU", chat_is_counted);
  return g_test_run ();
}
