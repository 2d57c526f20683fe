/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "share/bridge-symbols.h"

#include "typed/bridge-input.h"

/* In a sender's name, without what follows it in a message, or part of another flag. */
#define IN_NAME "(?<!\\p{So})\\p{So}{1,2}(?= ?:\\s|[\\]>] )"
#define LONE_MARK \
  "(?<!" BRIDGE_ANY_MARK "|" BRIDGE_ANY_MARK "\\s)" BRIDGE_ANY_MARK "(?!\\s?" BRIDGE_ANY_MARK ")"
#define LONE_LEAD "[" BRIDGE_SYMBOL_ATTEMPTS BRIDGE_SYMBOL_LONGEST "](?!\\s*[0-9])"
#define LONE_PIECE BRIDGE_SYMBOL_RIDDLE "(?!\\s?" BRIDGE_SYMBOL_STAR ")"
#define STRAY IN_NAME "|" LONE_MARK "|" LONE_LEAD "|" LONE_PIECE "|" BRIDGE_SYMBOL_GAVE_UP "[🌈⚧]"

static const struct {
  BridgeFootprint footprint;
  const char *symbol;
} marks[] = {
  { BRIDGE_FOOTPRINT_RIGHT, "🟩" },
  { BRIDGE_FOOTPRINT_UNLUCKY, "💥" },
  { BRIDGE_FOOTPRINT_SLIPPED, "🍌" },
  { BRIDGE_FOOTPRINT_UNREACHED, "➖" },
};

/* Slack's, Discord's and GitHub's, and Unicode's own short names. */
static const struct {
  const char *name;
  const char *symbol;
} names[] = {
  { ":large_green_square:", "🟩" },
  { ":green_square:", "🟩" },
  { ":boom:", "💥" },
  { ":collision:", "💥" },
  { ":banana:", "🍌" },
  { ":heavy_minus_sign:", "➖" },
  { ":minus:", "➖" },
  { ":waving_white_flag:", BRIDGE_SYMBOL_GAVE_UP },
  { ":white_flag:", BRIDGE_SYMBOL_GAVE_UP },
  { ":flag_white:", BRIDGE_SYMBOL_GAVE_UP },
  { ":repeat:", BRIDGE_SYMBOL_REPLAY },
  { ":repeat_button:", BRIDGE_SYMBOL_REPLAY },
  { ":flashlight:", BRIDGE_SYMBOL_ASSISTED },
  { ":jigsaw:", BRIDGE_SYMBOL_RIDDLE },
  { ":puzzle_piece:", BRIDGE_SYMBOL_RIDDLE },
  { ":star:", BRIDGE_SYMBOL_STAR },
  { ":footprints:", BRIDGE_SYMBOL_ATTEMPTS },
  { ":bulb:", BRIDGE_SYMBOL_HINTS },
  { ":light_bulb:", BRIDGE_SYMBOL_HINTS },
  { ":stopwatch:", BRIDGE_SYMBOL_TIME },
  { ":brain:", BRIDGE_SYMBOL_LONGEST },
};

char *
bridge_symbols_of_trail (const BridgeTrail *trail)
{
  GString *row = g_string_new (trail->steps);

  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    g_string_replace (row, (char[]){ marks[i].footprint, '\0' }, marks[i].symbol, 0);
  return g_string_free (row, row->len == 0);
}

gboolean
bridge_symbols_to_trail (const char *row, BridgeTrail *trail)
{
  g_autoptr (GString) letters = g_string_new (row);

  g_string_replace (letters, " ", "", 0);
  g_string_replace (letters, "\n", "", 0);
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    g_string_replace (letters, marks[i].symbol, (char[]){ marks[i].footprint, '\0' }, 0);
  return bridge_trail_parse (letters->str, trail);
}

/* Takes over @text. */
static char *
replace_all (char *text, const char *pattern, const char *replacement)
{
  g_autofree char *taken = text;
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);

  return g_regex_replace_literal (regex, taken, -1, 0, replacement, 0, NULL);
}

static char *
replace_names (char *text)
{
  g_autofree char *taken = text;
  GString *restored = g_string_new (taken);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    g_string_replace (restored, names[i].name, names[i].symbol, 0);
  return g_string_free (restored, FALSE);
}

char *
bridge_symbols_restore (const char *text)
{
  char *visible = replace_all (bridge_input_fold (text), "[\\p{Cf}\\x{fe0e}\\x{fe0f}]", "");
  char *unquoted = replace_all (visible, "[\\r\\n][\\s>]*", "\n");

  return replace_all (replace_names (unquoted), STRAY, "");
}
