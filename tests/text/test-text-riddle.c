/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Riddles in the terminal. */

#include "games.h"
#include "making/bridge-sign-maker.h"
#include "program.h"
#include "riddle/bridge-sign-words.h"
#include "rules/bridge-date.h"

#define START "Starting the bridge crossing game.\n\n"
#define LENGTH "Enter the length of the bridge.\n"
#define MOVE "Choose a pane. (Up: U, Down: D)\n"
#define FALL MOVE "[ X ]\n[   ]\n\nTry again? (Retry: R, Quit: Q)\n"
#define RESULT "Final result\n[ X ]\n[   ]\n\nResult: Failure\nTotal attempts: 2\n"

#define PATH "DUUDDUDUDUD"
#define CODE "D69-MVR"

static char *
list_signs (const Bridge *bridge, BridgeGrade grade)
{
  const BridgeSigns signs = bridge_signs_make (bridge, grade);

  return bridge_signs_format (&signs, G_MAXUINT32);
}

static void
test_signs_come_first_and_after_a_retry (void)
{
  const struct {
    const char *options;
    const char *name;
    BridgeGrade grade;
  } cases[] = {
    { "--text --riddle --bridge " PATH, "Medium", BRIDGE_GRADE_MEDIUM },
    { "--text --bridge " PATH " --grade easy", "Easy", BRIDGE_GRADE_EASY },
    { "--grade=HARD --text --code " CODE, "Hard", BRIDGE_GRADE_HARD },
    { "--text --code '🧩⭐ Easy 👣 1 💡 0 ⏱️ 0:40 " CODE "'", "Easy",
      BRIDGE_GRADE_EASY },
    { "--text --grade hard --code '🧩⭐ " CODE "'", "Hard", BRIDGE_GRADE_HARD },
  };
  g_autoptr (Bridge) bridge = bridge_from_path (PATH);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Outcome) outcome = program_run (cases[i].options, "U\nR\nU\nQ\n");
    g_autofree char *signs = list_signs (bridge, cases[i].grade);

    g_assert_true (
        g_regex_match_simple ("^(Steps \\d+ to \\d+: \\d (upper|turns?)(\n|$))+$", signs, 0, 0));
    assert_taken_text (g_strconcat (START "Grade: ", cases[i].name, "\n", signs, "\n\n" FALL, signs,
                                    "\n\n" FALL RESULT, NULL),
                       outcome.out);
    g_assert_cmpint (outcome.status, ==, 0);
  }
}

static void
test_grade_that_is_reached_is_told (void)
{
  g_auto (Outcome) outcome = program_run ("--text --grade hard --bridge DDDDDDDD", "");

  g_assert_cmpuint (count_in (outcome.out, "Grade: "), ==, 1);
  g_assert_cmpuint (count_in (outcome.out, "Grade: Hard"), ==, 0);
}

#define BAD_LENGTH "[ERROR] The length of a riddle must be a number from 6 to 20.\n"

static void
test_length_is_asked_again (void)
{
  g_auto (Outcome) asked = program_run ("--text --riddle", "5\n21\n١٢\n");
  g_auto (Outcome) given = program_run ("--text --length ۶ --grade easy", "");

  g_assert_true (g_str_has_prefix (asked.out, START LENGTH BAD_LENGTH LENGTH BAD_LENGTH LENGTH
                                   "\nGrade: Medium\nSteps "));
  g_assert_true (g_str_has_prefix (given.out, START "Grade: Easy\nSteps "));
}

static void
test_expert (void)
{
  g_auto (Outcome) asked = program_run ("--text --grade expert", "9\n10\n");
  g_auto (Outcome) refused = program_run ("--text --grade expert --length 9", "");
  g_auto (Outcome) given = program_run ("--text --grade expert --bridge DUDDUUDUDD", "");

  g_assert_true (g_str_has_prefix (asked.out, START LENGTH
                                   "[ERROR] An Expert riddle has 10 to 20 steps.\n" LENGTH
                                   "\nGrade: Expert\n"));
  g_assert_cmpint (refused.status, ==, 2);
  g_assert_cmpstr (refused.err, ==, "[ERROR] An Expert riddle has 10 to 20 steps.\n");
  g_assert_cmpuint (count_in (given.out, "Steps 2 to 5: longest stretch 2\n"), ==, 1);
}

static void
test_daily_has_signs_only_if_asked (void)
{
  g_autofree char *noon = zone_with_midnight_in (12 * 3600);

  g_setenv ("TZ", noon, TRUE);

  const GDate today = bridge_date_today ();
  const BridgeChallenge daily = bridge_challenge_of_day (&today);
  g_autoptr (Bridge) bridge = bridge_new_from_number (daily.seed, NULL);
  g_autofree char *signs = list_signs (bridge, daily.grade);
  g_auto (Outcome) plain = program_run ("--text --daily", "");
  g_auto (Outcome) riddle = program_run ("--text --daily --riddle", "");

  g_assert_cmpstr (plain.out, ==, START MOVE);
  g_assert_cmpuint (count_in (riddle.out, signs), ==, 1);
}

static void
assert_explains (const char *options, const char *input)
{
  g_autofree char *with_option = g_strconcat ("--explain ", options, NULL);
  g_auto (Outcome) plain = program_run (options, input);
  g_auto (Outcome) explained = program_run (with_option, input);
  char path[] = "...........";

  g_assert_cmpint (explained.status, ==, 0);
  g_assert_true (g_str_has_prefix (explained.out, plain.out));

  g_auto (GStrv) lines = g_strsplit (explained.out + strlen (plain.out), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), ==, strlen (PATH) + 2);
  for (guint i = 1; i <= strlen (PATH); i++) {
    g_auto (GStrv) parts =
        g_regex_split_simple ("^Step (\\d+) is (upper|lower): \\w", lines[i], 0, 0);
    const guint64 step = g_ascii_strtoull (parts[1], NULL, 10);

    path[step - 1] = parts[2][0] == 'u' ? 'U' : 'D';
    g_assert_cmpint (g_str_has_suffix (lines[i], "You fell at step 2."), ==, step == 2);
  }
  g_assert_cmpstr (path, ==, PATH);
}

static void
test_explain (void)
{
  g_auto (Outcome) unfinished = program_run ("--text --explain --riddle --bridge " PATH, "D\n");

  assert_explains ("--text --grade hard --bridge " PATH, "D\nD\nQ\n");
  assert_explains ("--text --code '🧩⭐ " CODE "'",
                   "D\nD\nR\nD\nU\nU\nD\nD\nU\nD\nU\nD\nU\nD\n");
  g_assert_cmpuint (count_in (unfinished.out, " is "), ==, 0);
  g_assert_cmpint (unfinished.status, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text-riddle/signs", test_signs_come_first_and_after_a_retry);
  g_test_add_func ("/text-riddle/grade-that-is-reached", test_grade_that_is_reached_is_told);
  g_test_add_func ("/text-riddle/length-is-asked-again", test_length_is_asked_again);
  g_test_add_func ("/text-riddle/expert", test_expert);
  g_test_add_func ("/text-riddle/daily", test_daily_has_signs_only_if_asked);
  g_test_add_func ("/text-riddle/explain", test_explain);
  return g_test_run ();
}
