/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What Expert and the week promise, checked by brute force. */

#include "riddle/bridge-sign.h"

typedef struct {
  guint opening; /* how many signs the first deduction takes */
  guint n_several;
  guint n_three;
} Course;

/* Each deduction is all that the easiest group settles, by the order in docs/signs.md. */
Course course_of (const BridgeSigns *signs);

gboolean hangs_together (const BridgeSigns *signs);
void expert_check (const BridgeSigns *signs);
