/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games.h"
#include "rules/bridge-error.h"
#include "typed/bridge-input.h"

static guint
length_of (const char *text)
{
  guint length = 0;

  g_assert_true (bridge_input_parse_length (text, &length, NULL));
  return length;
}

static void
test_good_lengths (void)
{
  const char *const sevens[] = { " 7 ",           "07",     "７", "7\r", "\t7\r\n",
                                 "\357\273\2777", "　７　", "٧",  "۷" };

  for (guint length = 3; length <= 20; length++) {
    g_autofree char *text = g_strdup_printf ("%u", length);

    g_assert_cmpuint (length_of (text), ==, length);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (sevens); i++)
    g_assert_cmpuint (length_of (sevens[i]), ==, 7);
  g_assert_cmpuint (length_of ("２0"), ==, 20);
  g_assert_cmpuint (length_of ("١٩"), ==, 19);
  g_assert_cmpuint (length_of ("۲۰"), ==, 20);
}

static void
test_bad_lengths (void)
{
  const char *const texts[] = {
    "",           "2",
    "21",         "-3",
    "3.5",        "1e1",
    "0x5",        "3칸",
    "1 0",        "123456789012345678901234567890",
    "4294967299", "18446744073709551619",
    "+5",         "⑦",
    "³",          "७",
    "7\377",      " ",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GError) error = NULL;
    guint length = 99;

    g_assert_false (bridge_input_parse_length (texts[i], &length, &error));
    g_assert_error (error, BRIDGE_ERROR, BRIDGE_ERROR_INVALID_ARGUMENT);
    g_assert_cmpuint (length, ==, 99);
    assert_taken_text (bridge_error_format (error->message),
                       "[ERROR] The bridge length must be a number from 3 to 20.");
  }
}

static void
test_sides (void)
{
  const char *const good[][2] = { { "U", "D" }, { " U\r", "\357\273\277D " }, { "Ｕ", "Ｄ" } };
  const char *const bad[] = { "", "u", "UD", "R", "1", "ｕ", "ㅕ", "U U" };
  BridgeSide side = BRIDGE_SIDE_DOWN;

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++) {
    g_assert_true (bridge_input_parse_side (good[i][0], &side, NULL));
    g_assert_cmpint (side, ==, BRIDGE_SIDE_UP);
    g_assert_true (bridge_input_parse_side (good[i][1], &side, NULL));
    g_assert_cmpint (side, ==, BRIDGE_SIDE_DOWN);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (bridge_input_parse_side (bad[i], &side, &error));
    g_assert_error (error, BRIDGE_ERROR, BRIDGE_ERROR_INVALID_ARGUMENT);
    g_assert_nonnull (strstr (error->message, "capital"));
  }
}

static void
test_commands (void)
{
  const char *const good[][2] = { { "R", "Q" }, { "R\r", " Q " }, { "Ｒ", "Ｑ" } };
  const char *const bad[] = { "", "r", "RQ", "U", "q" };
  BridgeCommand command = BRIDGE_COMMAND_QUIT;

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++) {
    g_assert_true (bridge_input_parse_command (good[i][0], &command, NULL));
    g_assert_cmpint (command, ==, BRIDGE_COMMAND_RETRY);
    g_assert_true (bridge_input_parse_command (good[i][1], &command, NULL));
    g_assert_cmpint (command, ==, BRIDGE_COMMAND_QUIT);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (bridge_input_parse_command (bad[i], &command, &error));
    g_assert_error (error, BRIDGE_ERROR, BRIDGE_ERROR_INVALID_ARGUMENT);
    g_assert_nonnull (strstr (error->message, "capital"));
  }
}

static void
test_paths (void)
{
  const char *const bad[] = { "", "UD", "udd", "UDX", "U D D", "UUUUUUUUUUUUUUUUUUUUU" };
  g_autoptr (Bridge) bridge = bridge_from_path (" ＵDＤU ");

  assert_taken_text (path_of_bridge (bridge), "UDDU");
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (bridge_input_parse_path (bad[i], &error));
    g_assert_error (error, BRIDGE_ERROR, BRIDGE_ERROR_INVALID_ARGUMENT);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/input/good-lengths", test_good_lengths);
  g_test_add_func ("/input/bad-lengths", test_bad_lengths);
  g_test_add_func ("/input/sides", test_sides);
  g_test_add_func ("/input/commands", test_commands);
  g_test_add_func ("/input/paths", test_paths);
  return g_test_run ();
}
