/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The messages of every kind of play, in every language, and after a chat has had them. */

#include <glib/gi18n.h>
#include <locale.h>

#include "plays.h"
#include "share/bridge-code.h"
#include "share/bridge-message.h"

#define DOMAIN "bridge-crossing"

typedef struct {
  BridgeKind kind;
  const char *code;
  const char *script;
  guint seconds;
  gboolean flagged; /* an assisted replay */
  const char *message;
} Sample;

#define FLAGS "🔁 A replay, not a first try\n🔦 Known panes were shown\n"

static const Sample samples[] = {
  { BRIDGE_KIND_PLAIN, "SWW-EQC", "-RW", 0, FALSE,
    "Bridge Crossing\n💥🟩🟩🟩\nAttempts 👣 2 · Perfect memory\nSWW-EQC" },
  { BRIDGE_KIND_PLAIN, "SWW-EQC", "++-R-Q", 0, TRUE,
    "Bridge Crossing\n🍌🟩💥➖\n🏳️ Given up\nAttempts 👣 2\n" FLAGS "SWW-EQC" },
  { BRIDGE_KIND_RIDDLE, TODAYS_CODE, "HH+-RW", 151, FALSE,
    "Bridge Crossing 2026-12-25\n🔥 12-day streak\n🧩⭐⭐ Medium\n🟩💥🟩🟩🟩🟩🟩🟩🟩🟩\n"
    "Attempts 👣 2 · Hints 💡 1 · Time ⏱️ 2:31\nQ2M-3VA" },
  { BRIDGE_KIND_RIDDLE, "AAF-KN8", "-Q", 3723, TRUE,
    "Bridge Crossing\n🧩⭐⭐ Medium\n💥➖➖➖➖➖➖➖\n🏳️ Given up\n"
    "Attempts 👣 1 · Hints 💡 0 · Time ⏱️ 1:02:03\n" FLAGS "AAF-KN8" },
  { BRIDGE_KIND_RUN, "HS9-H3W", "WWW-R-R-", 0, FALSE,
    "Bridge Crossing · Memory Run\nLongest bridge 🧠 5\nHS9-H3W" },
  { BRIDGE_KIND_RUN, TODAYS_CODE, "-Q", 0, TRUE,
    "Bridge Crossing · Memory Run\nLongest bridge 🧠 0\n" FLAGS "Q2M-3VA" },
};

static BridgeFinish
finish_of_sample (const Sample *sample)
{
  g_autoptr (BridgeRound) round = round_from_text (sample->code, sample->kind);

  act (round, sample->script);

  BridgeFinish finish = bridge_round_get_finish (round);
  finish.seconds = sample->seconds;
  finish.assisted = sample->flagged;
  finish.standing = sample->flagged ? BRIDGE_STANDING_REPLAY : BRIDGE_STANDING_COUNTED;
  return finish;
}

static void
assert_brings (const char *message, const BridgeFinish *finish)
{
  g_autoptr (BridgeRound) round = round_from_text (message, BRIDGE_KIND_PLAIN);
  const BridgeChallenge *asked = bridge_round_get_challenge (round);
  const BridgeScore score = bridge_finish_get_score (finish);

  if (!bridge_score_equal (bridge_round_get_friend (round), &score))
    g_error ("Another score was read from:\n%s", message);
  g_assert_true (asked->kind == finish->challenge.kind);
  g_assert_cmpuint (asked->seed, ==, finish->challenge.seed);
  g_assert_cmpint (asked->grade, ==, finish->challenge.grade);
}

static void
test_texts (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++) {
    const BridgeFinish finish = finish_of_sample (&samples[i]);

    assert_taken_text (message_of (finish), samples[i].message);
    assert_brings (samples[i].message, &finish);
  }
}

/* Naming the domain again makes gettext forget what it has found. */
static void
speak (const char *language)
{
  g_setenv ("LANGUAGE", language, TRUE);
  textdomain ("messages");
  textdomain (DOMAIN);
}

static GStrv
list_languages (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "po", "LINGUAS", NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return g_regex_split_simple ("(?:\\s|#.*)+", g_strstrip (text), 0, 0);
}

