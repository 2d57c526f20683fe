/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "program.h"

#include "wait.h"

void
outcome_clear (Outcome *outcome)
{
  g_free (outcome->out);
  g_free (outcome->err);
}

GSubprocess *
program_start (const char *options, GSubprocessFlags flags)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (flags);
  g_autofree char *line = g_strconcat ("program ", options, NULL);
  g_autoptr (GPtrArray) arguments = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) words = NULL;

  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  g_ptr_array_add (arguments, (char *) g_getenv ("BRIDGE_PROGRAM"));
  for (char **word = words + 1; *word != NULL; word++) {
    g_auto (GStrv) setting = g_strsplit (*word, "=", 2);

    if (arguments->len == 1 && g_ascii_isupper (**word) && setting[1] != NULL)
      g_subprocess_launcher_setenv (launcher, setting[0], setting[1], TRUE);
    else
      g_ptr_array_add (arguments, *word);
  }
  g_ptr_array_add (arguments, NULL);

  GSubprocess *child =
      g_subprocess_launcher_spawnv (launcher, (const char *const *) arguments->pdata, &error);
  g_assert_no_error (error);
  return child;
}

static char *
to_text (GBytes *taken)
{
  g_autoptr (GBytes) bytes = taken;

  return g_bytes_get_size (bytes) == 0
             ? g_strdup ("")
             : g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

Outcome
program_run_with_bytes (const char *options, const GString *input)
{
  const GSubprocessFlags feed = input->len > 0 ? G_SUBPROCESS_FLAGS_STDIN_PIPE : 0;
  g_autoptr (GSubprocess) child = program_start (options, feed | G_SUBPROCESS_FLAGS_STDOUT_PIPE |
                                                              G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GBytes) bytes = feed ? g_bytes_new_static (input->str, input->len) : NULL;
  g_autoptr (GError) error = NULL;
  GBytes *out = NULL;
  GBytes *err = NULL;

  g_subprocess_communicate (child, bytes, NULL, &out, &err, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_if_exited (child));
  return (Outcome){ g_subprocess_get_exit_status (child), to_text (out), to_text (err) };
}

Outcome
program_run (const char *options, const char *input)
{
  g_autoptr (GString) bytes = g_string_new (input);

  return program_run_with_bytes (options, bytes);
}

static gboolean
is_stopped (GSubprocess *child)
{
  g_autofree char *path = g_strdup_printf ("/proc/%s/status", g_subprocess_get_identifier (child));
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents (path, &status, NULL, NULL));
  return strstr (status, "(stopped)") != NULL;
}

void
signal_child (GSubprocess *child, int signal)
{
  g_subprocess_send_signal (child, signal);
  if (signal == SIGSTOP || signal == SIGCONT)
    WAIT_UNTIL (is_stopped (child) == (signal == SIGSTOP));
}

guint
count_in (const char *text, const char *part)
{
  guint found = 0;

  for (; *text != '\0'; text++)
    found += strncmp (text, part, strlen (part)) == 0;
  return found;
}
