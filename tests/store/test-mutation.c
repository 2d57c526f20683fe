/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-options.h"
#include "formats/bridge-merge.h"
#include "formats/bridge-records.h"
#include "formats/bridge-save.h"
#include "games.h"
#include "rules/bridge-date.h"
#include "share/bridge-code.h"
#include "share/bridge-message.h"
#include "shelf.h"
#include "typed/bridge-input.h"

enum {
  MUTANTS = 20000
};

static void
mutate_once (GString *text, GRand *dice)
{
  static const char *const pieces[] = {
    "\n",    "\r",           " ",        "U",  "D",  "0",          "9", "-", "retry\n", "quit\n",
    "end\n", "\357\273\277", "\377\376", "７", "%n", "4294967296", "=", ",", "aside ",  "💥"
  };
  const int place = g_rand_int_range (dice, 0, (int) text->len + 1);
  const int span = g_rand_int_range (dice, 0, MIN ((int) text->len - place, 24) + 1);
  g_autofree char *copy = g_strndup (text->str + place, span);

  switch (g_rand_int_range (dice, 0, 5)) {
  case 0:
    g_string_insert_c (text, place, (char) g_rand_int (dice));
    break;
  case 1:
    g_string_insert (text, place, pieces[g_rand_int_range (dice, 0, G_N_ELEMENTS (pieces))]);
    break;
  case 2:
    g_string_insert (text, place, copy);
    break;
  case 3:
    g_string_erase (text, place, span);
    break;
  default:
    g_string_truncate (text, place);
  }
}

/* @check tells whether the parser accepted the text. Both outcomes must turn up. */
static void
feed_mutants (GString *taken, gboolean (*check) (GString *text))
{
  g_autoptr (GString) sample = taken;
  g_autoptr (GRand) dice = g_rand_new_with_seed (g_str_hash (sample->str));
  guint accepted = 0;

  for (int i = 0; i < MUTANTS; i++) {
    g_autoptr (GString) text = g_string_new (sample->str);

    for (int changes = g_rand_int_range (dice, 1, 5); changes > 0; changes--)
      mutate_once (text, dice);
    accepted += check (text);
  }
  g_assert_cmpuint (accepted, >, 0);
  g_assert_cmpuint (accepted, <, MUTANTS);
}

/* Whatever is salvaged must itself be a sound file. */
static gboolean
check_game (GString *text)
{
  g_autoptr (BridgeSave) save = bridge_save_new ();
  g_autoptr (BridgeSave) again = bridge_save_new ();
  const gboolean sound = bridge_save_parse (save, text) == BRIDGE_FILE_SOUND;
  g_autofree char *salvage = bridge_save_format (save);

  if (salvage == NULL) {
    g_assert_false (sound);
    return FALSE;
  }
  g_assert_cmpint (bridge_save_parse (again, g_string_assign (text, salvage)), ==,
                   BRIDGE_FILE_SOUND);
  assert_taken_text (bridge_save_format (again), salvage);
  return sound;
}

static gboolean
check_history (GString *text)
{
  g_autoptr (BridgeHistory) history = bridge_history_new ();
  g_autoptr (BridgeHistory) again = bridge_history_new ();
  g_autoptr (BridgeLedger) ledger = bridge_ledger_new ();
  const gboolean sound = bridge_history_parse (history, text).health == BRIDGE_FILE_SOUND;
  g_autofree char *salvage = bridge_history_format (history);

  bridge_history_enter (history, ledger, NULL);
  g_assert_cmpint (bridge_history_parse (again, g_string_assign (text, salvage)).health, ==,
                   BRIDGE_FILE_SOUND);
  assert_taken_text (bridge_history_format (again), salvage);
  return sound;
}

static gboolean
agree (gboolean accepted, GError **error)
{
  g_assert_cmpint (accepted, ==, *error == NULL);
  g_clear_error (error);
  return accepted;
}

static gboolean
check_answer (GString *text)
{
  GError *error = NULL;
  guint length = BRIDGE_MIN_LENGTH;
  BridgeSide side = BRIDGE_SIDE_UP;
  BridgeCommand command = BRIDGE_COMMAND_RETRY;
  g_autoptr (Bridge) by_path = bridge_input_parse_path (text->str, &error);
  guint readings = agree (by_path != NULL, &error);

  readings += agree (bridge_input_parse_length (text->str, &length, &error), &error);
  readings += agree (bridge_input_parse_side (text->str, &side, &error), &error);
  readings += agree (bridge_input_parse_command (text->str, &command, &error), &error);
  g_assert_true (bridge_check_length (length, NULL));
  g_assert_cmpuint (readings, <=, 1);
  return readings == 1;
}

