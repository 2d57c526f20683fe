/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "records/bridge-ledger.h"

/* BridgeFinishItem: a finished game as an object, which is what a list model holds. */
#define BRIDGE_TYPE_FINISH_ITEM (bridge_finish_item_get_type ())
G_DECLARE_FINAL_TYPE (BridgeFinishItem, bridge_finish_item, BRIDGE, FINISH_ITEM, GObject)

const BridgeFinish *bridge_finish_item_get (const BridgeFinishItem *self);

/* BridgeFinishList: a GListModel that follows one of a ledger's lists, latest first. */
#define BRIDGE_TYPE_FINISH_LIST (bridge_finish_list_get_type ())
G_DECLARE_FINAL_TYPE (BridgeFinishList, bridge_finish_list, BRIDGE, FINISH_LIST, GObject)

typedef const GPtrArray *(*BridgeLister) (const BridgeLedger *ledger);

GListModel *bridge_finish_list_new (BridgeLedger *ledger, BridgeLister list);
