/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "reader.h"

#include "wait.h"

#define REGISTRY "org.a11y.atspi.Registry"
#define ATSPI(name) "org.a11y.atspi." name

enum {
  WINDOW_COORDINATES = 1
};

static GString *speech;
static GString *new_names;
static char *focus_path;
static char *focus_name;

/* Stands in the speech where the focus moved, and so where a real reader drops what came before. */
static const char CUT = '\f';

static char *read_property (const Node *node, const char *name);

static void
print_sight (void)
{
  g_autoptr (GPtrArray) nodes = reader_list ();

  for (guint i = 0; i < nodes->len; i++)
    g_printerr ("[%s] ", ((const Node *) nodes->pdata[i])->name);
  g_printerr ("\nHeard: %s\n", speech->str);
}

/* News also comes as the sentences that lead the name of the focus. */
static void
note_focus_name (const char *name)
{
  if (g_strcmp0 (name, focus_name) != 0 && strstr (name, ".\n") != NULL)
    g_string_append_printf (speech, "%s\n", name);
  g_free (focus_name);
  focus_name = g_strdup (name);
}

static void
note_focus (const char *sender, const char *path)
{
  g_autofree char *name =
      read_property (&(Node){ .bus = (char *) sender, .path = (char *) path }, "Name");

  if (g_strcmp0 (path, focus_path) != 0) /* Orca speaks on when a focus is only repeated */
    g_string_append_c (speech, CUT);
  g_free (focus_path);
  focus_path = g_strdup (path);
  g_clear_pointer (&focus_name, g_free);
  note_focus_name (name);
}

/* GTK 4.8 cannot announce, and changes the description of the window and of its focus instead. */
static void
note_event (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
            const char *signal, GVariant *event, gpointer data)
{
  g_autoptr (GVariant) value = NULL;
  const char *detail = NULL;
  int is_set = 0;

  g_variant_get_child (event, 0, "&s", &detail);
  g_variant_get_child (event, 1, "i", &is_set);
  g_variant_get_child (event, 3, "v", &value);

  const char *text =
      g_variant_is_of_type (value, G_VARIANT_TYPE_STRING) ? g_variant_get_string (value, NULL) : "";

  if (g_str_equal (detail, "focused") && is_set)
    note_focus (sender, path);
  if (g_str_equal (detail, "accessible-name"))
    g_string_append_printf (new_names, "%s\n", text);
  if (g_str_equal (detail, "accessible-name") && g_strcmp0 (path, focus_path) == 0)
    note_focus_name (text);
  if (g_str_equal (signal, "Announcement") ||
      (g_str_equal (detail, "accessible-description") && g_strcmp0 (path, focus_path) != 0))
    g_string_append_printf (speech, "%s\n", text);
}

static GDBusConnection *
connect_to_bus (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDBusConnection) session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_sync (session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus",
                                   "GetAddress", NULL, NULL, 0, -1, NULL, &error);
  const char *address = NULL;

  g_assert_no_error (error);
  g_variant_get (reply, "(&s)", &address);
  return g_dbus_connection_new_for_address_sync (address,
                                                 G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                     G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                                 NULL, NULL, NULL);
}

static GDBusConnection *
get_bus (void)
{
  static GDBusConnection *bus;

  if (bus != NULL)
    return bus;

  bus = connect_to_bus ();
  speech = g_string_new (NULL);
  new_names = g_string_new (NULL);
  wait_failure_hook = print_sight;
  g_dbus_connection_signal_subscribe (bus, NULL, ATSPI ("Event.Object"), NULL, NULL, NULL, 0,
                                      note_event, NULL, NULL);

  /* Current GTK sends no events unless somebody has asked for them. */
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      bus, REGISTRY, "/org/a11y/atspi/registry", REGISTRY, "RegisterEvent",
      g_variant_new_parsed ("('object:', @as [], '')"), NULL, 0, -1, NULL, NULL);
  g_assert_nonnull (reply);
  return bus;
}

/* NULL if the node has gone. @method is "Interface/Method". */
static GVariant *
call (const Node *node, const char *method, GVariant *arguments)
{
  g_auto (GStrv) words = g_strsplit (method, "/", 2);

  return g_dbus_connection_call_sync (get_bus (), node->bus, node->path, words[0], words[1],
                                      arguments, NULL, 0, -1, NULL, NULL);
}

static char *
read_property (const Node *node, const char *name)
{
  g_autoptr (GVariant) reply = call (node, "org.freedesktop.DBus.Properties/Get",
                                     g_variant_new ("(ss)", ATSPI ("Accessible"), name));
  g_autoptr (GVariant) value = NULL;

  if (reply == NULL)
    return g_strdup ("");
  g_variant_get (reply, "(v)", &value);
  return g_variant_dup_string (value, NULL);
}

static void
free_node (gpointer data)
{
  Node *node = data;

  g_free (node->bus);
  g_free (node->path);
  g_free (node->role);
  g_free (node->name);
  g_free (node->description);
  g_free (node);
}

