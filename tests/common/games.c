/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games.h"

#include "rounds/bridge-plain-round.h"
#include "rules/bridge-date.h"
#include "typed/bridge-input.h"
#include "typed/bridge-notes.h"
#include "typed/bridge-report.h"

Bridge *
bridge_from_path (const char *path)
{
  Bridge *bridge = bridge_input_parse_path (path, NULL);

  g_assert_nonnull (bridge);
  return bridge;
}

char *
path_of_bridge (const Bridge *bridge)
{
  char *path = g_malloc0 (BRIDGE_MAX_LENGTH + 1);

  for (guint step = 0; step < bridge_get_length (bridge); step++)
    path[step] = bridge_side_to_letter (bridge_get_safe_side (bridge, step));
  return path;
}

BridgeGame *
game_from_path (const char *path)
{
  g_autoptr (Bridge) bridge = bridge_from_path (path);

  return bridge_game_new (bridge);
}

static GDate
date_or_today (const char *text)
{
  return text != NULL ? date_from_text (text) : bridge_date_today ();
}

static BridgeRound *
begin (BridgeChallenge challenge, const char *today)
{
  const GDate date = date_or_today (today);

  return bridge_round_begin (challenge, &date);
}

BridgeRound *
round_from_path (const char *path, BridgeSource source)
{
  g_assert_cmpint (source, !=, BRIDGE_SOURCE_DAY);
  return begin (bridge_challenge_of_bridge (bridge_from_path (path), source), NULL);
}

BridgeRound *
round_with_id (const char *path, guint64 id)
{
  BridgeFinish start = { id, date_from_text ("2027-01-01"),
                         .challenge = bridge_challenge_of_bridge (bridge_from_path (path),
                                                                  BRIDGE_SOURCE_RANDOM) };

  start.bridge = start.challenge.seed;
  return bridge_round_new (BRIDGE_TYPE_PLAIN_ROUND, &start, NULL);
}

BridgeChallenge
challenge_of_plain_day (const GDate *day)
{
  return (BridgeChallenge){ BRIDGE_KIND_PLAIN, BRIDGE_SOURCE_DAY,
                            bridge_challenge_of_day (day).seed, .day = *day };
}

BridgeRound *
round_of_day (const char *path, const char *day, const char *today)
{
  const GDate date = date_or_today (day);
  g_autoptr (Bridge) bridge = path != NULL ? bridge_from_path (path) : NULL;
  BridgeChallenge challenge = challenge_of_plain_day (&date);

  if (bridge != NULL)
    challenge.seed = bridge_get_number (bridge);
  return begin (challenge, today);
}

BridgeRound *
round_of_run (void)
{
  return begin (bridge_challenge_of_run (), "2026-12-25");
}

BridgeRequest
request_from_code (const char *text, const char *today)
{
  BridgeRequest request = { date_or_today (today), .plain_days = TRUE };
  g_autoptr (GError) error = NULL;

  bridge_request_read_code (&request, text, &error);
  g_assert_no_error (error);
  return request;
}

BridgeRound *
round_from_code (const char *text, const char *today)
{
  g_auto (BridgeRequest) request = request_from_code (text, today);

  return bridge_request_begin (&request);
}

BridgeRound *
round_from_length_or_code (const char *text, GError **error)
{
  g_auto (BridgeRequest) request = { date_from_text ("2026-12-25"), .plain_days = TRUE };

  return bridge_request_read_length_or_code (&request, text, error)
             ? bridge_request_begin (&request)
             : NULL;
}

BridgeSource
round_source (const BridgeRound *round)
{
  return bridge_round_get_challenge (round)->source;
}

BridgeScore
round_friend (const BridgeRound *round)
{
  return *bridge_round_get_friend (round);
}

gboolean
round_stands_in_for (const BridgeRound *round, const BridgeRound *asked)
{
  return bridge_round_is_for (round, bridge_round_get_challenge (asked));
}

