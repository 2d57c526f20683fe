/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "scene.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "bridge-descriptions.h"
#include "bridge-pane.h"
#include "bridge-paths.h"
#include "bridge-settings.h"
#include "bridge-system-clock.h"
#include "census.h"
#include "config.h"
#include "disk/bridge-file.h"
#include "stepped-clock.h"
#include "typed/bridge-words.h"

typedef struct {
  const char *setup;
  Scene scene;
} Script;

static BridgeApplication *application;
static GtkWindow *window;
static BridgeSession *session; /* the application has it for longer than the window */
static gboolean leaves_by_itself;
static int history_lock = -1;

void
scene_leaves_by_itself (void)
{
  leaves_by_itself = TRUE;
}

GtkWindow *
the_window (void)
{
  return window;
}

BridgeSession *
the_session (void)
{
  return session;
}

BridgeGame *
the_game (void)
{
  return session_game (the_session ());
}

BridgePresenter *
the_presenter (void)
{
  return bridge_window_get_presenter (BRIDGE_WINDOW (window));
}

BridgeRiddle *
the_riddle (void)
{
  BridgeRound *round = bridge_presenter_get_round (the_presenter ());

  return BRIDGE_IS_RIDDLE (round) ? BRIDGE_RIDDLE (round) : NULL;
}

gboolean
has_mark (GtkWidget *pane)
{
  const char *remark = bridge_pane_get_state (BRIDGE_PANE (pane)).remark;

  return remark != NULL && !g_str_equal (remark, g_dgettext (NULL, "Other pane marked"));
}

static const BridgeInputGuard *
get_guard (void)
{
  return bridge_controls_get_guard (bridge_window_get_controls (BRIDGE_WINDOW (window)));
}

gboolean
input_is_paused (void)
{
  return bridge_input_guard_is_paused (get_guard ());
}

gboolean
window_is_waking (void)
{
  return bridge_input_guard_is_waking (get_guard ());
}

BridgeStore *
the_store (void)
{
  return bridge_session_get_store (the_session ());
}

gboolean
is_waiting (void)
{
  return bridge_presenter_get_phase (the_presenter ()) == BRIDGE_PHASE_WAITING;
}

void
step_time (guint milliseconds)
{
  stepped_clock_step (bridge_session_get_clock (the_session ()), milliseconds);
}

void
activate_action (const char *name)
{
  g_action_group_activate_action (G_ACTION_GROUP (application), name, NULL);
}

void
wait_for_outcome (void)
{
  while (g_getenv ("CLOCK") != NULL && is_waiting ())
    step_time (600);
  WAIT_UNTIL (!is_waiting ());
}

void
start_bridge (const char *path, BridgeSource source)
{
  g_autoptr (BridgeRound) round = round_from_path (path, source);

  bridge_session_start (the_session (), round);
  wait_for_board ();
}

void
start_run (void)
{
  activate_action ("memory-run");
}

void
resize_window (int width, int height)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  gtk_window_set_default_size (window, width, height);
  WAIT_UNTIL (gdk_surface_get_width (surface) == width &&
              gdk_surface_get_height (surface) == height);
  wait_for_frame (GTK_WIDGET (window));
}

static BridgePaneLook
expect_look (const BridgeGame *game, BridgeCell cell)
{
  const guint position = bridge_game_get_position (game);
  const gboolean holds =
      bridge_get_safe_side (bridge_game_get_bridge (game), cell.step) == cell.side;
  const gboolean shown =
      holds && bridge_session_get_assist (the_session ()) && bridge_game_is_known (game, cell.step);
  BridgeCell lit = { G_MAXUINT, BRIDGE_SIDE_UP };

  bridge_game_get_lit (the_game (), &lit);
  if (bridge_game_is_showing (the_game ()))
    return holds && cell.step == lit.step ? BRIDGE_PANE_LIT
           : shown                        ? BRIDGE_PANE_KNOWN
                                          : BRIDGE_PANE_GLASS;
  if (cell.step < position && holds)
    return BRIDGE_PANE_HELD;
  if (cell.step == position && bridge_game_get_state (game) == BRIDGE_STATE_CROSSING)
    return shown ? BRIDGE_PANE_NEXT_KNOWN : BRIDGE_PANE_NEXT;
  if (cell.step == position && !holds)
    return BRIDGE_PANE_BROKE;
  return shown ? BRIDGE_PANE_KNOWN : BRIDGE_PANE_GLASS;
}

