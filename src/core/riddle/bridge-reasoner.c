/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "riddle/bridge-reasoner.h"

#include "riddle/bridge-bits.h"

/* The steps that some allowed path has on the upper side, and on the lower. */
typedef struct {
  const BridgeReasoner *reasoner;
  guint32 upper;
  guint32 lower;
} Survey;

typedef struct {
  guint32 signs;
  guint size;
  guint32 open;   /* the open steps under its signs */
  guint32 shared; /* those under more than one */
} Group;

typedef struct {
  const BridgeReasoner *reasoner;
  BridgeSides settled;
  guint32 wanted;
  guint group_size;
  BridgeFinding easiest;
} Search;

void
bridge_reasoner_init (BridgeReasoner *self, const BridgeSigns *signs, guint group_size)
{
  self->steps = bridge_bits_below (signs->length);
  self->group_size = group_size;
  self->count = signs->count;
  for (guint i = 0; i < signs->count; i++)
    self->ways[i] = bridge_fillings_list_true (&signs->signs[i], (BridgeSides){ 0 });
}

static void survey_paths (Survey *survey, guint32 signs, BridgeSides sides);

static void
try_ways_of_first (Survey *survey, guint32 signs, BridgeSides sides)
{
  const BridgeFillings *ways = &survey->reasoner->ways[bridge_bits_first (signs)];

  for (guint i = 0; i < ways->count; i++) {
    const BridgeSides way = { ways->open, ways->upper[i] };

    if (bridge_sides_agree (sides, way))
      survey_paths (survey, bridge_bits_without_first (signs), bridge_sides_join (sides, way));
  }
}

static void
survey_paths (Survey *survey, guint32 signs, BridgeSides sides)
{
  if (signs != 0) {
    try_ways_of_first (survey, signs, sides);
    return;
  }
  survey->upper |= sides.steps & sides.upper;
  survey->lower |= sides.steps & ~sides.upper;
}

BridgeSides
bridge_reasoner_combine (const BridgeReasoner *self, guint32 signs, BridgeSides settled)
{
  Survey survey = { .reasoner = self };

  survey_paths (&survey, signs, settled);

  const guint32 one_sided = (survey.upper ^ survey.lower) & ~settled.steps;
  return (BridgeSides){ one_sided, survey.upper & one_sided };
}

static guint32
get_open_steps (const Search *search, guint sign)
{
  return search->reasoner->ways[sign].open & ~search->settled.steps;
}

static Group
extend_group (const Search *search, Group group, guint sign)
{
  const guint32 open = get_open_steps (search, sign);

  group.signs |= bridge_bit (sign);
  group.size++;
  group.shared |= group.open & open;
  group.open |= open;
  return group;
}

/* A sign that shares no open step with the others adds nothing to what they say without it. */
static gboolean
hangs_together (const Search *search, Group group)
{
  for (guint32 rest = group.signs; rest != 0; rest = bridge_bits_without_first (rest)) {
    if ((get_open_steps (search, bridge_bits_first (rest)) & group.shared) == 0)
      return group.size == 1;
  }
  return TRUE;
}

static gboolean
is_easier (const BridgeFinding *finding, const BridgeFinding *other)
{
  if (other->signs == 0 || finding->width < other->width)
    return TRUE;

  return finding->width == other->width &&
         bridge_bits_first (finding->sides.steps) < bridge_bits_first (other->sides.steps);
}

static void
try_group (Search *search, Group group)
{
  BridgeFinding finding = { .signs = group.signs, .width = bridge_bits_count (group.open) };

  if (search->easiest.signs != 0 && finding.width > search->easiest.width)
    return;

  finding.sides = bridge_reasoner_combine (search->reasoner, group.signs, search->settled);
  if ((finding.sides.steps & search->wanted) != 0 && is_easier (&finding, &search->easiest))
    search->easiest = finding;
}

static void
complete_group (Search *search, Group group, guint32 spare_signs)
{
  for (guint32 rest = spare_signs; rest != 0; rest = bridge_bits_without_first (rest)) {
    const Group larger = extend_group (search, group, bridge_bits_first (rest));

    if (larger.size < search->group_size)
      complete_group (search, larger, bridge_bits_without_first (rest));
    else if (hangs_together (search, larger))
      try_group (search, larger);
  }
}

static guint32
find_unfinished_signs (const Search *search)
{
  guint32 signs = 0;

  for (guint sign = 0; sign < search->reasoner->count; sign++) {
    if (get_open_steps (search, sign) != 0)
      signs |= bridge_bit (sign);
  }
  return signs;
}

BridgeFinding
bridge_reasoner_find (const BridgeReasoner *self, BridgeSides settled, guint32 wanted)
{
  Search search = { .reasoner = self, .settled = settled, .wanted = wanted };
  const guint32 signs = find_unfinished_signs (&search);

  while (search.easiest.signs == 0 && search.group_size < self->group_size) {
    search.group_size++;
    complete_group (&search, (Group){ 0 }, signs);
  }
  return search.easiest;
}

BridgeSides
bridge_reasoner_settle (const BridgeReasoner *self, BridgeSides settled)
{
  const BridgeFinding finding = bridge_reasoner_find (self, settled, self->steps);

  if (finding.signs == 0)
    return settled;

  return bridge_reasoner_settle (self, bridge_sides_join (settled, finding.sides));
}

gboolean
bridge_reasoner_can_finish (const BridgeSigns *signs, guint group_size)
{
  BridgeReasoner self;

  bridge_reasoner_init (&self, signs, group_size);
  return bridge_reasoner_settle (&self, (BridgeSides){ 0 }).steps == self.steps;
}
