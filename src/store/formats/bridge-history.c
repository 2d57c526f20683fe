/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/bridge-history.h"

#include "formats/bridge-friend-words.h"
#include "formats/bridge-lines.h"
#include "formats/bridge-round-line.h"

/* The outcome follows the numbers: a word shows when it is cut short, and a number does not. */
enum {
  WORD_ATTEMPTS = BRIDGE_ROUND_WORDS,
  WORD_SLIPS,
  WORD_OUTCOME,
  N_WORDS
};

static const BridgeFormat FORMAT = { "history", 4, bridge_history_parse_line, .has_end = FALSE };

BridgeHistory *
bridge_history_new (void)
{
  BridgeHistory *self = g_new0 (BridgeHistory, 1);

  self->finishes = g_array_new (FALSE, FALSE, sizeof (BridgeFinish));
  self->friends = g_array_new (FALSE, FALSE, sizeof (BridgeFriend));
  return self;
}

static void
append_each (GArray *values, const GPtrArray *pointers)
{
  for (guint i = 0; i < pointers->len; i++)
    g_array_append_vals (values, pointers->pdata[i], 1);
}

BridgeHistory *
bridge_history_new_from_ledger (const BridgeLedger *ledger)
{
  BridgeHistory *self = bridge_history_new ();

  append_each (self->finishes, bridge_ledger_list_all (ledger));
  append_each (self->friends, bridge_friend_book_list (bridge_ledger_get_friends (ledger)));
  return self;
}

void
bridge_history_add_friend (BridgeHistory *self, const BridgeChallenge *challenge,
                           const BridgeScore *score)
{
  const BridgeFriend friend = { *challenge, *score };

  if (score->attempts > 0 && challenge->seed != 0 &&
      bridge_kind_get_family (score->kind) == bridge_kind_get_family (challenge->kind))
    g_array_append_val (self->friends, friend);
}

void
bridge_history_free (BridgeHistory *self)
{
  g_array_unref (self->friends);
  g_array_unref (self->finishes);
  g_free (self);
}

gboolean
bridge_history_is_empty (const BridgeHistory *self)
{
  return self->finishes->len == 0 && self->friends->len == 0;
}

void
bridge_history_extend (BridgeHistory *self, const BridgeHistory *later)
{
  g_array_append_vals (self->finishes, later->finishes->data, later->finishes->len);
  g_array_append_vals (self->friends, later->friends->data, later->friends->len);
}

void
bridge_history_enter_friends (const BridgeHistory *self, BridgeLedger *ledger,
                              BridgeHistory *entered)
{
  BridgeFriendBook *book = bridge_ledger_get_friends (ledger);

  for (guint i = 0; i < self->friends->len; i++) {
    const BridgeFriend *friend = &g_array_index (self->friends, BridgeFriend, i);

    if (bridge_friend_book_file (book, friend) == BRIDGE_FILING_NEW && entered != NULL)
      g_array_append_vals (entered->friends, friend, 1);
  }
}

void
bridge_history_enter (const BridgeHistory *self, BridgeLedger *ledger, BridgeHistory *entered)
{
  for (guint i = 0; i < self->finishes->len; i++) {
    const BridgeFinish *finish = &g_array_index (self->finishes, BridgeFinish, i);

    if (bridge_ledger_enter (ledger, finish) != NULL && entered != NULL)
      g_array_append_vals (entered->finishes, finish, 1);
  }
  bridge_history_enter_friends (self, ledger, entered);
}

static void
append_score (GString *line, const BridgeFinish *finish)
{
  const char *lost = finish->dropped ? "dropped" : "quit";

  g_string_append_printf (line, " %u %u %s", finish->attempts, finish->slips,
                          finish->won ? "won" : lost);
  if (finish->trail.steps[0] != '\0')
    g_string_append_printf (line, " marks=%s", finish->trail.steps);
  bridge_notes_append_uint (line, "fell", finish->fell_at);
  bridge_notes_append_uint (line, "hints", finish->hints);
  bridge_notes_append_uint (line, "hinted", finish->hinted);
  bridge_notes_append_uint (line, "seconds", finish->seconds);
  bridge_notes_append_uint (line, "place", finish->place);
}

