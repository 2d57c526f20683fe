/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What a result says of a finish. What is not const is a new string. */

#include "records/bridge-finish.h"

const char *bridge_finish_choose_headline (const BridgeFinish *self);

/* Such as "8 steps · Hard · Mar 9, 2027". */
char *bridge_finish_name_game (const BridgeFinish *self);

/* A line of them, or NULL if the attempts say it all. */
char *bridge_finish_describe_figures (const BridgeFinish *self);

/* One sentence: why it is not a game like any other, or else how it went. */
char *bridge_finish_summarize (const BridgeFinish *self, guint best_run);

/* The slips and guesses of a game of luck, and the score of any other. */
char *bridge_finish_describe_course (const BridgeFinish *self);

char *bridge_describe_best_run (guint length);
