/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-shortcuts-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "bridge-shortcuts.h"
#include "bridge-widgets.h"
#include "parts/bridge-stock.h"

static char *
name_key (const char *accelerator)
{
  guint key = 0;
  GdkModifierType modifiers = 0;

  gtk_accelerator_parse (accelerator, &key, &modifiers);
  return gtk_accelerator_get_label (key, modifiers);
}

static GtkWidget *
new_keycap (const char *name)
{
  return g_object_new (GTK_TYPE_LABEL, "label", name, "valign", GTK_ALIGN_CENTER, "css-classes",
                       (const char *[]){ "keycap", NULL }, NULL);
}

static GtkWidget *
new_row (const BridgeShortcut *shortcut)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (shortcut->title), NULL);
  g_auto (GStrv) names = g_new0 (char *, G_N_ELEMENTS (shortcut->keys));

  for (guint i = 0; shortcut->keys[i] != NULL; i++) {
    names[i] = name_key (shortcut->keys[i]);
    adw_action_row_add_suffix (row, new_keycap (names[i]));
  }

  g_autofree char *spoken = g_strjoinv (", ", names);
  bridge_widget_describe (GTK_WIDGET (row), spoken);
  return GTK_WIDGET (row);
}

/* Takes @next past the shortcuts of its group. */
static GtkWidget *
new_group (const BridgeShortcut **next)
{
  const char *group = (*next)->group;
  GtkListBox *list = bridge_list_new (_ (group));

  for (; (*next)->group == group; (*next)++)
    gtk_list_box_append (list, new_row (*next));
  return GTK_WIDGET (list);
}

BridgeDialogContent *
bridge_shortcuts_dialog_new (void)
{
  GtkWidget *groups = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  gtk_widget_add_css_class (groups, "shortcuts");
  for (const BridgeShortcut *next = bridge_shortcuts; next->title != NULL;)
    gtk_box_append (GTK_BOX (groups), new_group (&next));

  return g_object_new (BRIDGE_TYPE_DIALOG_CONTENT, "title", _ ("Keyboard Shortcuts"), "body",
                       groups, "first-focus",
                       gtk_widget_get_first_child (gtk_widget_get_first_child (groups)), NULL);
}
