/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-text-game.h"

#include <glib/gi18n.h>

#include "bridge-input-view.h"
#include "bridge-output-view.h"
#include "typed/bridge-input.h"

typedef struct {
  BridgeRequest *request;
  gboolean explain; /* the riddle, once it has ended */
  BridgeRound *round;
} Sitting;

typedef struct {
  const char *prompt;
  gboolean (*accept) (Sitting *self, const char *answer, GError **error);
} Question;

static gboolean
accept_length (Sitting *self, const char *answer, GError **error)
{
  if (!bridge_request_read_length (self->request, answer, error))
    return FALSE;

  bridge_output_view_print_line ("");
  return TRUE;
}

static gboolean
accept_move (Sitting *self, const char *answer, GError **error)
{
  BridgeSide side = BRIDGE_SIDE_UP;

  return bridge_input_parse_side (answer, &side, error) &&
         bridge_game_move (bridge_round_get_game (self->round), side, error);
}

static gboolean
accept_command (Sitting *self, const char *answer, GError **error)
{
  BridgeGame *game = bridge_round_get_game (self->round);
  BridgeCommand command = BRIDGE_COMMAND_RETRY;

  if (!bridge_input_parse_command (answer, &command, error))
    return FALSE;
  if (command == BRIDGE_COMMAND_RETRY)
    return bridge_game_retry (game, error);
  return bridge_game_quit (game, error);
}

static const Question LENGTH = { N_ ("Enter the length of the bridge."), accept_length };
static const Question MOVE = { N_ ("Choose a pane. (Up: U, Down: D)"), accept_move };
static const Question COMMAND = { N_ ("Try again? (Retry: R, Quit: Q)"), accept_command };

/* Gives FALSE when input or output has ended. A refused answer changes nothing, and so repeats. */
static gboolean
ask (Sitting *self, const Question *question)
{
  bridge_output_view_print_line (_ (question->prompt));

  g_autofree char *answer =
      bridge_output_view_has_failed () ? NULL : bridge_input_view_read_line ();
  g_autoptr (GError) error = NULL;

  if (answer != NULL && !question->accept (self, answer, &error))
    bridge_output_view_print_refusal (error);
  return answer != NULL;
}

static gboolean
choose_bridge (Sitting *self)
{
  while (self->request->challenge.seed == 0)
    if (!ask (self, &LENGTH))
      return FALSE;

  self->round = bridge_request_begin (self->request);
  return TRUE;
}

static gboolean
cross (Sitting *self)
{
  const BridgeGame *game = bridge_round_get_game (self->round);

  bridge_output_view_follow (self->round);
  while (!bridge_game_is_over (game))
    if (!ask (self, bridge_game_get_state (game) == BRIDGE_STATE_FALLEN ? &COMMAND : &MOVE))
      return FALSE;
  if (self->explain)
    bridge_output_view_print_reasoning (self->round);
  return TRUE;
}

int
bridge_text_game_run (BridgeRequest *request, gboolean explain)
{
  Sitting self = { request, .explain = explain };

  bridge_output_view_print_line (_ ("Starting the bridge crossing game."));
  bridge_output_view_print_line ("");

  const gboolean ended = choose_bridge (&self) && cross (&self);

  g_clear_object (&self.round);
  if (!ended && !bridge_output_view_has_failed ())
    bridge_output_view_print_failure (_ ("The input ended before the game did."));
  return ended ? EXIT_SUCCESS : EXIT_FAILURE;
}
