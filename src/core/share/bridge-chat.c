/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "share/bridge-chat.h"

#include <glib/gi18n.h>

#include "rules/bridge-error.h"
#include "share/bridge-code.h"
#include "share/bridge-message-patterns.h"
#include "typed/bridge-input.h"

/* A message from its first symbol to its first figure. Before that it has only words. */
#define GIVEN_UP BRIDGE_SYMBOL_GAVE_UP THEN
#define GAME \
  "(?:" ROW THEN "(?:" GIVEN_UP THEN ")?|" GIVEN_UP ")?" BRIDGE_SYMBOL_ATTEMPTS "\\s*[0-9]+"
#define RUN BRIDGE_SYMBOL_LONGEST "\\s*[0-9]+"
#define WORDED "(?:" GIVEN_UP ")?(?:(?:" OLD_GAVE_UP "|" OLD_HELPED ")" THEN ")?" OLD_WORDED
#define OPENING "(?:" GRADE THEN ")?(?:" GAME "|" OLD_MARKED ")|" RUN "|" WORDED

/* Where its code can be: on that line, on those with more of its symbols, or on the next. */
#define LINE "[^\\n]{0,300}"
#define LATER_SYMBOLS \
  BRIDGE_SYMBOL_HINTS BRIDGE_SYMBOL_TIME BRIDGE_SYMBOL_REPLAY BRIDGE_SYMBOL_ASSISTED
#define ENDING "^" LINE "(?:\\n(?=" LINE "[" LATER_SYMBOLS "])" LINE "){0,4}(?:\\n" LINE ")?"
/* Marks leave no doubt that it is a message, so a line may have been added or wrapped. */
#define LOOSE_ENDING ENDING "(?:\\n" LINE ")?"

/* The worded form alone has this after its code. */
#define OLD_REPLAY \
  "^" THEN BRIDGE_SYMBOL_REPLAY " ?(?:A replay, not a|Practice, not a|첫 도전이 아니라)"

#define SURE_SIGN "[" BRIDGE_SYMBOL_RIDDLE BRIDGE_SYMBOL_ATTEMPTS BRIDGE_SYMBOL_LONGEST "]"
#define CODELESS_RUN \
  "Longest bridge: [0-9]|가장 긴 다리: [0-9]|" BRIDGE_SYMBOL_LONGEST " *[0-9]++[^-0-9]{0,300}$"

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

/* The code that ends the message in @text, which has an opening of this many bytes. */
static BridgeCodeFind
find_code (const char *text, int opening)
{
  g_autofree char *head = g_strndup (text, opening);
  const char *pattern = measure (ROW, head) > 0 ? LOOSE_ENDING : ENDING;
  g_autofree char *ending = g_strndup (text + opening, measure (pattern, text + opening));
  const BridgeCodeFind code = bridge_code_find_first (ending);

  return (BridgeCodeFind){ code.bridge, opening + code.start, opening + code.end };
}

/* Other games have rows of squares too, so one with a number after it counts only if it adds up. */
static void
add_message (GArray *messages, const char *text, int opening)
{
  const BridgeCodeFind code = find_code (text, opening);

  if (code.bridge == 0)
    return;

  const int flag =
      measure (OLD_WORDED, text) == opening ? measure (OLD_REPLAY, text + code.end) : 0;
  g_autofree char *block = g_strndup (text, flag > 0 ? code.end + flag : code.start);
  const BridgeMessage message = bridge_message_read (block, code.bridge);

  if (!message.score.unreadable || measure (SURE_SIGN, block) > 0)
    g_array_append_val (messages, message);
}

/* Gives the opening that @match is at, and moves on. At the end it is an empty one after the text.
 */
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

    add_message (messages, up_to_next, own.end - own.start);
  }
}

static void
add_bare_code (GArray *messages, const char *text)
{
  const BridgeCodeFind code = bridge_code_find_clearest (text);
  const BridgeMessage message = bridge_message_read_remains (text, code.bridge);

  if (code.bridge != 0)
    g_array_append_val (messages, message);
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
