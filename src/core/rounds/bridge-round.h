/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "records/bridge-finish.h"
#include "rules/bridge-clock.h"

/* What a round is up against. All zero until it has been told. */
typedef struct {
  guint best_run;  /* of the others */
  gboolean counts; /* it is neither practice nor a replay */
  BridgeFriends friends;
} BridgeStakes;

/* What is said of a fall. The last two are new strings. */
typedef struct {
  const char *name;
  char *explanation;
  char *unseen; /* for a listener, what the explanation points at. May be NULL. */
} BridgeFallWords;

/*
 * BridgeRound: one go at a challenge, which is started, saved and recorded as one. Moves go to its
 * game. It emits "changed" when there is something to save or to show; it may have another game
 * then. "weighed" tells of new stakes. bridge-rounds.h makes the subclass for a challenge.
 *
 * Wherever it is given @shown, that is a copy of its game which may be a move behind.
 */
#define BRIDGE_TYPE_ROUND (bridge_round_get_type ())
G_DECLARE_DERIVABLE_TYPE (BridgeRound, bridge_round, BRIDGE, ROUND, GObject)

struct _BridgeRoundClass {
  GObjectClass parent_class;

  /* One of these gives it its game. The first may correct the grade to the one that was reached. */
  void (*begin) (BridgeRound *self, Bridge *bridge, BridgeChallenge *challenge);
  gboolean (*resume) (BridgeRound *self, Bridge *bridge, const char *const *notes);

  /* Fills in what the bridge, the outcome and the attempts do not tell. */
  void (*finish) (const BridgeRound *self, BridgeFinish *finish);

  /* The rest is optional. Each of these adds to what the function of its name does for any round.
   */
  gboolean (*is_begun) (const BridgeRound *self);
  void (*watch) (BridgeRound *self, BridgeClock *clock);
  void (*append_notes) (const BridgeRound *self, GString *line);
  BridgeFallWords (*explain_fall) (BridgeRound *self, const BridgeGame *shown);

  /* For a round of several bridges, which plays for a record. */
  gboolean (*goes_on) (const BridgeRound *self); /* though its game is over */
  const char *(*name_milestone) (const BridgeRound *self, const BridgeGame *shown);
  char *(*describe_heading) (const BridgeRound *self, const BridgeGame *shown);
  char *(*describe_stakes) (const BridgeRound *self, const BridgeGame *shown);
  gboolean help_costs_record;
};

/*
 * Takes the id, date, challenge and assistance from @so_far. With @notes it is resumed on that
 * one's bridge, for its moves to be replayed, and is NULL if they are bad.
 */
BridgeRound *bridge_round_new (GType type, const BridgeFinish *so_far, const char *const *notes);

/* These two are for subclasses. The first takes over @game. */
void bridge_round_set_game (BridgeRound *self, BridgeGame *game);
void bridge_round_changed (BridgeRound *self);

guint64 bridge_round_get_id (const BridgeRound *self);
const BridgeChallenge *bridge_round_get_challenge (const BridgeRound *self);
BridgeGame *bridge_round_get_game (const BridgeRound *self);

/* What would be kept of it, were it to end now. */
BridgeFinish bridge_round_get_finish (const BridgeRound *self);

/* What a saved game needs besides that, and the moves of its latest bridge. */
void bridge_round_append_notes (const BridgeRound *self, GString *line);

/* The score that came in a friend's message, with 0 attempts if none did. */
const BridgeScore *bridge_round_get_friend (const BridgeRound *self);
void bridge_round_set_friend (BridgeRound *self, const BridgeScore *score);

const BridgeStakes *bridge_round_get_stakes (const BridgeRound *self);
void bridge_round_set_stakes (BridgeRound *self, const BridgeStakes *stakes);

/* Whether it has a move or a mark, or has given away so much that beginning afresh would cheat. */
gboolean bridge_round_is_begun (const BridgeRound *self);
gboolean bridge_round_is_over (const BridgeRound *self);

/* Whether it is showing a path or is between two bridges, when input means nothing. */
gboolean bridge_round_is_interlude (const BridgeRound *self);

/* Its time runs on @clock while the player is looking, and with NULL stands still. */
void bridge_round_watch (BridgeRound *self, BridgeClock *clock);

/* Notes that known panes were shown. It cannot be taken back, and may cost a record. */
void bridge_round_mark_assisted (BridgeRound *self);
gboolean bridge_round_is_assisted (const BridgeRound *self);
gboolean bridge_round_has_record_at_stake (const BridgeRound *self);

/*
 * Whether asking for @asked is to go on with @self: it is the same shared bridge, or any run, or
 * the same lesson. Once it is begun, it keeps the signs that it has or lacks, whichever are asked
 * for.
 */
gboolean bridge_round_is_for (const BridgeRound *self, const BridgeChallenge *asked);

/* Goes on in the stead of a new round that it is for, with that one's day and friend's score. */
void bridge_round_take_over (BridgeRound *self, const BridgeRound *asked);

/* For when it has just been played to its end. One that is only read back keeps what it was given.
 */
void bridge_round_judge_day (BridgeRound *self);

/* Ends it unfinished. */
void bridge_round_drop (BridgeRound *self);
