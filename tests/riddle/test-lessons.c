/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each lesson is a fair riddle, needs its technique, and leads to its end. */

#include "brute-force.h"
#include "notation.h"
#include "reasons/bridge-lending.h"
#include "reasons/bridge-lesson.h"
#include "reasons/bridge-links.h"
#include "reasons/bridge-refutation.h"

static void
test_signs_are_true_and_enough (gconstpointer data)
{
  const BridgeLesson *lesson = data;
  const BridgeSigns signs = bridge_lesson_get_signs (lesson);
  g_autofree char *in_order = text_of_signs (&signs, G_MAXUINT32);

  g_assert_cmpstr (in_order, ==, lesson->signs);
  g_assert_true (bridge_lesson_find (bridge_lesson_get_seed (lesson)) == lesson);
  for (guint i = 0; i < signs.count; i++) {
    g_assert_cmpuint (brute_force_measure (&signs.signs[i], sides_from_text (lesson->path).upper),
                      ==, signs.signs[i].number);
    g_assert_cmpuint (signs.signs[i].lane, <, BRIDGE_SIGN_LANES);
  }
  g_assert_true (brute_force_finishes (&signs, 3));
}

static BridgeSides
take_one_sign (BridgePosition position, guint sign, guint32 allowed)
{
  const BridgeLink link = bridge_link_find_consequence (position, sign);
  BridgeTechnique technique = position.signs->signs[sign].kind == BRIDGE_SIGN_UPPER
                                  ? BRIDGE_TECHNIQUE_COUNT
                                  : BRIDGE_TECHNIQUE_STRETCH;

  if (position.signs->signs[sign].kind == BRIDGE_SIGN_TURNS)
    technique = link.claim == BRIDGE_CLAIM_FULL    ? BRIDGE_TECHNIQUE_STRAIGHT
                : link.claim == BRIDGE_CLAIM_SHORT ? BRIDGE_TECHNIQUE_ZIGZAG
                                                   : BRIDGE_TECHNIQUE_ENDS;
  return allowed >> technique & 1 ? bridge_sides_join (position.known, link.sides) : position.known;
}

static BridgeSides
take (BridgeSides known, BridgeReason reason, guint32 allowed)
{
  return allowed >> reason.technique & 1 ? bridge_sides_join (known, reason.conclusion) : known;
}

/* With every group of up to three signs, and with any of the @allowed techniques. */
static gboolean
can_finish (const BridgeLesson *lesson, guint32 allowed)
{
  const BridgeSigns signs = bridge_lesson_get_signs (lesson);
  const BridgeSides path = sides_from_text (lesson->path);
  BridgePosition at = { .signs = &signs };

  for (guint round = 0; round < signs.length; round++) {
    for (guint i = 0; i < signs.count; i++) {
      at.known = take_one_sign (at, i, allowed);
      at.known = take (at.known, bridge_lending_find (at, i, 2), allowed);
    }
    for (guint32 i = 0; i < signs.length << signs.count; i++) {
      const BridgeCell cell = { i % signs.length, path.upper >> i % signs.length & 1 };

      if (__builtin_popcount (i / signs.length) <= 3 && !bridge_sides_have (at.known, cell))
        at.known = take (at.known, bridge_refutation_find (at, i / signs.length, cell), allowed);
    }
  }
  return at.known.steps == path.steps;
}

/* A technique of more signs has those of fewer within it, so it is kept out of their lessons. */
static void
test_needs_its_technique (void)
{
  for (BridgeTechnique technique = 1; technique <= BRIDGE_TECHNIQUE_CASES; technique++) {
    const BridgeLesson *lesson = bridge_lesson_find_for (technique);
    const guint32 so_far = (2U << MAX (technique, BRIDGE_TECHNIQUE_ZIGZAG)) - 1;
    const BridgeTechnique last_peer = technique <= BRIDGE_TECHNIQUE_ENDS
                                          ? BRIDGE_TECHNIQUE_ENDS
                                          : MAX (technique, BRIDGE_TECHNIQUE_PAIRS);
    const guint32 others = ((2U << last_peer) - 1) & ~(1U << technique);

    g_test_message ("%s", bridge_lesson_get_title (lesson));
    g_assert_true (can_finish (lesson, so_far));
    g_assert_false (can_finish (lesson, others));
  }
}

