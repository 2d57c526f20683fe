/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The grades of a riddle, as a table. */

#include <glib.h>

/* A grade's value is its number of stars. */
typedef enum {
  BRIDGE_GRADE_NONE,
  BRIDGE_GRADE_EASY,
  BRIDGE_GRADE_MEDIUM,
  BRIDGE_GRADE_HARD,
  BRIDGE_GRADE_EXPERT,
  BRIDGE_N_GRADES,
} BridgeGrade;

typedef struct {
  const char *word; /* as in files and options */
  const char *name; /* not yet translated */
  guint least_length;
  guint n_kinds; /* it has the first so many kinds of sign */
  guint least_stretch_signs;
  guint least_group_size; /* some deduction takes at least so many signs, */
  guint group_size;       /* and none takes more than this */
} BridgeGradeRules;

extern const BridgeGradeRules bridge_grades[BRIDGE_N_GRADES];

/* Any other word gives BRIDGE_GRADE_NONE. */
BridgeGrade bridge_grade_from_word (const char *word);

/* "Hard", and a new string such as "Grade: Hard". */
const char *bridge_grade_get_name (BridgeGrade grade);
char *bridge_grade_describe (BridgeGrade grade);

/* As a phrase to be joined: a new string, or NULL for no grade. */
char *bridge_grade_copy_name (BridgeGrade grade);
