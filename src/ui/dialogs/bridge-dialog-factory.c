/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-dialog-factory.h"

#include <glib/gi18n.h>

#include "bridge-calendar-dialog.h"
#include "bridge-compat.h"
#include "bridge-new-bridge-dialog.h"
#include "bridge-paste.h"
#include "bridge-pictures.h"
#include "bridge-result-dialog.h"
#include "bridge-run-result-dialog.h"
#include "bridge-statistics-dialog.h"
#include "config.h"

static BridgeDialogContent *
load (const char *resource)
{
  g_type_ensure (BRIDGE_TYPE_DIALOG_CONTENT);
  g_type_ensure (BRIDGE_TYPE_PICTURES);

  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (resource);
  GObject *content = g_object_ref (gtk_builder_get_object (builder, "dialog"));

  g_object_force_floating (content);
  return BRIDGE_DIALOG_CONTENT (content);
}

static BridgeDialogContent *
make_new_bridge (const BridgeDialogContext *context)
{
  return bridge_new_bridge_dialog_new (context->session,
                                       g_settings_get_uint (context->settings, "length"));
}

static BridgeDialogContent *
show_entry (BridgeSession *session, const BridgeEntry *entry)
{
  if (entry->record.info.origin == BRIDGE_ORIGIN_RUN)
    return bridge_run_result_dialog_new (
        entry, bridge_statistics_get_totals (bridge_session_get_statistics (session)));
  return bridge_result_dialog_new (session, entry);
}

static BridgeDialogContent *
make_result (const BridgeDialogContext *context)
{
  const BridgeRound *round = bridge_session_get_round (context->session);

  if (round == NULL || !bridge_round_is_over (round))
    return NULL;
  return show_entry (context->session, bridge_session_get_entry (context->session));
}

static BridgeDialogContent *
make_calendar (const BridgeDialogContext *context)
{
  return bridge_calendar_dialog_new (context->session);
}

static BridgeDialogContent *
make_statistics (const BridgeDialogContext *context)
{
  const BridgeTotals *totals =
      bridge_statistics_get_totals (bridge_session_get_statistics (context->session));

  if (totals->recent_games.total == 0 && totals->recent_runs.total == 0)
    return load (APP_PATH "/ui/dialogs/bridge-no-statistics.ui");
  return bridge_statistics_dialog_new (context->session);
}

static BridgeDialogContent *
make_help (const BridgeDialogContext *context)
{
  return load (APP_PATH "/ui/dialogs/bridge-help.ui");
}

static BridgeDialogContent *
make_shortcuts (const BridgeDialogContext *context)
{
  return load (APP_PATH "/ui/dialogs/bridge-shortcuts.ui");
}

static const struct {
  const char *name;
  BridgeDialogContent *(*make) (const BridgeDialogContext *context);
} makers[] = {
  { "new-bridge", make_new_bridge }, { "result", make_result },
  { "statistics", make_statistics }, { "help", make_help },
  { "shortcuts", make_shortcuts },   { "calendar", make_calendar },
};

static void
refuse (gpointer content, const char *message)
{
  bridge_dialog_content_show_error (content, message);
}

static GtkWidget *
into_dialog (const BridgeDialogContext *context, BridgeDialogContent *content)
{
  g_signal_connect_object (content, "refused", G_CALLBACK (bridge_sounds_play_error),
                           context->sounds, G_CONNECT_SWAPPED);
  bridge_paste_install (GTK_WIDGET (content), context->session, refuse);
  return bridge_dialog_content_into_dialog (content, context->window);
}

static GtkWidget *
make_own (const BridgeDialogContext *context, const char *name)
{
  BridgeDialogContent *content = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (makers); i++)
    if (g_str_equal (makers[i].name, name))
      content = makers[i].make (context);
  return content != NULL ? into_dialog (context, content) : NULL;
}

GtkWidget *
bridge_dialog_factory_make_result (const BridgeDialogContext *context, const BridgeEntry *entry)
{
  return into_dialog (context, show_entry (context->session, entry));
}

static GtkWidget *
make_about (void)
{
  GtkWidget *dialog = bridge_compat_about_new ();

  g_object_set (dialog, "application-name", _ ("Bridge Crossing"), "application-icon", APP_ID,
                "version", VERSION, "developer-name", _ ("The Bridge Crossing developers"),
                "license-type", GTK_LICENSE_GPL_3_0, NULL);
  return dialog;
}

GtkWidget *
bridge_dialog_factory_make (const BridgeDialogContext *context, const char *name)
{
  const BridgeWarning clearing = {
    _ ("Clear Statistics?"),
    _ ("All finished games, records and streaks will be forgotten, and the calendar with them."),
    _ ("C_lear")
  };

  if (g_str_equal (name, "clear-statistics"))
    return bridge_compat_warning_new (&clearing);
  return g_str_equal (name, "about") ? make_about () : make_own (context, name);
}
