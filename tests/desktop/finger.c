/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "finger.h"

#include <gio/gio.h>

#include "wait.h"

#define REMOTE "org.gnome.Mutter.RemoteDesktop"
#define CAST "org.gnome.Mutter.ScreenCast"

enum {
  SWIPE_MOVES = 12,
  FRAME_MS = 16,
};

/* Mutter's sessions end with the connection. */
static GDBusConnection *bus;
static char *session;
static char *stream;

/* @method is "Interface/Method", and its service is the one that the path belongs to. */
static GVariant *
call (const char *path, const char *method, GVariant *arguments)
{
  g_auto (GStrv) words = g_strsplit (method, "/", 2);
  g_autoptr (GError) error = NULL;
  GVariant *reply =
      g_dbus_connection_call_sync (bus, strstr (path, "ScreenCast") != NULL ? CAST : REMOTE, path,
                                   words[0], words[1], arguments, NULL, 0, -1, NULL, &error);

  g_assert_no_error (error);
  return reply;
}

static char *
create (const char *path, const char *method, GVariant *arguments)
{
  g_autoptr (GVariant) reply = call (path, method, arguments);
  char *created = NULL;

  g_variant_get (reply, "(o)", &created);
  return created;
}

static void
put (const char *method, Spot spot)
{
  g_variant_unref (call (session, method,
                         g_variant_new ("(sudd)", stream, 0, (double) spot.x, (double) spot.y)));
  watch_for (FRAME_MS);
}

static void
lift (void)
{
  g_variant_unref (call (session, REMOTE ".Session/NotifyTouchUp", g_variant_new ("(u)", 0)));
}

/* The touch screen comes into being with its first tap, which no program is ready for. */
static void
plug_in (void)
{
  bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  session = create ("/org/gnome/Mutter/RemoteDesktop", REMOTE "/CreateSession", NULL);

  g_autoptr (GVariant) reply = call (session, "org.freedesktop.DBus.Properties/Get",
                                     g_variant_new ("(ss)", REMOTE ".Session", "SessionId"));
  g_autoptr (GVariant) id = NULL;
  g_variant_get (reply, "(v)", &id);

  g_autofree char *cast =
      create ("/org/gnome/Mutter/ScreenCast", CAST "/CreateSession",
              g_variant_new_parsed ("({'remote-desktop-session-id': %v},)", id));
  stream =
      create (cast, CAST ".Session/RecordMonitor", g_variant_new_parsed ("('Meta-0', @a{sv} {})"));
  g_variant_unref (call (session, REMOTE ".Session/Start", NULL));
  put (REMOTE ".Session/NotifyTouchDown", (Spot){ 120, 4 });
  lift ();
  watch_for (1000);
}

static void
touch (Spot spot)
{
  if (bus == NULL)
    plug_in ();
  put (REMOTE ".Session/NotifyTouchDown", spot);
}

void
finger_tap (Spot spot)
{
  touch (spot);
  lift ();
}

/* It rests at the end, so that the board does not glide on. */
void
finger_swipe (Spot from, Spot to)
{
  touch (from);
  for (int i = 1; i <= SWIPE_MOVES; i++)
    put (REMOTE ".Session/NotifyTouchMotion", (Spot){ from.x + (to.x - from.x) * i / SWIPE_MOVES,
                                                      from.y + (to.y - from.y) * i / SWIPE_MOVES });
  watch_for (300);
  lift ();
}
