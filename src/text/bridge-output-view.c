/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-output-view.h"

#include <stdio.h>

#include "riddle/bridge-sign-words.h"
#include "rounds/bridge-riddle.h"
#include "rules/bridge-error.h"
#include "typed/bridge-report.h"

void
bridge_output_view_print_line (const char *line)
{
  g_print ("%s\n", line);
}

gboolean
bridge_output_view_has_failed (void)
{
  return fflush (stdout) != 0 || ferror (stdout);
}

void
bridge_output_view_print_refusal (const GError *error)
{
  g_autofree char *line = bridge_error_format (error->message);

  bridge_output_view_print_line (line);
}

void
bridge_output_view_print_failure (const char *message)
{
  g_autofree char *valid = g_utf8_make_valid (message, -1);
  g_autofree char *line = bridge_error_format (valid);

  g_printerr ("%s\n", line);
}

static void
print_map (const BridgeGame *game)
{
  g_autofree char *map = bridge_report_map (bridge_game_get_map (game));

  g_print ("%s\n\n", map);
}

static void
print_result (const BridgeGame *game)
{
  g_autofree char *result =
      bridge_report_ending (bridge_game_get_map (game), bridge_game_get_attempts (game));

  g_print ("%s", result);
}

static void
print_signs (BridgeRiddle *riddle)
{
  g_autofree char *signs = bridge_signs_format (bridge_riddle_get_signs (riddle), G_MAXUINT32);

  g_print ("%s\n\n", signs);
}

static void
follow_riddle (BridgeRiddle *riddle)
{
  g_autofree char *grade = bridge_grade_describe (bridge_riddle_get_signs (riddle)->grade);

  bridge_output_view_print_line (grade);
  print_signs (riddle);
  g_signal_connect_object (bridge_round_get_game (BRIDGE_ROUND (riddle)), "retried",
                           G_CALLBACK (print_signs), riddle, G_CONNECT_SWAPPED);
}

void
bridge_output_view_follow (BridgeRound *round)
{
  BridgeGame *game = bridge_round_get_game (round);

  if (BRIDGE_IS_RIDDLE (round))
    follow_riddle (BRIDGE_RIDDLE (round));
  g_signal_connect (game, "held", G_CALLBACK (print_map), NULL);
  g_signal_connect (game, "fell", G_CALLBACK (print_map), NULL);
  g_signal_connect (game, "won", G_CALLBACK (print_result), NULL);
  g_signal_connect (game, "gave-up", G_CALLBACK (print_result), NULL);
}

void
bridge_output_view_print_reasoning (BridgeRound *riddle)
{
  const BridgeFinish finish = bridge_round_get_finish (riddle);
  g_autofree char *lines = bridge_walkthrough_format (
      bridge_riddle_get_signs (BRIDGE_RIDDLE (riddle)), bridge_finish_find_trouble (&finish));

  g_print ("\n%s\n", lines);
}
