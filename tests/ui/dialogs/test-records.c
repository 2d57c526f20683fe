/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Statistics: its figures, its empty pages, and records that leave and arrive as files. */

#include "habits.h"
#include "program.h"

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

static void
solve (const char *path, guint seconds, gboolean with_fall)
{
  begin_riddle (path, BRIDGE_GRADE_EASY);
  wait_for_board ();
  step_time (seconds * 1000);
  if (with_fall) {
    stumble ();
    play (the_game (), "R");
  }
  win_game ();
  close_dialog ();
}

static const char *
read_total (const char *title)
{
  GtkWidget *label = find_text (get_front (), title);

  return label != NULL ? gtk_label_get_text (GTK_LABEL (gtk_widget_get_prev_sibling (label))) : "";
}

static void
grades_have_figures (void)
{
  solve ("UDDUUDUD", 200, FALSE);
  solve ("DDUUDUDU", 65, FALSE);
  solve ("UUDUDDUD", 9, TRUE);
  solve ("DUUDDUDUDUD", 30, FALSE);
  open_dialog ("statistics");
  g_assert_nonnull (find_text (gtk_widget_get_parent (find_text (get_front (), "Easy")),
                               "Clean: 3 · Solved: 1 · Crossed: 0\n"
                               "8 steps · Best time: 1:05 · Median time: 2:12\n"
                               "11 steps · Best time: 0:30 · Median time: 0:30"));
  g_assert_cmpuint (count_shown ("Clean: 0 · Solved: 0 · Crossed: 0"), ==, 3);
  g_assert_cmpstr (read_total ("Games"), ==, "0");
  g_assert_false (shows ("Par "));
}

static void
no_page_is_blank (void)
{
  win_game ();
  open_dialog ("statistics");
  click ("Runs");
  WAIT_UNTIL (shows ("Watch a path light up"));
  click ("Clear…");
  wait_for_dialog ("clear-statistics");
  click ("Clear");
  WAIT_UNTIL (shows ("import your records"));

  start_run ();
  end_run_after (4);
  open_dialog ("statistics");
  click ("Recent");
  WAIT_UNTIL (shows ("No Games Yet"));
}

static void
waiting_run_is_a_record (void)
{
  cross_run_up_to (the_session (), 6);
  start_bridge ("UDD", BRIDGE_SOURCE_RANDOM);
  open_dialog ("statistics");
  click ("Runs");
  WAIT_UNTIL (shows ("Best so far: 6"));
  g_assert_nonnull (find_text (get_front (), "6"));
}

static void
empty_runs_page_starts_one (void)
{
  win_game ();
  open_dialog ("statistics");
  click ("Runs");
  click ("Start a Memory Run");
  wait_for_board ();
  g_assert_true (the_challenge ().kind == BRIDGE_KIND_RUN);
}

static gboolean chooser_was_used;

#ifdef __SANITIZE_ADDRESS__
/*
 * GTK's chooser leaks in libcloudproviders and in its list of recent files, with stacks too short
 * for a suppression. The census still counts the game's own objects.
 */
int
__lsan_is_turned_off (void)
{
  return chooser_was_used;
}
#endif

/* There is no portal here, so this is GTK's own window. */
static GtkWidget *
find_chooser (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *link = windows; link != NULL; link = link->next)
    if (g_str_equal (G_OBJECT_TYPE_NAME (link->data), "GtkFileChooserDialog") &&
        gtk_widget_get_mapped (link->data))
      return link->data;
  return NULL;
}

static gboolean
is_typed_in (GtkWidget *chooser)
{
  return GTK_IS_EDITABLE (gtk_root_get_focus (GTK_ROOT (chooser)));
}

static gboolean
can_accept (GtkWidget *chooser)
{
  return gtk_widget_is_sensitive (gtk_window_get_default_widget (GTK_WINDOW (chooser)));
}

/*
 * The path bar begins with "/" alone, and then looks up the folder. GTK 4.22 uses freed memory if
 * the chooser is closed meanwhile.
 */
static gboolean
has_its_path (GtkWidget *chooser)
{
  GtkWidget *bar = find_type (chooser, g_type_from_name ("GtkPathBar"));
  GtkWidget *first = find_type (bar, GTK_TYPE_TOGGLE_BUTTON);

  return first != NULL && gtk_widget_get_next_sibling (first) != NULL;
}

static GtkWidget *
open_chooser (const char *button)
{
  chooser_was_used = TRUE;
  click (button);
  WAIT_UNTIL (find_chooser () != NULL && gtk_window_is_active (GTK_WINDOW (find_chooser ())));
  wait_for_frame (find_chooser ());
  if (g_str_equal (button, "Export…")) /* the other one opens on the recent files */
    WAIT_UNTIL (has_its_path (find_chooser ()));
  return find_chooser ();
}

