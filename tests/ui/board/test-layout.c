/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Any screen: nothing is clipped, and the view follows the walker. */

#include <glib/gi18n.h>

#include "bridge-board.h"
#include "bridge-counter.h"
#include "bridge-error-banner.h"
#include "bridge-fall-dialog.h"
#include "bridge-pictures.h"
#include "bridge-plate.h"
#include "bridge-riddle-deck.h"
#include "bridge-tip.h"
#include "bridge-toasts.h"
#include "habits.h"
#include "share/bridge-code.h"
#include "tour.h"

enum {
  LEAST_PANE = 44
};

static guint n_complaints;

/* The tour goes on, so that one run names all that does not fit. */
static void G_GNUC_PRINTF (1, 2) complain (const char *format, ...)
{
  va_list values;

  va_start (values, format);
  g_autofree char *complaint = g_strdup_vprintf (format, values);
  va_end (values);
  g_printerr ("%s\n", complaint);
  n_complaints++;
}

static gboolean
spans (graphene_rect_t outer, graphene_rect_t inner, GtkOrientation way)
{
  const float slack = 1;

  if (way == GTK_ORIENTATION_HORIZONTAL)
    return inner.origin.x + slack >= outer.origin.x &&
           inner.origin.x + inner.size.width <= outer.origin.x + outer.size.width + slack;
  return inner.origin.y + slack >= outer.origin.y &&
         inner.origin.y + inner.size.height <= outer.origin.y + outer.size.height + slack;
}

static gboolean
is_inside (GtkWidget *widget, GtkWidget *frame)
{
  const graphene_rect_t outer = get_bounds (frame, frame);
  const graphene_rect_t inner = get_bounds (widget, frame);

  return spans (outer, inner, GTK_ORIENTATION_HORIZONTAL) &&
         spans (outer, inner, GTK_ORIENTATION_VERTICAL);
}

/* What is in a scrolled window may reach beyond it, in the way that it scrolls. */
static gboolean
is_clipped (GtkWidget *widget, GtkWidget *front)
{
  if (GTK_IS_LABEL (widget) &&
      pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))))
    return TRUE;
  if (gtk_widget_get_ancestor (widget, BRIDGE_TYPE_RIDDLE_DECK) != NULL)
    return !is_inside (widget, gtk_widget_get_ancestor (widget, BRIDGE_TYPE_RIDDLE_DECK));
  if (gtk_widget_get_ancestor (widget, BRIDGE_TYPE_DECK) != NULL)
    return !spans (get_bounds (front, front), get_bounds (widget, front), GTK_ORIENTATION_VERTICAL);
  if (gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW) != NULL)
    return !spans (get_bounds (front, front), get_bounds (widget, front),
                   GTK_ORIENTATION_HORIZONTAL);
  return !is_inside (widget, front);
}

static void
assert_fits_window (GtkWidget *front, const char *sight)
{
  GdkSurface *window = gtk_native_get_surface (GTK_NATIVE (the_window ()));
  g_autofree char *size =
      g_strdup_printf ("%dx%d", gdk_surface_get_width (window), gdk_surface_get_height (window));

  if (!g_str_equal (size, g_getenv ("SIZE")))
    g_error ("%s: the window has grown to %s", sight, size);
  if (gtk_widget_get_width (front) > gdk_surface_get_width (window) ||
      gtk_widget_get_height (front) > gdk_surface_get_height (window))
    complain ("%s: the dialog is %dx%d", sight, gtk_widget_get_width (front),
              gtk_widget_get_height (front));
}

static void
assert_unclipped (GtkWidget *front, const char *sight)
{
  g_autoptr (GPtrArray) widgets = list_widgets (front);

  assert_fits_window (front, sight);
  for (guint i = 0; i < widgets->len; i++) {
    GtkWidget *widget = widgets->pdata[i];

    if ((GTK_IS_LABEL (widget) || GTK_IS_BUTTON (widget)) && is_clipped (widget, front))
      complain ("%s: “%s” is clipped", sight,
                GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget))
                                      : G_OBJECT_TYPE_NAME (widget));
  }
}

/* A riddle's board scrolls in a low window, and what is out of its view is not covered. */
static gboolean
covers_panes (GtkWidget *cover)
{
  GtkWidget *window = GTK_WIDGET (the_window ());
  const graphene_rect_t board = get_bounds (find_type (window, BRIDGE_TYPE_BOARD), window);
  const graphene_rect_t area = get_bounds (cover, window);
  graphene_rect_t panes =
      get_bounds (gtk_widget_get_parent (find_pane ((BridgeCell){ 0 })), window);

  graphene_rect_intersection (&panes, &board, &panes);
  return graphene_rect_intersection (&area, &panes, NULL);
}

