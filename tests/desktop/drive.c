/* SPDX-License-Identifier: GPL-3.0-or-later */

/*
 * The player, for scripts.
 * Usage: drive [await TEXT | lack TEXT | await-end | press CHORD | click TEXT RESULT |
 *               tap TEXT RESULT | swipe TEXT TEXT]...
 */

#include <locale.h>

#include "player.h"

static void
await_lack (const char *text)
{
  WAIT_UNTIL (!reader_sees (text));
}

static const struct {
  const char *name;
  void (*with_none) (void);
  void (*with_one) (const char *first);
  void (*with_two) (const char *first, const char *second);
} commands[] = {
  { "await", .with_one = player_await },          { "lack", .with_one = await_lack },
  { "await-end", .with_none = player_await_end }, { "press", .with_one = player_press },
  { "click", .with_two = player_click },          { "tap", .with_two = player_tap },
  { "swipe", .with_two = player_swipe },
};

/* Gives the number of words that it took, or 0. */
static int
obey (char **words)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    if (!g_str_equal (words[0], commands[i].name))
      continue;
    if (commands[i].with_none != NULL) {
      commands[i].with_none ();
      return 1;
    }
    if (commands[i].with_one != NULL && words[1] != NULL) {
      commands[i].with_one (words[1]);
      return 2;
    }
    if (commands[i].with_two != NULL && words[1] != NULL && words[2] != NULL) {
      commands[i].with_two (words[1], words[2]);
      return 3;
    }
  }
  return 0;
}

int
main (int argc, char **argv)
{
  (void) setlocale (LC_ALL, "");
  for (int i = 1, taken = 0; i < argc; i += taken) {
    taken = obey (argv + i);
    if (taken == 0) {
      g_printerr ("[ERROR] “%s” is not a command, or lacks an argument.\n", argv[i]);
      return EXIT_FAILURE;
    }
  }
  return EXIT_SUCCESS;
}
