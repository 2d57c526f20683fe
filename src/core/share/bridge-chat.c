/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "share/bridge-chat.h"

#include <glib/gi18n.h>

#include "making/bridge-daily.h"
#include "rules/bridge-date.h"
#include "rules/bridge-error.h"
#include "share/bridge-code.h"
#include "share/bridge-message-patterns.h"
#include "typed/bridge-input.h"

/*
 * A message from its first symbol to its first figure. A chat may put lines between its parts. A
 * grade with no hints or time after it, or a number that is part of a time, is somebody's remark.
 */
#define LATER WORDS "(?:\\n" WORDS "){0,3}?"
#define FIGURE "\\s*[0-9]++(?![:/.,][0-9])"
#define TIMED "(?=[^" BRIDGE_SYMBOL_RIDDLE "]{0,600}?[" BRIDGE_SYMBOL_HINTS BRIDGE_SYMBOL_TIME "])"
#define GIVEN_UP BRIDGE_SYMBOL_GAVE_UP LATER
#define GAME                                                           \
  "(?:" GRADE "(?:\\s*|" TIMED LATER "))?(?:" ROW LATER "(?:" GIVEN_UP \
  ")?|" BRIDGE_SYMBOL_GAVE_UP THEN ")?" BRIDGE_SYMBOL_ATTEMPTS FIGURE
#define RUN BRIDGE_SYMBOL_LONGEST FIGURE
#define MARKED "(?:" GRADE THEN ")?" OLD_MARKED
#define WORDED \
  "(?:" BRIDGE_SYMBOL_GAVE_UP THEN ")?(?:(?:" OLD_GAVE_UP "|" OLD_HELPED ")" THEN ")?" OLD_WORDED
#define OPENING GAME "|" RUN "|" MARKED "|" WORDED

/* Where its code can be: among the lines with its other symbols, or in the two after them. */
#define LINE "[^\\n]{0,300}"
#define FLAG "[" BRIDGE_SYMBOL_REPLAY BRIDGE_SYMBOL_ASSISTED "]"
#define SYMBOL_LINE "\\n(?=" LINE "(?:[" BRIDGE_SYMBOL_HINTS BRIDGE_SYMBOL_TIME "]|" FLAG "))" LINE
#define ENDING "^" LINE "(?:(?:\\n" LINE ")??" SYMBOL_LINE "){0,4}(?:\\n" LINE "){0,2}"

/* One symbol and a number could be a remark, so the code must follow as it does in a message. */
#define FLAGGED "(?:" BRIDGE_SYMBOL_GAVE_UP THEN ")?" LEAD THEN FLAG
#define BEYOND_DOUBT "^(?:" GRADE "|" ROW "|" WORDED "|" FLAGGED ")"
#define NEXT_LINE "\\n" LINE "(?:(?<=-)\\n" LINE ")?"
#define STRICT_ENDING "^ *(?:·" LINE ")?" NEXT_LINE "|^" LINE "(?:(?<=-)\\n" LINE ")?"

/* The worded form alone has this after its code. */
#define OLD_REPLAY \
  "^" THEN BRIDGE_SYMBOL_REPLAY " ?(?:A replay, not a|Practice, not a|첫 도전이 아니라)"

#define DATE "[0-9]{4}-[0-9]{2}-[0-9]{2}"
#define SURE_SIGN "[" BRIDGE_SYMBOL_RIDDLE BRIDGE_SYMBOL_ATTEMPTS BRIDGE_SYMBOL_LONGEST "]"
#define CODELESS_RUN \
  "Longest bridge: [0-9]|가장 긴 다리: [0-9]|" BRIDGE_SYMBOL_LONGEST " *[0-9]++[^-0-9]{0,300}$"

enum {
  TITLE_BYTES = 400 /* how far before a message's symbols its date can be */
};

/* A stretch of the text, in bytes. */
typedef struct {
  int start;
  int end;
} Span;

/* Gives where the first match in @text ends, or 0. */
static int
measure (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int end = 0;

  if (g_regex_match (regex, text, 0, &match))
    g_match_info_fetch_pos (match, 0, NULL, &end);
  return end;
}

static gboolean
is_day_of (const GMatchInfo *match, guint32 bridge, GDate *day)
{
  g_autofree char *date = g_match_info_fetch (match, 0);

  return bridge_date_parse (date, day) && bridge_daily_may_be (day, bridge);
}

