/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The bridges of the Memory Run that a code stands for. See docs/formats.md. */

#include "rules/bridge.h"

/* @seed is a bridge's number. */
Bridge *bridge_make_for_run (guint32 seed, guint length);
