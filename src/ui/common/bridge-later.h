/* SPDX-License-Identifier: GPL-3.0-or-later */
#pragma once

#include <glib-object.h>

/* A delayed call that cannot outlive its object. */

/* Calls @callback with @object after @milliseconds, unless the object has gone by then. */
void bridge_call_later (guint milliseconds, GSourceFunc callback, gpointer object);
