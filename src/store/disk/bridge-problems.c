/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "disk/bridge-problems.h"

#include <glib/gi18n.h>

static const char *const messages[BRIDGE_N_PROBLEMS] = {
  [BRIDGE_PROBLEM_DAMAGED_GAME] =
      N_ ("The saved game was damaged. What could be read was kept, and the file was set aside."),
  [BRIDGE_PROBLEM_CHANGED_GAME] =
      N_ ("Another program changed the saved game. Its file was set aside."),
  [BRIDGE_PROBLEM_DAMAGED_HISTORY] =
      N_ ("The statistics were damaged. What could be read was kept, and the file was set aside."),
  [BRIDGE_PROBLEM_NEWER_FILE] =
      N_ ("Saved data from a newer version was left untouched. Update the game to keep saving."),
  [BRIDGE_PROBLEM_CANNOT_SAVE] =
      N_ ("Games cannot be saved: the disk is full, or access is denied. You can keep playing."),
  [BRIDGE_PROBLEM_HISTORY_FULL] =
      N_ ("The records have reached their limit of 128 MiB. Export and clear them to add more."),
  [BRIDGE_PROBLEM_OPEN_ELSEWHERE] =
      N_ ("The game is already open in another session. This window saves only finished games."),
};

BridgeProblem
bridge_problem_of_health (BridgeFileHealth health)
{
  if (health == BRIDGE_FILE_NEWER)
    return BRIDGE_PROBLEM_NEWER_FILE;
  return health == BRIDGE_FILE_UNREADABLE ? BRIDGE_PROBLEM_CANNOT_SAVE : BRIDGE_PROBLEM_NONE;
}

BridgeProblem
bridge_problem_of_write (gboolean written)
{
  return written ? BRIDGE_PROBLEM_NONE : BRIDGE_PROBLEM_CANNOT_SAVE;
}

const char *
bridge_problem_get_message (BridgeProblem problem)
{
  return _ (messages[problem]);
}
