/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/bridge-save.h"

#include "formats/bridge-friend-words.h"
#include "formats/bridge-lines.h"
#include "formats/bridge-round-line.h"
#include "rounds/bridge-rounds.h"

typedef struct {
  BridgeSave *save;
  BridgeRound *round; /* the one whose events are being read, or NULL after a bad line */
} Reading;

static gboolean read_line (gpointer data, const char *const *words);

static const BridgeFormat FORMAT = { "game", 4, read_line, .has_end = TRUE };

BridgeSave *
bridge_save_new (void)
{
  BridgeSave *self = g_new0 (BridgeSave, 1);

  self->aside = g_ptr_array_new_with_free_func (g_object_unref);
  return self;
}

void
bridge_save_free (BridgeSave *self)
{
  g_clear_object (&self->current);
  g_ptr_array_unref (self->aside);
  g_free (self);
}

static void
list_news (const BridgeRound *round, BridgeHistory *news)
{
  const BridgeFinish finish = bridge_round_get_finish (round);

  if (bridge_round_is_over (round))
    g_array_append_val (news->finishes, finish);
  bridge_history_add_friend (news, bridge_round_get_challenge (round),
                             bridge_round_get_friend (round));
}

void
bridge_save_list_news (const BridgeSave *self, BridgeHistory *news)
{
  for (guint i = 0; i < self->aside->len; i++)
    list_news (self->aside->pdata[i], news);
  if (self->current != NULL)
    list_news (self->current, news);
}

static void
list_run (const BridgeRound *round, GArray *runs)
{
  if (bridge_round_get_challenge (round)->kind != BRIDGE_KIND_RUN || bridge_round_is_over (round))
    return;

  const BridgeFinish so_far = bridge_round_get_finish (round);

  if (bridge_finish_get_longest (&so_far) > 0)
    g_array_append_val (runs, so_far);
}

void
bridge_save_list_runs (const BridgeSave *self, GArray *runs)
{
  for (guint i = 0; i < self->aside->len; i++)
    list_run (self->aside->pdata[i], runs);
  if (self->current != NULL)
    list_run (self->current, runs);
}

static void
append_moves (GString *text, const BridgeMap *attempt)
{
  if (attempt->n_steps == 0)
    return;

  g_string_append (text, "moves ");
  for (guint step = 0; step < attempt->n_steps; step++)
    g_string_append_c (text, bridge_side_to_letter (attempt->sides[step]));
  g_string_append_c (text, '\n');
}

/* A game is the lines "moves", "retry" and "quit". */
static void
append_events (GString *text, const BridgeGame *game)
{
  for (guint i = 0; i + 1 < bridge_game_get_attempts (game); i++) {
    const BridgeMap past =
        bridge_map_up_to (bridge_game_get_bridge (game), bridge_game_get_fall (game, i).step);

    append_moves (text, &past);
    g_string_append (text, "retry\n");
  }
  append_moves (text, bridge_game_get_map (game));
  if (bridge_game_get_state (game) == BRIDGE_STATE_GAVE_UP)
    g_string_append (text, "quit\n");
}

static void
append_round (GString *text, const char *keyword, const BridgeRound *round)
{
  const BridgeFinish so_far = bridge_round_get_finish (round);

  g_string_append_printf (text, "%s ", keyword);
  bridge_round_line_append_words (text, &so_far);
  bridge_round_line_append_notes (text, &so_far);
  bridge_friend_note_append (text, bridge_round_get_friend (round));
  bridge_round_append_notes (round, text);
  append_events (g_string_append_c (text, '\n'), bridge_round_get_game (round));
}

char *
bridge_save_format (const BridgeSave *self)
{
  g_autoptr (GString) rounds = g_string_new (NULL);

  if (self->current != NULL)
    append_round (rounds, "round", self->current);
  for (guint i = 0; i < self->aside->len; i++)
    append_round (rounds, "aside", self->aside->pdata[i]);
  return rounds->len > 0 ? bridge_lines_format (&FORMAT, rounds->str) : NULL;
}

static BridgeRound *
parse_round (const char *const *words)
{
  BridgeFinish so_far = { 0 };
  BridgeScore theirs = { 0 };

  if (bridge_words_count (words) < BRIDGE_ROUND_WORDS ||
      !bridge_round_line_parse (words, words + BRIDGE_ROUND_WORDS, &so_far) ||
      !bridge_friend_note_parse (words + BRIDGE_ROUND_WORDS, &theirs))
    return NULL;

  BridgeRound *round = bridge_round_resume (&so_far, words + BRIDGE_ROUND_WORDS);
  if (round != NULL)
    bridge_round_set_friend (round, &theirs);
  return round;
}

/* Gives the round that the line begins, or NULL. */
static BridgeRound *
add_round (BridgeSave *self, const char *const *words)
{
  const gboolean is_current = g_str_equal (words[0], "round");
  BridgeRound *round = is_current && self->current != NULL ? NULL : parse_round (words + 1);

  if (round != NULL && is_current)
    self->current = round;
  else if (round != NULL)
    g_ptr_array_add (self->aside, round);
  return round;
}

static gboolean
replay_moves (BridgeGame *game, const char *letters)
{
  while (bridge_game_is_showing (game))
    bridge_game_show_next (game);
  for (; *letters == 'U' || *letters == 'D'; letters++)
    if (!bridge_game_move (game, *letters == 'U' ? BRIDGE_SIDE_UP : BRIDGE_SIDE_DOWN, NULL))
      return FALSE;
  return *letters == '\0';
}

/* Plays the line again through the rules, so that an impossible game cannot be built. */
static gboolean
replay_event (BridgeRound *round, const char *const *words)
{
  BridgeGame *game = bridge_round_get_game (round);
  const guint count = bridge_words_count (words);

  if (count == 2 && g_str_equal (words[0], "moves"))
    return bridge_game_get_position (game) == 0 && replay_moves (game, words[1]);
  if (count == 1 && g_str_equal (words[0], "retry"))
    return bridge_game_retry (game, NULL);
  /* A run gives up by itself at its last fall. */
  return count == 1 && g_str_equal (words[0], "quit") &&
         (bridge_game_quit (game, NULL) || bridge_game_get_state (game) == BRIDGE_STATE_GAVE_UP);
}

/* Events build on each other, so after a bad one the rest of that round cannot be trusted. */
static gboolean
read_line (gpointer data, const char *const *words)
{
  Reading *reading = data;

  if (g_str_equal (words[0], "round") || g_str_equal (words[0], "aside"))
    reading->round = add_round (reading->save, words);
  else if (reading->round != NULL && !replay_event (reading->round, words))
    reading->round = NULL;
  return reading->round != NULL;
}

BridgeFileHealth
bridge_save_parse (BridgeSave *self, GString *text)
{
  Reading reading = { .save = self };
  const BridgeFileHealth health = bridge_lines_read (&FORMAT, text, &reading).health;

  return health == BRIDGE_FILE_SOUND && reading.round == NULL ? BRIDGE_FILE_DAMAGED : health;
}
