/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-result-texts.h"

#include <glib/gi18n.h>

#include "bridge-descriptions.h"

char *
bridge_result_write_headline (const BridgeEntry *entry)
{
  if (!entry->record.won)
    return g_strdup (_ ("A Brave Try"));
  return g_strdup (bridge_record_is_flawless (&entry->record) ? _ ("Flawless Crossing!")
                                                              : _ ("You Made It!"));
}

char *
bridge_result_write_footnote (const BridgeEntry *entry)
{
  const char *lines[3] = { NULL };
  guint count = 0;

  if (entry->record.info.assisted)
    lines[count++] = _ ("Assisted: known panes were shown.");
  if (entry->standing == BRIDGE_STANDING_PRACTICE)
    lines[count++] = _ ("Practice does not count in the statistics.");
  else if (entry->standing == BRIDGE_STANDING_REPLAY)
    lines[count++] = _ ("A replay does not count in the statistics.");
  return count > 0 ? g_strjoinv ("\n", (char **) lines) : NULL;
}

static const char *
name_winner (const BridgeRecord *record)
{
  const BridgeScore own = bridge_record_get_score (record);
  const int lead = bridge_score_compare (&own, &record->info.friend_score);

  if (lead == 0)
    return _ ("It is a tie!");
  return lead > 0 ? _ ("You win!") : _ ("Your friend wins this one.");
}

/* A replay wins nothing, as the way was known. */
char *
bridge_result_write_comparison (const BridgeEntry *entry)
{
  if (entry->record.info.friend_score.attempts == 0)
    return NULL;

  g_autofree char *theirs = bridge_describe_friend (&entry->record.info.friend_score);
  return g_strjoin ("\n", theirs, bridge_entry_counts (entry) ? name_winner (&entry->record) : NULL,
                    NULL);
}

char *
bridge_result_write_luck (const BridgeEntry *entry)
{
  const BridgeLuck luck = bridge_record_get_luck (&entry->record);

  if (luck.guesses == 0 || entry->standing == BRIDGE_STANDING_REPLAY)
    return g_strdup_printf (_ ("Slips: %u"), luck.slips);

  g_autofree char *figures = g_strdup_printf (_ ("Slips: %u\nFirst guesses right: %u of %u"),
                                              luck.slips, luck.right_guesses, luck.guesses);
  g_autofree char *verdict = bridge_luck_describe (luck);
  return g_strjoin ("\n", figures, verdict, NULL);
}