static Node *
read_node (GVariant *reference)
{
  Node *node = g_new0 (Node, 1);

  g_variant_get (reference, "(so)", &node->bus, &node->path);
  node->name = read_property (node, "Name");
  node->description = read_property (node, "Description");

  g_autoptr (GVariant) role = call (node, ATSPI ("Accessible/GetRoleName"), NULL);
  if (role != NULL)
    g_variant_get (role, "(s)", &node->role);
  return node;
}

static void
collect_children (const Node *parent, GPtrArray *nodes)
{
  g_autoptr (GVariant) reply = call (parent, ATSPI ("Accessible/GetChildren"), NULL);
  g_autoptr (GVariant) children = reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;

  for (gsize i = 0; children != NULL && i < g_variant_n_children (children); i++) {
    g_autoptr (GVariant) reference = g_variant_get_child_value (children, i);
    Node *node = read_node (reference);

    g_ptr_array_add (nodes, node);
    collect_children (node, nodes);
  }
}

GPtrArray *
reader_list (void)
{
  const Node desktop = { .bus = (char *) REGISTRY,
                         .path = (char *) "/org/a11y/atspi/accessible/root" };
  GPtrArray *nodes = g_ptr_array_new_with_free_func (free_node);

  collect_children (&desktop, nodes);
  return nodes;
}

/* GTK 4.8 also lists the pages of a stack that have never been shown. */
static gboolean
has_size (const Node *node)
{
  g_autoptr (GVariant) reply =
      call (node, ATSPI ("Component/GetExtents"), g_variant_new ("(u)", WINDOW_COORDINATES));
  int width = 0;

  if (reply != NULL)
    g_variant_get (reply, "((iiii))", NULL, NULL, &width, NULL);
  return width > 0;
}

/* News may lead a name, in sentences on lines of their own. */
static gboolean
is_named (const Node *node, const char *text)
{
  const char *news_end = g_strrstr (node->name, ".\n");

  return g_str_has_prefix (news_end != NULL ? news_end + 2 : node->name, text);
}

static const Node *
find_last (const GPtrArray *nodes, const char *text, gboolean is_control)
{
  for (guint i = nodes->len; i > 0; i--) {
    const Node *node = nodes->pdata[i - 1];

    if (is_named (node, text) &&
        (!is_control || (g_strcmp0 (node->role, "label") != 0 && has_size (node))))
      return node;
  }
  return NULL;
}

const Node *
reader_find (const GPtrArray *nodes, const char *text)
{
  return find_last (nodes, text, FALSE);
}

gboolean
reader_sees (const char *text)
{
  g_autoptr (GPtrArray) nodes = reader_list ();

  return reader_find (nodes, text) != NULL;
}

static GVariant *
try_call (const char *text, const char *method, GVariant *arguments)
{
  g_autoptr (GPtrArray) nodes = reader_list ();
  const Node *node = find_last (nodes, text, TRUE);

  return node != NULL ? call (node, method, arguments) : NULL;
}

static GVariant *
call_control (const char *text, const char *method, GVariant *floating)
{
  g_autoptr (GVariant) arguments = g_variant_ref_sink (floating);
  GVariant *reply = NULL;

  WAIT_UNTIL ((reply = try_call (text, method, arguments)) != NULL);
  return reply;
}

void
reader_activate (const char *text)
{
  g_variant_unref (call_control (text, ATSPI ("Action/DoAction"), g_variant_new ("(i)", 0)));
}

void
reader_set_text (const char *text, const char *content)
{
  g_variant_unref (
      call_control (text, ATSPI ("EditableText/SetTextContents"), g_variant_new ("(s)", content)));
}

Spot
reader_locate (const char *text)
{
  g_autoptr (GVariant) reply = call_control (text, ATSPI ("Component/GetExtents"),
                                             g_variant_new ("(u)", WINDOW_COORDINATES));
  Spot corner;
  Spot size;

  g_variant_get (reply, "((iiii))", &corner.x, &corner.y, &size.x, &size.y);
  /* GTK leaves borders and padding out of the sum, so a control is further down than it says. */
  return (Spot){ corner.x + size.x * 3 / 4, corner.y + size.y * 3 / 4 };
}

gboolean
reader_heard (const char *text)
{
  const char *found = speech != NULL ? strstr (speech->str, text) : NULL;

  if (found != NULL)
    g_string_erase (speech, 0, (gssize) (found - speech->str + strlen (text)));
  return found != NULL;
}

gboolean
reader_was_cut_short (void)
{
  return speech != NULL && strchr (speech->str, CUT) != NULL;
}

gboolean
reader_saw_renaming (const char *text)
{
  return new_names != NULL && strstr (new_names->str, text) != NULL;
}

void
reader_forget_speech (void)
{
  if (speech == NULL)
    return;
  g_string_truncate (speech, 0);
  g_string_truncate (new_names, 0);
}

const char *
reader_find_speech (const char *text)
{
  return speech != NULL ? strstr (speech->str, text) : NULL;
}
