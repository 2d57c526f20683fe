/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/bridge-maker.h"

#include <glib/gi18n.h>

#include "rules/bridge-error.h"
#include "rules/bridge-random-number-generator.h"

static Bridge *
generate_bridge (guint length, BridgeNumberGenerator *generator, GError **error)
{
  guint32 upper_steps = 0;

  for (guint step = 0; step < length; step++) {
    const int number = bridge_number_generator_generate (generator);

    if (number != BRIDGE_SIDE_UP && number != BRIDGE_SIDE_DOWN) {
      bridge_refuse_argument (error, _ ("The number generator must give 0 or 1."));
      return NULL;
    }
    upper_steps |= (guint32) (number == BRIDGE_SIDE_UP) << step;
  }
  return bridge_new (length, upper_steps, error);
}

/**
 * @generator: (transfer none): asked once for each step
 * @error: (nullable): for %BRIDGE_ERROR_INVALID_ARGUMENT
 *
 * 1 makes the upper pane hold, and 0 the lower.
 *
 * Returns: (transfer full) (nullable): a bridge, or %NULL for a bad length or any other number
 */
Bridge *
bridge_make (guint length, BridgeNumberGenerator *generator, GError **error)
{
  g_return_val_if_fail (BRIDGE_IS_NUMBER_GENERATOR (generator), NULL);

  return bridge_check_length (length, error) ? generate_bridge (length, generator, error) : NULL;
}

/**
 * @error: (nullable): for %BRIDGE_ERROR_INVALID_ARGUMENT
 *
 * Returns: (transfer full) (nullable): a bridge made by chance, or %NULL for a bad length
 */
Bridge *
bridge_make_random (guint length, GError **error)
{
  g_autoptr (BridgeNumberGenerator) generator = bridge_random_number_generator_new ();

  return bridge_make (length, generator, error);
}

/** Returns: the first three bytes of the SHA-256 digest of @text, with byte 0 highest */
guint32
bridge_hash_text (const char *text)
{
  g_autofree char *hex = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  hex[6] = '\0';
  return (guint32) g_ascii_strtoull (hex, NULL, 16);
}
