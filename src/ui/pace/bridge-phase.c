/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-phase.h"

G_DEFINE_ENUM_TYPE (BridgePhase, bridge_phase, G_DEFINE_ENUM_VALUE (BRIDGE_PHASE_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (BRIDGE_PHASE_SHOWING, "showing"),
                    G_DEFINE_ENUM_VALUE (BRIDGE_PHASE_CROSSING, "crossing"),
                    G_DEFINE_ENUM_VALUE (BRIDGE_PHASE_WAITING, "waiting"),
                    G_DEFINE_ENUM_VALUE (BRIDGE_PHASE_FALLING, "falling"),
                    G_DEFINE_ENUM_VALUE (BRIDGE_PHASE_FALLEN, "fallen"),
                    G_DEFINE_ENUM_VALUE (BRIDGE_PHASE_BETWEEN, "between"),
                    G_DEFINE_ENUM_VALUE (BRIDGE_PHASE_ENDING, "ending"),
                    G_DEFINE_ENUM_VALUE (BRIDGE_PHASE_OVER, "over"),
                    G_DEFINE_ENUM_VALUE (BRIDGE_PHASE_WALKTHROUGH, "walkthrough"))