static void
assert_panes_uncovered (const char *sight)
{
  const GType covers[] = { BRIDGE_TYPE_ERROR_BANNER, BRIDGE_TYPE_TOASTS, BRIDGE_TYPE_TIP,
                           BRIDGE_TYPE_COUNTER, BRIDGE_TYPE_FALL_DIALOG };

  for (gsize i = 0; the_game () != NULL && i < G_N_ELEMENTS (covers); i++) {
    GtkWidget *cover = find_type (GTK_WIDGET (the_window ()), covers[i]);

    if (cover != NULL && gtk_widget_get_opacity (cover) > 0 && covers_panes (cover))
      complain ("%s: %s covers a pane", sight, g_type_name (covers[i]));
  }
}

static gboolean
breaks_a_korean_word (GtkLabel *label)
{
  const char *text = gtk_label_get_text (label);

  for (const GSList *line = pango_layout_get_lines_readonly (gtk_label_get_layout (label));
       line != NULL; line = line->next) {
    const char *start = text + ((const PangoLayoutLine *) line->data)->start_index;

    if (start > text && !g_ascii_isspace (start[-1]) &&
        g_unichar_get_script (g_utf8_get_char (start)) == G_UNICODE_SCRIPT_HANGUL)
      return TRUE;
  }
  return FALSE;
}

static void
inspect (GtkWidget *front, const char *sight)
{
  g_autoptr (GPtrArray) widgets = list_widgets (front);

  assert_unclipped (front, sight);
  assert_panes_uncovered (sight);
  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_LABEL (widgets->pdata[i]) && breaks_a_korean_word (widgets->pdata[i]))
      complain ("%s: “%s” wraps within a word", sight, gtk_label_get_text (widgets->pdata[i]));
}

static void
nothing_is_clipped (void)
{
  tour_sights (inspect);
  g_assert_cmpuint (n_complaints, ==, 0);
}

static void
longer_language_fits (void)
{
  g_assert_cmpint (g_utf8_strlen (_ ("Enter the length of the bridge."), -1), ==, 43);
  nothing_is_clipped ();
}

static gboolean
step_is_in_view (guint step)
{
  GtkWidget *board = find_type (GTK_WIDGET (the_window ()), BRIDGE_TYPE_BOARD);

  return is_inside (find_pane ((BridgeCell){ step, BRIDGE_SIDE_UP }), board) &&
         is_inside (find_pane ((BridgeCell){ step, BRIDGE_SIDE_DOWN }), board);
}

static void
assert_next_step_in_view (void)
{
  const guint step = bridge_game_get_position (the_game ());

  wait_for_frame (GTK_WIDGET (the_window ()));
  g_assert_true (step_is_in_view (step));
  g_assert_cmpint (gtk_widget_get_width (find_pane ((BridgeCell){ step, 0 })), >=, LEAST_PANE);
  g_assert_cmpint (gtk_widget_get_height (find_pane ((BridgeCell){ step, 0 })), >=, LEAST_PANE);
}

static void
view_follows_walker (void)
{
  for (guint step = 0; step < BRIDGE_MAX_LENGTH - 1; step++) {
    press_letters ((char[]){ LONG_PATH[step], '\0' });
    wait_for_outcome ();
    assert_next_step_in_view ();
  }
  g_assert_false (step_is_in_view (0));
  resize_window (700, 500);
  assert_next_step_in_view ();
  resize_window (360, 360);
  assert_next_step_in_view ();

  press ("d");
  wait_for_dialog ("fall");
  press ("r");
  assert_next_step_in_view ();
}

static void
whole_bridge_where_it_fits (void)
{
  const int sizes[][3] = { { 360, 360, 3 },   { 1120, 660, 3 },   { 1120, 660, 20 },
                           { 1920, 360, 20 }, { 3840, 2160, 20 }, { 3840, 2160, 3 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    start_bridge (&LONG_PATH[BRIDGE_MAX_LENGTH - sizes[i][2]], BRIDGE_SOURCE_PRACTICE);
    resize_window (sizes[i][0], sizes[i][1]);
    assert_next_step_in_view ();
    g_assert_true (step_is_in_view (sizes[i][2] - 1));
  }
}

static gboolean
is_scrolled_into_view (GtkWidget *widget)
{
  return is_inside (widget, gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW));
}

static void
essentials_need_no_scrolling (void)
{
  press_letters (LONG_PATH);
  wait_for_dialog ("result");
  WAIT_UNTIL (is_scrolled_into_view (find_text (get_front (), "총 시도한 횟수: 1")));
  press ("Control_L+n");
  wait_for_dialog ("new-bridge");
  WAIT_UNTIL (is_scrolled_into_view (find_text (get_front (), "다리의 길이를 입력해주세요.")) &&
              is_scrolled_into_view (get_focus ()));
  press_letters ("ABC");
  press ("Return");
  wait_for_frame (get_front ());
  g_assert_true (shows ("[ERROR]"));
  WAIT_UNTIL (is_scrolled_into_view (get_focus ()));
}

