/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-keys.h"

enum {
  END_OF_LATIN = 0x250
};

/* Where a US keyboard has the game's letters. X11 and Wayland share these key codes. */
static const struct {
  guint keycode;
  char letter;
} us_keys[] = { { 24, 'Q' }, { 27, 'R' }, { 30, 'U' }, { 40, 'D' } };

static gunichar
to_capital (guint keyval)
{
  return g_unichar_toupper (gdk_keyval_to_unicode (keyval));
}

static gunichar
find_in_latin_layout (GdkDisplay *display, guint keycode)
{
  g_autofree guint *keyvals = NULL;
  int count = 0;

  gdk_display_map_keycode (display, keycode, NULL, &keyvals, &count);
  for (int i = 0; i < count; i++)
    if (keyvals[i] >= GDK_KEY_a && keyvals[i] <= GDK_KEY_z)
      return to_capital (keyvals[i]);
  return 0;
}

static gunichar
find_by_position (guint keycode, gunichar otherwise)
{
  for (gsize i = 0; i < G_N_ELEMENTS (us_keys); i++)
    if (us_keys[i].keycode == keycode)
      return us_keys[i].letter;
  return otherwise;
}

gboolean
bridge_keys_has_shortcut_modifier (GdkEvent *event)
{
  const GdkModifierType mask = GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK;

  return (gdk_event_get_modifier_state (event) & mask) != 0;
}

gunichar
bridge_keys_get_letter (GdkEvent *event)
{
  const guint keycode = gdk_key_event_get_keycode (event);
  const gunichar typed = to_capital (gdk_key_event_get_keyval (event));

  if (!g_unichar_isgraph (typed) || bridge_keys_has_shortcut_modifier (event))
    return 0;
  if (typed < END_OF_LATIN)
    return typed;

  const gunichar latin = find_in_latin_layout (gdk_event_get_display (event), keycode);
  return latin != 0 ? latin : find_by_position (keycode, typed);
}
