/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "census.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

static GList *living;
G_LOCK_DEFINE_STATIC (living); /* the store's threads make ledgers */
static void (*plain_constructed) (GObject *object);

static void
note_finalized (gpointer object)
{
  G_LOCK (living);
  living = g_list_remove (living, object);
  G_UNLOCK (living);
}

static void
note_birth (GObject *object)
{
  plain_constructed (object);
  if (!g_str_has_prefix (G_OBJECT_TYPE_NAME (object), "Bridge"))
    return;
  G_LOCK (living);
  living = g_list_prepend (living, object);
  G_UNLOCK (living);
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
  G_LOCK (living);
  const guint count = g_list_length (living);
  G_UNLOCK (living);

  return count;
}

void
census_print (void)
{
  for (const GList *link = living; link != NULL; link = link->next)
    g_printerr ("Still alive: %s\n", G_OBJECT_TYPE_NAME (link->data));
}

#ifdef __SANITIZE_ADDRESS__
/*
 * GLib makes a table of 2,048 quarks as it loads, and abandons it on purpose once it is full. Its
 * stack is too short for a suppression, so what libraries allocate as they load is not counted.
 */
static void (*const before_libraries) (void)
    __attribute__ ((used, section (".preinit_array"))) = __lsan_disable;

static void __attribute__ ((constructor)) after_libraries (void)
{
  __lsan_enable ();
}
#endif
