/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Grades and signs in words. What is not const is a new string. */

#include "riddle/bridge-sign.h"

/* Untranslated, as in files and options: "hard". Any other word gives BRIDGE_GRADE_NONE. */
const char *bridge_grade_to_word (BridgeGrade grade);
BridgeGrade bridge_grade_from_word (const char *word);

/* "Hard", and "Grade: Hard". */
const char *bridge_grade_get_name (BridgeGrade grade);
char *bridge_grade_describe (BridgeGrade grade);

/* A sentence that needs no knowledge of the game. */
char *bridge_sign_explain (const BridgeSign *sign);

/* Those of the set @chosen, one to a line, such as "Steps 1 to 5: 2 upper". */
char *bridge_signs_format (const BridgeSigns *signs, guint32 chosen);
