/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sets of steps or of signs, held as a bit for each. */

#pragma once

#include <glib.h>

static inline guint32
bridge_bit (guint index)
{
  return 1U << index;
}

static inline guint32
bridge_bits_below (guint index)
{
  return (guint32) ((G_GUINT64_CONSTANT (1) << index) - 1);
}

static inline guint
bridge_bits_count (guint32 bits)
{
  return (guint) __builtin_popcount (bits);
}

/* The set must not be empty. */
static inline guint
bridge_bits_first (guint32 bits)
{
  return (guint) __builtin_ctz (bits);
}

static inline guint32
bridge_bits_without_first (guint32 bits)
{
  return bits & (bits - 1);
}

static inline gboolean
bridge_bits_are_in_a_row (guint32 bits)
{
  return bridge_bits_count (bits & ~(bits << 1)) == 1;
}
