/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "games.h"
#include "rules/bridge-error.h"
#include "share/bridge-code.h"

static const char SYMBOLS[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static void
assert_stands_for (const char *text, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Bridge) bridge = bridge_in_text (text, &error);

  g_assert_no_error (error);
  assert_taken_text (path_of_bridge (bridge), path);
}

static void
test_vectors (void)
{
  const char *const vectors[][2] = {
    { "DDD", "6FB-JSJ" },
    { "UUU", "ZSK-DBE" },
    { "UDD", "FAC-0WN" },
    { "UDDU", "SWW-EQC" },
    { "UDDUUDUD", "AAF-KN8" },
    { "UUUUUUUUUUUUUUUUUUUU", "HS9-H3W" },
    { "DDDDDDDDDDDDDDDDDDDD", "AW1-40C" },
    { "UDUDUDUDUDUDUDUDUDUD", "VZ9-51A" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (vectors); i++) {
    g_autoptr (Bridge) bridge = bridge_from_path (vectors[i][0]);

    assert_taken_text (bridge_code_format_number (bridge_get_number (bridge)), vectors[i][1]);
    assert_stands_for (vectors[i][1], vectors[i][0]);
  }
}

static void
test_every_bridge_comes_back (void)
{
  for (guint32 number = 1U << BRIDGE_MIN_LENGTH; number < 2U << BRIDGE_MAX_LENGTH; number++) {
    g_autofree char *code = bridge_code_format_number (number);
    const guint32 decoded = bridge_code_decode (code);

    g_assert_cmpuint (decoded, !=, 0);
    g_assert_cmpuint (decoded, ==, number);
  }
}

static void
assert_typos_caught (const char *code)
{
  for (const char *place = "012456"; *place != '\0'; place++)
    for (const char *symbol = SYMBOLS; *symbol != '\0'; symbol++) {
      g_autofree char *typo = g_strdup (code);

      typo[*place - '0'] = *symbol;
      if (!g_str_equal (typo, code))
        g_assert_cmpuint (bridge_code_decode (typo), ==, 0);
    }
}

static void
test_typos (void)
{
  for (guint32 number = 1U << BRIDGE_MIN_LENGTH; number < 2U << BRIDGE_MAX_LENGTH;
       number += 1 + number / 256) {
    g_autofree char *code = bridge_code_format_number (number);

    assert_typos_caught (code);
  }
}

static void
test_spellings (void)
{
  const char *const texts[] = {
    "fac0wn",         " F A C 0 W N ", "FAC-OWN",      "fac-own",
    "ＦＡＣ－０ＷＮ", "FAC–0WN",       "FA-C0-WN\r\n", "FAC\u200b-0WN"
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_stands_for (texts[i], "UDD");
  assert_stands_for ("AWI-4OC", "DDDDDDDDDDDDDDDDDDDD");
  assert_stands_for ("awl-40c", "DDDDDDDDDDDDDDDDDDDD");
}

static void
test_as_chats_deliver_them (void)
{
  const char *const texts[] = {
    "try-FAC-0WN",
    "FAC0WN.",
    "\"FAC0WN\"",
    "FAC0WN이야",
    "Code: FAC – 0WN",
    "FACㅡ0WN",
    "TRY-FAC-0WN-NOW",
    "try this one: FAC0WN!",
    "(code) FAC-\r\n0WN",
    "code fac0wn pls",
    "`FAC_0WN`",
    "코드는fac-own입니다",
    "Here: FAC 0WN, have fun",
    "my code is FA\nC-0WN ok",
    "see FACー0WN now",
    "**FAC**-**0WN** go",
    "FAC\u00ad0WN 해봐",
    "at 10:30 FAC—0WN",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_stands_for (texts[i], "UDD");
}

/* SWW-EQC is a code, so "swweqc" stands for an ordinary word that happens to pass the check. */
static void
test_clear_code_wins (void)
{
  const char *const words[] = { "swweqc", "sww-eqc", "SWWEQC", "SWW EQC", "Sww Eqc" };

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++) {
    g_autofree char *with_code = g_strdup_printf ("so %s then FAC0WN", words[i]);
    g_autofree char *with_typo = g_strdup_printf ("so %s then FAC-0WM", words[i]);

    assert_stands_for (with_code, "UDD");
    g_assert_null (bridge_in_text (with_typo, NULL));
  }
  g_assert_null (bridge_in_text ("what a swweqc day", NULL));
}

static void
test_long_message (void)
{
  g_autofree char *filler = g_strnfill (64 << 10, '.');
  g_autofree char *message = g_strconcat (filler, "FAC-0WN", NULL);
  g_autoptr (GError) error = NULL;

  assert_stands_for (message + strlen ("FAC-0WN"), "UDD");
  g_assert_null (bridge_in_text (message, &error));
  g_assert_nonnull (strstr (error->message, "too long"));

  g_autofree char *doubtful = g_strconcat (filler + 100, " so SWW EQC then", NULL);
  assert_stands_for (doubtful + strlen (doubtful) - 1024, "UDDU");
  g_assert_null (bridge_in_text (doubtful, NULL));
}

static void
test_not_codes (void)
{
  const char *const texts[] = { "",        "FAC-0W", "FAC-0WNN",        "AFC-0WN", "FAU-0WN",
                                "000-000", "%s%n",   "see you all-day", "\377" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_null (bridge_in_text (texts[i], &error));
    g_assert_error (error, BRIDGE_ERROR, BRIDGE_ERROR_INVALID_ARGUMENT);
  }
}

static void
test_share_message (void)
{
  g_autofree char *message =
      message_of (finish_of (round_from_path ("UDDU", BRIDGE_SOURCE_RANDOM), "UURDRUDDU"));

  g_assert_cmpstr (message, ==, "Bridge Crossing\n🍌💥🟩🟩\nAttempts 👣 3\nSWW-EQC");
  assert_stands_for (message, "UDDU");
  assert_stands_for ("Bridge Crossing: I crossed this bridge. Can you?\n"
                     "Length: 4 · Attempts: 3 · Slips: 1\nCode: SWW-EQC",
                     "UDDU");
  assert_stands_for ("all-day 재밌다! 코드:SWW-EQC예요", "UDDU");
}

static void
test_code_of_today_is_daily (void)
{
  g_autoptr (BridgeRound) daily = round_of_day (NULL, NULL, NULL);
  g_autofree char *code = bridge_code_format_number (bridge_round_get_finish (daily).bridge);
  g_autoptr (BridgeRound) same = round_from_code (code, NULL);
  g_autoptr (BridgeRound) other = round_from_code ("FAC-0WN", NULL);

  g_assert_cmpint (round_source (same), ==, BRIDGE_SOURCE_DAY);
  g_assert_cmpint (round_source (other), ==, BRIDGE_SOURCE_CODE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/code/vectors", test_vectors);
  g_test_add_func ("/code/every-bridge-comes-back", test_every_bridge_comes_back);
  g_test_add_func ("/code/typos", test_typos);
  g_test_add_func ("/code/spellings", test_spellings);
  g_test_add_func ("/code/as-chats-deliver-them", test_as_chats_deliver_them);
  g_test_add_func ("/code/clear-code-wins", test_clear_code_wins);
  g_test_add_func ("/code/long-message", test_long_message);
  g_test_add_func ("/code/not-codes", test_not_codes);
  g_test_add_func ("/code/share-message", test_share_message);
  g_test_add_func ("/code/code-of-today-is-daily", test_code_of_today_is_daily);
  return g_test_run ();
}
