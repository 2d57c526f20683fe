/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-captions.h"

#include <glib/gi18n.h>

#include "bridge-descriptions.h"
#include "share/bridge-comparison.h"

static const BridgeChallenge *
get_challenge (const BridgeSession *session)
{
  return bridge_round_get_challenge (bridge_session_get_round (session));
}

static char *
write_title (const BridgeSession *session, const BridgeGame *shown)
{
  const BridgeChallenge *challenge = get_challenge (session);

  return challenge->kind->describe (challenge, bridge_game_get_length (shown));
}

static char *
write_heading (const BridgeSession *session, const BridgeGame *shown)
{
  const BridgeKind *kind = get_challenge (session)->kind;
  const char *milestone = bridge_session_name_milestone (session, shown);

  if (milestone != NULL)
    return g_strdup (milestone);
  if (kind->describe_heading != NULL)
    return kind->describe_heading (shown);
  return bridge_describe_attempt (bridge_game_get_attempts (shown));
}

static char *
write_progress (const BridgeSession *session, const BridgeGame *shown)
{
  return bridge_describe_progress (shown);
}

static char *
write_own_stakes (const BridgeRound *round, const BridgeGame *shown, const BridgeStakes *stakes)
{
  const BridgeKind *kind = bridge_round_get_challenge (round)->kind;
  const gboolean assisted = bridge_round_is_assisted (round);

  if (kind->describe_stakes == NULL)
    return NULL;
  return bridge_join_phrases (kind->describe_stakes (bridge_round_get_play (round), shown, stakes),
                              "\n",
                              /* Translators: this run cannot set a personal best. */
                              assisted ? g_strdup (_ ("No record with known panes shown")) : NULL);
}

static char *
write_stakes (const BridgeSession *session, const BridgeGame *shown)
{
  const BridgeStakes stakes = bridge_session_get_stakes (session);

  return bridge_join_phrases (
      write_own_stakes (bridge_session_get_round (session), shown, &stakes), "\n",
      bridge_comparison_describe_best (get_challenge (session), &stakes.friends));
}

static char *
write_another (const BridgeSession *session, const BridgeGame *shown)
{
  return g_strdup (_ (get_challenge (session)->kind->another_label));
}

static char *
write_another_action (const BridgeSession *session, const BridgeGame *shown)
{
  return g_strdup (get_challenge (session)->kind->another_action);
}

static const struct {
  const char *name;
  char *(*write) (const BridgeSession *session, const BridgeGame *shown);
} captions[BRIDGE_N_CAPTIONS] = {
  [BRIDGE_CAPTION_TITLE] = { "title", write_title },
  [BRIDGE_CAPTION_HEADING] = { "heading", write_heading },
  [BRIDGE_CAPTION_PROGRESS] = { "progress", write_progress },
  [BRIDGE_CAPTION_STAKES] = { "stakes", write_stakes },
  [BRIDGE_CAPTION_ANOTHER] = { "another", write_another },
  [BRIDGE_CAPTION_ANOTHER_ACTION] = { "another-action", write_another_action },
};

const char *
bridge_caption_get_name (BridgeCaption caption)
{
  return captions[caption].name;
}

char *
bridge_caption_write (BridgeCaption caption, const BridgeSession *session, const BridgeGame *shown)
{
  return shown != NULL ? captions[caption].write (session, shown) : NULL;
}
