/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What a hint or a walkthrough shows: pages that are turned at the player's pace. */

#include "reasons/bridge-reason.h"

/* One sentence or two, and their picture. */
typedef struct {
  const char *text; /* NULL if there is no page */
  BridgeTechnique technique;
  gboolean is_link;
  gboolean opens;  /* it is the first link of its reason */
  guint32 lit;     /* signs */
  guint32 broken;  /* signs */
  guint32 subject; /* the steps that it is about */
  guint32 cracked; /* steps where the player fell */
  guint32 wipes;   /* turning to it clears the marks on these steps, and then makes its own */
  BridgeSides marks;
  BridgeSides ghosts;
  gboolean supposing; /* the ghosts are not to be believed */
  guint32 examples;   /* steps whose ghosts are just one choice of several */
  guint32 part;       /* steps that are taken together, or for turns the gaps after them */
  BridgeAmount held;  /* by that part */
} BridgePage;

/* Its first page leads in and its last one concludes. Those between are links. */
typedef struct {
  GArray *pages;
  GPtrArray *texts; /* owns that of each page */
  guint at;
} BridgeBooklet;

BridgeBooklet *bridge_booklet_new (void);
void bridge_booklet_free (BridgeBooklet *self);

/* Takes over @text, which is the page's. */
void bridge_booklet_add (BridgeBooklet *self, BridgePage page, char *text);
/* Each of their pages has the known sides for its marks. */
void bridge_booklet_add_links (BridgeBooklet *self, const BridgeReason *reason,
                               BridgePosition position);

/* Has the pages from @first on wipe these @steps. */
void bridge_booklet_wipe (BridgeBooklet *self, guint first, guint32 steps);

BridgePage *bridge_booklet_get_page (const BridgeBooklet *self, guint index);
guint bridge_booklet_get_last (const BridgeBooklet *self);
const BridgePage *bridge_booklet_get_open_page (const BridgeBooklet *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BridgeBooklet, bridge_booklet_free)
