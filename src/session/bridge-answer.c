/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-answer.h"

#include "bridge-days.h"

/* A request that has yet to be answered. The session has at most one. */
typedef struct {
  BridgeRequest request;
  guint64 during;    /* the id of the round in which it was made */
  BridgeAsker asker; /* its object is a weak pointer */
} Errand;

static void
free_errand (Errand *self)
{
  bridge_request_clear (&self->request);
  g_clear_weak_pointer (&self->asker.object);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Errand, free_errand)

/* Only a dated message names a past day. Its code alone may have been played since. */
static const BridgeFinish *
find_first (const BridgeLedger *ledger, const BridgeChallenge *asked)
{
  const BridgeFinish *first = bridge_ledger_find_first (ledger, asked);

  if (first == NULL || bridge_challenge_get_day (asked) == NULL)
    return first;

  const gboolean played_since = first->challenge.source == BRIDGE_SOURCE_CODE &&
                                g_date_compare (&first->date, &asked->day) > 0;
  return played_since ? first : NULL;
}

static const BridgeFinish *
recall (const BridgeLedger *ledger, const BridgeRequest *asked)
{
  const BridgeFriend message = { asked->challenge, asked->to_beat };
  const GDate *day = bridge_challenge_get_day (&message.challenge);
  const gboolean has_score = message.score.attempts > 0;
  const BridgeFinish *result = has_score ? bridge_ledger_find_own (ledger, &message) : NULL;

  if (result == NULL && day != NULL)
    result = bridge_ledger_find_result (ledger, day);
  return result == NULL && has_score ? find_first (ledger, &message.challenge) : result;
}

static guint64
get_round_id (const BridgeSession *session)
{
  const BridgeRound *round = bridge_session_get_round (session);

  return round != NULL ? bridge_round_get_id (round) : 0;
}

/* A day keeps the bridge that it was begun on. Its other one is then just a code's. */
static void
keep_to_own_day (const BridgeSession *session, BridgeRequest *request)
{
  const GDate *day = bridge_challenge_get_day (&request->challenge);
  const BridgeChallenge *own = day != NULL ? bridge_day_find_challenge (session, day) : NULL;

  if (own == NULL || own->seed == request->challenge.seed)
    return;
  if (request->has_code)
    request->challenge.source = BRIDGE_SOURCE_CODE;
  else
    request->challenge = *own;
}

static const BridgeFinish *
recall_or_start (BridgeSession *session, BridgeRequest *request)
{
  keep_to_own_day (session, request);

  const BridgeFinish *recalled = recall (bridge_session_get_ledger (session), request);
  g_autoptr (BridgeRound) round = recalled == NULL ? bridge_request_begin (request) : NULL;

  if (round != NULL)
    bridge_session_start (session, round);
  return recalled;
}

static BridgeAnswer
carry_out (BridgeSession *session, Errand *errand)
{
  BridgeAnswer answer = { 0 };

  if (errand->request.scores != NULL)
    answer.filings =
        bridge_store_file_friends (bridge_session_get_store (session), errand->request.scores);
  if (errand->during == get_round_id (session))
    answer.recalled = recall_or_start (session, &errand->request);
  return answer;
}

static void
run_errand (gpointer session)
{
  g_autoptr (Errand) errand = g_object_steal_data (session, "errand");

  if (errand == NULL)
    return;

  const BridgeAnswer answer = carry_out (session, errand);
  if (errand->asker.object != NULL)
    errand->asker.hear (errand->asker.object, &answer);
}

static Errand *
new_errand (const BridgeSession *session, const BridgeRequest *request, BridgeAsker asker)
{
  Errand *self = g_new0 (Errand, 1);

  self->request = *request;
  self->request.scores = request->scores != NULL ? g_array_ref (request->scores) : NULL;
  self->during = get_round_id (session);
  self->asker.hear = asker.hear;
  g_set_weak_pointer (&self->asker.object, asker.object);
  return self;
}

void
bridge_session_request (BridgeSession *session, const BridgeRequest *request, BridgeAsker asker)
{
  g_object_set_data_full (G_OBJECT (session), "errand", new_errand (session, request, asker),
                          (GDestroyNotify) free_errand);
  if (bridge_challenge_get_day (&request->challenge) != NULL || request->scores != NULL)
    bridge_ledger_when_loaded (bridge_session_get_ledger (session), run_errand, session);
  else
    run_errand (session);
}
