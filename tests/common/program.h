/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The real program, as a child process. */

typedef struct {
  int status;
  char *out;
  char *err;
} Outcome;

void outcome_clear (Outcome *outcome);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outcome, outcome_clear)

/* @options are split as a shell would, and may begin with VARIABLE=VALUE words. */
GSubprocess *program_start (const char *options, GSubprocessFlags flags);
Outcome program_run_with_bytes (const char *options, const GString *input);
Outcome program_run (const char *options, const char *input);

/* GLib sends signals from another thread, so this waits for SIGSTOP and SIGCONT to take effect. */
void signal_child (GSubprocess *child, int signal);

#define IN_KOREAN "LANG=ko_KR.UTF-8 "

guint count_in (const char *text, const char *part);