static gboolean
check_code (GString *text)
{
  GError *error = NULL;
  g_autoptr (Bridge) bridge = bridge_in_text (text->str, &error);

  return agree (bridge != NULL, &error);
}

static gboolean
check_options (GString *text)
{
  g_auto (GStrv) arguments = g_strsplit (g_string_prepend (text, "game ")->str, " ", -1);
  g_auto (BridgeOptions) options = { .request.today = bridge_date_today () };
  GError *error = NULL;

  /* A request for help would end the process. */
  if (strpbrk (text->str, "?") != NULL ||
      g_regex_match_simple (" -(-help|[^- ]*h)", text->str, G_REGEX_RAW, 0))
    return FALSE;
  return agree (bridge_options_parse (&options, arguments, &error), &error);
}

static void
test_game (void)
{
  feed_mutants (load_fixture (1, "game.txt"), check_game);
  feed_mutants (load_fixture (2, "game.txt"), check_game);
  feed_mutants (load_fixture (3, "game.txt"), check_game);
  feed_mutants (load_fixture (4, "game.txt"), check_game);
  feed_mutants (
      g_string_new (
          "bridge-crossing game 4\n"
          "aside 1 2027-01-03 6Z1-4AM daily unassisted lost=1 day=2027-01-03 kind=riddle grade=expert ms=9\nmoves U\nquit\nend\n"),
      check_game);
}

static void
test_history (void)
{
  feed_mutants (load_fixture (1, "history.txt"), check_history);
  feed_mutants (load_fixture (2, "history.txt"), check_history);
  feed_mutants (load_fixture (3, "history.txt"), check_history);
  feed_mutants (load_fixture (4, "history.txt"), check_history);
}

static gboolean
check_records (GString *text)
{
  GError *error = NULL;
  g_auto (BridgeRecords) records = { 0 };
  g_autoptr (BridgeHistory) merged = bridge_history_new ();

  if (!agree (bridge_records_parse (&records, text, &error), &error))
    return FALSE;

  bridge_history_merge (merged, records.history);

  g_autofree char *stored = bridge_history_format (merged);
  g_assert_true (check_history (g_string_assign (text, stored)));
  return TRUE;
}

static void
test_records (void)
{
  GString *text = load_fixture (4, "history.txt");

  g_string_replace (text, "history 4", "records 2", 1);
  feed_mutants (g_string_append (text, "end\n"), check_records);
  feed_mutants (load_fixture (4, "history.txt"), check_records);
}

static void
test_answers (void)
{
  const char *const samples[] = { " １2\r", "Ｕ", "R ", "UDDUUDUDUDDUUDUDUDD" };

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    feed_mutants (g_string_new (samples[i]), check_answer);
}

static void
test_codes (void)
{
  feed_mutants (g_string_new ("길이: 4 · 코드: ＳWW–EQC"), check_code);
}

static gboolean
check_score (GString *text)
{
  const BridgeScore score = score_in_text (text->str);
  g_autoptr (Bridge) bridge = bridge_in_text (text->str, NULL);

  g_assert_true (score.attempts == 0 ||
                 bridge_score_is_possible (&score, bridge_get_length (bridge)));
  return score.attempts > 0;
}

/* Whatever score is taken from a message must survive being stored. */
static gboolean
check_friend (GString *text)
{
  BridgeScore score = score_in_text (text->str);
  const BridgeChallenge challenge = { BRIDGE_KIND_PLAIN, BRIDGE_SOURCE_CODE, .seed = 1 << 6 };
  g_autoptr (BridgeHistory) history = bridge_history_new ();

  score.kind = challenge.kind;
  bridge_history_add_friend (history, &challenge, &score);

  g_autofree char *stored = bridge_history_format (history);
  g_assert_true (check_history (g_string_assign (text, stored)));
  return score.attempts > 0;
}

static void
test_messages (void)
{
  feed_mutants (
      g_string_new (
          "🧩:star: 💥🟩🟩🟩🟩🟩🟩🟩\n👣 2 💡 1 ⏱️ 2:31 🔦 AAF-KN8"),
      check_friend);
  feed_mutants (g_string_new ("Bridge Crossing\n💥🍌🟩🟩\n4 attempts\nSWW-EQC"),
                check_score);
}

static void
test_options (void)
{
  feed_mutants (g_string_new ("--text --bridge=UDDU --version"), check_options);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mutation/game", test_game);
  g_test_add_func ("/mutation/history", test_history);
  g_test_add_func ("/mutation/records", test_records);
  g_test_add_func ("/mutation/answers", test_answers);
  g_test_add_func ("/mutation/codes", test_codes);
  g_test_add_func ("/mutation/messages", test_messages);
  g_test_add_func ("/mutation/options", test_options);
  return g_test_run ();
}
