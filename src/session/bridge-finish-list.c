/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-finish-list.h"

struct _BridgeFinishItem {
  GObject parent_instance;

  BridgeFinish finish;
};

G_DEFINE_FINAL_TYPE (BridgeFinishItem, bridge_finish_item, G_TYPE_OBJECT)

static void
bridge_finish_item_class_init (BridgeFinishItemClass *klass)
{
}

static void
bridge_finish_item_init (BridgeFinishItem *self)
{
}

const BridgeFinish *
bridge_finish_item_get (const BridgeFinishItem *self)
{
  return &self->finish;
}

struct _BridgeFinishList {
  GObject parent_instance;

  BridgeLedger *ledger;
  BridgeLister list;
  guint count; /* as the model's users last heard of it */
};

static GType
get_item_type (GListModel *model)
{
  return BRIDGE_TYPE_FINISH_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return BRIDGE_FINISH_LIST (model)->count;
}

/* Items are made when they are asked for, so a long history costs nothing here. */
static gpointer
get_item (GListModel *model, guint position)
{
  const BridgeFinishList *self = BRIDGE_FINISH_LIST (model);
  const GPtrArray *finishes = self->list (self->ledger);

  if (position >= finishes->len)
    return NULL;

  BridgeFinishItem *item = g_object_new (BRIDGE_TYPE_FINISH_ITEM, NULL);
  item->finish = *(const BridgeFinish *) finishes->pdata[finishes->len - 1 - position];
  return item;
}

static void
list_model_iface_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (BridgeFinishList, bridge_finish_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_iface_init))

static void
update (BridgeFinishList *self, guint removed)
{
  const guint kept = self->count - removed;

  self->count = self->list (self->ledger)->len;
  if (removed > 0 || self->count > kept)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, removed, self->count - kept);
}

static void
on_loaded (BridgeFinishList *self)
{
  update (self, self->count);
}

static void
on_entered (BridgeFinishList *self)
{
  update (self, 0);
}

static void
bridge_finish_list_finalize (GObject *object)
{
  g_clear_object (&BRIDGE_FINISH_LIST (object)->ledger);
  G_OBJECT_CLASS (bridge_finish_list_parent_class)->finalize (object);
}

static void
bridge_finish_list_class_init (BridgeFinishListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = bridge_finish_list_finalize;
}

static void
bridge_finish_list_init (BridgeFinishList *self)
{
}

GListModel *
bridge_finish_list_new (BridgeLedger *ledger, BridgeLister list)
{
  BridgeFinishList *self = g_object_new (BRIDGE_TYPE_FINISH_LIST, NULL);

  self->ledger = g_object_ref (ledger);
  self->list = list;
  g_signal_connect_object (ledger, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ledger, "entered", G_CALLBACK (on_entered), self, G_CONNECT_SWAPPED);
  update (self, 0);
  return G_LIST_MODEL (self);
}
