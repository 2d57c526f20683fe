/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Whether a person can settle every step without listing cases. It is a format, and so rests on the
 * links of one sign alone, and not on the finder of reasons. */

#include "riddle/bridge-sign.h"

gboolean bridge_signs_have_short_reasons (const BridgeSigns *self, BridgeSides path);
