/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The score in one message. */

#include "records/bridge-finish.h"

/* What a message asks for, even if its score cannot be read. */
typedef struct {
  guint32 bridge; /* the number that its code stands for, or 0 */
  gboolean is_run;
  BridgeGrade grade;
  GDate day; /* valid if it is dated, and its code may be that day's */
  BridgeScore
      score; /* whose kind is not set. It has 0 attempts if it is missing, mangled or impossible. */
} BridgeMessage;

/* @block is in any release's form and any language, and has been through bridge_symbols_restore ().
 */
BridgeMessage bridge_message_read (const char *block, guint32 bridge);

/* For a text that has a code and no whole message. It may still ask for a riddle. */
BridgeMessage bridge_message_read_remains (const char *text, guint32 bridge);
