/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-options.h"

#include <glib/gi18n.h>

#include "config.h"
#include "rules/bridge-error.h"
#include "typed/bridge-input.h"

/* What the options say, before it is known whether they agree. */
typedef struct {
  BridgeOptions *options;
  BridgeReader read;
  char *value;
  gboolean riddle;
  gboolean run;
} Given;

static BridgeReader
find_reader (const char *option)
{
  if (g_str_equal (option, "--length"))
    return bridge_request_read_length;
  if (g_str_equal (option, "--bridge"))
    return bridge_request_read_path;
  return g_str_equal (option, "--code") ? bridge_request_read_code : bridge_request_read_today;
}

/* Signature dictated by GOptionArgFunc. */
static gboolean
choose_bridge (const char *option, const char *value, gpointer data, GError **error)
{
  Given *given = data;

  if (given->read != NULL)
    return bridge_refuse_argument (error,
                                   _ ("Give only one of --length, --bridge, --code and --daily."));

  given->read = find_reader (option);
  given->value = g_strdup (value);
  return TRUE;
}

/* Signature dictated by GOptionArgFunc. */
static gboolean
choose_grade (const char *option, const char *value, gpointer data, GError **error)
{
  Given *given = data;
  g_autofree char *typed = bridge_input_normalize (value);
  g_autofree char *word = g_ascii_strdown (typed, -1);

  given->riddle = TRUE;
  given->options->request.challenge.grade = bridge_grade_from_word (word);
  return given->options->request.challenge.grade != BRIDGE_GRADE_NONE ||
         /* Translators: keep the four English words, which are typed as they are. */
         bridge_refuse_argument (error, _ ("The grade must be easy, medium, hard or expert."));
}

/* As "file names" the values arrive unconverted, and get our own messages in any locale. */
static const GOptionEntry bridge_entries[] = {
  { "length", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, choose_bridge,
    N_ ("Cross a new bridge of N steps, from 3 to 20"), "N" },
  { "bridge", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, choose_bridge,
    N_ ("Practise on a bridge with this path, such as UDDU"), N_ ("PATH") },
  { "code", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, choose_bridge,
    N_ ("Cross the bridge that this code stands for"), N_ ("CODE") },
  { "daily", 0, G_OPTION_FLAG_NO_ARG, G_OPTION_ARG_CALLBACK, choose_bridge,
    N_ ("Cross today’s bridge"), NULL },
  { "grade", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, choose_grade,
    N_ ("Make it a riddle of this grade"), "easy|medium|hard|expert" },
  G_OPTION_ENTRY_NULL,
};

static void
add_kind_entries (GOptionGroup *group, Given *given)
{
  const GOptionEntry entries[] = {
    { "riddle", 0, 0, G_OPTION_ARG_NONE, &given->riddle, N_ ("Cross with signs"), NULL },
    { "memory-run", 0, 0, G_OPTION_ARG_NONE, &given->run, N_ ("Start a Memory Run"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_group_add_entries (group, entries);
}

static void
add_mode_entries (GOptionGroup *group, BridgeOptions *self)
{
  const GOptionEntry entries[] = {
    { "text", 0, 0, G_OPTION_ARG_NONE, &self->text, N_ ("Play in the terminal"), NULL },
    { "explain", 0, 0, G_OPTION_ARG_NONE, &self->explain,
      N_ ("After a riddle in the terminal, give the reason for each step"), NULL },
    { "version", 0, 0, G_OPTION_ARG_NONE, &self->version, N_ ("Show the version"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_group_add_entries (group, entries);
}

static void
add_transfer_entries (GOptionGroup *group, BridgeOptions *self)
{
  const GOptionEntry entries[] = {
    { "export", 0, 0, G_OPTION_ARG_FILENAME, &self->export_path,
      N_ ("Write your records to a file"), N_ ("FILE") },
    { "import", 0, 0, G_OPTION_ARG_FILENAME, &self->import_path,
      N_ ("Add the records in a file to yours"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };

  g_option_group_add_entries (group, entries);
}

static GOptionGroup *
new_group (Given *given)
{
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, given, NULL);

  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  g_option_group_add_entries (group, bridge_entries);
  add_kind_entries (group, given);
  add_mode_entries (group, given->options);
  add_transfer_entries (group, given->options);
  return group;
}

static gboolean
refuse_leftovers (char *const *arguments, GError **error)
{
  if (arguments[0] == NULL || arguments[1] == NULL)
    return TRUE;

  g_set_error (error, BRIDGE_ERROR, BRIDGE_ERROR_INVALID_ARGUMENT,
               _ ("“%s” is not an option. See --help."), arguments[1]);
  return FALSE;
}

static gboolean
read_arguments (Given *given, char *const *arguments, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) rest = g_strdupv ((char **) arguments);

  g_option_context_set_summary (context, _ ("Cross a bridge of glass by luck, memory and reason"));
  g_option_context_set_main_group (context, new_group (given));
  return g_option_context_parse_strv (context, &rest, error) && refuse_leftovers (rest, error);
}

static gboolean
check_transfer (const Given *given, GError **error)
{
  const BridgeOptions *options = given->options;
  const gboolean plays = given->read != NULL || given->riddle || given->run || options->text;

  if ((options->export_path != NULL) + (options->import_path != NULL) + plays > 1)
    return bridge_refuse_argument (error, _ ("Give --export or --import alone."));
  return TRUE;
}

static gboolean
check_agreement (const Given *given, GError **error)
{
  const gboolean names_bridge = given->read != NULL && given->read != bridge_request_read_code;

  if (given->run && (given->riddle || names_bridge))
    return bridge_refuse_argument (
        error, _ ("A Memory Run makes its own bridges. Give --memory-run alone, or with --code."));
  if (given->read == bridge_request_read_today &&
      given->options->request.challenge.grade != BRIDGE_GRADE_NONE)
    return bridge_refuse_argument (error,
                                   _ ("Today’s Bridge has a grade of its own. Leave out --grade."));
  return TRUE;
}

static gboolean
fill_request (const Given *given, GError **error)
{
  BridgeRequest *request = &given->options->request;

  request->plain_days = given->options->text;
  if (given->run || given->riddle)
    request->challenge.kind = given->run ? BRIDGE_KIND_RUN : BRIDGE_KIND_RIDDLE;
  if (given->run && given->read == NULL)
    request->challenge = bridge_challenge_of_run ();
  return given->read == NULL || given->read (request, given->value, error);
}

static gboolean
check_front_end (const BridgeOptions *self, GError **error)
{
  if (self->text && self->request.challenge.kind == BRIDGE_KIND_RUN)
    return bridge_refuse_argument (error, _ ("A Memory Run needs the window. Leave out --text."));
  if (self->explain && !(self->text && self->request.challenge.kind == BRIDGE_KIND_RIDDLE))
    return bridge_refuse_argument (
        error, _ ("--explain needs --text and a riddle, as with --riddle or --grade."));
  return TRUE;
}

gboolean
bridge_options_parse (BridgeOptions *self, char *const *arguments, GError **error)
{
  Given given = { .options = self };
  const gboolean parsed = read_arguments (&given, arguments, error) &&
                          check_transfer (&given, error) && check_agreement (&given, error) &&
                          fill_request (&given, error) && check_front_end (self, error);

  g_free (given.value);
  return parsed;
}

void
bridge_options_clear (BridgeOptions *self)
{
  bridge_request_clear (&self->request);
  g_clear_pointer (&self->export_path, g_free);
  g_clear_pointer (&self->import_path, g_free);
}