static void
choose_file (const char *button, const char *path)
{
  GtkWidget *chooser = open_chooser (button);

  if (!is_typed_in (chooser))
    press ("Control_L+l");
  WAIT_UNTIL (is_typed_in (chooser));
  gtk_editable_set_text (GTK_EDITABLE (gtk_root_get_focus (GTK_ROOT (chooser))), path);
  WAIT_UNTIL (can_accept (chooser));
  press ("Return");
  WAIT_UNTIL (find_chooser () == NULL);
}

static void
transfer (const char *button, const char *path, const char *report)
{
  choose_file (button, path);
  WAIT_UNTIL (shows (report));
  wait_for_dialog ("statistics");
}

static void
records_leave_and_arrive (void)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "records.txt", NULL);

  win_game ();
  open_dialog ("statistics");
  transfer ("Export…", path, "Exported 1 game.");
  click ("Clear…");
  wait_for_dialog ("clear-statistics");
  click ("Clear");
  WAIT_UNTIL (shows ("No Games Yet"));
  g_assert_false (shows ("Exported"));

  wait_for_dialog ("statistics");
  transfer ("Import…", path, "Imported 1 new game.");
  WAIT_UNTIL (g_str_equal (read_total ("Games"), "1"));
  transfer ("Import…", path, "Imported 0 new games.");
  click ("Recent");
  WAIT_UNTIL (count_shown ("3 steps · 1 attempt") == 1);
}

static void
foreign_file_changes_nothing (void)
{
  g_autofree char *foreign = g_test_build_filename (G_TEST_DIST, "bus.conf", NULL);

  open_dialog ("statistics");
  open_chooser ("Import…");
  press ("Escape");
  WAIT_UNTIL (find_chooser () == NULL);
  wait_for_dialog ("statistics");
  g_assert_false (shows ("[ERROR]"));
  transfer ("Import…", foreign, "[ERROR] That file holds no Bridge Crossing records.");
  g_assert_true (shows ("No Games Yet"));
}

/* Neither a file nor Cancel, as when the portal cannot hand the file over. */
static void
failing_chooser_is_told (void)
{
  const char *const buttons[] = { "Export…", "Import…" };

  open_dialog ("statistics");
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++) {
    GtkWidget *chooser = open_chooser (buttons[i]);

    g_assert_false (shows ("[ERROR]"));
    g_signal_emit_by_name (chooser, "response", GTK_RESPONSE_NONE);
    WAIT_UNTIL (shows ("[ERROR] The file chooser failed"));
    wait_for_dialog ("statistics");
  }
}

static void
import_from_terminal (const char *version)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "store", version, "history.txt", NULL);
  g_autofree char *options = g_strdup_printf ("--import '%s'", path);
  g_auto (Outcome) outcome = program_run (options, "");

  g_assert_cmpint (outcome.status, ==, 0);
}

/* The window keeps the focus throughout. */
static void
open_dialogs_see_an_import (void)
{
  open_dialog ("calendar");
  g_assert_false (shows ("1-day streak"));
  import_from_terminal ("version-3");
  WAIT_UNTIL (shows ("1-day streak"));
  close_dialog ();
  open_dialog ("statistics");
  g_assert_cmpstr (read_total ("Games"), ==, "1");
  import_from_terminal ("version-1");
  WAIT_UNTIL (g_str_equal (read_total ("Games"), "2"));
}

static void
known_panes_warn_in_a_run (void)
{
  const BridgeRound *run = bridge_session_get_round (the_session ());

  choose_from_menu ("Show Known Panes");
  wait_for_dialog ("assist-in-run");
  g_assert_true (shows ("can then set no record"));
  close_dialog ();
  g_assert_false (bridge_round_is_assisted (run) || bridge_session_get_assist (the_session ()));

  choose_from_menu ("Show Known Panes");
  wait_for_dialog ("assist-in-run");
  click ("Show");
  wait_for_board ();
  g_assert_true (bridge_round_is_assisted (run) && shows ("No record with known panes shown"));

  activate_action ("show-known-panes");
  g_assert_false (bridge_session_get_assist (the_session ()));
  activate_action ("show-known-panes");
  g_assert_true (bridge_session_get_assist (the_session ()));
}

#define STILL STEPPED "ANIMATIONS=off "
#define ON_UDD STILL "--code FAC-0WN"

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scene_add ("/records/grades-have-figures", STILL, grades_have_figures);
  scene_add ("/records/no-page-is-blank", ON_UDD, no_page_is_blank);
  scene_add ("/records/empty-runs-page-starts-one", ON_UDD, empty_runs_page_starts_one);
  scene_add ("/records/leave-and-arrive", ON_UDD, records_leave_and_arrive);
  scene_add ("/records/foreign-file-changes-nothing", ON_UDD, foreign_file_changes_nothing);
  scene_add ("/records/known-panes-warn-in-a-run", STILL "--memory-run", known_panes_warn_in_a_run);
  scene_add ("/records/open-dialogs-see-an-import", ON_UDD, open_dialogs_see_an_import);
  scene_add ("/records/failing-chooser-is-told", ON_UDD, failing_chooser_is_told);
  scene_add ("/records/waiting-run-is-a-record", STILL "--memory-run", waiting_run_is_a_record);
  return g_test_run ();
}