static void
assert_follows_the_model (const BridgeGame *shown)
{
  g_autoptr (BridgeGame) caught_up = bridge_game_copy (shown);
  g_autofree char *expected = describe_game (the_game ());
  const BridgeMap *map = bridge_game_get_map (the_game ());

  for (guint step = bridge_game_get_position (shown); is_waiting () && step < map->n_steps; step++)
    g_assert_true (bridge_game_move (caught_up, map->sides[step], NULL));
  assert_taken_text (describe_game (caught_up), expected);
}

/* A milestone takes the place of a run's heading. Other scenes check when one is due. */
static char *
expect_heading (const BridgeGame *shown)
{
  static const char *const milestones[] = { "A New Record!", "Your First Record!",
                                            "You Passed a Friend!" };
  const guint length = bridge_game_get_length (shown);

  if (!bridge_game_has_showing (shown))
    return bridge_describe_attempt (bridge_game_get_attempts (shown));

  for (gsize i = 0; i < G_N_ELEMENTS (milestones); i++)
    if (bridge_game_get_state (shown) == BRIDGE_STATE_WON &&
        find_text (GTK_WIDGET (window), _ (milestones[i])) != NULL)
      return g_strdup (_ (milestones[i]));
  return g_strdup_printf (ngettext ("Bridge of %u step", "Bridge of %u steps", length), length);
}

void
assert_board_agrees (void)
{
  const BridgeGame *game = bridge_presenter_get_game (the_presenter ());
  g_autofree char *heading = expect_heading (game);
  g_autofree char *progress = bridge_describe_progress (game);
  const guint length = bridge_game_get_length (game);

  assert_follows_the_model (game);
  for (guint i = 0; i < 2 * length; i++) {
    const BridgeCell cell = { i / 2, i % 2 };

    g_assert_cmpint (bridge_pane_get_state (BRIDGE_PANE (find_pane (cell))).look, ==,
                     expect_look (game, cell));
  }
  g_assert_null (find_pane ((BridgeCell){ length, BRIDGE_SIDE_UP }));
  g_assert_nonnull (find_text (GTK_WIDGET (window), heading));
  g_assert_nonnull (find_text (GTK_WIDGET (window), progress));
}

/* Returns the rest of @setup, as the application's arguments. */
static GStrv
set_environment (const char *setup)
{
  g_autofree char *line = g_strconcat ("bridge-crossing ", setup, NULL);
  g_autofree char *home = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GStrvBuilder) arguments = g_strv_builder_new ();
  g_auto (GStrv) words = NULL;

  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  for (char **word = words; *word != NULL; word++) {
    g_auto (GStrv) setting = g_strsplit (*word, "=", 2);

    if (setting[1] != NULL)
      g_setenv (setting[0], setting[1], TRUE);
    else
      g_strv_builder_add (arguments, *word);
  }
  return g_strv_builder_end (arguments);
}

static void
copy_saved_files (const char *folder)
{
  g_autofree char *from = g_build_filename (g_getenv ("G_TEST_SRCDIR"), folder, NULL);
  g_autofree char *to = bridge_paths_get_player_dir ();
  g_autoptr (GDir) files = g_dir_open (from, 0, NULL);

  g_assert_no_errno (g_mkdir_with_parents (to, 0700));
  for (const char *name = g_dir_read_name (files); name != NULL; name = g_dir_read_name (files)) {
    g_autoptr (GFile) source = g_file_new_build_filename (from, name, NULL);
    g_autoptr (GFile) copy = g_file_new_build_filename (to, name, NULL);

    g_assert_true (
        g_file_copy (source, copy, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, NULL));
  }
}

/* As an import does, so that the game's own reading has to wait its turn. */
static void
hold_history (void)
{
  g_autofree char *folder = bridge_paths_get_player_dir ();
  g_autofree char *history = g_build_filename (folder, "history.txt", NULL);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  history_lock = bridge_file_lock_folder (history);
  g_assert_cmpint (history_lock, >=, 0);
}

void
release_history (void)
{
  g_assert_false (has_history (the_session ()));
  g_assert_no_errno (close (history_lock));
  history_lock = -1;
  WAIT_UNTIL (has_history (the_session ()));
}

