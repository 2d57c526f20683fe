/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-sheet-stack.h"

#include "bridge-compat.h"
#include "bridge-input-guard.h"

struct _BridgeSheetStack {
  GObject parent_instance;

  GtkWindow *window; /* outlives the stack */
  GList *sheets;     /* top first */
};

G_DEFINE_FINAL_TYPE (BridgeSheetStack, bridge_sheet_stack, G_TYPE_OBJECT)

static void
forget (BridgeSheetStack *self, GtkWidget *sheet)
{
  g_signal_handlers_disconnect_by_data (sheet, self);
  self->sheets = g_list_remove (self->sheets, sheet);
  bridge_input_guard_end_click ();
}

GtkWidget *
bridge_sheet_stack_find_menu (const BridgeSheetStack *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);

  if (focus == NULL || !gtk_widget_get_mapped (focus))
    return NULL;
  return gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER);
}

/* An open menu would stay above a sheet, and keep the keyboard from it. */
static void
close_menu (BridgeSheetStack *self)
{
  GtkWidget *menu = bridge_sheet_stack_find_menu (self);

  if (menu != NULL)
    gtk_popover_popdown (GTK_POPOVER (menu));
}

static void
follow_sheet (BridgeSheetStack *self, GtkWidget *sheet)
{
  g_signal_connect_object (sheet, bridge_compat_closed_signal (), G_CALLBACK (forget), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sheet, "destroy", G_CALLBACK (forget), self, G_CONNECT_SWAPPED);
  if (bridge_compat_sheet_keeps_events (sheet))
    bridge_input_guard_watch (sheet);
}

void
bridge_sheet_stack_push (BridgeSheetStack *self, const char *name, GtkWidget *sheet)
{
  GtkWidget *parent = self->sheets != NULL ? self->sheets->data : GTK_WIDGET (self->window);

  self->sheets = g_list_prepend (self->sheets, sheet);
  gtk_widget_set_name (sheet, name);
  follow_sheet (self, sheet);
  close_menu (self);
  bridge_input_guard_end_click ();
  bridge_compat_sheet_present (sheet, parent);
}

gboolean
bridge_sheet_stack_has (const BridgeSheetStack *self, const char *name)
{
  for (const GList *link = self->sheets; link != NULL; link = link->next)
    if (g_str_equal (gtk_widget_get_name (link->data), name))
      return TRUE;
  return FALSE;
}

gboolean
bridge_sheet_stack_is_empty (const BridgeSheetStack *self)
{
  return self->sheets == NULL;
}

void
bridge_sheet_stack_close_top (BridgeSheetStack *self)
{
  GtkWidget *sheet = self->sheets->data;

  forget (self, sheet);
  bridge_compat_sheet_close (sheet);
}

void
bridge_sheet_stack_close_all (BridgeSheetStack *self)
{
  close_menu (self);
  while (self->sheets != NULL)
    bridge_sheet_stack_close_top (self);
}

static void
bridge_sheet_stack_finalize (GObject *object)
{
  g_list_free (BRIDGE_SHEET_STACK (object)->sheets);
  G_OBJECT_CLASS (bridge_sheet_stack_parent_class)->finalize (object);
}

static void
bridge_sheet_stack_class_init (BridgeSheetStackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bridge_sheet_stack_finalize;
}

static void
bridge_sheet_stack_init (BridgeSheetStack *self)
{
}

BridgeSheetStack *
bridge_sheet_stack_new (GtkWindow *window)
{
  BridgeSheetStack *self = g_object_new (BRIDGE_TYPE_SHEET_STACK, NULL);

  self->window = window;
  return self;
}