static void
resize_under_a_dialog (void)
{
  GtkWidget *field = find_type (wait_for_dialog ("new-bridge"), GTK_TYPE_ENTRY);

  press_letters ("1");
  resize_window (360, 360);
  watch_for (1500);
  g_assert_true (is_inside (find_text (get_front (), "Start"), get_front ()));
  g_assert_true (gtk_widget_is_ancestor (get_focus (), field));
  g_assert_false (gtk_editable_get_selection_bounds (GTK_EDITABLE (field), NULL, NULL));
  for (guint i = 0; i < 6; i++)
    press ("Tab");
  WAIT_UNTIL (is_scrolled_into_view (get_focus ()) &&
              is_inside (get_focus (), GTK_WIDGET (gtk_widget_get_root (field))));
  g_assert_nonnull (find_text (get_focus (), "A Friend’s Code"));
  gtk_text_grab_focus_without_selecting (
      GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (field))));
  resize_window (900, 700);
  watch_for (1500);
  g_assert_true (gtk_widget_is_ancestor (get_focus (), field));
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (field)), ==, "1");
  press ("Control_L+w");
  resize_window (360, 360);
  wait_for_board ();
}

static void
right_to_left (void)
{
  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  start_bridge (LONG_PATH, BRIDGE_SOURCE_PRACTICE);
  g_assert_cmpint (locate (find_text (get_front (), "Down")).x, <,
                   locate (find_text (get_front (), "Up")).x);
  g_assert_cmpint (locate (find_pane ((BridgeCell){ 0, 0 })).x, <,
                   locate (find_pane ((BridgeCell){ 1, 0 })).x);
  g_assert_cmpint (locate (find_text (get_front (), "1")).x, ==,
                   locate (find_pane ((BridgeCell){ 0, 0 })).x);
  view_follows_walker ();

  wait_for_board ();
  press_letters ("UU");
  wait_for_dialog ("fall");
  press ("q");
  wait_for_dialog ("result");
  g_assert_cmpint (locate (find_text (get_front (), "O")).x, <,
                   locate (find_text (get_front (), "X")).x);
}

static void
language_fits (void)
{
  g_assert_cmpstr (_ ("Enter the length of the bridge."), !=, "Enter the length of the bridge.");
  nothing_is_clipped ();
}

static void
assert_left_of (GtkWidget *left, GtkWidget *right)
{
  g_assert_cmpint (locate (left).x, <, locate (right).x);
}

static void
assert_signs_span_their_steps (void)
{
  GtkWidget *window = GTK_WIDGET (the_window ());
  g_autoptr (GPtrArray) widgets = list_widgets (window);

  g_assert_nonnull (find_type (window, BRIDGE_TYPE_PLATE));
  for (guint i = 0; i < widgets->len; i++) {
    if (!BRIDGE_IS_PLATE (widgets->pdata[i]))
      continue;

    const BridgeSign *sign = bridge_plate_get_sign (widgets->pdata[i]);
    assert_left_of (find_pane ((BridgeCell){ sign->first, 0 }), widgets->pdata[i]);
    assert_left_of (widgets->pdata[i], find_pane ((BridgeCell){ sign->last, 0 }));
  }
}

static GBytes *
picture_marks (void)
{
  return take_pixels (scroll_to (find_type (get_front (), BRIDGE_TYPE_PICTURES)));
}

static void
arabic_is_mirrored (void)
{
  assert_signs_span_their_steps ();
  press ("x");

  GtkWidget *error = find_type (find_type (get_front (), BRIDGE_TYPE_ERROR_BANNER), GTK_TYPE_LABEL);
  g_assert_cmpint (pango_layout_get_direction (gtk_label_get_layout (GTK_LABEL (error)), 0), ==,
                   PANGO_DIRECTION_RTL);
  play (the_game (), "DRUDUQ");
  open_dialog ("result");
  assert_left_of (find_text (get_front (), _ ("Another Riddle")),
                  find_text (get_front (), C_ ("verb", "Share")));
  assert_left_of (find_text (get_front (), "O"), find_text (get_front (), "X"));
  open_details ();

  g_autofree char *code =
      bridge_code_format_number (bridge_get_number (bridge_game_get_bridge (the_game ())));
  GtkWidget *label = scroll_to (find_text (get_front (), code));
  assert_left_of (label, find_text (get_front (), _ ("Bridge code")));
  g_assert_cmpint (gtk_widget_get_direction (label), ==, GTK_TEXT_DIR_LTR);

  g_autoptr (GBytes) marks = picture_marks ();
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);

  g_autoptr (GBytes) unmirrored = picture_marks ();
  g_assert_true (g_bytes_equal (marks, unmirrored));
}

