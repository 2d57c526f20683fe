/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints a history of won games on bridges of every length. Usage: make-history GAMES */

#include "formats/bridge-history.h"
#include "rules/bridge-date.h"

int
main (int argc, char **argv)
{
  const guint games = argc == 2 ? (guint) g_ascii_strtoull (argv[1], NULL, 10) : 0;
  g_autoptr (BridgeHistory) history = bridge_history_new ();
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  const GDate today = bridge_date_today ();

  for (guint i = 0; i < games; i++) {
    const guint length = g_rand_int_range (dice, BRIDGE_MIN_LENGTH, BRIDGE_MAX_LENGTH + 1);
    const guint falls = g_rand_int_range (dice, 0, (int) length + 1);
    const guint32 bridge = 1U << length | g_rand_int (dice) >> (32 - length);
    BridgeFinish record = {
      .id = i + 1,
      .date = today,
      .challenge = { BRIDGE_KIND_PLAIN, .seed = bridge },
      .bridge = bridge,
      .won = TRUE,
      .attempts = falls + 1,
    };

    for (guint step = 0; step < length; step++)
      record.trail.steps[step] = step < falls ? 'x' : 'o';
    g_array_append_val (history->finishes, record);
  }

  g_autofree char *text = bridge_history_format (history);
  g_print ("%s", text);
  return EXIT_SUCCESS;
}
