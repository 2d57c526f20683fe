/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-keys.h"

/* A US keyboard's rows, by the code of their first key. X11 and Wayland share these codes. */
static const struct {
  guint keycode;
  const char *keys;
} us_rows[] = { { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm" } };

enum {
  US_QUESTION_KEYCODE = 61
};

static gboolean
is_latin (guint keyval)
{
  return keyval >= GDK_KEY_a && keyval <= GDK_KEY_z;
}

static guint
find_on_us_keyboard (GdkEvent *event)
{
  const guint keycode = gdk_key_event_get_keycode (event);

  if (keycode == US_QUESTION_KEYCODE && gdk_key_event_get_level (event) == 1)
    return GDK_KEY_question;
  for (gsize i = 0; i < G_N_ELEMENTS (us_rows); i++)
    if (keycode >= us_rows[i].keycode && keycode < us_rows[i].keycode + strlen (us_rows[i].keys))
      return us_rows[i].keys[keycode - us_rows[i].keycode];
  return 0;
}

static guint
find_in_any_layout (GdkEvent *event)
{
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  int count = 0;

  gdk_display_map_keycode (gdk_event_get_display (event), gdk_key_event_get_keycode (event), &keys,
                           &keyvals, &count);
  for (int i = 0; i < count; i++)
    if (keys[i].level == 0 && is_latin (keyvals[i]))
      return keyvals[i];
  return find_on_us_keyboard (event);
}

/* Some layouts have Latin letters behind Shift or AltGr, where no shortcut can use them. */
static gboolean
layout_has (GdkEvent *event, guint keyval)
{
  const int top_level = is_latin (keyval) ? 0 : 1;
  g_autofree GdkKeymapKey *keys = NULL;
  int count = 0;

  gdk_display_map_keyval (gdk_event_get_display (event), keyval, &keys, &count);
  for (int i = 0; i < count; i++)
    if (keys[i].group == (int) gdk_key_event_get_layout (event) && keys[i].level <= top_level)
      return TRUE;
  return FALSE;
}

guint
bridge_keys_get_latin_keyval (GdkEvent *event)
{
  const guint typed = gdk_keyval_to_lower (gdk_key_event_get_keyval (event));
  const guint other = is_latin (typed) ? 0 : find_in_any_layout (event);

  return other == 0 || layout_has (event, other) ? typed : other;
}

gunichar
bridge_keys_get_letter (GdkEvent *event)
{
  const guint keyval = bridge_keys_get_latin_keyval (event);
  const gunichar letter = g_unichar_toupper (gdk_keyval_to_unicode (keyval));

  if (gdk_event_get_modifier_state (event) & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return 0;
  if (keyval == GDK_KEY_Up || keyval == GDK_KEY_KP_Up)
    return 'U';
  if (keyval == GDK_KEY_Down || keyval == GDK_KEY_KP_Down)
    return 'D';
  return g_unichar_isgraph (letter) ? letter : 0;
}

static gboolean
try_shortcuts (GtkWidget *widget, GListModel *shortcuts, GtkShortcutTrigger *trigger)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++) {
    g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

    if (gtk_shortcut_trigger_equal (gtk_shortcut_get_trigger (shortcut), trigger) &&
        gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), 0, widget,
                                      gtk_shortcut_get_arguments (shortcut)))
      return TRUE;
  }
  return FALSE;
}

/* From @widget up to @top, as the event itself would go. */
static gboolean
try_widgets (GtkWidget *widget, GtkWidget *top, GtkShortcutTrigger *trigger)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_SHORTCUT_CONTROLLER (controller) &&
        try_shortcuts (widget, G_LIST_MODEL (controller), trigger))
      return TRUE;
  }
  return widget != top && try_widgets (gtk_widget_get_parent (widget), top, trigger);
}

static GtkShortcutTrigger *
translate (GdkEvent *event)
{
  const guint keyval = bridge_keys_get_latin_keyval (event);
  const GdkModifierType held =
      gdk_event_get_modifier_state (event) & gtk_accelerator_get_default_mod_mask ();

  if (!(held & GDK_CONTROL_MASK) ||
      keyval == gdk_keyval_to_lower (gdk_key_event_get_keyval (event)))
    return NULL;
  return gtk_keyval_trigger_new (keyval, is_latin (keyval) ? held : held & ~GDK_SHIFT_MASK);
}

/*
 * GTK looks for a shortcut's letter in the player's other layouts only: with Greek alone, Ctrl+V
 * does nothing. It cannot be handed a key event of our making, so a key that needs translating is
 * taken to GTK's shortcuts here. Every other key goes GTK's own way.
 */
static gboolean
on_key_pressed (GtkEventController *keys)
{
  GtkWidget *top = gtk_event_controller_get_widget (keys);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (top));
  g_autoptr (GtkShortcutTrigger) trigger =
      translate (gtk_event_controller_get_current_event (keys));

  return trigger != NULL &&
         try_widgets (focus != NULL && gtk_widget_is_ancestor (focus, top) ? focus : top, top,
                      trigger);
}

void
bridge_keys_translate_shortcuts (GtkWidget *widget)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), NULL);
  gtk_widget_add_controller (widget, keys);
}
