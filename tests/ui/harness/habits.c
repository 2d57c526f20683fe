/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "habits.h"

BridgeChallenge
the_challenge (void)
{
  return *bridge_round_get_challenge (bridge_session_get_round (the_session ()));
}

void
begin_challenge (BridgeChallenge challenge)
{
  const GDate today = bridge_session_get_today (the_session ());
  g_autoptr (BridgeRound) round = bridge_round_begin (challenge, &today);

  bridge_session_start (the_session (), round);
}

/* As if on that day, so that it counts for the streak. */
void
begin_day (guint days_ago)
{
  GDate day = bridge_session_get_today (the_session ());

  g_date_subtract_days (&day, days_ago);

  g_autoptr (BridgeRound) round = bridge_round_begin (bridge_challenge_of_day (&day), &day);
  bridge_session_start (the_session (), round);
}

void
begin_riddle (const char *path, BridgeGrade grade)
{
  BridgeChallenge challenge =
      bridge_challenge_of_bridge (bridge_from_path (path), BRIDGE_SOURCE_CODE);

  challenge.kind = BRIDGE_KIND_RIDDLE;
  challenge.grade = grade;
  begin_challenge (challenge);
}

void
stumble (void)
{
  fall_in_run (the_game ());
}

void
cross_the_rest (void)
{
  g_autofree char *path = path_of_bridge (bridge_game_get_bridge (the_game ()));

  play (the_game (), path + bridge_game_get_position (the_game ()));
}

GtkWidget *
win_game (void)
{
  cross_the_rest ();
  return open_dialog ("result");
}

GtkWidget *
end_run_after (guint length)
{
  cross_run_up_to (the_session (), MIN (length, BRIDGE_MAX_LENGTH - 1));
  skip_showing (the_game ());
  if (length == BRIDGE_MAX_LENGTH)
    return win_game ();
  stumble ();
  play (the_game (), "Q");
  return open_dialog ("result");
}

GtkWidget *
open_dialog (const char *name)
{
  activate_action (name);
  return wait_for_dialog (name);
}

void
close_dialog (void)
{
  press ("Escape");
  wait_for_board ();
}

static GtkAdjustment *
get_scrolling (GtkWidget *scroller)
{
  return gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
}

GtkWidget *
scroll_to (GtkWidget *widget)
{
  g_assert_nonnull (widget);
  wait_for_frame (widget);

  GtkWidget *view = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  if (view == NULL)
    return widget;

  const graphene_rect_t bounds = get_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (view)));
  gtk_adjustment_clamp_page (get_scrolling (gtk_widget_get_parent (view)), bounds.origin.y,
                             bounds.origin.y + bounds.size.height + 12);
  wait_for_frame (widget);
  return widget;
}

void
seek_and_click (const char *text)
{
  WAIT_UNTIL (find_text (get_front (), text) != NULL);
  click_widget (scroll_to (find_text (get_front (), text)));
}

void
open_details (void)
{
  GtkExpander *details = GTK_EXPANDER (find_type (get_front (), GTK_TYPE_EXPANDER));

  seek_and_click (gtk_expander_get_label (details));
  WAIT_UNTIL (gtk_expander_get_expanded (details));
  wait_for_frame (get_front ());
}

gboolean
needs_scrolling (GtkWidget *dialog)
{
  GtkAdjustment *scrolling = get_scrolling (find_type (dialog, GTK_TYPE_SCROLLED_WINDOW));

  return gtk_adjustment_get_upper (scrolling) > gtk_adjustment_get_page_size (scrolling);
}

void
paste_here (const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (get_front ()), text);
  press ("Control_L+v");
}
