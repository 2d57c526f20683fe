/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/bridge-friend-words.h"

#include "formats/bridge-round-line.h"
#include "rules/bridge-date.h"
#include "share/bridge-code.h"
#include "typed/bridge-notes.h"

/* Version 2 ends after the marks. */
enum {
  PART_ATTEMPTS,
  PART_OUTCOME,
  PART_TRY,
  PART_MARKS,
  PART_KIND,
  PART_GRADE,
  PART_HINTS,
  PART_SECONDS,
  PART_LONGEST,
  PART_ASSISTANCE,
  N_PARTS
};

void
bridge_friend_note_append (GString *line, const BridgeScore *score)
{
  if (score->attempts == 0)
    return;

  g_string_append_printf (line, " friend=%u,%s,%s,%s", score->attempts, score->won ? "won" : "quit",
                          score->replay ? "replay" : "first", score->trail.steps);
  g_string_append_printf (line, ",%s,%s,%u,%u,%u,%s", bridge_kind_to_word (score->kind),
                          bridge_grades[score->grade].word, score->hints, score->seconds,
                          score->longest, score->assisted ? "assisted" : "unassisted");
}

static gboolean
parse_game (const char *const *parts, BridgeScore *score)
{
  score->kind = BRIDGE_KIND_PLAIN;
  score->won = g_str_equal (parts[PART_OUTCOME], "won");
  score->replay = g_str_equal (parts[PART_TRY], "replay");
  return bridge_word_to_uint (parts[PART_ATTEMPTS], &score->attempts) &&
         (score->won || g_str_equal (parts[PART_OUTCOME], "quit")) &&
         (score->replay || g_str_equal (parts[PART_TRY], "first")) &&
         bridge_trail_parse (parts[PART_MARKS], &score->trail);
}

static gboolean
parse_figures (const char *const *parts, BridgeScore *score)
{
  return bridge_word_to_uint (parts[PART_HINTS], &score->hints) &&
         bridge_word_to_uint (parts[PART_SECONDS], &score->seconds) &&
         bridge_word_to_uint (parts[PART_LONGEST], &score->longest) &&
         score->longest <= BRIDGE_MAX_LENGTH;
}

static gboolean
parse_terms (const char *const *parts, BridgeScore *score)
{
  score->grade = bridge_grade_from_word (parts[PART_GRADE]);
  score->assisted = g_str_equal (parts[PART_ASSISTANCE], "assisted");
  return bridge_kind_from_word (parts[PART_KIND], &score->kind) &&
         score->kind != BRIDGE_KIND_LESSON &&
         g_str_equal (parts[PART_GRADE], bridge_grades[score->grade].word) &&
         (score->assisted || g_str_equal (parts[PART_ASSISTANCE], "unassisted"));
}

gboolean
bridge_friend_note_parse (const char *const *notes, BridgeScore *score)
{
  const char *note = bridge_notes_find (notes, "friend");
  g_auto (GStrv) split = g_strsplit (note != NULL ? note : "", ",", -1);
  const char *const *parts = (const char *const *) split;

  if (g_strv_length (split) == N_PARTS)
    return parse_game (parts, score) && parse_terms (parts, score) && parse_figures (parts, score);
  return note == NULL || (g_strv_length (split) == PART_KIND && parse_game (parts, score));
}

void
bridge_friend_line_append (GString *text, const BridgeFriend *friend)
{
  const GDate *day = bridge_challenge_get_day (&friend->challenge);
  g_autofree char *code = bridge_code_format_number (friend->challenge.seed);

  g_string_append_printf (text, "friend %s", code);
  if (day != NULL)
    bridge_notes_append_text (text, "day", bridge_date_format (day));
  bridge_friend_note_append (text, &friend->score);
  g_string_append_c (text, '\n');
}

/* Only a note of version 2 ends sooner, and that version had no such lines. */
static gboolean
has_whole_note (const char *const *notes)
{
  const char *note = bridge_notes_find (notes, "friend");

  return note != NULL && g_str_has_suffix (note, "assisted");
}

gboolean
bridge_friend_line_is_cut_short (const char *line)
{
  return g_str_has_prefix ("friend ", line) ||
         (g_str_has_prefix (line, "friend ") && strstr (line, "assisted") == NULL);
}

gboolean
bridge_friend_line_parse (const char *const *words, BridgeFriend *friend)
{
  const guint32 seed = words[1] != NULL ? bridge_code_decode (words[1]) : 0;

  if (seed == 0 || !bridge_words_are_notes (words + 2) || !has_whole_note (words + 2) ||
      !bridge_friend_note_parse (words + 2, &friend->score))
    return FALSE;

  const char *day = bridge_notes_find (words + 2, "day");

  friend->challenge =
      (BridgeChallenge){ friend->score.kind, day != NULL ? BRIDGE_SOURCE_DAY : BRIDGE_SOURCE_CODE,
                         .seed = seed };
  return friend->score.attempts > 0 &&
         (day == NULL || bridge_date_parse (day, &friend->challenge.day));
}
