/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "notation.h"

#include "brute-force.h"

static const char LETTERS[] = "uts";

static guint
read_number_after_mark (char **cursor)
{
  return (guint) g_ascii_strtoull (*cursor + 1, cursor, 10);
}

BridgeSigns
signs_from_text (guint length, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  BridgeSigns signs = { .length = length, .count = g_strv_length (words) };

  for (guint i = 0; i < signs.count; i++) {
    BridgeSign *sign = &signs.signs[i];
    char *cursor = words[i];

    sign->kind = strchr (LETTERS, *cursor) - LETTERS;
    sign->first = read_number_after_mark (&cursor) - 1;
    sign->last = read_number_after_mark (&cursor) - 1;
    sign->number = read_number_after_mark (&cursor);
  }
  return signs;
}

char *
text_of_signs (const BridgeSigns *signs, guint32 chosen)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < signs->count; i++) {
    const BridgeSign *sign = &signs->signs[i];

    if (chosen >> i & 1)
      g_string_append_printf (text, "%c%u-%u:%u ", LETTERS[sign->kind], sign->first + 1,
                              sign->last + 1, sign->number);
  }
  return g_strchomp (g_string_free (text, FALSE));
}

BridgeSides
sides_from_text (const char *text)
{
  BridgeSides sides = { 0 };

  for (guint step = 0; text[step] != '\0'; step++) {
    sides.steps |= (guint32) (text[step] != '.') << step;
    sides.upper |= (guint32) (text[step] == 'U') << step;
  }
  return sides;
}

BridgeSigns
signs_at_random (GRand *chance, guint32 path)
{
  BridgeSigns signs = { .length = g_rand_int_range (chance, 6, 11) };

  signs.count = g_rand_int_range (chance, 3, 10);
  for (guint i = 0; i < signs.count; i++) {
    BridgeSign *sign = &signs.signs[i];
    const int width = g_rand_int_range (chance, 2, 7);

    sign->kind = g_rand_boolean (chance) ? BRIDGE_SIGN_UPPER : BRIDGE_SIGN_TURNS;
    sign->first = g_rand_int_range (chance, 0, (int) signs.length - width + 1);
    sign->last = sign->first + width - 1;
    const guint longest = brute_force_measure (
        &(BridgeSign){ BRIDGE_SIGN_STRETCH, sign->first, .last = sign->last }, path);

    if (width >= 4 && longest >= 2 && (int) longest < width && g_rand_boolean (chance))
      sign->kind = BRIDGE_SIGN_STRETCH;
    sign->number = brute_force_measure (sign, path);
  }
  return signs;
}
