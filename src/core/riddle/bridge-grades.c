/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "riddle/bridge-grades.h"

#include <glib/gi18n.h>

/* The last three columns are the stretch signs, and the least and most signs of the hardest
 * deduction. */
const BridgeGradeRules bridge_grades[BRIDGE_N_GRADES] = {
  [BRIDGE_GRADE_NONE] = { "none", .name = "" },
  /* Translators: how hard a riddle is. */
  [BRIDGE_GRADE_EASY] = { "easy", NC_ ("grade", "Easy"), 6, .n_kinds = 2, 0, 1, 1 },
  [BRIDGE_GRADE_MEDIUM] = { "medium", NC_ ("grade", "Medium"), 6, .n_kinds = 2, 0, 2, 2 },
  [BRIDGE_GRADE_HARD] = { "hard", NC_ ("grade", "Hard"), 6, .n_kinds = 2, 0, 3, 3 },
  [BRIDGE_GRADE_EXPERT] = { "expert", NC_ ("grade", "Expert"), 10, .n_kinds = 3, 2, 2, 3 },
};

BridgeGrade
bridge_grade_from_word (const char *word)
{
  for (BridgeGrade grade = BRIDGE_GRADE_EASY; grade < BRIDGE_N_GRADES; grade++)
    if (g_strcmp0 (word, bridge_grades[grade].word) == 0)
      return grade;
  return BRIDGE_GRADE_NONE;
}

const char *
bridge_grade_get_name (BridgeGrade grade)
{
  return g_dpgettext2 (NULL, "grade", bridge_grades[grade].name);
}

char *
bridge_grade_copy_name (BridgeGrade grade)
{
  return grade != BRIDGE_GRADE_NONE ? g_strdup (bridge_grade_get_name (grade)) : NULL;
}

char *
bridge_grade_describe (BridgeGrade grade)
{
  /* Translators: %s is a grade, such as Easy. */
  return g_strdup_printf (_ ("Grade: %s"), bridge_grade_get_name (grade));
}
