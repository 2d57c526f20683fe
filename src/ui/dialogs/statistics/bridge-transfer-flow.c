/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "statistics/bridge-transfer-flow.h"

#include <glib/gi18n.h>

#include "bridge-compat.h"
#include "bridge-transfer.h"

typedef struct {
  BridgeStore *store;
  BridgeDialogContent *dialog;
  GFile *file;
  BridgeHistory *history; /* to export, or NULL to import */
} Job;

/* Signature dictated by GTaskThreadFunc. */
static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  const BridgeTransfer transfer = { bridge_store_get_directory (job->store), job->file,
                                    job->history };
  GError *error = NULL;
  char *report = job->history != NULL ? bridge_transfer_export (&transfer, &error)
                                      : bridge_transfer_import (&transfer, &error);

  if (report != NULL)
    g_task_return_pointer (task, report, g_free);
  else
    g_task_return_error (task, error);
}

static void
free_job (Job *job)
{
  g_clear_pointer (&job->history, bridge_history_free);
  g_object_unref (job->file);
  g_object_unref (job->dialog);
  g_object_unref (job->store);
  g_free (job);
}

static void
show_report (BridgeDialogContent *dialog, GTask *task)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *report = g_task_propagate_pointer (task, &error);

  if (report != NULL)
    bridge_dialog_content_say (dialog, report);
  else
    bridge_dialog_content_show_error (dialog, error->message);
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = data;

  bridge_store_refresh (job->store);
  if (gtk_widget_get_mapped (GTK_WIDGET (job->dialog)))
    show_report (job->dialog, G_TASK (result));
  free_job (job);
  g_application_release (g_application_get_default ());
}

static BridgeSession *
get_session (GtkWidget *dialog)
{
  return g_object_get_data (G_OBJECT (dialog), "session");
}

static void
start (GtkWidget *dialog, GFile *file, BridgeHistory *history)
{
  const Job job = { g_object_ref (bridge_session_get_store (get_session (dialog))),
                    BRIDGE_DIALOG_CONTENT (g_object_ref (dialog)), g_object_ref (file), history };
  Job *kept = g_memdup2 (&job, sizeof job);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_done, kept);

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, kept, NULL);
  g_task_run_in_thread (task, work);
}

/* The portal drops a file that it cannot hand over. */
static gboolean
check_chosen (GtkWidget *dialog, const GFile *file)
{
  if (file == NULL)
    bridge_dialog_content_show_error (
        BRIDGE_DIALOG_CONTENT (dialog),
        _ ("The file chooser failed, so nothing was done. Try again, or try another folder."));
  return file != NULL;
}

static BridgeHistory *
list_records (const BridgeSession *session)
{
  BridgeHistory *history = bridge_history_new_from_ledger (bridge_session_get_ledger (session));

  bridge_save_list_runs (bridge_session_get_save (session), history->finishes);
  return history;
}

static void
export_to (GtkWidget *dialog, GFile *file)
{
  if (check_chosen (dialog, file))
    start (dialog, file, list_records (get_session (dialog)));
}

static void
import_from (GtkWidget *dialog, GFile *file)
{
  if (check_chosen (dialog, file))
    start (dialog, file, NULL);
}

void
bridge_transfer_flow_export (BridgeDialogContent *dialog, BridgeSession *session)
{
  g_object_set_data (G_OBJECT (dialog), "session", session);
  bridge_compat_ask_for_file (&(BridgeFileQuestion){ GTK_WIDGET (dialog), _ ("Export Records"),
                                                     "bridge-crossing-records.txt", export_to });
}

void
bridge_transfer_flow_import (BridgeDialogContent *dialog, BridgeSession *session)
{
  g_object_set_data (G_OBJECT (dialog), "session", session);
  bridge_compat_ask_for_file (
      &(BridgeFileQuestion){ GTK_WIDGET (dialog), _ ("Import Records"), NULL, import_from });
}
