/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The least that a libadwaita program can be: an empty window of the game's size. */

#include <adwaita.h>

static void
activate (GtkApplication *application)
{
  GtkWidget *window = adw_application_window_new (application);
  GtkWidget *header = g_object_new (ADW_TYPE_HEADER_BAR, "valign", GTK_ALIGN_START, NULL);

  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), header);
  gtk_window_set_default_size (GTK_WINDOW (window), 1120, 660);
  gtk_window_present (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = adw_application_new ("io.bridgecrossing.Floor", 0);

  g_signal_connect (application, "activate", G_CALLBACK (activate), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
