/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-options.h"
#include "games.h"
#include "program.h"

static void
test_bad_options (void)
{
  const char *const cases[] = {
    "--length 2",
    "--length %n",
    "--length",
    "--bridge UDX",
    "--code FAC-0WM",
    "--text --code x",
    "--text --length 21",
    "--length 5 --daily",
    "--text --memory-run",
    "--memory-run --text",
    "--memory-run --daily",
    "--memory-run --length 5",
    "--memory-run --riddle",
    "--memory-run --grade easy",
    "--memory-run --code FAC-0WM",
    "--text --code '🧠 7 FAC-0WN'",
    "--grade",
    "--grade none",
    "--grade expert --length 9",
    "--grade expert --bridge UDDUUDUDD",
    "--code '🧩⭐⭐⭐⭐ AAF-KN8'",
    "--grade 3",
    "--grade hard --daily",
    "--daily --riddle --grade easy",
    "--riddle --length 5",
    "--riddle --bridge UDDUU",
    "--text --grade easy --code FAC-0WN",
    "--explain",
    "--explain --text",
    "--explain --riddle",
    "--explain --text --daily",
    "--explain --text --bridge UDDUUD",
    "--explain --memory-run",
    "--explain --export a",
    "--export",
    "--export a --import b",
    "--import a --text",
    "--export a --riddle",
    "--nonsense",
    "stray",
    "--length \377",
    "LANG=ko_KR.UTF-8 --length 3칸",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Outcome) outcome = program_run (cases[i], "");

    g_assert_true (g_str_has_prefix (outcome.err, "[ERROR] "));
    g_assert_cmpuint (count_in (outcome.err, "\n"), ==, 1);
    g_assert_cmpstr (outcome.out, ==, "");
    g_assert_cmpint (outcome.status, ==, 2);
  }
}

/* Q2M-3VA is the bridge of that Friday, and EMH-A21 that of the Saturday. */
static void
test_what_is_asked_for (void)
{
  const struct {
    const char *line;
    BridgeKind kind;
    BridgeSource source;
    BridgeGrade grade;
  } cases[] = {
    { "game --length 5", BRIDGE_KIND_PLAIN, BRIDGE_SOURCE_RANDOM, BRIDGE_GRADE_NONE },
    { "game --length 12 --riddle", BRIDGE_KIND_RIDDLE, BRIDGE_SOURCE_RANDOM, BRIDGE_GRADE_MEDIUM },
    { "game --grade hard --bridge DUUDDUDUDUD", BRIDGE_KIND_RIDDLE, BRIDGE_SOURCE_PRACTICE,
      BRIDGE_GRADE_HARD },
    { "game --grade Expert --length 10", BRIDGE_KIND_RIDDLE, BRIDGE_SOURCE_RANDOM,
      BRIDGE_GRADE_EXPERT },
    { "game --daily", BRIDGE_KIND_RIDDLE, BRIDGE_SOURCE_DAY, BRIDGE_GRADE_MEDIUM },
    { "game --daily --text", BRIDGE_KIND_PLAIN, BRIDGE_SOURCE_DAY, BRIDGE_GRADE_NONE },
    { "game --code EMH-A21", BRIDGE_KIND_RIDDLE, BRIDGE_SOURCE_DAY, BRIDGE_GRADE_HARD },
    { "game --code Q2M-3VA --text", BRIDGE_KIND_PLAIN, BRIDGE_SOURCE_DAY, BRIDGE_GRADE_NONE },
    { "game --code Q2M-3VA --grade easy", BRIDGE_KIND_RIDDLE, BRIDGE_SOURCE_CODE,
      BRIDGE_GRADE_EASY },
    { "game --memory-run", BRIDGE_KIND_RUN, BRIDGE_SOURCE_RANDOM, BRIDGE_GRADE_NONE },
    { "game --code Q2M-3VA --memory-run", BRIDGE_KIND_RUN, BRIDGE_SOURCE_CODE, BRIDGE_GRADE_NONE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (GStrv) arguments = g_strsplit (cases[i].line, " ", -1);
    g_auto (BridgeOptions) options = { .request.today = date_from_text ("2026-12-25") };

    g_test_message ("%s", cases[i].line);
    g_assert_true (bridge_options_parse (&options, arguments, NULL));

    const BridgeChallenge *challenge = &options.request.challenge;
    g_assert_cmpint (challenge->kind, ==, cases[i].kind);
    g_assert_cmpint (challenge->source, ==, cases[i].source);
    g_assert_cmpint (challenge->grade, ==, cases[i].grade);
  }
}

static void
test_help_and_version (void)
{
  const char *const options[] = { "--length",     "--bridge", "--code",    "--daily",
                                  "--memory-run", "--text",   "--version", "--riddle",
                                  "--grade",      "--export", "--import",  "--explain" };
  g_auto (Outcome) help = program_run ("--help", "");
  g_auto (Outcome) version = program_run ("--version", "");

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    g_assert_cmpuint (count_in (help.out, options[i]), ==, 1);
  g_assert_cmpint (help.status, ==, 0);
  g_assert_true (
      g_regex_match_simple ("^bridge-crossing \\d+\\.\\d+\\.\\d+\n$", version.out, 0, 0));
  g_assert_cmpint (version.status, ==, 0);
}

static void
test_no_display (void)
{
  g_auto (Outcome) outcome = program_run ("", "");

  g_assert_cmpstr (
      outcome.err, ==,
      "[ERROR] There is no display for a window. Use --text to play in the terminal.\n");
  g_assert_cmpint (outcome.status, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/options/bad", test_bad_options);
  g_test_add_func ("/options/what-is-asked-for", test_what_is_asked_for);
  g_test_add_func ("/options/help-and-version", test_help_and_version);
  g_test_add_func ("/options/no-display", test_no_display);
  return g_test_run ();
}