/* A chat has dates of its own, so the code tells which one is the title's. */
static void
add_day (BridgeMessage *message, const char *title)
{
  g_autoptr (GRegex) dates = g_regex_new (DATE, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GDate day = { 0 };

  for (g_regex_match (dates, title, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    if (is_day_of (match, message->bridge, &day))
      message->day = day;
}

/* The code that ends the message in @text, which has an opening of this many bytes. */
static BridgeCodeFind
find_code (const char *text, int opening)
{
  const char *pattern = measure (BEYOND_DOUBT, text) > 0 ? ENDING : STRICT_ENDING;
  g_autofree char *ending = g_strndup (text + opening, measure (pattern, text + opening));
  const BridgeCodeFind code = bridge_code_find_first (ending);

  return (BridgeCodeFind){ code.bridge, opening + code.start, opening + code.end };
}

/* Other games have rows of squares too, so one with a number after it counts only if it adds up. */
static BridgeMessage
read_message (const char *text, int opening)
{
  const BridgeCodeFind code = find_code (text, opening);

  if (code.bridge == 0)
    return (BridgeMessage){ 0 };

  const int flag =
      measure (OLD_WORDED, text) == opening ? measure (OLD_REPLAY, text + code.end) : 0;
  g_autofree char *block = g_strndup (text, flag > 0 ? code.end + flag : code.start);
  const BridgeMessage message = bridge_message_read (block, code.bridge);

  return !message.score.unreadable || measure (SURE_SIGN, block) > 0 ? message
                                                                     : (BridgeMessage){ 0 };
}

static char *
copy_title (const char *text, int end)
{
  return g_strndup (text + MAX (end - TITLE_BYTES, 0), MIN (end, TITLE_BYTES));
}

/* One with no code is none. */
static void
add_message (GArray *messages, BridgeMessage message, const char *title)
{
  if (message.bridge == 0)
    return;

  add_day (&message, title);
  g_array_append_val (messages, message);
}

/* Gives the opening that @match is at, and moves on. The last is empty, at the end of the text. */
static Span
take_opening (GMatchInfo *match)
{
  const int size = (int) strlen (g_match_info_get_string (match));
  Span opening = { size, size };

  if (g_match_info_matches (match)) {
    g_match_info_fetch_pos (match, 0, &opening.start, &opening.end);
    g_match_info_next (match, NULL);
  }
  return opening;
}

static void
add_messages (GArray *messages, const char *text)
{
  g_autoptr (GRegex) openings = g_regex_new (OPENING, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  g_regex_match (openings, text, 0, &match);
  for (Span next, own = take_opening (match); own.end > own.start; own = next) {
    next = take_opening (match);

    g_autofree char *up_to_next = g_strndup (text + own.start, next.start - own.start);
    g_autofree char *title = copy_title (text, own.start);

    add_message (messages, read_message (up_to_next, own.end - own.start), title);
  }
}

static void
add_bare_code (GArray *messages, const char *text)
{
  const BridgeCodeFind code = bridge_code_find_clearest (text);
  g_autofree char *title = copy_title (text, code.start);

  add_message (messages, bridge_message_read_remains (text, code.bridge), title);
}

/* A run that was begun before runs had codes is shared without one. */
static const char *
explain_refusal (const char *text, const char *clean)
{
  if (strlen (text) > BRIDGE_MAX_PASTE_BYTES)
    return _ ("That text is too long. Paste at most 64 KiB of a chat.");
  if (measure (CODELESS_RUN, clean) > 0)
    return _ ("That Memory Run has no code. It may come from an older version.");
  return _ ("That is not a bridge code. Check its six letters and digits.");
}

GArray *
bridge_chat_read (const char *text, GError **error)
{
  g_autofree char *clean =
      bridge_symbols_restore (strlen (text) <= BRIDGE_MAX_PASTE_BYTES ? text : "");
  g_autoptr (GArray) messages = g_array_new (FALSE, FALSE, sizeof (BridgeMessage));

  add_messages (messages, clean);
  if (messages->len == 0)
    add_bare_code (messages, clean);
  if (messages->len == 0)
    bridge_refuse_argument (error, explain_refusal (text, clean));
  return messages->len > 0 ? g_steal_pointer (&messages) : NULL;
}
