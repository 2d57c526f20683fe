/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/bridge-records.h"

#include <glib/gi18n.h>

#include "formats/bridge-lines.h"
#include "rules/bridge-error.h"

#define RECORDS "^\\s*bridge-crossing\\s+records\\s"
#define FIRST_VERSION "^\\s*bridge-crossing\\s+history\\s+1\\s"
#define BLANK "^\\s*$"
#define OUTCOME "\\s(won|quit)\\s*$"
#define LAST_NOTE \
  "(\\sgrade=(easy|medium|hard|expert)|\\skind=lesson|\\sseed=\\S{7}|,(un)?assisted)\\s*$"

static const BridgeFormat FORMAT = { "records", 2, bridge_history_parse_line, .has_end = TRUE };

char *
bridge_records_format (const BridgeHistory *history)
{
  g_autofree char *lines = bridge_history_format_lines (history);

  return bridge_lines_format (&FORMAT, lines);
}

static gboolean
has (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_RAW, 0);
}

/*
 * A history has no "end", so only a line break shows that its last line is whole. Without one it
 * takes a note that always comes last, or the outcome in version 1, which has no notes.
 */
static gboolean
drop_doubtful_line (GString *text)
{
  const char *line = text->str + text->len;

  while (line > text->str && line[-1] != '\n' && line[-1] != '\r')
    line--;
  if (line == text->str || has (BLANK "|" LAST_NOTE, line) ||
      (has (FIRST_VERSION, text->str) && has (OUTCOME, line)))
    return FALSE;

  g_string_truncate (text, line - text->str);
  return TRUE;
}

static char *
explain (BridgeDiagnosis found)
{
  if (!found.known)
    return g_strdup (_ ("That file holds no Bridge Crossing records. Nothing was imported."));
  if (found.health == BRIDGE_FILE_NEWER)
    return g_strdup (_ ("That file is from a newer version. Update the game to import it."));
  if (found.bad_line == 0)
    return g_strdup (_ ("That file is cut short. Nothing was imported."));
  return g_strdup_printf (_ ("That file is damaged at line %u. Nothing was imported."),
                          found.bad_line);
}

gboolean
bridge_records_parse (BridgeRecords *self, GString *text, GError **error)
{
  bridge_lines_unwrap (text);
  self->history = bridge_history_new ();
  self->is_export = has (RECORDS, text->str);
  self->lacks_last_line = !self->is_export && drop_doubtful_line (text);

  const BridgeDiagnosis found = self->is_export ? bridge_lines_read (&FORMAT, text, self->history)
                                                : bridge_history_parse (self->history, text);
  g_autofree char *cause = found.health != BRIDGE_FILE_SOUND ? explain (found) : NULL;

  return cause == NULL || bridge_refuse_argument (error, cause);
}

void
bridge_records_clear (BridgeRecords *self)
{
  g_clear_pointer (&self->history, bridge_history_free);
}
