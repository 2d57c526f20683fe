/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "bridge-session.h"

/* BridgeResultDetails: the story of a game, friends' scores and the code. It lies in a dialog. */
#define BRIDGE_TYPE_RESULT_DETAILS (bridge_result_details_get_type ())
G_DECLARE_FINAL_TYPE (BridgeResultDetails, bridge_result_details, BRIDGE, RESULT_DETAILS, GtkBox)

GtkWidget *bridge_result_details_new (BridgeSession *session, const BridgeFinish *finish);
