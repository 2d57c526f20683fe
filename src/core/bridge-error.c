/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-error.h"

GQuark
bridge_error_quark (void)
{
  return g_quark_from_static_string ("bridge-error-quark");
}

gboolean
bridge_refuse_argument (GError **error, const char *message)
{
  g_set_error_literal (error, BRIDGE_ERROR, BRIDGE_ERROR_INVALID_ARGUMENT, message);
  return FALSE;
}

gboolean
bridge_refuse_state (GError **error, const char *message)
{
  g_set_error_literal (error, BRIDGE_ERROR, BRIDGE_ERROR_WRONG_STATE, message);
  return FALSE;
}

char *
bridge_error_format (const char *message)
{
  return g_strconcat ("[ERROR] ", message, NULL);
}