static void
test_every_language_reads_every_other (void)
{
  g_auto (GStrv) languages = list_languages ();

  g_assert_true (g_strv_contains ((const char *const *) languages, "ko"));
  for (gsize i = 0; i < G_N_ELEMENTS (samples) * g_strv_length (languages); i++) {
    const BridgeFinish finish = finish_of_sample (&samples[i % G_N_ELEMENTS (samples)]);

    speak (languages[i / G_N_ELEMENTS (samples)]);
    g_autofree char *message = message_of (finish);
    g_assert_cmpstr (gettext (""), !=, ""); /* a catalogue's header, so one is in use */
    for (char **reader = languages; *reader != NULL; reader++) {
      speak (*reader);
      assert_brings (message, &finish);
    }
    speak ("en");
    assert_brings (message, &finish);
  }
}

static void
test_chat_names (void)
{
  /* The symbol, and its name in Slack, Discord and Unicode. */
  const char *const names[][4] = {
    { "🟩", ":large_green_square:", ":green_square:", ":green_square:" },
    { "💥", ":boom:", ":boom:", ":collision:" },
    { "🍌", ":banana:", ":banana:", ":banana:" },
    { "➖", ":heavy_minus_sign:", ":heavy_minus_sign:", ":minus:" },
    { "🏳️", ":waving_white_flag:", ":flag_white:", ":white_flag:" },
    { "🔁", ":repeat:", ":repeat:", ":repeat_button:" },
    { "🔦", ":flashlight:", ":flashlight:", ":flashlight:" },
    { "🧩", ":jigsaw:", ":jigsaw:", ":puzzle_piece:" },
    { "⭐", ":star:", ":star:", ":star:" },
    { "👣", ":footprints:", ":footprints:", ":footprints:" },
    { "💡", ":bulb:", ":bulb:", ":light_bulb:" },
    { "⏱️", ":stopwatch:", ":stopwatch:", ":stopwatch:" },
    { "🧠", ":brain:", ":brain:", ":brain:" },
    { "🔥", ":fire:", ":fire:", ":fire:" },
    { "·", "-", "-", "-" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (samples) * 3; i++) {
    const BridgeFinish finish = finish_of_sample (&samples[i / 3]);
    g_autoptr (GString) text = g_string_new (samples[i / 3].message);

    for (gsize n = 0; n < G_N_ELEMENTS (names); n++)
      g_string_replace (text, names[n][0], names[n][1 + i % 3], 0);
    g_assert_true (g_str_is_ascii (text->str));
    assert_brings (text->str, &finish);
    g_string_replace (text, "::", ": :", 0);
    g_string_replace (text, "\n", "\r\n> ", 0);
    assert_brings (g_string_prepend (text, "Kim [10:42 AM]\n")->str, &finish);
  }
}

/* What a friend adds in their own words and emoji is not part of the score. */
static void
test_remarks_around_a_message (void)
{
  const char *const remarks[] = { "good luck :tada::tada::tada:",
                                  "my 🧠 hurts",
                                  "took me 5 minutes ⭐",
                                  "2:15 PM",
                                  "rematch? 🔁",
                                  "💡 3 of us should try this",
                                  "try EB0-RE1",
                                  "🏳️ I give up 🔦",
                                  "⏱️ 0:01 and 👣 10000 today",
                                  "🧩⭐ was easy",
                                  "Wordle 1,234 2/6\n🟩🟩🟩⬛⬛\n🟩🟩🟩🟩🟩",
                                  "🧠 5 is my best\nKim 10:30\nor EB0-RE1",
                                  "Bob 🧠\n10:32 AM\nnice, try EB0-RE1",
                                  "did 👣 12000 today\nAnn: try EB0-RE1",
                                  "> Longest bridge 🧠 5…\nnow try EB0-RE1" };

  for (gsize i = 0; i < G_N_ELEMENTS (samples) * G_N_ELEMENTS (remarks); i++) {
    const Sample *sample = &samples[i % G_N_ELEMENTS (samples)];
    const char *remark = remarks[i / G_N_ELEMENTS (samples)];
    const BridgeFinish finish = finish_of_sample (sample);
    g_autofree char *text = g_strjoin ("\n", remark, sample->message, remark, NULL);

    assert_brings (text, &finish);
  }
}

/* Each puts something before every line, and something between them. */
static const char *const deliveries[][2] = {
  { "", " " },
  { "", "\r\n\r\n" },
  { "> ", "\n" },
  { ">> ", "\n>>\n" },
  { "> ", " " },
  { "[10:32] Kim: ", "\n" },
  { "Ann🧠: ", "\n" },
  { "[Ann 🔁] ", "\n" },
  { "Ann💥 Lee: ", "\n" },
  { "🏳️‍🌈 Ann: ", "\n" },
  { "+1 415-555-0132: ", "\n" },
  { "KIM-LEE: ", "\n" },
  { "2026년 12월 30일 오후 3:12, 민수 : ", "\n" },
  { "[12/30/26, 10:32:11] kim99: ", "\n" },
  { "2026. 12. 30. 오전 10:32, 김 : ", "\r\n" },
  { "2026-12-30 10:32 <Kim> ", " " },
};

static char *
deliver (const char *message, const char *const delivery[2])
{
  g_autofree char *between = g_strconcat (delivery[1], delivery[0], NULL);
  GString *text = g_string_new (message);

  g_string_replace (text, "\n", between, 0);
  return g_string_free (g_string_prepend (text, delivery[0]), FALSE);
}

static void
test_lines_joined_quoted_or_prefixed (void)
{
  const struct {
    const char *message;
    BridgeScore score;
  } earlier[] = {
    { "Bridge Crossing\n💥🍌🟩🟩\n4 attempts, with help\nSWW-EQC",
      { 4, TRUE, FALSE, { "xsoo" }, .assisted = TRUE } },
    { "다리 건너기\n🟩💥➖➖\n🏳️ 1번 시도하고 포기\n🔁 첫 도전이 아니라 연습 기록\nSWW-EQC",
      { 1, FALSE, TRUE, .trail = { "ox--" } } },
    { "Bridge Crossing: I crossed this bridge with a little help. Can you?\nLength: 4 · Attempts: 3 · Slips: 1\nCode: SWW-EQC\nrematch? 🔁",
      { 3, TRUE, .assisted = TRUE } },
    { "🏳️ Bridge Crossing: This bridge beat me. Can you cross it?\nLength: 4 · Attempts: 2 · Slips: 0\nCode: SWW-EQC\n🔁 A replay, not a first try",
      { 2, FALSE, .replay = TRUE } },
  };

  for (gsize way = 0; way < G_N_ELEMENTS (deliveries); way++) {
    for (gsize i = 0; i < G_N_ELEMENTS (samples); i++) {
      const BridgeFinish finish = finish_of_sample (&samples[i]);
      g_autofree char *text = deliver (samples[i].message, deliveries[way]);

      assert_brings (text, &finish);
    }
    for (gsize i = 0; i < G_N_ELEMENTS (earlier); i++) {
      g_autofree char *text = deliver (earlier[i].message, deliveries[way]);
      const BridgeScore score = score_in_text (text);

      if (!bridge_score_equal (&score, &earlier[i].score))
        g_error ("Another score was read from:\n%s", text);
    }
  }
}

static void
test_every_message_of_a_chat (void)
{
  for (gsize way = 0; way < G_N_ELEMENTS (deliveries); way++) {
    g_autoptr (GString) chat = g_string_new (NULL);

    for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
      g_string_append_printf (chat, "Kim 10:3%zu\n%s\nrematch? 🔁 or EB0-RE1\n", i,
                              samples[i].message);

    g_autofree char *text = deliver (chat->str, deliveries[way]);
    g_autoptr (GArray) messages = bridge_chat_read (text, NULL);

    g_assert_cmpuint (messages->len, ==, G_N_ELEMENTS (samples));
    for (gsize i = 0; i < G_N_ELEMENTS (samples); i++) {
      BridgeMessage *message = &g_array_index (messages, BridgeMessage, i);
      const BridgeFinish finish = finish_of_sample (&samples[i]);
      const BridgeScore score = bridge_finish_get_score (&finish);

      message->score.kind = score.kind;
      g_assert_cmpuint (message->bridge, ==, finish.challenge.seed);
      g_assert_true (bridge_score_equal (&message->score, &score));
    }
  }
}

static void
test_lines_broken_elsewhere (void)
{
  const struct {
    gsize sample;
    const char *pattern, *replacement;
  } breaks[] = {
    { 3, "\\p{So}\\x{fe0f}?", "\n\\0\n" }, { 3, "\n", "\nKim 10:32\n" },
    { 1, "\n", "\nKim 10:32\n" },          { 4, "-", "-\n" },
    { 5, "not a ", "not a\n> " },          { 0, "^", "the 🧩⭐ one was easy: " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (breaks); i++) {
    const BridgeFinish finish = finish_of_sample (&samples[breaks[i].sample]);
    g_autoptr (GRegex) regex = g_regex_new (breaks[i].pattern, 0, 0, NULL);
    g_autofree char *text = g_regex_replace (regex, samples[breaks[i].sample].message, -1, 0,
                                             breaks[i].replacement, 0, NULL);

    assert_brings (text, &finish);
  }
}

static void
test_score_stays_off_another_code (void)
{
  const char *const texts[] = {
    "try 6FB-JSJ\nBridge Crossing\n💥🟩🟩\nAttempts 👣 2\nFAC-0WM",
    "Bridge Crossing\n💥🟩🟩\nAttempts 👣 2\nFAC-0WM\ntry 6FB-JSJ",
    "Bridge Crossing · Memory Run\nLongest bridge 🧠 5\nKim 10:32\ntry 6FB-JSJ",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_assert_cmpuint (score_in_text (texts[i]).attempts, ==, 0);
    g_assert_true (score_in_text (texts[i]).unreadable);
  }
}

static void
test_released_forms_tell_of_help (void)
{
  const struct {
    const char *text;
    gboolean assisted;
  } cases[] = {
    { "💥💥🟩🟩\n3 attempts, flawless", FALSE },
    { "💥💥🟩🟩\n3 attempts, with help", TRUE },
    { "💥💥🟩🟩\n3번 만에 성공 (도움 받음)", TRUE },
    { "I crossed this bridge. Can you?\nLength: 4 · Attempts: 3 · Slips: 1", FALSE },
    { "I crossed this bridge with a little help. Can you?\nLength: 4 · Attempts: 3 · Slips: 1",
      TRUE },
    { "도움을 조금 받아 이 다리를 건넜어요.\n길이: 4 · 시도: 3 · 실수: 1", TRUE },
    { "💥💥🟩🟩\nAttempts 👣 3\n3 attempts, with help", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat (cases[i].text, "\nCode: SWW-EQC", NULL);
    g_autoptr (BridgeRound) round = round_from_text (text, BRIDGE_KIND_PLAIN);

    g_assert_cmpuint (bridge_round_get_friend (round)->attempts, ==, 3);
    g_assert_cmpint (bridge_round_get_friend (round)->assisted, ==, cases[i].assisted);
  }
}

#define ROW "💥🟩🟩🟩🟩🟩🟩🟩 "

static void
test_unreadable (void)
{
  const struct {
    const char *text;
    gboolean seems_a_score;
  } cases[] = {
    { "", FALSE },
    { "Try this one, I needed 4 attempts", FALSE },
    { ROW "👣 3", TRUE },
    { ":bang::lime_box::lime_box: :feet: 2", TRUE },
    { "🧩⭐ " ROW "👣 2", TRUE },
    { "🧩⭐ " ROW "👣 2 💡 10 ⏱️ 1:00", TRUE },
    { "🧩⭐ " ROW "👣 2 💡 0 ⏱️ 1:60", TRUE },
    { "🧩⭐⭐⭐⭐⭐ " ROW "👣 2 💡 0 ⏱️ 1:00", TRUE },
    { "🧠 2", TRUE },
    { "🧠 21", TRUE },
    { "Bridge Crossing\n\nAttempts  3", TRUE },
    { "Bridge Crossing\n????????\nAttempts ? 3", TRUE },
    { "Bridge Crossing · Memory Run\nLongest bridge \uFFFD\uFFFD 5", TRUE },
    { "Bridge Crossing Medium Attempts 1 · Hints 0 · Time 0:51", TRUE },
    { "[10:32] Can you do it in 3? 2 would beat me", FALSE },
    { "See you on the  3rd", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *text = g_strconcat (cases[i].text, "\nAAF-KN8", NULL);
    g_autoptr (BridgeRound) round = round_from_text (text, BRIDGE_KIND_PLAIN);

    g_test_message ("%s", cases[i].text);
    g_assert_cmpuint (bridge_round_get_friend (round)->attempts, ==, 0);
    g_assert_cmpint (bridge_round_get_friend (round)->unreadable, ==, cases[i].seems_a_score);
  }
}

static void
test_run_with_no_code (void)
{
  const char *const texts[] = { "Bridge Crossing: Memory Run\nLongest bridge: 7, with help",
                                "다리 건너기: 기억력 도전\n가장 긴 다리: 7칸",
                                "Bridge Crossing · Memory Run\nLongest bridge 🧠 7" };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_autoptr (GError) error = NULL;

    g_assert_false (bridge_request_read_code (
        &(BridgeRequest){ .today = date_from_text ("2026-12-25") }, texts[i], &error));
    g_assert_true (g_str_has_prefix (error->message, "That Memory Run has no code."));
  }
}

/* Many codes, because the figures before one might be taken for a part of it, or for another. */
static void
test_only_the_code_tells_the_path (void)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (gsize i = 0; i < 400; i++) {
    const Sample *sample = &samples[3 + i % 2];
    g_autoptr (Bridge) bridge = bridge_new (i % 2 ? 20 : 8, g_rand_int (dice), NULL);
    g_autofree char *code = bridge_code_format_number (bridge_get_number (bridge));
    g_autoptr (GString) expected = g_string_new (sample->message);
    Sample other = *sample;

    other.code = code;
    g_string_replace (expected, sample->code, code, 0);

    BridgeFinish finish = finish_of_sample (&other);
    g_autofree char *message = message_of (finish);

    assert_brings (message, &finish);
    /* A few paths allow no riddle of the sample's grade. */
    finish.challenge.grade = i % 2 ? BRIDGE_GRADE_NONE : BRIDGE_GRADE_MEDIUM;
    finish.challenge.source = BRIDGE_SOURCE_CODE;
    assert_taken_text (message_of (finish), expected->str);
  }
}

int
main (int argc, char **argv)
{
  g_assert_nonnull (setlocale (LC_ALL, "ko_KR.UTF-8"));
  bindtextdomain (DOMAIN, g_getenv ("BRIDGE_CROSSING_LOCALEDIR"));
  speak ("en");
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sharing/texts", test_texts);
  g_test_add_func ("/sharing/every-language", test_every_language_reads_every_other);
  g_test_add_func ("/sharing/chat-names", test_chat_names);
  g_test_add_func ("/sharing/remarks", test_remarks_around_a_message);
  g_test_add_func ("/sharing/released-forms", test_released_forms_tell_of_help);
  g_test_add_func ("/sharing/unreadable", test_unreadable);
  g_test_add_func ("/sharing/run-with-no-code", test_run_with_no_code);
  g_test_add_func ("/sharing/only-the-code-tells-the-path", test_only_the_code_tells_the_path);
  g_test_add_func ("/sharing/joined-quoted-or-prefixed", test_lines_joined_quoted_or_prefixed);
  g_test_add_func ("/sharing/every-message-of-a-chat", test_every_message_of_a_chat);
  g_test_add_func ("/sharing/score-stays-off-another-code", test_score_stays_off_another_code);
  g_test_add_func ("/sharing/lines-broken-elsewhere", test_lines_broken_elsewhere);
  return g_test_run ();
}
