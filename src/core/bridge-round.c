/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-round.h"

#include <glib/gi18n.h>

#include "bridge-code.h"
#include "bridge-luck.h"
#include "bridge-statistics.h"

struct _BridgeRound {
  GObject parent_instance;

  BridgeGame *game;
  BridgeRoundInfo info;
};

G_DEFINE_FINAL_TYPE (BridgeRound, bridge_round, G_TYPE_OBJECT)

static void
bridge_round_finalize (GObject *object)
{
  g_clear_object (&BRIDGE_ROUND (object)->game);
  G_OBJECT_CLASS (bridge_round_parent_class)->finalize (object);
}

static void
bridge_round_class_init (BridgeRoundClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bridge_round_finalize;
}

static void
bridge_round_init (BridgeRound *self)
{
}

/**
 * bridge_round_new:
 * @bridge: (transfer none): the bridge to cross
 * @info: copied
 *
 * Returns: (transfer full): a round with a new game
 */
BridgeRound *
bridge_round_new (Bridge *bridge, const BridgeRoundInfo *info)
{
  BridgeRound *self = g_object_new (BRIDGE_TYPE_ROUND, NULL);

  self->game = bridge_game_new (bridge);
  self->info = *info;
  return self;
}

/**
 * bridge_round_info_get_daily:
 * @self: the facts of a round
 *
 * A daily round with no day of its own is that of the day it began.
 *
 * Returns: (transfer none) (nullable): whose daily bridge it is, or %NULL for any other origin
 */
const GDate *
bridge_round_info_get_daily (const BridgeRoundInfo *self)
{
  if (self->origin != BRIDGE_ORIGIN_DAILY)
    return NULL;
  return g_date_valid (&self->daily) ? &self->daily : &self->date;
}

/**
 * bridge_round_get_game:
 * @self: a round
 *
 * Returns: (transfer none): the game being played
 */
BridgeGame *
bridge_round_get_game (const BridgeRound *self)
{
  return self->game;
}

/**
 * bridge_round_get_info:
 * @self: a round
 *
 * Returns: (transfer none): the facts about it
 */
const BridgeRoundInfo *
bridge_round_get_info (const BridgeRound *self)
{
  return &self->info;
}

/**
 * bridge_round_is_over:
 * @self: a round
 *
 * Returns: whether nothing is left to play
 */
gboolean
bridge_round_is_over (const BridgeRound *self)
{
  return bridge_game_is_over (self->game);
}

/**
 * bridge_round_has_moves:
 * @self: a round
 *
 * Returns: whether anything would be lost with it
 */
gboolean
bridge_round_has_moves (const BridgeRound *self)
{
  return bridge_game_get_known_steps (self->game) > 0;
}

/**
 * bridge_round_mark_assisted:
 * @self: a round
 *
 * Notes that known panes were shown. It cannot be taken back.
 */
void
bridge_round_mark_assisted (BridgeRound *self)
{
  self->info.assisted = TRUE;
}

/**
 * bridge_round_format_code:
 * @self: a round
 *
 * Returns: (transfer full): the code of its bridge
 */
char *
bridge_round_format_code (const BridgeRound *self)
{
  return bridge_code_format (bridge_game_get_bridge (self->game));
}

static const char *
describe_ending (const BridgeRound *self)
{
  if (bridge_game_get_state (self->game) != BRIDGE_STATE_WON)
    return _ ("This bridge beat me. Can you cross it?");
  if (self->info.assisted)
    return _ ("I crossed this bridge with a little help. Can you?");
  return _ ("I crossed this bridge. Can you?");
}

/**
 * bridge_round_format_share:
 * @self: a round that is over
 *
 * Returns: (transfer full): a message with the score and the code, and nothing of the path
 */
char *
bridge_round_format_share (const BridgeRound *self)
{
  g_autofree char *code = bridge_round_format_code (self);

  /* Translators: the first %s is a sentence such as "I crossed this bridge. Can you?" */
  return g_strdup_printf (
      _ ("Bridge Crossing: %s\nLength: %u · Attempts: %u · Slips: %u\nCode: %s"),
      describe_ending (self), bridge_game_get_length (self->game),
      bridge_game_get_attempts (self->game), bridge_luck_of_game (self->game).slips, code);
}

/**
 * bridge_round_get_triumph:
 * @self: a round whose game is won
 *
 * Returns: how much that is worth celebrating
 */
BridgeTriumph
bridge_round_get_triumph (const BridgeRound *self)
{
  const BridgeRecord record = bridge_record_of_round (self);

  return bridge_record_is_flawless (&record) ? BRIDGE_TRIUMPH_FLAWLESS : BRIDGE_TRIUMPH_WIN;
}
