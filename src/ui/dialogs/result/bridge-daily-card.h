/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "bridge-session.h"

/* BridgeDailyCard: in a result, the day's mark, the streak, the week and the next bridge. */
#define BRIDGE_TYPE_DAILY_CARD (bridge_daily_card_get_type ())
G_DECLARE_FINAL_TYPE (BridgeDailyCard, bridge_daily_card, BRIDGE, DAILY_CARD, GtkBox)

GtkWidget *bridge_daily_card_new (BridgeSession *session, const GDate *day);

/* For a screen reader to say with the result. */
GtkLabel *bridge_daily_card_get_streak (const BridgeDailyCard *self);