char *
round_date (const BridgeRound *round)
{
  const BridgeFinish so_far = bridge_round_get_finish (round);

  return bridge_date_format (&so_far.date);
}

char *
round_day (const BridgeRound *round)
{
  const GDate *day = bridge_challenge_get_day (bridge_round_get_challenge (round));

  return day != NULL ? bridge_date_format (day) : NULL;
}

char *
round_path (const BridgeRound *round)
{
  return path_of_bridge (bridge_game_get_bridge (bridge_round_get_game (round)));
}

BridgeFinish
finish_of (BridgeRound *round, const char *script)
{
  g_autoptr (BridgeRound) taken = round;

  play (bridge_round_get_game (taken), script);
  g_assert_true (bridge_round_is_over (taken));
  return bridge_round_get_finish (taken);
}

BridgeFinish
finish_of_run (guint longest)
{
  static guint64 id;

  return (BridgeFinish){ ++id, .challenge = { BRIDGE_KIND_RUN, .source = BRIDGE_SOURCE_RANDOM },
                         .bridge = 2U << longest, .attempts = 1 };
}

BridgeFinish
with_assistance (BridgeFinish finish)
{
  finish.assisted = TRUE;
  return finish;
}

char *
message_of (BridgeFinish finish)
{
  return bridge_message_format (
      &finish, finish.challenge.source == BRIDGE_SOURCE_DAY && finish.won ? 12 : 0);
}

static GStrv
list_notes (const BridgeRound *round)
{
  g_autoptr (GString) line = g_string_new (NULL);

  bridge_round_append_notes (round, line);
  return g_strsplit (g_strstrip (line->str), " ", -1);
}

guint
note_of (const BridgeRound *round, const char *name)
{
  g_auto (GStrv) notes = list_notes (round);
  guint number = 0;

  g_assert_true (bridge_notes_read_uint ((const char *const *) notes, name, &number));
  return number;
}

BridgeProgress
progress_of (const BridgeRound *riddle)
{
  g_auto (GStrv) notes = list_notes (riddle);
  BridgeProgress progress = { 0 };

  g_assert_true (
      bridge_progress_read_notes (&progress, (const char *const *) notes, BRIDGE_MAX_LENGTH));
  return progress;
}

guint
falls_left_in (BridgeRun *run)
{
  const BridgeRound *round = BRIDGE_ROUND (run);
  g_autofree char *stakes = bridge_round_describe_stakes (round, bridge_round_get_game (round));

  g_assert_true (g_str_has_prefix (stakes, "Falls left: "));
  return g_ascii_strtoull (stakes + strlen ("Falls left: "), NULL, 10);
}

guint
longest_in (BridgeRun *run)
{
  const BridgeFinish so_far = bridge_round_get_finish (BRIDGE_ROUND (run));

  return bridge_finish_get_longest (&so_far);
}

BridgeRun *
session_run (const BridgeSession *session)
{
  return BRIDGE_RUN (bridge_session_get_round (session));
}

BridgeGame *
session_game (const BridgeSession *session)
{
  const BridgeRound *round = bridge_session_get_round (session);

  return round != NULL ? bridge_round_get_game (round) : NULL;
}

gboolean
try_letter (BridgeGame *game, char letter, GError **error)
{
  if (letter == 'R')
    return bridge_game_retry (game, error);
  if (letter == 'Q')
    return bridge_game_quit (game, error);
  return bridge_game_move (game, letter == 'U' ? BRIDGE_SIDE_UP : BRIDGE_SIDE_DOWN, error);
}

void
play (BridgeGame *game, const char *script)
{
  for (; *script != '\0'; script++) {
    g_autoptr (GError) error = NULL;
    const gboolean accepted = try_letter (game, *script, &error);

    g_assert_no_error (error);
    g_assert_true (accepted);
  }
}

