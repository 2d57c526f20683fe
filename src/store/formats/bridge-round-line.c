/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/bridge-round-line.h"

#include "rules/bridge-date.h"
#include "share/bridge-code.h"
#include "typed/bridge-notes.h"

enum {
  WORD_ID,
  WORD_DATE,
  WORD_CODE,
  WORD_SOURCE,
  WORD_ASSISTANCE
};

static const char *const kind_names[BRIDGE_N_KINDS] = {
  [BRIDGE_KIND_PLAIN] = "plain",
  [BRIDGE_KIND_RIDDLE] = "riddle",
  [BRIDGE_KIND_LESSON] = "lesson",
  [BRIDGE_KIND_RUN] = "run",
};

static const char *const source_names[BRIDGE_N_SOURCES] = {
  [BRIDGE_SOURCE_RANDOM] = "random",
  [BRIDGE_SOURCE_PRACTICE] = "practice",
  [BRIDGE_SOURCE_CODE] = "code",
  [BRIDGE_SOURCE_DAY] = "daily",
};

const char *
bridge_kind_to_word (BridgeKind kind)
{
  return kind_names[kind];
}

gboolean
bridge_kind_from_word (const char *word, BridgeKind *kind)
{
  for (*kind = 0; *kind < BRIDGE_N_KINDS; (*kind)++)
    if (g_str_equal (word, kind_names[*kind]))
      return TRUE;

  return FALSE;
}

void
bridge_round_line_append_words (GString *line, const BridgeFinish *round)
{
  const BridgeChallenge *challenge = &round->challenge;
  g_autofree char *date = bridge_date_format (&round->date);
  g_autofree char *code = bridge_code_format_number (round->bridge);

  g_string_append_printf (line, "%016" G_GINT64_MODIFIER "x %s %s %s %s", round->id, date, code,
                          challenge->seed != 0 ? source_names[challenge->source]
                                               : kind_names[challenge->kind],
                          round->assisted ? "assisted" : "unassisted");
}

void
bridge_round_line_append_notes (GString *line, const BridgeFinish *round)
{
  const BridgeChallenge *challenge = &round->challenge;

  bridge_notes_append_uint (line, "lost", round->lost_day);
  if (challenge->source == BRIDGE_SOURCE_DAY)
    bridge_notes_append_text (line, "day", bridge_date_format (&challenge->day));
  if (challenge->seed != 0 && challenge->kind != BRIDGE_KIND_PLAIN)
    bridge_notes_append_text (line, "kind", g_strdup (kind_names[challenge->kind]));
  if (challenge->grade != BRIDGE_GRADE_NONE)
    bridge_notes_append_text (line, "grade", g_strdup (bridge_grades[challenge->grade].word));
  if (challenge->seed != 0 && challenge->seed != round->bridge)
    bridge_notes_append_text (line, "seed", bridge_code_format_number (challenge->seed));
}

/* A run with no seed has its kind in the place of its source. */
static gboolean
parse_source (const char *word, guint32 bridge, BridgeChallenge *challenge)
{
  *challenge = (BridgeChallenge){ BRIDGE_KIND_RUN, .source = BRIDGE_SOURCE_RANDOM };
  for (BridgeSource source = 0; source < BRIDGE_N_SOURCES; source++)
    if (g_str_equal (word, source_names[source]))
      *challenge = (BridgeChallenge){ BRIDGE_KIND_PLAIN, source, .seed = bridge };
  return challenge->seed != 0 || g_str_equal (word, kind_names[BRIDGE_KIND_RUN]);
}

static gboolean
parse_assistance (const char *word, gboolean *assisted)
{
  *assisted = g_str_equal (word, "assisted");
  return *assisted || g_str_equal (word, "unassisted");
}

static gboolean
parse_words (const char *const *words, BridgeFinish *round)
{
  return g_ascii_string_to_unsigned (words[WORD_ID], 16, 0, G_MAXUINT64, &round->id, NULL) &&
         bridge_date_parse (words[WORD_DATE], &round->date) &&
         parse_source (words[WORD_SOURCE], round->bridge, &round->challenge) &&
         parse_assistance (words[WORD_ASSISTANCE], &round->assisted);
}

static gboolean
parse_seed (const char *code, BridgeChallenge *challenge)
{
  challenge->seed = bridge_code_decode (code);
  return challenge->seed != 0;
}

static gboolean
parse_day (const char *const *notes, BridgeFinish *round)
{
  const char *day = bridge_notes_find (notes, "day");
  guint lost = 0;
  const gboolean is_sound = bridge_notes_read_uint (notes, "lost", &lost);

  if (round->challenge.source == BRIDGE_SOURCE_DAY)
    round->challenge.day = round->date; /* unless a note says otherwise */
  round->lost_day = lost != 0;
  return is_sound && (day == NULL || bridge_date_parse (day, &round->challenge.day));
}

static gboolean
parse_notes (const char *const *notes, BridgeFinish *round)
{
  BridgeChallenge *challenge = &round->challenge;
  const char *kind = bridge_notes_find (notes, "kind");
  const char *seed = bridge_notes_find (notes, "seed");

  challenge->grade = bridge_grade_from_word (bridge_notes_find (notes, "grade"));
  return (kind == NULL || bridge_kind_from_word (kind, &challenge->kind)) &&
         parse_day (notes, round) && (seed == NULL || parse_seed (seed, challenge));
}

gboolean
bridge_round_line_parse (const char *const *words, const char *const *notes, BridgeFinish *round)
{
  round->bridge = bridge_code_decode (words[WORD_CODE]);
  return round->bridge != 0 && parse_words (words, round) && bridge_words_are_notes (notes) &&
         parse_notes (notes, round) && bridge_challenge_allows (&round->challenge, round->bridge);
}