static void
test_stretch_takes_one_sign_at_a_time (void)
{
  const BridgeLesson *lesson = bridge_lesson_find_for (BRIDGE_TECHNIQUE_STRETCH);
  const guint32 others = (2U << BRIDGE_TECHNIQUE_ENDS) - 1;

  g_assert_true (can_finish (lesson, others | 1U << BRIDGE_TECHNIQUE_STRETCH));
  g_assert_false (can_finish (lesson, others));
}

/* What a sentence asks for follows from its lit signs, or for a refutation from the first ones. */
static void
test_teachings_lead_on (gconstpointer data)
{
  const BridgeLesson *lesson = data;
  const BridgeSigns signs = bridge_lesson_get_signs (lesson);
  const BridgeSides path = sides_from_text (lesson->path);
  const guint32 first_lit = bridge_lesson_find_page (lesson, (BridgeSides){ 0 }).lit;

  for (guint i = 0; i < BRIDGE_MAX_TEACHINGS && lesson->teachings[i].marks != NULL; i++) {
    const BridgeSides marks = bridge_sides_of_letters (lesson->teachings[i].marks);
    const BridgePage page = bridge_lesson_find_page (lesson, marks);
    const guint32 wrong = bridge_sides_find_clashes (marks, path);
    g_autofree char *lit = text_of_signs (&signs, page.lit);

    g_assert_cmpstr (page.text, ==, lesson->teachings[i].text);
    g_assert_cmpstr (lit, ==, lesson->teachings[i].lit);
    if (wrong == 0)
      g_assert_true (bridge_sides_include (brute_force_combine (&signs, page.lit, marks),
                                           bridge_sides_within (path, page.subject)));
    else if (page.subject & wrong && page.lit != 0)
      g_assert_true (
          bridge_sides_include (brute_force_combine (&signs, first_lit, (BridgeSides){ 0 }),
                                bridge_sides_within (path, page.subject)));
  }
  g_assert_nonnull (strstr (bridge_lesson_find_page (lesson, path).text, "Cross"));
}

/* Doing just as these two say, trial marks and all, leads through each sentence to the end. */
static void
test_trials_come_to_an_end (void)
{
  static const char *const boards[][8] = {
    { "", "U", "UU", "DU", "DD", "DDUD" },
    { "", "...U", ".UDU", ".UDD", ".U.D", "DU.D", "DUUDDD" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++) {
    const BridgeLesson *lesson = bridge_lesson_find_for (BRIDGE_TECHNIQUE_SUPPOSE + i);
    g_autoptr (GHashTable) said = g_hash_table_new (g_str_hash, g_str_equal);

    for (const char *const *board = boards[i]; *board != NULL; board++)
      g_assert_true (g_hash_table_add (
          said, (gpointer) bridge_lesson_find_page (lesson, sides_from_text (*board)).text));
  }
}

static void
test_cursor_goes_on (void)
{
  const BridgeLesson *ends = bridge_lesson_find_for (BRIDGE_TECHNIQUE_ENDS);

  g_assert_cmphex (bridge_lesson_find_page (ends, sides_from_text ("DD")).subject, ==, 1 << 3);
  g_assert_cmphex (bridge_lesson_find_page (ends, sides_from_text ("DD.U..U")).subject, ==, 1 << 2);
  g_assert_cmphex (bridge_lesson_find_page (ends, sides_from_text ("DDDU..U")).subject, ==, 1 << 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lessons/need-their-techniques", test_needs_its_technique);
  g_test_add_func ("/lessons/stretch", test_stretch_takes_one_sign_at_a_time);
  g_test_add_func ("/lessons/cursor-goes-on", test_cursor_goes_on);
  g_test_add_func ("/lessons/trials-come-to-an-end", test_trials_come_to_an_end);
  for (guint i = 0; i < BRIDGE_N_LESSONS; i++) {
    g_autofree char *signs = g_strdup_printf ("/lessons/%u/signs", i + 1);
    g_autofree char *teachings = g_strdup_printf ("/lessons/%u/teachings", i + 1);

    g_test_add_data_func (signs, &bridge_lessons[i], test_signs_are_true_and_enough);
    g_test_add_data_func (teachings, &bridge_lessons[i], test_teachings_lead_on);
  }
  return g_test_run ();
}
