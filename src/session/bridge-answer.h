/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A request to the session, which starts a round or recalls an earlier result. */

#include "bridge-session.h"
#include "rounds/bridge-request.h"

typedef struct {
  const BridgeFinish *recalled; /* the earlier result to show, or NULL */
  BridgeFilings filings;        /* what became of the scores in the request */
} BridgeAnswer;

/* Who is to hear the answer, unless that @object has gone by then. */
typedef struct {
  gpointer object;
  void (*hear) (gpointer object, const BridgeAnswer *answer);
} BridgeAsker;

/*
 * Keeps the friends' scores in @request, and starts its challenge. A daily bridge that is done is
 * recalled instead, and so is the first result that the score can be set against. Those two wait
 * for the history, and give way to whatever is asked for or started meanwhile.
 */
void bridge_session_request (BridgeSession *session, const BridgeRequest *request,
                             BridgeAsker asker);