static void
apply_own_variables (void)
{
  GtkSettings *toolkit = gtk_settings_get_default ();
  g_autoptr (GSettings) settings = bridge_settings_new ();
  g_auto (GStrv) size = g_strsplit (g_getenv ("SIZE") ?: "", "x", 2);

  g_object_set (toolkit, "gtk-enable-animations", g_getenv ("ANIMATIONS") == NULL, NULL);
  if (g_getenv ("FONT") != NULL)
    g_object_set (toolkit, "gtk-font-name", g_getenv ("FONT"), NULL);
  if (g_getenv ("SAVED") != NULL)
    copy_saved_files (g_getenv ("SAVED"));
  if (g_getenv ("HISTORY") != NULL)
    hold_history ();
  if (size[0] != NULL)
    g_settings_set (settings, "window-size", "(ii)", (int) g_ascii_strtoll (size[0], NULL, 10),
                    (int) g_ascii_strtoll (size[1], NULL, 10));
}

static gboolean
perform (gpointer data)
{
  const Script *script = data;
  const GList *windows = gtk_application_get_windows (GTK_APPLICATION (application));

  while (!BRIDGE_IS_WINDOW (windows->data))
    windows = windows->next;
  g_set_weak_pointer (&window, windows->data);
  session = bridge_presenter_get_session (the_presenter ());
  WAIT_UNTIL (history_lock >= 0 || has_history (the_session ()));
  if (the_game () != NULL && g_getenv ("SAVED") == NULL)
    wait_for_board ();
  script->scene ();
  g_assert_cmpuint (census_count (), >, 0);
  if (!leaves_by_itself)
    activate_action ("quit");
  return G_SOURCE_REMOVE;
}

static void
run_application (const Script *script)
{
  g_auto (GStrv) arguments = set_environment (script->setup);

  g_assert_nonnull (setlocale (LC_ALL, ""));
  bindtextdomain (GETTEXT_PACKAGE, g_getenv ("BRIDGE_CROSSING_LOCALEDIR"));
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  census_begin ();
  gtk_init ();
  apply_own_variables ();
  wait_failure_hook = print_sight;

  BridgeClock *clock = g_getenv ("CLOCK") != NULL ? stepped_clock_new (g_getenv ("CLOCK"))
                                                  : bridge_system_clock_new ();
  application = bridge_application_new (clock);
  g_object_unref (clock);
  g_idle_add (perform, (gpointer) script);
  g_assert_cmpint (
      g_application_run (G_APPLICATION (application), (int) g_strv_length (arguments), arguments),
      ==, 0);
  g_clear_object (&application);
  wait_failure_hook = census_print;
  WAIT_UNTIL (census_count () == 0);
}

static void
run_in_child (void)
{
  g_auto (GStrv) environment =
      g_environ_setenv (g_get_environ (), "SCENE", g_test_get_path (), TRUE);
  char *arguments[] = { (char *) g_get_prgname (), NULL };
  g_autofree char *output = NULL;
  g_autoptr (GError) error = NULL;
  int status = 0;

  if (!g_spawn_sync (NULL, arguments, environment, 0, NULL, NULL, &output, NULL, &status, &error) ||
      !g_spawn_check_wait_status (status, &error)) {
    g_printerr ("%s%s: %s\n", output ?: "", g_test_get_path (), error->message);
    g_test_fail ();
  }
}

/* g_test_trap_subprocess () would do, but its child leaks the list of tests. */
void
scene_add (const char *name, const char *setup, Scene scene)
{
  if (g_strcmp0 (g_getenv ("SCENE"), name) == 0) {
    run_application (&(Script){ setup, scene });
    exit (EXIT_SUCCESS);
  }
  if (g_getenv ("SCENE") == NULL)
    g_test_add_func (name, run_in_child);
}

void
scene_add_both (const char *name, const char *setup, Scene scene)
{
  g_autofree char *animated = g_strconcat (name, "/animated", NULL);
  g_autofree char *still = g_strconcat (name, "/still", NULL);
  g_autofree char *still_setup = g_strconcat ("ANIMATIONS=off ", setup, NULL);

  scene_add (animated, setup, scene);
  scene_add (still, still_setup, scene);
}