#define SMALL "ANIMATIONS=off SIZE=360x360 "
#define KOREAN "LANG=ko_KR.UTF-8 "
/* GNOME's Large Text is 1.25 times the usual 11 points. */
#define LARGE_TEXT "'FONT=Cantarell 14' "

static void
assert_error_is_in_the_clear (void)
{
  GtkWidget *window = GTK_WIDGET (the_window ());

  wait_for_frame (window);

  const graphene_rect_t error_banner =
      get_bounds (find_type (window, BRIDGE_TYPE_ERROR_BANNER), window);
  GtkWidget *others[] = { find_pane ((BridgeCell){ 0, BRIDGE_SIDE_UP }),
                          find_pane ((BridgeCell){ 0, BRIDGE_SIDE_DOWN }),
                          find_text (window, _ ("Game put aside")) };

  g_assert_cmpfloat (error_banner.size.height, >, 0);
  for (guint i = 0; i < G_N_ELEMENTS (others); i++) {
    const graphene_rect_t other = get_bounds (others[i], window);

    g_assert_false (graphene_rect_intersection (&error_banner, &other, NULL));
  }
}

static void
errors_are_in_the_clear (void)
{
  press_letters ("U");
  start_bridge ("UDD", BRIDGE_SOURCE_PRACTICE);
  press ("x");
  assert_error_is_in_the_clear ();
  click_pane (3, 'U');
  assert_error_is_in_the_clear ();
}

static void
add_languages (void)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "..", "po", NULL);
  g_autofree char *path = g_build_filename (folder, "LINGUAS", NULL);
  g_autofree char *list = NULL;

  g_assert_true (g_file_get_contents (path, &list, NULL, NULL));

  g_auto (GStrv) languages = g_strsplit (g_strstrip (list), "\n", -1);
  for (char **language = languages; *language != NULL; language++) {
    g_autofree char *name = g_strconcat ("/layout/language/", *language, NULL);
    g_autofree char *setup =
        g_strconcat (STEPPED "ANIMATIONS=off SIZE=360x640 " IN_LANGUAGE, *language, NULL);
    g_autofree char *catalogue = g_strdup_printf ("%s/%s.po", folder, *language);

    if (!g_file_test (catalogue, G_FILE_TEST_IS_SYMLINK))
      scene_add (name, setup, language_fits);
  }
}

int
main (int argc, char **argv)
{
  g_autofree char *pseudo =
      g_strdup_printf (SMALL KOREAN "LANGUAGE=xx 'BRIDGE_CROSSING_LOCALEDIR=%s/project'",
                       g_getenv ("G_TEST_BUILDDIR"));

  g_test_init (&argc, &argv, NULL);
  scene_add ("/layout/unclipped/small-pseudo-language", pseudo, longer_language_fits);
  scene_add ("/layout/unclipped/small", SMALL, nothing_is_clipped);
  scene_add ("/layout/unclipped/small-korean", SMALL KOREAN, nothing_is_clipped);
  scene_add ("/layout/unclipped/small-large-text", SMALL LARGE_TEXT, nothing_is_clipped);
  scene_add ("/layout/unclipped/small-korean-large-text", SMALL KOREAN LARGE_TEXT,
             nothing_is_clipped);
  scene_add ("/layout/unclipped/usual", "ANIMATIONS=off SIZE=1120x660", nothing_is_clipped);
  scene_add ("/layout/unclipped/scale-2", "ANIMATIONS=off SIZE=1920x1080 GDK_SCALE=2",
             nothing_is_clipped);
  scene_add_both ("/layout/view-follows-walker", "SIZE=360x360 --bridge " LONG_PATH,
                  view_follows_walker);
  scene_add ("/layout/whole-bridge-where-it-fits", "ANIMATIONS=off --bridge UDD",
             whole_bridge_where_it_fits);
  scene_add ("/layout/right-to-left", "SIZE=360x360 --bridge UDD", right_to_left);
  scene_add ("/layout/arabic-is-mirrored",
             STEPPED "ANIMATIONS=off " IN_LANGUAGE "ar --riddle --bridge UDDUUDUD",
             arabic_is_mirrored);
  scene_add ("/layout/resize-under-a-dialog", "", resize_under_a_dialog);
  scene_add ("/layout/essentials-need-no-scrolling", SMALL KOREAN "--bridge " LONG_PATH,
             essentials_need_no_scrolling);
  scene_add ("/layout/errors-in-the-clear/english", SMALL LARGE_TEXT "--bridge UDD",
             errors_are_in_the_clear);
  scene_add ("/layout/errors-in-the-clear/korean", SMALL KOREAN LARGE_TEXT "--bridge UDD",
             errors_are_in_the_clear);
  add_languages ();
  return g_test_run ();
}
