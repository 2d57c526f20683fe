/* SPDX-License-Identifier: GPL-3.0-or-later */

/*
 * The player, for scripts.
 * Usage: drive [await TEXT | click TEXT RESULT | press CHORD | await-end]...
 */

#include <locale.h>

#include "player.h"

int
main (int argc, char **argv)
{
  (void) setlocale (LC_ALL, "");
  for (int i = 1; i < argc; i += 2) {
    if (g_str_equal (argv[i], "await") && i + 1 < argc) {
      player_await (argv[i + 1]);
    } else if (g_str_equal (argv[i], "await-end")) {
      player_await_end ();
      i--;
    } else if (g_str_equal (argv[i], "press") && i + 1 < argc) {
      player_press (argv[i + 1]);
    } else if (g_str_equal (argv[i], "click") && i + 2 < argc) {
      player_click (argv[i + 1], argv[i + 2]);
      i++;
    } else {
      g_printerr ("[ERROR] “%s” is not a command, or lacks an argument.\n", argv[i]);
      return EXIT_FAILURE;
    }
  }
  return EXIT_SUCCESS;
}
