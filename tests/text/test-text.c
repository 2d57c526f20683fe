/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games.h"
#include "program.h"

#define START "Starting the bridge crossing game.\n\n"
#define LENGTH "Enter the length of the bridge.\n"
#define MOVE "Choose a pane. (Up: U, Down: D)\n"
#define AGAIN "Try again? (Retry: R, Quit: Q)\n"
#define KO_START "다리 건너기 게임을 시작합니다.\n\n"
#define KO_LENGTH "다리의 길이를 입력해주세요.\n"
#define KO_MOVE "이동할 칸을 선택해주세요. (위: U, 아래: D)\n"
#define KO_AGAIN "게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)\n"

static void
assert_transcript (const char *options, const char *input, const char *expected)
{
  g_auto (Outcome) outcome = program_run (options, input);

  g_assert_cmpstr (outcome.out, ==, expected);
  g_assert_cmpstr (outcome.err, ==, "");
  g_assert_cmpint (outcome.status, ==, 0);
}

/* clang-format off */
static void
test_win (void)
{
  assert_transcript ("--text --bridge UDD", "U\nU\nR\nU\nD\nD\n",
                     START
                     MOVE "[ O ]\n[   ]\n\n"
                     MOVE "[ O | X ]\n[   |   ]\n\n"
                     AGAIN
                     MOVE "[ O ]\n[   ]\n\n"
                     MOVE "[ O |   ]\n[   | O ]\n\n"
                     MOVE "[ O |   |   ]\n[   | O | O ]\n\n"
                     "Final result\n[ O |   |   ]\n[   | O | O ]\n\n"
                     "Result: Success\nTotal attempts: 2\n");
}

static void
test_quit_after_errors (void)
{
  assert_transcript ("--text --bridge UDD", "u\nD\nU\nQ",
                     START
                     MOVE "[ERROR] Enter a capital U (up) or a capital D (down).\n"
                     MOVE "[   ]\n[ X ]\n\n"
                     AGAIN "[ERROR] Enter a capital R (retry) or a capital Q (quit).\n"
                     AGAIN
                     "Final result\n[   ]\n[ X ]\n\nResult: Failure\nTotal attempts: 1\n");
}

static void
test_korean (void)
{
  g_auto (Outcome) won = program_run (IN_KOREAN "--text --bridge UDD", "D\nR\nU\nD\nD\n");

  g_assert_true (g_str_has_suffix (won.out, "\n\n게임 성공 여부: 성공\n총 시도한 횟수: 2\n"));
  assert_transcript (IN_KOREAN "--text --bridge UDD", "\357\273\277Ｄ\r\nＱ\r\n",
                     KO_START
                     KO_MOVE "[   ]\n[ X ]\n\n"
                     KO_AGAIN
                     "최종 게임 결과\n[   ]\n[ X ]\n\n게임 성공 여부: 실패\n총 시도한 횟수: 1\n");
}

static void
test_length_is_asked_again (void)
{
  g_auto (Outcome) english = program_run ("--text", "21\n3\n");
  g_auto (Outcome) korean = program_run (IN_KOREAN "--text", "3칸\n７\n");

  g_assert_cmpstr (english.out, ==,
                   START
                   LENGTH "[ERROR] The bridge length must be a number from 3 to 20.\n"
                   LENGTH "\n" MOVE);
  g_assert_cmpstr (korean.out, ==,
                   KO_START
                   KO_LENGTH "[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다.\n"
                   KO_LENGTH "\n" KO_MOVE);
}
/* clang-format on */

static void
test_input_ends_early (void)
{
  const char *const cases[][2] = { { "--text", "" },
                                   { "--text --length 5", "" },
                                   { "--text --bridge UDD", "D\n" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Outcome) outcome = program_run (cases[i][0], cases[i][1]);

    g_assert_cmpstr (outcome.err, ==, "[ERROR] The input ended before the game did.\n");
    g_assert_cmpint (outcome.status, ==, 1);
    g_assert_cmpuint (count_in (outcome.out, LENGTH), ==, i == 0);
  }
}

static guint
count_refusals (GString *taken)
{
  g_autoptr (GString) input = g_string_append (taken, "\nD\nQ\n");
  g_auto (Outcome) outcome = program_run_with_bytes ("--text --bridge UDD", input);

  g_assert_cmpint (outcome.status, ==, 0);
  return count_in (outcome.out, "[ERROR]");
}

static GString *
repeat (const char *text, guint times)
{
  GString *repeated = g_string_new (NULL);

  for (guint i = 0; i < times; i++)
    g_string_append (repeated, text);
  return repeated;
}

static void
test_strange_lines (void)
{
  g_assert_cmpuint (count_refusals (g_string_new ("U\377")), ==, 1);
  g_assert_cmpuint (count_refusals (g_string_new_len ("U\0", 2)), ==, 1);
  g_assert_cmpuint (count_refusals (g_string_new_len ("\0U", 2)), ==, 1);
  g_assert_cmpuint (count_refusals (g_string_append (repeat (" ", 1024), "U")), ==, 1);
  g_assert_cmpuint (count_refusals (repeat ("U", 8 << 20)), ==, 1);
  g_assert_cmpuint (count_refusals (repeat ("x\n", 50000)), ==, 50001);
}

static void
test_longest_line (void)
{
  g_autoptr (GString) input = g_string_append (repeat (" ", 1023), "D\r\nQ\n");
  g_auto (Outcome) outcome = program_run_with_bytes ("--text --bridge UDD", input);

  g_assert_cmpint (outcome.status, ==, 0);
  g_assert_cmpuint (count_in (outcome.out, "[ERROR]"), ==, 0);
}

static void
assert_crosses (const char *options, const char *path)
{
  g_autoptr (GString) input = g_string_new (NULL);

  for (; *path != '\0'; path++)
    g_string_append_printf (input, "%c\n", *path);
  g_auto (Outcome) outcome = program_run_with_bytes (options, input);
  g_assert_true (g_str_has_suffix (outcome.out, "Result: Success\nTotal attempts: 1\n"));
}

static void
test_shared_bridges (void)
{
  g_autoptr (BridgeRound) daily = round_of_day (NULL, NULL, NULL);
  g_autofree char *path = round_path (daily);

  assert_crosses ("--text --daily", path);
  assert_crosses ("--text --code 'sww eqc'", "UDDU");
  assert_crosses (IN_KOREAN "LANGUAGE=en --text '--code=코드: ＳＷＷ-EQC'", "UDDU");
}

static void
test_stores_nothing (void)
{
  g_autofree char *directory = g_build_filename (g_get_user_data_dir (), "bridge-crossing", NULL);

  assert_crosses ("--text --code FAC-0WN", "UDD");
  g_assert_false (g_file_test (directory, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/text/win", test_win);
  g_test_add_func ("/text/quit-after-errors", test_quit_after_errors);
  g_test_add_func ("/text/korean", test_korean);
  g_test_add_func ("/text/length-is-asked-again", test_length_is_asked_again);
  g_test_add_func ("/text/input-ends-early", test_input_ends_early);
  g_test_add_func ("/text/strange-lines", test_strange_lines);
  g_test_add_func ("/text/longest-line", test_longest_line);
  g_test_add_func ("/text/shared-bridges", test_shared_bridges);
  g_test_add_func ("/text/stores-nothing", test_stores_nothing);
  return g_test_run ();
}
