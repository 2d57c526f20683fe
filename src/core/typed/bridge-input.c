/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "typed/bridge-input.h"

#include <glib/gi18n.h>

#include "rules/bridge-error.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

enum {
  FULL_WIDTH_FIRST = 0xff01,
  FULL_WIDTH_LAST = 0xff5e,
  NEXT_LINE = 0x85,
  ARABIC_ZERO = 0x660,
  PERSIAN_ZERO = 0x6f0,
};

/* NFKC would fold too much: it also makes digits of "⑦" and "³". */
static gunichar
fold_to_ascii (gunichar c)
{
  if (c >= FULL_WIDTH_FIRST && c <= FULL_WIDTH_LAST)
    return c - FULL_WIDTH_FIRST + '!';

  if ((c >= ARABIC_ZERO && c <= ARABIC_ZERO + 9) || (c >= PERSIAN_ZERO && c <= PERSIAN_ZERO + 9))
    return '0' + g_unichar_digit_value (c);
  if (c == '\n' || c == '\r')
    return c;
  return g_unichar_isspace (c) || c == '\v' || c == NEXT_LINE ? ' ' : c;
}

/**
 * Text that is not UTF-8 becomes "", which no question accepts.
 *
 * Returns: (transfer full): @text with full-width forms and Arabic and Persian digits as ASCII,
 *   and without the white space and byte-order mark around it. Its lines stay apart.
 */
char *
bridge_input_fold (const char *text)
{
  if (!g_utf8_validate (text, -1, NULL))
    return g_strdup ("");
  if (g_str_has_prefix (text, BYTE_ORDER_MARK))
    text += strlen (BYTE_ORDER_MARK);

  GString *folded = g_string_new (NULL);
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    g_string_append_unichar (folded, fold_to_ascii (g_utf8_get_char (p)));
  return g_strstrip (g_string_free (folded, FALSE));
}

/** Returns: (transfer full): the same for an answer, or "" if it is too long */
char *
bridge_input_normalize (const char *text)
{
  return bridge_input_fold (strlen (text) <= BRIDGE_MAX_ANSWER_BYTES ? text : "");
}

/**
 * @length: (out): left alone on an error
 * @error: (nullable): for %BRIDGE_ERROR_INVALID_ARGUMENT
 *
 * Returns: whether @text is a number from 3 to 20
 */
gboolean
bridge_input_parse_length (const char *text, guint *length, GError **error)
{
  g_autofree char *answer = bridge_input_normalize (text);
  guint64 number = 0;

  /* What is no number leaves 0, and so gets the same message as a number out of range. */
  g_ascii_string_to_unsigned (answer, 10, 0, G_MAXUINT64, &number, NULL);
  if (!bridge_check_length (number, error))
    return FALSE;

  *length = (guint) number;
  return TRUE;
}

static char
read_letter (const char *text)
{
  g_autofree char *answer = bridge_input_normalize (text);

  if (strlen (answer) != 1)
    return '\0';
  return answer[0];
}

/**
 * @side: (out): left alone on an error
 * @error: (nullable): for %BRIDGE_ERROR_INVALID_ARGUMENT
 *
 * Returns: whether @text is U or D
 */
gboolean
bridge_input_parse_side (const char *text, BridgeSide *side, GError **error)
{
  const char letter = read_letter (text);

  if (letter != 'U' && letter != 'D')
    return bridge_refuse_argument (error, _ ("Enter a capital U (up) or a capital D (down)."));

  *side = letter == 'U' ? BRIDGE_SIDE_UP : BRIDGE_SIDE_DOWN;
  return TRUE;
}

/**
 * @command: (out): left alone on an error
 * @error: (nullable): for %BRIDGE_ERROR_INVALID_ARGUMENT
 *
 * Returns: whether @text is R or Q
 */
gboolean
bridge_input_parse_command (const char *text, BridgeCommand *command, GError **error)
{
  const char letter = read_letter (text);

  if (letter != 'R' && letter != 'Q')
    return bridge_refuse_argument (error, _ ("Enter a capital R (retry) or a capital Q (quit)."));

  *command = letter == 'R' ? BRIDGE_COMMAND_RETRY : BRIDGE_COMMAND_QUIT;
  return TRUE;
}

static guint32
find_upper_steps (const char *path)
{
  guint32 upper_steps = 0;

  for (guint step = 0; path[step] != '\0'; step++)
    upper_steps |= (guint32) (path[step] == 'U') << step;
  return upper_steps;
}

/**
 * @text: a whole path, such as "UDDU"
 * @error: (nullable): for %BRIDGE_ERROR_INVALID_ARGUMENT
 *
 * Returns: (transfer full) (nullable): its bridge, or %NULL if it is none
 */
Bridge *
bridge_input_parse_path (const char *text, GError **error)
{
  g_autofree char *path = bridge_input_normalize (text);
  const gsize length = strlen (path);

  if (strspn (path, "UD") == length && bridge_check_length (length, NULL))
    return bridge_new (length, find_upper_steps (path), error);

  bridge_refuse_argument (error, _ ("A bridge is written as 3 to 20 capitals, each U or D."));
  return NULL;
}
