/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-round.h"

#include <glib/gi18n.h>

#include "bridge-code.h"
#include "bridge-date.h"
#include "bridge-input.h"
#include "bridge-luck.h"
#include "bridge-maker.h"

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

BridgeRound *
bridge_round_new (Bridge *bridge, const BridgeRoundInfo *info)
{
  BridgeRound *self = g_object_new (BRIDGE_TYPE_ROUND, NULL);

  self->game = bridge_game_new (bridge);
  self->info = *info;
  return self;
}

/* Takes over @made, and passes on the NULL of a bridge that could not be made. */
static BridgeRound *
begin (Bridge *made, BridgeOrigin origin, GDate date)
{
  g_autoptr (Bridge) bridge = made;
  const guint64 id = (guint64) g_random_int () << 32 | g_random_int ();
  const BridgeRoundInfo info = { .id = id, .origin = origin, .date = date };

  return bridge != NULL ? bridge_round_new (bridge, &info) : NULL;
}

BridgeRound *
bridge_round_new_daily (void)
{
  const GDate today = bridge_date_today ();

  return begin (bridge_make_daily (&today), BRIDGE_ORIGIN_DAILY, today);
}

BridgeRound *
bridge_round_new_for_length (const char *text, GError **error)
{
  guint length = 0;

  if (!bridge_input_parse_length (text, &length, error))
    return NULL;

  return begin (bridge_make_random (length, error), BRIDGE_ORIGIN_RANDOM, bridge_date_today ());
}

BridgeRound *
bridge_round_new_for_path (const char *text, GError **error)
{
  return begin (bridge_input_parse_path (text, error), BRIDGE_ORIGIN_PRACTICE,
                bridge_date_today ());
}

BridgeRound *
bridge_round_new_for_code (const char *text, GError **error)
{
  const GDate today = bridge_date_today ();
  g_autoptr (Bridge) daily = bridge_make_daily (&today);
  Bridge *bridge = bridge_code_parse (text, error);

  /* Today's bridge is today's bridge, also when a friend sends its code. */
  if (bridge != NULL && bridge_get_number (bridge) == bridge_get_number (daily))
    return begin (bridge, BRIDGE_ORIGIN_DAILY, today);
  return begin (bridge, BRIDGE_ORIGIN_CODE, today);
}

BridgeGame *
bridge_round_get_game (const BridgeRound *self)
{
  return self->game;
}

const BridgeRoundInfo *
bridge_round_get_info (const BridgeRound *self)
{
  return &self->info;
}

void
bridge_round_mark_assisted (BridgeRound *self)
{
  self->info.assisted = TRUE;
}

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
