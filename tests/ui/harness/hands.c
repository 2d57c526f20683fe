/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "hands.h"

#include <gdk/x11/gdkx.h>

#include "bridge-play-view.h"
#include "scene.h"

enum {
  RUN_UP = 12
};

void
deliver_events (void)
{
  GdkDisplay *display = gdk_display_get_default ();

  gdk_display_sync (display);
  WAIT_UNTIL (XPending (gdk_x11_display_get_xdisplay (display)) == 0);
  g_main_context_iteration (NULL, FALSE);
}

static graphene_point_t
get_middle (GtkWidget *widget)
{
  const graphene_rect_t bounds = get_bounds (widget, GTK_WIDGET (gtk_widget_get_native (widget)));
  graphene_point_t middle;

  graphene_rect_get_center (&bounds, &middle);
  return middle;
}

Spot
locate (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  const graphene_point_t middle = get_middle (widget);
  const int scale = gtk_widget_get_scale_factor (widget);
  double x = 0;
  double y = 0;

  gtk_native_get_surface_transform (native, &x, &y);
  return robot_locate (gdk_x11_surface_get_xid (gtk_native_get_surface (native)),
                       (Spot){ (int) (x + middle.x) * scale, (int) (y + middle.y) * scale });
}

static gboolean
is_in_reach (GtkWidget *widget)
{
  const graphene_point_t middle = get_middle (widget);
  GtkWidget *hit = gtk_widget_pick (GTK_WIDGET (gtk_widget_get_native (widget)), middle.x, middle.y,
                                    GTK_PICK_DEFAULT);

  return hit != NULL && (hit == widget || gtk_widget_is_ancestor (hit, widget));
}

static gboolean
arrives_at (GtkWidget *widget)
{
  const Spot spot = locate (widget);
  const gboolean was_in_reach = is_in_reach (widget);

  for (int way = 2 * RUN_UP; way >= 0; way -= RUN_UP) {
    robot_move ((Spot){ spot.x - way, spot.y });
    deliver_events ();
    wait_for_frame (widget);
  }

  const Spot now = locate (widget);
  return now.x == spot.x && now.y == spot.y && was_in_reach && is_in_reach (widget);
}

/* Until a click is no longer taken for the one that brought the window forward. */
static void
wait_until_awake (void)
{
  while (g_getenv ("CLOCK") != NULL && window_is_waking ())
    step_time (50);
  WAIT_UNTIL (!window_is_waking ());
}

void
point_at (GtkWidget *widget)
{
  g_assert_nonnull (widget);
  WAIT_UNTIL (arrives_at (widget));
  if (gtk_widget_get_ancestor (widget, BRIDGE_TYPE_PLAY_VIEW) != NULL)
    wait_until_awake ();
}

void
click_widget (GtkWidget *widget)
{
  point_at (widget);
  robot_click ();
  deliver_events ();
}

void
click (const char *text)
{
  WAIT_UNTIL (find_text (get_front (), text) != NULL);
  click_widget (find_text (get_front (), text));
}

void
click_pane (guint step, char side)
{
  click_widget (
      find_pane ((BridgeCell){ step - 1, side == 'U' ? BRIDGE_SIDE_UP : BRIDGE_SIDE_DOWN }));
}

void
choose_from_menu (const char *item)
{
  click_widget (find_type (GTK_WIDGET (the_window ()), GTK_TYPE_MENU_BUTTON));
  WAIT_UNTIL (GTK_IS_POPOVER (get_front ()));
  click (item);
}

void
press (const char *chord)
{
  robot_press (chord);
  deliver_events ();
}

void
press_letters (const char *letters)
{
  for (const char *letter = letters; *letter != '\0'; letter++)
    robot_press ((char[]){ g_ascii_tolower (*letter), '\0' });
  deliver_events ();
}

void
paste (const char *text)
{
  GtkEditable *entry = GTK_EDITABLE (get_focus ());

  gdk_clipboard_set_text (gtk_widget_get_clipboard (get_focus ()), text);
  press ("Control_L+a");
  press ("BackSpace");
  g_assert_cmpstr (gtk_editable_get_text (entry), ==, "");
  if (*text == '\0')
    return;
  press ("Control_L+v");
  WAIT_UNTIL (*gtk_editable_get_text (entry) != '\0');
}

static void
keep_text (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

char *
read_clipboard (void)
{
  char *text = NULL;

  gdk_clipboard_read_text_async (gdk_display_get_clipboard (gdk_display_get_default ()), NULL,
                                 keep_text, &text);
  WAIT_UNTIL (text != NULL);
  return text;
}
