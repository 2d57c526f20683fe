/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "parts/bridge-lesson-list.h"

#include <glib/gi18n.h>

#include "bridge-labels.h"
#include "parts/bridge-stock.h"
#include "reasons/bridge-lesson.h"
#include "riddle/bridge-bits.h"

static GtkWidget *
new_row (guint index, gboolean done)
{
  AdwActionRow *row = g_object_new (
      ADW_TYPE_ACTION_ROW, "title", bridge_lesson_get_title (&bridge_lessons[index]), "activatable",
      TRUE, "action-target", g_variant_new_uint32 (index + 1), "action-name", "app.learn", NULL);

  adw_action_row_add_suffix (
      row, g_object_new (GTK_TYPE_IMAGE, "icon-name",
                         done ? "object-select-symbolic" : "go-next-symbolic", "accessible-role",
                         GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  if (done)
    bridge_widget_describe (GTK_WIDGET (row), _ ("Done"));
  return GTK_WIDGET (row);
}

static GtkWidget *
new_list (const char *name, guint32 done)
{
  GtkListBox *list = bridge_list_new (name);

  for (guint i = 0; i < BRIDGE_N_LESSONS; i++)
    gtk_list_box_append (list, new_row (i, (done & bridge_bit (i)) != 0));
  return GTK_WIDGET (list);
}

static void
fill (GtkWidget *bin, const BridgeLedger *ledger)
{
  const guint32 done = bridge_ledger_get_lessons (ledger);
  g_autofree char *title =
      g_strdup_printf (_ ("Lessons: %u of %u done"), bridge_bits_count (done), BRIDGE_N_LESSONS);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_box_append (GTK_BOX (box), bridge_label_new (title, "heading"));
  gtk_box_append (GTK_BOX (box), new_list (title, done));
  bridge_widget_release_focus (bin);
  adw_bin_set_child (ADW_BIN (bin), box);
}

/* How to Play does not wait for the history. */
GtkWidget *
bridge_lesson_list_new (BridgeLedger *ledger)
{
  GtkWidget *bin = adw_bin_new ();

  fill (bin, ledger);
  g_signal_connect_object (ledger, "first-loaded", G_CALLBACK (fill), bin, G_CONNECT_SWAPPED);
  return bin;
}