char *
describe_game (const BridgeGame *game)
{
  g_autofree char *path = path_of_bridge (bridge_game_get_bridge (game));
  g_autofree char *map = bridge_report_map (bridge_game_get_map (game));
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s state %u attempt %u known %u\n%s\n", path,
                   bridge_game_get_state (game), bridge_game_get_attempts (game),
                   bridge_game_get_known_steps (game), map);
  for (guint i = 0; i < bridge_game_get_n_falls (game); i++)
    g_string_append_printf (text, "%u%s ", bridge_game_get_fall (game, i).step,
                            bridge_game_get_fall (game, i).slip ? "!" : "");
  return g_string_free (text, FALSE);
}

void
assert_taken_text (char *actual, const char *expected)
{
  g_assert_cmpstr (actual, ==, expected);
  g_free (actual);
}

void
skip_showing (BridgeGame *game)
{
  while (bridge_game_show_next (game))
    continue;
}

void
cross_run_up_to (BridgeSession *session, guint length)
{
  BridgeRun *run = session_run (session);

  while (longest_in (run) < length) {
    char *path =
        path_of_bridge (bridge_game_get_bridge (bridge_round_get_game (BRIDGE_ROUND (run))));

    skip_showing (bridge_round_get_game (BRIDGE_ROUND (run)));
    play (bridge_round_get_game (BRIDGE_ROUND (run)), path);
    g_free (path);
    bridge_run_beat (run);
  }
}

void
fall_in_run (BridgeGame *game)
{
  skip_showing (game);
  play (game, bridge_get_safe_side (bridge_game_get_bridge (game), bridge_game_get_position (game))
                  ? "D"
                  : "U");
}

GDate
date_from_text (const char *text)
{
  GDate date;

  g_assert_true (bridge_date_parse (text, &date));
  return date;
}

char *
zone_with_midnight_in (int seconds)
{
  const int east =
      (int) (2 * 86400 - seconds - g_get_real_time () / G_USEC_PER_SEC % 86400) % 86400;

  return g_strdup_printf ("XXX-%d:%02d:%02d", east / 3600, east / 60 % 60, east % 60);
}

Bridge *
bridge_in_text (const char *text, GError **error)
{
  g_autoptr (GArray) messages = bridge_chat_read (text, error);

  if (messages == NULL)
    return NULL;
  return bridge_new_from_number (g_array_index (messages, BridgeMessage, messages->len - 1).bridge,
                                 NULL);
}

BridgeScore
score_in_text (const char *text)
{
  g_autoptr (GArray) messages = bridge_chat_read (text, NULL);

  if (messages == NULL)
    return (BridgeScore){ 0 };
  return g_array_index (messages, BridgeMessage, messages->len - 1).score;
}

guint
count_solved (const BridgeGradeTotals *totals)
{
  return totals->endings[BRIDGE_ENDING_SOLVED] + totals->endings[BRIDGE_ENDING_CLEAN];
}

static void
note_loaded (gpointer witness)
{
  g_object_set_data (witness, "loaded", witness);
}

gboolean
has_history (const BridgeSession *session)
{
  g_autoptr (GObject) witness = g_object_new (G_TYPE_OBJECT, NULL);

  bridge_ledger_when_loaded (bridge_session_get_ledger (session), note_loaded, witness);
  return g_object_get_data (witness, "loaded") != NULL;
}

static void
note_answer (gpointer session, const BridgeAnswer *answer)
{
  Heard *heard = g_object_get_data (session, "heard");

  heard->answers++;
  heard->filings = answer->filings;
  if (answer->recalled != NULL)
    heard->recalled = *answer->recalled;
}

const Heard *
session_request (BridgeSession *session, BridgeRequest request)
{
  Heard *heard = g_new0 (Heard, 1);

  g_object_set_data_full (G_OBJECT (session), "heard", heard, g_free);
  bridge_session_request (session, &request, (BridgeAsker){ session, note_answer });
  bridge_request_clear (&request);
  return heard;
}

void
session_ask_for (BridgeSession *session, BridgeChallenge challenge)
{
  session_request (session,
                   (BridgeRequest){ bridge_session_get_today (session), .challenge = challenge });
}
