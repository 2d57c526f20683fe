/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "bridge-session.h"

/* BridgeTodayCard: Today's Bridge, with its grade and state, the week and the streak. */
#define BRIDGE_TYPE_TODAY_CARD (bridge_today_card_get_type ())
G_DECLARE_FINAL_TYPE (BridgeTodayCard, bridge_today_card, BRIDGE, TODAY_CARD, GtkBox)

/* @session has its history, and outlives the card. */
GtkWidget *bridge_today_card_new (BridgeSession *session);
