/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every public function of the released core. One that goes or changes its type fails the build. */

#include "bridge-code.h"
#include "bridge-date.h"
#include "bridge-error.h"
#include "bridge-game.h"
#include "bridge-input.h"
#include "bridge-luck.h"
#include "bridge-maker.h"
#include "bridge-message.h"
#include "bridge-number-generator.h"
#include "bridge-pane-look.h"
#include "bridge-random-number-generator.h"
#include "bridge-record.h"
#include "bridge-report.h"
#include "bridge-result.h"
#include "bridge-round.h"
#include "bridge-run.h"
#include "bridge-score.h"
#include "bridge-signal.h"
#include "bridge-statistics.h"
#include "bridge.h"

#define PIN(name, result, ...)                                                              \
  G_STATIC_ASSERT (__builtin_types_compatible_p (__typeof__ (name), result (__VA_ARGS__))); \
  const GCallback pinned_##name = G_CALLBACK (name)

PIN (bridge_code_format, char *, const Bridge *);
PIN (bridge_code_decode, Bridge *, const char *);
PIN (bridge_date_today, GDate, void);
PIN (bridge_date_format, char *, const GDate *);
PIN (bridge_date_parse, gboolean, const char *, GDate *);
PIN (bridge_error_quark, GQuark, void);
PIN (bridge_refuse_argument, gboolean, GError **, const char *);
PIN (bridge_refuse_state, gboolean, GError **, const char *);
PIN (bridge_error_format, char *, const char *);
PIN (bridge_state_get_type, GType, void);
PIN (bridge_game_new, BridgeGame *, Bridge *);
PIN (bridge_game_new_shown, BridgeGame *, Bridge *);
PIN (bridge_game_copy, BridgeGame *, const BridgeGame *);
PIN (bridge_game_move, gboolean, BridgeGame *, BridgeSide, GError **);
PIN (bridge_game_move_to, gboolean, BridgeGame *, BridgeCell, GError **);
PIN (bridge_game_retry, gboolean, BridgeGame *, GError **);
PIN (bridge_game_quit, gboolean, BridgeGame *, GError **);
PIN (bridge_game_get_state, BridgeState, const BridgeGame *);
PIN (bridge_game_is_over, gboolean, const BridgeGame *);
PIN (bridge_game_get_hint, const char *, const BridgeGame *);
PIN (bridge_game_get_position, guint, const BridgeGame *);
PIN (bridge_game_get_attempts, guint, const BridgeGame *);
PIN (bridge_game_get_length, guint, const BridgeGame *);
PIN (bridge_game_get_bridge, const Bridge *, const BridgeGame *);
PIN (bridge_game_get_result, const BridgeResult *, const BridgeGame *);
PIN (bridge_game_get_known_steps, guint, const BridgeGame *);
PIN (bridge_game_is_known, gboolean, const BridgeGame *, guint);
PIN (bridge_game_is_known_to_hold, gboolean, const BridgeGame *, BridgeCell);
PIN (bridge_game_get_n_falls, guint, const BridgeGame *);
PIN (bridge_game_get_fall, BridgeFall, const BridgeGame *, guint);
PIN (bridge_game_is_showing, gboolean, const BridgeGame *);
PIN (bridge_game_awaits_player, gboolean, const BridgeGame *);
PIN (bridge_game_show_next, gboolean, BridgeGame *);
PIN (bridge_game_get_lit, gboolean, const BridgeGame *, BridgeCell *);
PIN (bridge_game_get_step_in_play, guint, const BridgeGame *);
PIN (bridge_game_get_type, GType, void);
PIN (bridge_input_normalize, char *, const char *);
PIN (bridge_input_parse_length, gboolean, const char *, guint *, GError **);
PIN (bridge_input_parse_side, gboolean, const char *, BridgeSide *, GError **);
PIN (bridge_input_parse_command, gboolean, const char *, BridgeCommand *, GError **);
PIN (bridge_input_parse_path, Bridge *, const char *, GError **);
PIN (bridge_luck_of_game, BridgeLuck, const BridgeGame *);
PIN (bridge_luck_chance_of_at_least, double, guint, guint);
PIN (bridge_luck_expected_attempts, double, guint);
PIN (bridge_luck_describe, char *, BridgeLuck);
PIN (bridge_make, Bridge *, guint, BridgeNumberGenerator *, GError **);
PIN (bridge_make_random, Bridge *, guint, GError **);
PIN (bridge_make_daily, Bridge *, const GDate *);
PIN (bridge_message_format, char *, const BridgeEntry *);
PIN (bridge_message_format_without_marks, char *, const BridgeRecord *);
PIN (bridge_number_generator_generate, int, BridgeNumberGenerator *);
PIN (bridge_number_generator_get_type, GType, void);
PIN (bridge_pane_look_find, BridgePaneLook, const BridgeGame *, BridgeCell, gboolean);
PIN (bridge_pane_look_is_next, gboolean, BridgePaneLook);
PIN (bridge_random_number_generator_new, BridgeNumberGenerator *, void);
PIN (bridge_random_number_generator_get_type, GType, void);
PIN (bridge_record_of_round, BridgeRecord, const BridgeRound *);
PIN (bridge_record_is_possible, gboolean, const BridgeRecord *);
PIN (bridge_record_is_flawless, gboolean, const BridgeRecord *);
PIN (bridge_record_get_length, guint, const BridgeRecord *);
PIN (bridge_record_get_longest, guint, const BridgeRecord *);
PIN (bridge_record_get_score, BridgeScore, const BridgeRecord *);
PIN (bridge_record_get_luck, BridgeLuck, const BridgeRecord *);
PIN (bridge_record_get_last_attempt, BridgeResult, const BridgeRecord *);
PIN (bridge_record_format_code, char *, const BridgeRecord *);
PIN (bridge_record_begin_again, BridgeRound *, const BridgeRecord *, const GDate *);
PIN (bridge_report_map, char *, const BridgeResult *);
PIN (bridge_report_heading, const char *, void);
PIN (bridge_report_outcome, const char *, const BridgeGame *);
PIN (bridge_report_attempts, char *, const BridgeGame *);
PIN (bridge_report_result, char *, const BridgeGame *);
PIN (bridge_report_success, const char *, gboolean);
PIN (bridge_report_count, char *, guint);
PIN (bridge_report_ending, char *, const BridgeResult *, guint);
PIN (bridge_result_up_to, BridgeResult, const Bridge *, guint);
PIN (bridge_result_add, void, BridgeResult *, BridgeSide, gboolean);
PIN (bridge_result_get_mark, BridgeMark, const BridgeResult *, BridgeCell);
PIN (bridge_result_get_last_cell, BridgeCell, const BridgeResult *);
PIN (bridge_round_info_get_daily, const GDate *, const BridgeRoundInfo *);
PIN (bridge_round_new, BridgeRound *, Bridge *, const BridgeRoundInfo *);
PIN (bridge_round_new_for_run, BridgeRound *, BridgeRun *, const BridgeRoundInfo *);
PIN (bridge_round_begin_daily, BridgeRound *, const GDate *, const GDate *);
PIN (bridge_round_begin_shared, BridgeRound *, Bridge *, const GDate *);
PIN (bridge_round_begin_run, BridgeRound *, const GDate *);
PIN (bridge_round_begin_length, BridgeRound *, const char *, const GDate *, GError **);
PIN (bridge_round_begin_path, BridgeRound *, const char *, const GDate *, GError **);
PIN (bridge_round_begin_code, BridgeRound *, const char *, const GDate *, GError **);
PIN (bridge_round_begin_length_or_code, BridgeRound *, const char *, const GDate *, GError **);
PIN (bridge_round_new_daily, BridgeRound *, void);
PIN (bridge_round_new_for_length, BridgeRound *, const char *, GError **);
PIN (bridge_round_new_for_path, BridgeRound *, const char *, GError **);
PIN (bridge_round_new_for_code, BridgeRound *, const char *, GError **);
PIN (bridge_round_get_game, BridgeGame *, const BridgeRound *);
PIN (bridge_round_get_run, BridgeRun *, const BridgeRound *);
PIN (bridge_round_get_info, const BridgeRoundInfo *, const BridgeRound *);
PIN (bridge_round_is_over, gboolean, const BridgeRound *);
PIN (bridge_round_is_interlude, gboolean, const BridgeRound *);
PIN (bridge_round_has_moves, gboolean, const BridgeRound *);
PIN (bridge_round_get_triumph, BridgeTriumph, const BridgeRound *);
PIN (bridge_round_mark_assisted, void, BridgeRound *);
PIN (bridge_round_answers, gboolean, const BridgeRound *, const BridgeRound *);
PIN (bridge_round_take_over, void, BridgeRound *, const BridgeRound *);
PIN (bridge_round_must_be_kept, gboolean, const BridgeRound *);
PIN (bridge_round_drop, void, BridgeRound *);
PIN (bridge_round_is_dropped, gboolean, const BridgeRound *);
PIN (bridge_round_format_code, char *, const BridgeRound *);
PIN (bridge_round_format_share, char *, const BridgeRound *);
PIN (bridge_round_get_type, GType, void);
PIN (bridge_run_new, BridgeRun *, BridgeNumberGenerator *, GError **);
PIN (bridge_run_resume, BridgeRun *, BridgeNumberGenerator *, Bridge *, guint);
PIN (bridge_run_go_on, gboolean, BridgeRun *, GError **);
PIN (bridge_run_get_game, BridgeGame *, const BridgeRun *);
PIN (bridge_run_is_over, gboolean, const BridgeRun *);
PIN (bridge_run_get_earlier_falls, guint, const BridgeRun *);
PIN (bridge_run_get_falls_left, guint, const BridgeRun *);
PIN (bridge_run_get_longest, guint, const BridgeRun *);
PIN (bridge_run_score, guint, guint, gboolean);
PIN (bridge_run_get_type, GType, void);
PIN (bridge_trail_of_game, BridgeTrail, const BridgeGame *);
PIN (bridge_trail_parse, gboolean, const char *, BridgeTrail *);
PIN (bridge_trail_count, guint, const BridgeTrail *, BridgeFootprint);
PIN (bridge_score_is_possible, gboolean, const BridgeScore *, guint);
PIN (bridge_score_compare, int, const BridgeScore *, const BridgeScore *);
PIN (bridge_signal_new, guint, const char *, GType, GType);
PIN (bridge_entry_counts, gboolean, const BridgeEntry *);
PIN (bridge_recent_get, const BridgeEntry *, const BridgeRecent *, guint);
PIN (bridge_statistics_new, BridgeStatistics *, void);
PIN (bridge_statistics_free, void, BridgeStatistics *);
PIN (bridge_statistics_add, BridgeStanding, BridgeStatistics *, const BridgeRecord *);
PIN (bridge_statistics_enter, BridgeEntry, BridgeStatistics *, const BridgeRecord *);
PIN (bridge_statistics_get_totals, const BridgeTotals *, const BridgeStatistics *);
PIN (bridge_statistics_find_daily, const BridgeEntry *, const BridgeStatistics *, const GDate *);
PIN (bridge_statistics_get_day_streak, guint, const BridgeStatistics *, const GDate *);
PIN (bridge_check_length, gboolean, guint64, GError **);
PIN (bridge_new, Bridge *, guint, guint32, GError **);
PIN (bridge_ref, Bridge *, Bridge *);
PIN (bridge_unref, void, Bridge *);
PIN (bridge_get_length, guint, const Bridge *);
PIN (bridge_get_safe_side, BridgeSide, const Bridge *, guint);
PIN (bridge_get_number, guint32, const Bridge *);
PIN (bridge_new_from_number, Bridge *, guint32, GError **);
PIN (bridge_side_opposite, BridgeSide, BridgeSide);
PIN (bridge_side_to_letter, char, BridgeSide);
