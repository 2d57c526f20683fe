/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "share/bridge-message.h"

#include <glib/gi18n.h>

#include "rules/bridge-date.h"
#include "share/bridge-code.h"
#include "share/bridge-symbols.h"
#include "typed/bridge-words.h"

static char *
write_title (const char *name, const BridgeChallenge *challenge)
{
  const GDate *day = bridge_challenge_get_day (challenge);

  return bridge_join_phrases (g_strdup (name), " ", day != NULL ? bridge_date_format (day) : NULL);
}

/* No reader looks at it, because it comes before the symbols that they know. */
static char *
write_streak (guint days)
{
  return days > 0 ? bridge_join_phrases (g_strdup ("🔥"), " ", bridge_describe_days_in_a_row (days))
                  : NULL;
}

static char *
write_grade (BridgeGrade grade)
{
  GString *line = g_string_new (BRIDGE_SYMBOL_RIDDLE);

  for (guint stars = 0; stars < grade; stars++)
    g_string_append (line, BRIDGE_SYMBOL_STAR);
  g_string_append_printf (line, " %s", bridge_grade_get_name (grade));
  return g_string_free (line, grade == BRIDGE_GRADE_NONE);
}

static char *
write_flag (gboolean raised, const char *symbol, const char *words)
{
  return raised ? g_strjoin (" ", symbol, words, NULL) : NULL;
}

static char *
write_riddle_figures (const BridgeFinish *finish)
{
  g_autofree char *time = bridge_format_time (finish->seconds);

  /* Translators: "Attempts", "Hints" and "Time" stand before a number in a shared message. Use no
   * digits. */
  return g_strdup_printf ("%s " BRIDGE_SYMBOL_HINTS " %u · %s " BRIDGE_SYMBOL_TIME BRIDGE_AS_EMOJI
                          " %s",
                          _ ("Hints"), finish->hints, _ ("Time"), time);
}

static char *
write_figures (const BridgeFinish *finish)
{
  char *attempts =
      g_strdup_printf ("%s " BRIDGE_SYMBOL_ATTEMPTS " %u", _ ("Attempts"), finish->attempts);

  if (finish->challenge.grade != BRIDGE_GRADE_NONE)
    return bridge_join_phrases (attempts, " · ", write_riddle_figures (finish));
  if (bridge_finish_is_flawless (finish) && bridge_finish_counts (finish))
    return bridge_join_phrases (attempts, " · ", g_strdup (_ ("Perfect memory")));
  return attempts;
}

static void
add_ending (GPtrArray *lines, const BridgeFinish *finish)
{
  const gboolean practice = finish->standing == BRIDGE_STANDING_PRACTICE;
  const guint32 seed = finish->challenge.seed;

  g_ptr_array_add (lines, write_flag (!bridge_finish_counts (finish), BRIDGE_SYMBOL_REPLAY,
                                      practice ? _ ("Practice, not a first try")
                                               : _ ("A replay, not a first try")));
  g_ptr_array_add (
      lines, write_flag (finish->assisted, BRIDGE_SYMBOL_ASSISTED, _ ("Known panes were shown")));
  g_ptr_array_add (lines, seed != 0 ? bridge_code_format_number (seed) : NULL);
}

/* Earlier releases take the first number after the marks, and look for the flag between the two. */
static void
add_game (GPtrArray *lines, const BridgeFinish *finish, guint streak)
{
  g_ptr_array_add (lines, write_title (_ ("Bridge Crossing"), &finish->challenge));
  g_ptr_array_add (lines, write_streak (streak));
  g_ptr_array_add (lines, write_grade (finish->challenge.grade));
  g_ptr_array_add (lines, bridge_symbols_of_trail (&finish->trail));
  g_ptr_array_add (
      lines, write_flag (!finish->won, BRIDGE_SYMBOL_GAVE_UP BRIDGE_AS_EMOJI, _ ("Given up")));
  g_ptr_array_add (lines, write_figures (finish));
}

static void
add_run (GPtrArray *lines, const BridgeFinish *finish)
{
  g_ptr_array_add (lines, g_strdup_printf ("%s · %s", _ ("Bridge Crossing"), _ ("Memory Run")));
  g_ptr_array_add (lines, g_strdup_printf ("%s " BRIDGE_SYMBOL_LONGEST " %u", _ ("Longest bridge"),
                                           bridge_finish_get_longest (finish)));
}

char *
bridge_message_format (const BridgeFinish *finish, guint streak)
{
  g_autoptr (GPtrArray) lines = bridge_phrases_new ();

  if (finish->challenge.kind == BRIDGE_KIND_RUN)
    add_run (lines, finish);
  else
    add_game (lines, finish, streak);
  add_ending (lines, finish);
  return bridge_phrases_join (lines, "\n");
}
