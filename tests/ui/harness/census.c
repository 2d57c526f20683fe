/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "census.h"

static GList *living;
static void (*plain_constructed) (GObject *object);

static void
note_finalized (gpointer object)
{
  living = g_list_remove (living, object);
}

static void
note_birth (GObject *object)
{
  plain_constructed (object);
  if (!g_str_has_prefix (G_OBJECT_TYPE_NAME (object), "Bridge"))
    return;
  living = g_list_prepend (living, object);
  g_object_set_data_full (object, "census", object, note_finalized);
}

void
census_begin (void)
{
  GObjectClass *object_class = g_type_class_ref (G_TYPE_OBJECT);

  plain_constructed = object_class->constructed;
  object_class->constructed = note_birth;
}

guint
census_count (void)
{
  return g_list_length (living);
}

void
census_print (void)
{
  for (const GList *link = living; link != NULL; link = link->next)
    g_printerr ("Still alive: %s\n", G_OBJECT_TYPE_NAME (link->data));
}
