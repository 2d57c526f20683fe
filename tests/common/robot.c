/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "robot.h"

#include <X11/XKBlib.h>
#include <X11/Xatom.h>
#include <X11/extensions/XTest.h>

static Display *
get_display (void)
{
  static Display *display;

  if (display == NULL)
    display = XOpenDisplay (NULL);
  g_assert_nonnull (display);
  return display;
}

void
robot_move (Spot spot)
{
  XTestFakeMotionEvent (get_display (), -1, spot.x, spot.y, 0);
  XSync (get_display (), False);
}

static void
click_button (guint button)
{
  XTestFakeButtonEvent (get_display (), button, True, 0);
  XTestFakeButtonEvent (get_display (), button, False, 0);
  XSync (get_display (), False);
}

void
robot_click (void)
{
  click_button (Button1);
}

void
robot_scroll (gboolean forward)
{
  click_button (forward ? Button5 : Button4);
}

void
robot_set_key (const char *name, gboolean down)
{
  const KeyCode keycode = XKeysymToKeycode (get_display (), XStringToKeysym (name));

  g_assert_cmpuint (keycode, !=, 0);
  XTestFakeKeyEvent (get_display (), keycode, down, 0);
  XSync (get_display (), False);
}

void
robot_press_code (guint keycode)
{
  XTestFakeKeyEvent (get_display (), keycode, True, 0);
  XTestFakeKeyEvent (get_display (), keycode, False, 0);
  XSync (get_display (), False);
}

void
robot_set_button (gboolean down)
{
  XTestFakeButtonEvent (get_display (), Button1, down, 0);
  XSync (get_display (), False);
}

void
robot_press (const char *chord)
{
  g_auto (GStrv) names = g_strsplit (chord, "+", 0);
  const guint count = g_strv_length (names);

  for (guint i = 0; i < count; i++)
    robot_set_key (names[i], TRUE);
  for (guint i = count; i > 0; i--)
    robot_set_key (names[i - 1], FALSE);
}

static int
ignore_error (Display *display, XErrorEvent *error)
{
  return 0;
}

Spot
robot_locate (gulong window, Spot within)
{
  const XErrorHandler before = XSetErrorHandler (ignore_error);
  Spot spot = { 0 };
  Window child = None;

  XTranslateCoordinates (get_display (), window, DefaultRootWindow (get_display ()), within.x,
                         within.y, &spot.x, &spot.y, &child);
  XSetErrorHandler (before);
  return spot;
}

Spot
robot_get_size (gulong window)
{
  const XErrorHandler before = XSetErrorHandler (ignore_error);
  XWindowAttributes attributes = { 0 };

  XGetWindowAttributes (get_display (), window, &attributes);
  XSetErrorHandler (before);
  return (Spot){ attributes.width, attributes.height };
}

void
robot_resize (gulong window, Spot size)
{
  const XErrorHandler before = XSetErrorHandler (ignore_error);

  XResizeWindow (get_display (), window, size.x, size.y);
  XSync (get_display (), False);
  XSetErrorHandler (before);
}

gulong
robot_get_active_window (void)
{
  Display *display = get_display ();
  Atom type = None;
  int format = 0;
  gulong count = 0;
  gulong rest = 0;
  guchar *data = NULL;

  XGetWindowProperty (display, DefaultRootWindow (display),
                      XInternAtom (display, "_NET_ACTIVE_WINDOW", False), 0, 1, False, XA_WINDOW,
                      &type, &format, &count, &rest, &data);

  const gulong window = count == 1 ? *(const gulong *) (gpointer) data : None;
  XFree (data);
  /* Openbox leaves the last one in the property when it has gone. */
  return robot_get_size (window).x > 0 ? window : None;
}

void
robot_lock_layout (guint group)
{
  XkbLockGroup (get_display (), XkbUseCoreKbd, group);
  XSync (get_display (), False);
}
