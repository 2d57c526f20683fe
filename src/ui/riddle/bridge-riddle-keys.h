/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The keys of a riddle, which go by its cursor and not by the focus. */

#include "bridge-pencil.h"

/* For the "key" signal of the pencil's controls. */
gboolean bridge_riddle_keys_press (const BridgePencil *pencil, GdkEvent *event);
