/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Players share riddles across releases, so nothing that is pinned here may ever change. */

#include "games.h"
#include "making/bridge-sign-maker.h"
#include "notation.h"

static const struct {
  const char *path;
  BridgeGrade asked;
  BridgeGrade reached;
  const char *signs;
} examples[] = {
  { "DUUDDUDUDUD", BRIDGE_GRADE_EASY, BRIDGE_GRADE_EASY,
    "u1-3:2 u4-5:0 t2-4:1 t3-5:1 t5-8:3 t8-11:3" },
  { "DUUDDUDUDUD", BRIDGE_GRADE_MEDIUM, BRIDGE_GRADE_MEDIUM,
    "u1-4:2 u4-5:0 u5-8:2 u8-10:2 u9-11:1 t1-2:1 t1-3:1 t7-8:1 t8-9:1" },
  { "DUUDDUDUDUD", BRIDGE_GRADE_HARD, BRIDGE_GRADE_HARD,
    "u1-2:1 u4-5:0 u9-11:1 t1-3:1 t2-7:3 t7-10:3" },
  { "UDDUUD", BRIDGE_GRADE_MEDIUM, BRIDGE_GRADE_MEDIUM, "u2-3:0 u5-6:1 t1-6:3 t4-6:1" },
  { "DDDDDDDD", BRIDGE_GRADE_HARD, BRIDGE_GRADE_EASY, "u5-6:0 t1-4:0 t4-7:0 t6-8:0" },
  { "UDUDUDUD", BRIDGE_GRADE_EASY, BRIDGE_GRADE_MEDIUM,
    "u2-4:1 u4-7:2 u5-7:2 t1-2:1 t3-4:1 t5-8:3" },
  { "UUDUDDDUDUUDDUDUUUDD", BRIDGE_GRADE_HARD, BRIDGE_GRADE_HARD,
    "u2-4:2 u2-6:2 u6-10:2 u8-11:3 u12-17:3 u19-20:0 t1-3:1 t3-4:1 t4-9:3 t12-13:0 t14-16:2 t17-18:0 t17-20:1" },
  { "DUDDUUDUDD", BRIDGE_GRADE_EXPERT, BRIDGE_GRADE_EXPERT,
    "u1-4:1 u4-7:2 u5-10:3 u8-10:1 s2-5:2 s5-8:2 t6-9:3" },
  { "UUDUDDDUDUUDDUDUUUDD", BRIDGE_GRADE_EXPERT, BRIDGE_GRADE_EXPERT,
    "u3-7:1 u9-12:2 u9-13:2 u17-19:2 u17-20:2 t1-2:0 s1-5:2 s4-8:3 t7-9:2 t10-13:1 s13-17:2 s15-19:3" },
  { "UDUDUDUDUD", BRIDGE_GRADE_EXPERT, BRIDGE_GRADE_HARD,
    "u1-5:3 u3-7:3 u7-9:2 t1-3:2 t4-6:2 t7-9:2 t9-10:1" },
};

static void
test_examples (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++) {
    g_autoptr (Bridge) bridge = bridge_from_path (examples[i].path);
    const BridgeSigns signs = bridge_signs_make (bridge, examples[i].asked);

    g_assert_cmpint (signs.grade, ==, examples[i].reached);
    assert_taken_text (text_of_signs (&signs, G_MAXUINT32), examples[i].signs);
  }
}

static void
hash_riddle (GChecksum *checksum, const Bridge *bridge, BridgeGrade grade)
{
  const BridgeSigns signs = bridge_signs_make (bridge, grade);
  const guchar head[] = { signs.grade, signs.count };

  g_checksum_update (checksum, head, sizeof head);
  for (guint i = 0; i < signs.count; i++) {
    const BridgeSign *sign = &signs.signs[i];
    const guchar fields[] = { sign->kind, sign->first, sign->last, sign->number, sign->lane };

    g_checksum_update (checksum, fields, sizeof fields);
  }
}

/* Multiplying by 2^32 over the golden ratio scatters the paths. */
static char *
digest_riddles (guint paths_of_each_length, BridgeGrade lowest, BridgeGrade highest)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  for (guint length = bridge_grades[lowest].least_length; length <= BRIDGE_MAX_LENGTH; length++) {
    for (guint i = 1; i <= paths_of_each_length; i++) {
      const guint32 scattered = (length * paths_of_each_length + i) * 2654435761U;
      g_autoptr (Bridge) bridge = bridge_new (length, scattered >> (32 - length), NULL);

      for (BridgeGrade grade = lowest; grade <= highest; grade++)
        hash_riddle (checksum, bridge, grade);
    }
  }
  return g_strdup (g_checksum_get_string (checksum));
}

static void
test_digest (void)
{
  assert_taken_text (digest_riddles (4, BRIDGE_GRADE_EASY, BRIDGE_GRADE_HARD),
                     "842b3d9dcf8799974d01680b159725b61f306bc4ec4c1ed493ec0702dd5d75b2");
  assert_taken_text (digest_riddles (8, BRIDGE_GRADE_EXPERT, BRIDGE_GRADE_EXPERT),
                     "acaacd6c46697fe9368d89e974e3c5b179b028016bc87bef5fbed058cfb7b8f6");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sign-format/examples", test_examples);
  g_test_add_func ("/sign-format/digest", test_digest);
  return g_test_run ();
}
