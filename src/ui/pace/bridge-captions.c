/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-captions.h"

#include "bridge-descriptions.h"

static char *
write_title (const BridgeRound *round, const BridgeGame *shown)
{
  return bridge_challenge_describe (bridge_round_get_challenge (round));
}

static char *
write_progress (const BridgeRound *round, const BridgeGame *shown)
{
  return bridge_describe_progress (shown);
}

static char *
write_another (const BridgeRound *round, const BridgeGame *shown)
{
  return g_strdup (bridge_find_sequel (bridge_round_get_challenge (round)).label);
}

static char *
write_another_action (const BridgeRound *round, const BridgeGame *shown)
{
  return g_strdup (bridge_find_sequel (bridge_round_get_challenge (round)).action);
}

static const struct {
  const char *name;
  char *(*write) (const BridgeRound *round, const BridgeGame *shown);
} captions[BRIDGE_N_CAPTIONS] = {
  [BRIDGE_CAPTION_TITLE] = { "title", write_title },
  [BRIDGE_CAPTION_HEADING] = { "heading", bridge_round_describe_heading },
  [BRIDGE_CAPTION_PROGRESS] = { "progress", write_progress },
  [BRIDGE_CAPTION_STAKES] = { "stakes", bridge_round_describe_stakes },
  [BRIDGE_CAPTION_ANOTHER] = { "another", write_another },
  [BRIDGE_CAPTION_ANOTHER_ACTION] = { "another-action", write_another_action },
};

const char *
bridge_caption_get_name (BridgeCaption caption)
{
  return captions[caption].name;
}

char *
bridge_caption_write (BridgeCaption caption, const BridgeRound *round, const BridgeGame *shown)
{
  return shown != NULL ? captions[caption].write (round, shown) : NULL;
}
