/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-shortcuts.h"

#include <glib/gi18n.h>

static const char CROSSING[] = N_ ("Crossing");
static const char RIDDLES[] = N_ ("Riddles");
static const char RUN[] = N_ ("Memory Run");
static const char GENERAL[] = N_ ("General");

/* Ctrl+Z and Ctrl+V are no accelerators, so that a text field keeps them. */
const BridgeShortcut bridge_shortcuts[] = {
  { CROSSING, N_ ("Upper pane"), .keys = { "u", "uparrow" } },
  { CROSSING, N_ ("Lower pane"), .keys = { "d", "downarrow" } },
  { CROSSING, N_ ("Retry after a fall"), .keys = { "r" } },
  { CROSSING, N_ ("Give up after a fall"), .keys = { "q" } },
  { RIDDLES, N_ ("Go to another step"), .keys = { "leftarrow", "rightarrow" } },
  { RIDDLES, N_ ("Mark the upper or lower pane"), .keys = { "u", "d" } },
  { RIDDLES, N_ ("Take a mark away"), .keys = { "BackSpace", "Delete" } },
  { RIDDLES, N_ ("Cross the marked panes"), .keys = { "c" } },
  { RIDDLES, N_ ("Undo Mark"), .keys = { "<Control>z" } },
  { RIDDLES, N_ ("Redo Mark"), .keys = { "<Control><Shift>z" } },
  { RIDDLES, N_ ("Read the signs in order"), .keys = { "Tab" } },
  { RIDDLES, N_ ("Hear a step’s signs, with a screen reader"), .keys = { "s" } },
  { RIDDLES, N_ ("Hint"), .keys = { "h" } },
  { RIDDLES, N_ ("Go back or on in a reason"), .keys = { "leftarrow", "rightarrow" } },
  { RUN, N_ ("Show the Path Again"), .keys = { "s" } },
  { GENERAL, N_ ("New Bridge"), "app.new-bridge", { "<Control>n" } },
  { GENERAL, N_ ("Undo New Bridge, outside a riddle"), .keys = { "<Control>z" } },
  { GENERAL, N_ ("Open a friend’s message"), .keys = { "<Control>v" } },
  { GENERAL, N_ ("Sound on or off"), "app.sound", { "<Control>m" } },
  { GENERAL, N_ ("How to Play"), "app.help", { "F1" } },
  { GENERAL, N_ ("Main Menu"), .keys = { "F10" } },
  { GENERAL, N_ ("Keyboard Shortcuts"), "app.shortcuts", { "<Control>question" } },
  { GENERAL, N_ ("Close"), "app.close", { "<Control>w" } },
  { GENERAL, N_ ("Quit the program"), "app.quit", { "<Control>q" } },
  { 0 },
};

void
bridge_shortcuts_install (GtkApplication *application)
{
  for (const BridgeShortcut *shortcut = bridge_shortcuts; shortcut->title != NULL; shortcut++)
    if (shortcut->action != NULL)
      gtk_application_set_accels_for_action (application, shortcut->action, shortcut->keys);
}
