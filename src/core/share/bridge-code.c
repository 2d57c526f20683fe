/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "share/bridge-code.h"

#include <string.h>

/* Crockford's base 32, which leaves out the letters that are mistaken for others. */
static const char ALPHABET[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

enum {
  SYMBOL_BITS = 5,
  SYMBOL_MASK = 31,
  N_SYMBOLS = 6,
  PAYLOAD_MASK = (1 << 25) - 1,
  FIELD_POLYNOMIAL = 0x25, /* x^5 + x^2 + 1 */
  MIX_FACTOR = 0x13c6ef3,
  MIX_INVERSE = 0x1eb5a3b, /* of MIX_FACTOR, modulo 2^25 */
  MIX_SHIFT = 13,
};

/* Makes like paths look unlike. With the inverse factor it undoes itself. It is no secret. */
static guint32
mix (guint32 value, guint32 factor)
{
  value = (value * factor) & PAYLOAD_MASK;
  value ^= value >> MIX_SHIFT;
  return (value * factor) & PAYLOAD_MASK;
}

static guint32
symbol_at (guint32 word, guint index)
{
  return (word >> (SYMBOL_BITS * (N_SYMBOLS - 1 - index))) & SYMBOL_MASK;
}

/* Horner's rule in GF(32): one wrong symbol, or two swapped, always changes the sum. */
static guint32
checksum (guint32 word)
{
  guint32 sum = 0;

  for (guint i = 0; i < N_SYMBOLS; i++) {
    sum <<= 1;
    if (sum > SYMBOL_MASK)
      sum ^= FIELD_POLYNOMIAL;
    sum ^= symbol_at (word, i);
  }
  return sum;
}

/**
 * @number: from bridge_get_number()
 *
 * docs/formats.md fixes the format.
 *
 * Returns: (transfer full): six symbols, such as "FAC-0WN"
 */
char *
bridge_code_format_number (guint32 number)
{
  const guint32 payload = mix (number, MIX_FACTOR) << SYMBOL_BITS;
  const guint32 word = payload | checksum (payload);
  GString *code = g_string_new (NULL);

  for (guint i = 0; i < N_SYMBOLS; i++)
    g_string_append_c (code, ALPHABET[symbol_at (word, i)]);
  g_string_insert_c (code, N_SYMBOLS / 2, '-');
  return g_string_free (code, FALSE);
}

static const char *
find_symbol (char typed)
{
  const char letter = g_ascii_toupper (typed);

  if (letter == 'O')
    return strchr (ALPHABET, '0');
  if (letter == 'I' || letter == 'L')
    return strchr (ALPHABET, '1');
  return strchr (ALPHABET, letter);
}

/* Gives the number of symbols, or 0 if there is anything but symbols, spaces and hyphens. */
static guint
read_symbols (const char *code, guint32 *word)
{
  guint count = 0;

  for (code += strspn (code, " -"); *code != '\0'; code += 1 + strspn (code + 1, " -")) {
    const char *symbol = find_symbol (*code);

    if (symbol == NULL)
      return 0;
    *word = *word << SYMBOL_BITS | (guint32) (symbol - ALPHABET);
    count++;
  }
  return count;
}

/**
 * @code: nothing but a code, in ASCII
 *
 * Returns: the number of its bridge, or 0 for any other text
 */
guint32
bridge_code_decode (const char *code)
{
  guint32 word = 0;

  if (read_symbols (code, &word) != N_SYMBOLS || checksum (word) != 0)
    return 0;

  const guint32 number = mix (word >> SYMBOL_BITS, MIX_INVERSE);
  return bridge_check_length (bridge_length_of_number (number), NULL) ? number : 0;
}
