/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <gtk/gtk.h>
#include <locale.h>
#include <signal.h>

#include "bridge-application.h"
#include "bridge-options.h"
#include "bridge-output-view.h"
#include "bridge-paths.h"
#include "bridge-system-clock.h"
#include "bridge-text-game.h"
#include "bridge-transfer.h"
#include "config.h"
#include "rules/bridge-date.h"

enum {
  EXIT_USAGE = 2,
  PATIENCE_MS = 2 * BRIDGE_LEAVING_SECONDS * 1000,
  PAUSE_MS = 50,
};

static void
set_up_language (void)
{
  g_autofree char *locale_dir = bridge_paths_get_locale_dir ();

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, locale_dir);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

/* At exit, because GLib leaves from within the parser once it has printed the help. */
static void
check_output (void)
{
  if (!bridge_output_view_has_failed ())
    return;
  bridge_output_view_print_failure (_ ("The game could not be written to standard output."));
  _Exit (EXIT_FAILURE);
}

/* A closed pipe is then a failed write like any other. */
static void
watch_output (void)
{
  (void) signal (SIGPIPE, SIG_IGN);
  (void) atexit (check_output);
}

/* Runs the game, or hands @argv to the copy that is running. FALSE if that copy refuses. */
static gboolean
try_launch (char **argv, int *status)
{
  g_autoptr (BridgeClock) clock = bridge_system_clock_new ();
  g_autoptr (GApplication) application = G_APPLICATION (bridge_application_new (clock));
  const gboolean is_remote =
      g_application_register (application, NULL, NULL) && g_application_get_is_remote (application);

  *status = g_application_run (application, (int) g_strv_length (argv), argv);
  return !is_remote || *status == EXIT_SUCCESS;
}

/*
 * One g_application_run () would lose a launch that is made while another copy is closing. That
 * copy keeps the game's name on the bus until it has saved, and GApplication cannot wait for it.
 */
static int
launch (char **argv)
{
  int status = EXIT_FAILURE;

  for (int waited = 0; waited < PATIENCE_MS && !try_launch (argv, &status); waited += PAUSE_MS)
    g_usleep (PAUSE_MS * G_TIME_SPAN_MILLISECOND);
  return status;
}

static int
run_window (char **argv)
{
  /* Desktops match a window to its menu entry by this name. */
  g_set_prgname (APP_ID);
  if (!gtk_init_check ()) {
    bridge_output_view_print_failure (
        _ ("There is no display for a window. Use --text to play in the terminal."));
    return EXIT_FAILURE;
  }
  return launch (argv);
}

static char *
transfer (const BridgeOptions *options, GError **error)
{
  g_autofree char *directory = bridge_paths_get_player_dir ();
  g_autoptr (GFile) file = g_file_new_for_path (
      options->import_path != NULL ? options->import_path : options->export_path);
  const BridgeTransfer between = { directory, .file = file };

  return options->import_path != NULL ? bridge_transfer_import (&between, error)
                                      : bridge_transfer_export (&between, error);
}

static int
run_transfer (const BridgeOptions *options)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *report = transfer (options, &error);

  if (report != NULL)
    bridge_output_view_print_line (report);
  else
    bridge_output_view_print_failure (error->message);
  return report != NULL ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int
run (BridgeOptions *options, char **argv)
{
  if (options->version) {
    bridge_output_view_print_line (GETTEXT_PACKAGE " " VERSION);
    return EXIT_SUCCESS;
  }
  if (options->export_path != NULL || options->import_path != NULL)
    return run_transfer (options);
  return options->text ? bridge_text_game_run (&options->request, options->explain)
                       : run_window (argv);
}

/*
 * GApplication's own parser would end a bad option with status 1, not 2, and without "[ERROR]". So
 * the options are checked here, and the copy that has the window reads them for itself.
 */
int
main (int argc, char **argv)
{
  g_auto (BridgeOptions) options = { .request.today = bridge_date_today () };
  g_autoptr (GError) error = NULL;

  set_up_language ();
  watch_output ();
  if (bridge_options_parse (&options, argv, &error))
    return run (&options, argv);

  bridge_output_view_print_failure (error->message);
  return EXIT_USAGE;
}
