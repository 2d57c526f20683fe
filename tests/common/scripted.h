/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/bridge-number-generator.h"

/* Gives these digits in turn. Being asked for more fails the test. */
BridgeNumberGenerator *scripted_generator_new (const char *digits);
