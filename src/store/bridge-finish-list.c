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

  BridgeLedger *ledger; /* as the model's users last heard of it */
  guint count;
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

  if (position >= self->count)
    return NULL;

  const GPtrArray *finishes = bridge_ledger_list (self->ledger, BRIDGE_FAMILY_BRIDGES);
  BridgeFinishItem *item = g_object_new (BRIDGE_TYPE_FINISH_ITEM, NULL);

  item->finish = *(const BridgeFinish *) finishes->pdata[self->count - 1 - position];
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

/* A ledger only grows, so of the same one all that was there stays. */
static void
update (BridgeFinishList *self, const BridgeStore *store)
{
  g_autoptr (BridgeLedger) earlier = self->ledger;
  BridgeLedger *ledger = bridge_store_get_ledger (store);
  const guint kept = ledger == earlier ? self->count : 0;
  const guint removed = self->count - kept;

  self->ledger = ledger != NULL ? bridge_ledger_ref (ledger) : NULL;
  self->count = ledger != NULL ? bridge_ledger_list (ledger, BRIDGE_FAMILY_BRIDGES)->len : 0;
  if (removed > 0 || self->count > kept)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, removed, self->count - kept);
}

static void
bridge_finish_list_finalize (GObject *object)
{
  g_clear_pointer (&BRIDGE_FINISH_LIST (object)->ledger, bridge_ledger_unref);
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
bridge_finish_list_new (BridgeStore *store)
{
  BridgeFinishList *self = g_object_new (BRIDGE_TYPE_FINISH_LIST, NULL);

  g_signal_connect_object (store, "loaded", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "entered", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self, store);
  return G_LIST_MODEL (self);
}
