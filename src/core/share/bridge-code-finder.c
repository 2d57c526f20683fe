/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds a code in whatever a chat has made of it. docs/formats.md gives the rules. */

#include "share/bridge-code.h"
#include "typed/bridge-input.h"

#define DASH "[\\p{Pd}\\x{2212}\\x{3161}\\x{30fc}\\x{2500}\\x{2501}]"
#define GAP "[^0-9A-Za-z]"

/* Six letters and digits that make up whole words, with anything else between them. */
#define CANDIDATE "(?<![0-9A-Za-z])(?=([0-9A-Za-z](?:" GAP "*[0-9A-Za-z]){5})(?![0-9A-Za-z]))"

/*
 * How plainly a candidate is written as a code, clearest first. One ordinary word in 500 passes
 * the check, so a candidate of none of these shapes counts only if it is all that there is.
 */
static const char *const shapes[] = {
  "^(?=.*[0-9])(?=.*[A-Z])[0-9A-Z]{3} ?" DASH "+ ?[0-9A-Z]{3}$",
  "^[A-Z]{3} ?" DASH "+ ?[A-Z]{3}$",
  "^[0-9]{3} ?" DASH "+ ?[0-9]{3}$",
  "^(?=.*[0-9])(?=.*[A-Z])[0-9A-Z]{3}" GAP "*[0-9A-Z]{3}$",
  "^(?=.*[0-9])(?=.*[A-Za-z])[0-9A-Za-z]{3}(?:" GAP "*" DASH GAP "*)?[0-9A-Za-z]{3}$",
  "^[A-Z]{3}" GAP "*[A-Z]{3}$",
  "^[0-9A-Za-z]{3}" DASH "[0-9A-Za-z]{3}$",
  "^(?=.*[A-Z].*[A-Z])[^a-z]*$",
  NULL,
};

enum {
  AS_PRINTED = 0, /* with letters and digits, so that it is no name or telephone number */
  LAST_AS_PRINTED = 2,
  LAST_UNMISTAKABLE = 4,
  NO_SHAPE = G_N_ELEMENTS (shapes) - 1
};

typedef struct {
  gboolean stops_early; /* at the first candidate that is written as the game prints a code */
  BridgeCodeFind best;  /* the clearest candidate that passed the check */
  guint rank;
  guint typo_rank; /* of the clearest that did not */
} Search;

/* Each shape is a group, so the number of groups in a match tells which it was. */
static GRegex *
compile_shapes (void)
{
  g_autofree char *choices = g_strjoinv (")|(", (char **) shapes);
  g_autofree char *pattern = g_strconcat ("(", choices, ")", NULL);

  return g_regex_new (pattern, 0, 0, NULL);
}

static guint
rank (const GRegex *any_shape, const char *candidate)
{
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (any_shape, candidate, 0, &match) ? g_match_info_get_match_count (match) - 2
                                                         : NO_SHAPE;
}

/* Gives the bridge's number, or 0. */
static guint32
decode_symbols (const char *text)
{
  g_autoptr (GString) symbols = g_string_new (NULL);

  for (; *text != '\0'; text++)
    if (g_ascii_isalnum (*text))
      g_string_append_c (symbols, *text);
  return bridge_code_decode (symbols->str);
}

static void
consider (Search *search, const GMatchInfo *match, const GRegex *any_shape)
{
  g_autofree char *candidate = g_match_info_fetch (match, 1);
  BridgeCodeFind found = { .bridge = decode_symbols (candidate) };
  const guint clarity = rank (any_shape, candidate);

  g_match_info_fetch_pos (match, 1, &found.start, &found.end);
  if (found.bridge == 0)
    search->typo_rank = MIN (search->typo_rank, clarity);
  else if (clarity < search->rank)
    *search = (Search){ search->stops_early, found, clarity, search->typo_rank };
}

static gboolean
is_done (const Search *search)
{
  return search->stops_early &&
         (search->rank <= LAST_AS_PRINTED || search->typo_rank == AS_PRINTED);
}

static void
scan (Search *search, const char *text)
{
  /* As bytes, or each match would check the rest of the text for UTF-8 again. */
  g_autoptr (GRegex) candidates = g_regex_new (CANDIDATE, G_REGEX_RAW, 0, NULL);
  g_autoptr (GRegex) any_shape = compile_shapes ();
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (candidates, text, 0, &match);
       g_match_info_matches (match) && !is_done (search); g_match_info_next (match, NULL))
    consider (search, match, any_shape);
}

/* Beside a mistyped code, or among thousands, a word that happens to pass is not what was meant. */
static BridgeCodeFind
find (const char *text, gboolean stops_early)
{
  g_autofree char *line = g_strdelimit (g_strdup (text), "\n", ' ');
  Search search = { stops_early, .rank = NO_SHAPE, .typo_rank = NO_SHAPE };

  scan (&search, line);
  if (search.rank > LAST_UNMISTAKABLE &&
      (search.typo_rank <= LAST_UNMISTAKABLE || strlen (text) > BRIDGE_MAX_ANSWER_BYTES))
    return (BridgeCodeFind){ 0 };
  return search.best;
}

BridgeCodeFind
bridge_code_find_first (const char *text)
{
  return find (text, TRUE);
}

BridgeCodeFind
bridge_code_find_clearest (const char *text)
{
  const BridgeCodeFind alone = { decode_symbols (text), 0, (int) strlen (text) };

  return alone.bridge != 0 ? alone : find (text, FALSE);
}
