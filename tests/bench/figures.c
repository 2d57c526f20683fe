/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "figures.h"

static int
compare (gconstpointer one, gconstpointer other)
{
  const double difference = *(const double *) one - *(const double *) other;

  return (difference > 0) - (difference < 0);
}

double
get_percentile (GArray *values, double percent)
{
  g_assert_cmpuint (values->len, >, 0);
  g_array_sort (values, compare);
  return g_array_index (values, double, (guint) ((values->len - 1) * percent / 100));
}

GArray *
new_values (void)
{
  return g_array_new (FALSE, FALSE, sizeof (double));
}

void
add_value (GArray *values, double value)
{
  g_array_append_val (values, value);
}

double
get_milliseconds (void)
{
  return (double) g_get_monotonic_time () / 1000;
}

static guint64
read_field (const char *directory, const char *file, const char *field)
{
  g_autofree char *path = g_build_filename (directory, file, NULL);
  g_autofree char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return 0;
  g_assert_nonnull (strstr (text, field));
  return g_ascii_strtoull (strstr (text, field) + strlen (field), NULL, 10);
}

double
read_pss_mebibytes (const char *process)
{
  g_autofree char *directory = g_build_filename ("/proc", process, NULL);

  return (double) read_field (directory, "smaps_rollup", "\nPss:") / 1024;
}

guint64
count_wake_ups (const char *process)
{
  g_autofree char *directory = g_build_filename ("/proc", process, "task", NULL);
  g_autoptr (GDir) threads = g_dir_open (directory, 0, NULL);
  guint64 count = 0;

  for (const char *name = g_dir_read_name (threads); name != NULL;
       name = g_dir_read_name (threads)) {
    g_autofree char *thread = g_build_filename (directory, name, NULL);

    count += read_field (thread, "status", "\nvoluntary_ctxt_switches:");
  }
  return count;
}
