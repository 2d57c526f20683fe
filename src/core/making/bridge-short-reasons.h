/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Whether a person can settle every step without listing cases. It is a part of docs/signs.md, and
 * so does not ask the finder of reasons, which may change. */

#include "riddle/bridge-sign.h"

gboolean bridge_signs_have_short_reasons (const BridgeSigns *self, BridgeSides path);
