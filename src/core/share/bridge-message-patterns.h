/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The parts of a message as regular expressions, by which one is both found and read. */

#include "share/bridge-symbols.h"

#define ROW                                                                                    \
  "(?<!" BRIDGE_ANY_MARK "|" BRIDGE_ANY_MARK "\\s)(" BRIDGE_ANY_MARK "(?:\\s?" BRIDGE_ANY_MARK \
  "){2,}+)"
#define GRADE \
  BRIDGE_SYMBOL_RIDDLE "((?:\\s?" BRIDGE_SYMBOL_STAR "){1,4}+)(?!\\s?" BRIDGE_SYMBOL_STAR ")"
#define LEAD "[" BRIDGE_SYMBOL_ATTEMPTS BRIDGE_SYMBOL_LONGEST "]\\s*[0-9]"

/* Words and a chat's prefixes, up to the next part on the same line or the line after. */
#define WORDS                                                                                   \
  "[^\\n" BRIDGE_SYMBOL_MARKS BRIDGE_SYMBOL_RIDDLE BRIDGE_SYMBOL_ATTEMPTS BRIDGE_SYMBOL_LONGEST \
      BRIDGE_SYMBOL_GAVE_UP "]{0,120}?"
#define THEN WORDS "(?:\\n" WORDS ")??"

/* The earlier forms. One has the first number after the marks that is no part of a time or date. */
#define OLD_MARKED                               \
  ROW "(" THEN "(?:" BRIDGE_SYMBOL_GAVE_UP WORDS \
      ")?)(?<![-+.:/0-9A-Za-z])([0-9]{1,6})(?![-./0-9A-Za-z년월일]|[,:][0-9])"
#define OLD_WORDED ": ([0-9]{1,2}) · [^:]{1,40}: ([0-9]{1,6}) · [^:]{1,40}: ([0-9]{1,6})(?=\\s)"
#define OLD_GAVE_UP "This bridge beat me|못 건넜어요|" BRIDGE_SYMBOL_GAVE_UP
#define OLD_HELPED "with a little help|도움을 조금 받아"
