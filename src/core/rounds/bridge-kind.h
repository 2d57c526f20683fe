/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/*
 * A kind of play, as a table of operations. Each kind is one file in kinds/, and nobody else asks
 * which kind they have.
 */

#include "records/bridge-score.h"
#include "rules/bridge-clock.h"

typedef struct _BridgeChallenge BridgeChallenge;
typedef struct _BridgeFinish BridgeFinish;
typedef struct _BridgeTally BridgeTally;

/* What a seed stands for. Kinds of one family share their bridges, and their list of games. */
typedef enum {
  BRIDGE_FAMILY_BRIDGES,
  BRIDGE_FAMILY_RUNS,
  BRIDGE_FAMILY_LESSONS,
  BRIDGE_N_FAMILIES,
} BridgeFamily;

/* What a round is up against. */
typedef struct {
  guint best_run;  /* of the others. 0 until the history has been read. */
  gboolean counts; /* it can set a record, and beat a friend */
  BridgeFriends friends;
} BridgeStakes;

/*
 * A "play" is the kind's own object, such as a BridgeGame or a BridgeRun. It emits "changed" when
 * there is something to save. Strings are new ones unless const. What is marked "optional" may be
 * NULL.
 */
struct _BridgeKind {
  const char *name; /* as it is stored */
  BridgeFamily family;
  gboolean by_luck;       /* a new step is a guess */
  gboolean one_at_a_time; /* an unfinished one waits aside, and asking for a new one resumes it */

  /* Optional: the settings that remember what was last chosen. */
  const char *length_key;
  const char *grade_key;

  /* How it begins and goes on. begin () may correct the grade to the one that was reached. */
  GObject *(*begin) (BridgeChallenge *challenge);
  BridgeGame *(*get_game) (gpointer play);
  gboolean (*is_over) (gpointer play);
  gboolean (*has_progress) (gpointer play); /* optional: any that its game does not show */
  void (*go_on) (gpointer play);            /* optional: after a crossing that did not end it */
  void (*watch) (gpointer play, BridgeClock *clock); /* optional: NULL while the player is away */

  /* The button that follows its end: a label, not yet translated, and an action. */
  const char *another_label;
  const char *another_action;

  /* How it is stored: notes beside its latest bridge, whose moves are replayed afterwards. */
  gboolean (*accepts) (const BridgeChallenge *challenge, guint32 bridge);
  void (*append_notes) (gpointer play, GString *line); /* optional */
  GObject *(*resume) (const BridgeChallenge *challenge, Bridge *bridge, const char *const *notes);

  /* How it scores. count () is given what counts, and may raise its standing. */
  void (*finish) (gpointer play, BridgeFinish *finish);
  gboolean (*is_flawless) (const BridgeFinish *finish);
  void (*count) (BridgeTally *tally, BridgeFinish *finish);

  /* How it is shared. A kind that is never more than practice has none of these, nor count (). */
  char *(*format_message) (const BridgeFinish *finish);
  BridgeScore (*keep_score) (BridgeScore all, const BridgeFinish *finish); /* optional */
  int (*compare) (const BridgeScore *one, const BridgeScore *other); /* over 0 if @one is better */
  char *(*describe_score) (const BridgeScore *score);

  /* How it is described in play. @shown may be a move behind. All but the first are optional. */
  char *(*describe) (const BridgeChallenge *challenge, guint length);
  char *(*describe_heading) (const BridgeGame *shown);
  char *(*describe_stakes) (gpointer play, const BridgeGame *shown, const BridgeStakes *stakes);
  const char *(*name_milestone) (const BridgeGame *shown, const BridgeStakes *stakes);

  /* And in its result: a few words, a line of figures (optional), and one sentence. */
  const char *(*choose_headline) (const BridgeFinish *finish);
  char *(*describe_figures) (const BridgeFinish *finish);
  char *(*summarize) (const BridgeFinish *finish, const BridgeTally *tally);
};