char *
bridge_history_format_finish (const BridgeFinish *finish)
{
  GString *line = g_string_new (NULL);

  bridge_round_line_append_words (line, finish);
  append_score (line, finish);
  bridge_round_line_append_notes (line, finish);
  return g_string_free (g_string_append_c (line, '\n'), FALSE);
}

char *
bridge_history_format_lines (const BridgeHistory *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->finishes->len; i++) {
    g_autofree char *line =
        bridge_history_format_finish (&g_array_index (self->finishes, BridgeFinish, i));

    g_string_append (text, line);
  }
  for (guint i = 0; i < self->friends->len; i++)
    bridge_friend_line_append (text, &g_array_index (self->friends, BridgeFriend, i));
  return g_string_free (text, FALSE);
}

char *
bridge_history_format (const BridgeHistory *self)
{
  g_autofree char *lines = bridge_history_format_lines (self);

  return bridge_lines_format (&FORMAT, lines);
}

gboolean
bridge_history_can_append (const GString *text)
{
  return bridge_lines_can_append (&FORMAT, text);
}

static gboolean
parse_score (const char *const *words, BridgeFinish *finish)
{
  finish->won = g_str_equal (words[WORD_OUTCOME], "won");
  finish->dropped = g_str_equal (words[WORD_OUTCOME], "dropped");

  return (finish->won || finish->dropped || g_str_equal (words[WORD_OUTCOME], "quit")) &&
         bridge_word_to_uint (words[WORD_ATTEMPTS], &finish->attempts) &&
         bridge_word_to_uint (words[WORD_SLIPS], &finish->slips);
}

static gboolean
parse_notes (const char *const *notes, BridgeFinish *finish)
{
  const char *marks = bridge_notes_find (notes, "marks");

  return (marks == NULL || bridge_trail_parse (marks, &finish->trail)) &&
         bridge_notes_read_uint (notes, "fell", &finish->fell_at) &&
         bridge_notes_read_uint (notes, "hints", &finish->hints) &&
         bridge_notes_read_uint (notes, "hinted", &finish->hinted) &&
         bridge_notes_read_uint (notes, "seconds", &finish->seconds) &&
         bridge_notes_read_uint (notes, "place", &finish->place);
}

static gboolean
parse_finish (const char *const *words, BridgeFinish *finish)
{
  return bridge_round_line_parse (words, words + N_WORDS, finish) && parse_score (words, finish) &&
         parse_notes (words + N_WORDS, finish) && bridge_finish_is_possible (finish);
}

/* Version 2 kept one friend's score on the line of its game. */
static gboolean
add_finish (BridgeHistory *self, const char *const *words)
{
  BridgeFinish finish = { 0 };
  BridgeScore theirs = { 0 };

  if (bridge_words_count (words) < N_WORDS || !parse_finish (words, &finish) ||
      !bridge_friend_note_parse (words + N_WORDS, &theirs))
    return FALSE;

  g_array_append_val (self->finishes, finish);
  bridge_history_add_friend (self, &finish.challenge, &theirs);
  return TRUE;
}

gboolean
bridge_history_parse_line (gpointer history, const char *const *words)
{
  BridgeHistory *self = history;
  BridgeFriend friend = { 0 };

  if (!g_str_equal (words[0], "friend"))
    return add_finish (self, words);
  if (!bridge_friend_line_parse (words, &friend))
    return FALSE;

  g_array_append_val (self->friends, friend);
  return TRUE;
}

BridgeDiagnosis
bridge_history_parse (BridgeHistory *self, GString *text)
{
  return bridge_lines_read (&FORMAT, text, self);
}
