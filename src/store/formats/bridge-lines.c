/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/bridge-lines.h"

#define MAGIC "bridge-crossing"
#define NO_BREAK_SPACE "\xc2\xa0"
#define UTF8_MARK "\xef\xbb\xbf"

enum {
  MAX_WORDS = 32
};

typedef struct {
  const BridgeFormat *format;
  gpointer data;
  gboolean begun;
  gboolean ended;
  guint line;
  BridgeDiagnosis found;
} Reading;

static char *
format_header (const BridgeFormat *format)
{
  return g_strdup_printf (MAGIC " %s %u\n", format->kind, format->version);
}

char *
bridge_lines_format (const BridgeFormat *format, const char *lines)
{
  g_autofree char *header = format_header (format);

  return g_strconcat (header, lines, format->has_end ? "end\n" : "", NULL);
}

guint
bridge_words_count (const char *const *words)
{
  return g_strv_length ((char **) words);
}

gboolean
bridge_lines_can_append (const BridgeFormat *format, const GString *text)
{
  g_autofree char *header = format_header (format);

  return g_str_has_prefix (text->str, header) && text->str[text->len - 1] == '\n';
}

void
bridge_lines_drop_fragment (GString *text, const char *line)
{
  gsize start = text->len;

  while (start > 0 && text->str[start - 1] != '\n')
    start--;

  const gsize size = text->len - start;
  if (size <= strlen (line) && memcmp (text->str + start, line, size) == 0)
    g_string_truncate (text, start);
}

static void
convert_from_utf16 (GString *text)
{
  gsize used = 0; /* asking for this lets half a last character pass */
  gsize size = 0;
  g_autofree char *utf8 =
      g_convert (text->str, (gssize) text->len, "UTF-8", "UTF-16", &used, &size, NULL);

  if (utf8 != NULL)
    g_string_append_len (g_string_truncate (text, 0), utf8, (gssize) size);
}

static void
make_plain (GString *text)
{
  if (g_str_has_prefix (text->str, "\xff\xfe") || g_str_has_prefix (text->str, "\xfe\xff"))
    convert_from_utf16 (text);
  if (g_str_has_prefix (text->str, UTF8_MARK))
    g_string_erase (text, 0, strlen (UTF8_MARK));

  /* A power cut can leave NULs. As "?" they spoil their own line and not the rest. */
  for (char *p = strchr (text->str, '\0'); p < text->str + text->len; p = strchr (p, '\0'))
    *p = '?';
}

void
bridge_lines_unwrap (GString *text)
{
  g_autoptr (GRegex) wrap =
      g_regex_new ("(?:\\r\\n?|\\n)(?= ?[a-z]+=)|" NO_BREAK_SPACE, G_REGEX_RAW, 0, NULL);

  make_plain (text);

  g_autofree char *joined = g_regex_replace_literal (wrap, text->str, -1, 0, " ", 0, NULL);

  g_string_assign (text, joined);
}

/* A newer version may say more in its header. */
static BridgeFileHealth
check_header (const char *const *words, const BridgeFormat *format)
{
  const guint count = bridge_words_count (words);
  guint version = 0;

  if (count < 3 || !g_str_equal (words[1], format->kind) ||
      !bridge_word_to_uint (words[2], &version))
    return BRIDGE_FILE_DAMAGED;
  if (version > format->version)
    return BRIDGE_FILE_NEWER;
  return version >= 1 && count == 3 ? BRIDGE_FILE_SOUND : BRIDGE_FILE_DAMAGED;
}

static gboolean
read_body (Reading *reading, const char *const *words)
{
  if (reading->ended)
    return FALSE;
  reading->ended = reading->format->has_end && g_str_equal (words[0], "end") && words[1] == NULL;
  return reading->ended || reading->format->read_line (reading->data, words);
}

static void
read_words (Reading *reading, const char *const *words)
{
  BridgeDiagnosis *found = &reading->found;
  const gboolean is_header = !reading->begun && g_str_equal (words[0], MAGIC);

  reading->begun = TRUE;
  if (is_header)
    *found = (BridgeDiagnosis){ check_header (words, reading->format),
                                .known = g_strcmp0 (words[1], reading->format->kind) == 0 };
  else if (!read_body (reading, words))
    found->health = BRIDGE_FILE_DAMAGED;
  if (found->health == BRIDGE_FILE_DAMAGED && found->bad_line == 0)
    found->bad_line = reading->line;
}

static void
read_line (Reading *reading, char *line)
{
  const char *words[MAX_WORDS + 1] = { NULL };
  char *rest = NULL;

  words[0] = strtok_r (line, " \t", &rest);
  for (guint i = 1; i < MAX_WORDS && words[i - 1] != NULL; i++)
    words[i] = strtok_r (NULL, " \t", &rest);
  if (words[0] != NULL)
    read_words (reading, words);
}

/* Ends the first line of @text, and gives the rest, or NULL. */
static char *
cut_line (char *text)
{
  char *end = text + strcspn (text, "\r\n");
  char *rest = end + (end[0] == '\r' && end[1] == '\n' ? 2 : 1);

  if (*end == '\0')
    return NULL;

  *end = '\0';
  return rest;
}

static void
read_lines (Reading *reading, char *text)
{
  for (char *rest = text; rest != NULL && reading->found.health != BRIDGE_FILE_NEWER;) {
    char *line = rest;

    rest = cut_line (line);
    reading->line++;
    read_line (reading, line);
  }
}

BridgeDiagnosis
bridge_lines_read (const BridgeFormat *format, GString *text, gpointer data)
{
  Reading reading = { format, data, .found.health = BRIDGE_FILE_DAMAGED }; /* until a header */

  make_plain (text);
  read_lines (&reading, text->str);
  if (reading.found.health == BRIDGE_FILE_SOUND && format->has_end && !reading.ended)
    reading.found.health = BRIDGE_FILE_DAMAGED;
  return reading.found;
}
