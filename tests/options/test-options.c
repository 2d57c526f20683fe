/* SPDX-License-Identifier: GPL-3.0-or-later */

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

static void
test_help_and_version (void)
{
  const char *const options[] = { "--length",     "--bridge", "--code",   "--daily",
                                  "--memory-run", "--text",   "--version" };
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
  g_test_add_func ("/options/help-and-version", test_help_and_version);
  g_test_add_func ("/options/no-display", test_no_display);
  return g_test_run ();
}
