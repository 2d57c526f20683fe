/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The words that name a round in both stored files: id, date, code, source and assistance. */

#include "records/bridge-challenge.h"

enum {
  BRIDGE_TICKET_WORDS = 5
};

/* @bridge is the number of the round's latest. The notes, for the end of the line, say the rest. */
void bridge_ticket_words_append (GString *line, const BridgeTicket *ticket, guint32 bridge);
void bridge_ticket_notes_append (GString *line, const BridgeChallenge *challenge, guint32 bridge);

/* Gives that bridge and fills @ticket, or gives NULL. */
Bridge *bridge_ticket_parse (const char *const *words, const char *const *notes,
                             BridgeTicket *ticket);
