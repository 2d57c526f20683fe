/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "share/bridge-message-reader.h"

#include "share/bridge-message-patterns.h"

#define NUMBER "([0-9]{1,6})(?![-0-9A-Za-z]|[.,][0-9])"
#define TIME BRIDGE_SYMBOL_TIME "\\s*(?:([0-9]{1,2}):)?([0-5]?[0-9]):([0-5][0-9])(?![0-9]|:[0-9])"
#define OLD_ASSISTED "attempts?,\\swith\\shelp|도움\\s받음|" OLD_HELPED

/* What is left where symbols have names that we do not know, or were dropped or replaced. */
#define UNKNOWN_NAMES "(?::[a-z_]+:\\s?){3}"
#define LOST_SYMBOL "\\pL [?\\x{fffd}]* " NUMBER "|[0-9] · [^·]{0,80}[0-9]:[0-5][0-9]"
#define SEEMS_A_SCORE ROW "|" LEAD "|" OLD_WORDED "|" UNKNOWN_NAMES "|" LOST_SYMBOL

static gboolean
has (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, 0, 0);
}

/* Gives the whole match and its groups, or NULL. */
static GStrv
match (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) found = NULL;

  return g_regex_match (regex, text, 0, &found) ? g_match_info_fetch_all (found) : NULL;
}

static guint
to_number (const char *digits)
{
  return (guint) g_ascii_strtoull (digits, NULL, 10);
}

static gboolean
read_number (const char *symbol, const char *text, guint *number)
{
  g_autofree char *pattern = g_strconcat (symbol, "\\s*" NUMBER, NULL);
  g_auto (GStrv) groups = match (pattern, text);

  *number = groups != NULL ? to_number (groups[1]) : 0;
  return groups != NULL;
}

static BridgeGrade
read_grade (const char *text)
{
  g_auto (GStrv) groups = match (GRADE, text);
  g_autoptr (GString) stars = g_string_new (groups != NULL ? groups[1] : "");

  return g_string_replace (stars, BRIDGE_SYMBOL_STAR, "", 0);
}

static gboolean
read_riddle_figures (const char *text, guint length, BridgeScore *score)
{
  g_auto (GStrv) time = match (TIME, text);

  score->grade = read_grade (text);
  if (score->grade == BRIDGE_GRADE_NONE || time == NULL)
    return score->grade == BRIDGE_GRADE_NONE && time == NULL;

  score->seconds = (to_number (time[1]) * 60 + to_number (time[2])) * 60 + to_number (time[3]);
  return read_number (BRIDGE_SYMBOL_HINTS, text, &score->hints) && score->hints <= length + 1 &&
         length >= bridge_grades[score->grade].least_length;
}

static gboolean
read_game (const char *text, guint length, BridgeScore *score)
{
  g_auto (GStrv) row = match (ROW, text);

  score->won = !has (BRIDGE_SYMBOL_GAVE_UP, text);
  return read_number (BRIDGE_SYMBOL_ATTEMPTS, text, &score->attempts) &&
         (row == NULL || bridge_symbols_to_trail (row[1], &score->trail)) &&
         read_riddle_figures (text, length, score);
}

static gboolean
read_run (const char *text, BridgeScore *score)
{
  score->attempts = 1;
  return read_number (BRIDGE_SYMBOL_LONGEST, text, &score->longest) &&
         (score->longest == 0 || bridge_check_length (score->longest, NULL));
}

static gboolean
read_old_worded (const char *text, guint length, BridgeScore *score)
{
  g_auto (GStrv) groups = match (OLD_WORDED, text);

  if (groups == NULL || to_number (groups[1]) != length)
    return FALSE;

  score->won = !has (OLD_GAVE_UP, text);
  score->attempts = to_number (groups[2]);
  return bridge_finish_is_possible (&(BridgeFinish){
      .bridge = 1U << length, score->won, score->attempts, .slips = to_number (groups[3]) });
}

static gboolean
read_old (const char *text, guint length, BridgeScore *score)
{
  g_auto (GStrv) groups = match (OLD_MARKED, text);

  score->assisted = has (OLD_ASSISTED, text);
  if (groups == NULL)
    return read_old_worded (text, length, score);

  score->won = !has (BRIDGE_SYMBOL_GAVE_UP, groups[2]);
  score->attempts = to_number (groups[3]);
  return bridge_symbols_to_trail (groups[1], &score->trail);
}

static gboolean
read_score (const char *block, guint length, BridgeMessage *message)
{
  if (message->is_run)
    return read_run (block, &message->score);
  if (message->grade != BRIDGE_GRADE_NONE || has (LEAD, block))
    return read_game (block, length, &message->score);
  return read_old (block, length, &message->score);
}

BridgeMessage
bridge_message_read (const char *block, guint32 bridge)
{
  const guint length = bridge_length_of_number (bridge);
  BridgeMessage message = { bridge, g_str_has_prefix (block, BRIDGE_SYMBOL_LONGEST),
                            .grade = read_grade (block) };

  message.score.replay = has (BRIDGE_SYMBOL_REPLAY, block);
  message.score.assisted = has (BRIDGE_SYMBOL_ASSISTED, block);
  if (!read_score (block, length, &message) || !bridge_score_is_possible (&message.score, length))
    message.score = (BridgeScore){ .unreadable = TRUE };
  return message;
}

BridgeMessage
bridge_message_read_remains (const char *text, guint32 bridge)
{
  return (BridgeMessage){ bridge, .grade = read_grade (text),
                          .score.unreadable = has (SEEMS_A_SCORE, text) };
}
