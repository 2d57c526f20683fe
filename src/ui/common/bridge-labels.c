/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bridge-labels.h"

#include "rules/bridge-error.h"

/* Not \p{Hangul}, which in PCRE2 takes in the punctuation of Chinese and Japanese. */
#define KOREAN_WORD "\\S*[가-힣]\\S*"
#define RIGHT_TO_LEFT_MARK "\xe2\x80\x8f"

void
bridge_bin_fill (AdwBin *bin, GtkWidget *child)
{
  g_object_set (bin, "child", child, "visible", child != NULL, NULL);
}

GtkWidget *
bridge_label_new (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

gboolean
bridge_has_text (GtkWidget *owner, const char *text)
{
  return text != NULL && *text != '\0';
}

void
bridge_label_take_text (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  g_free (text);
}

/* The Latin "[ERROR]" would set a whole Arabic paragraph from left to right. */
void
bridge_label_set_error (GtkLabel *label, const char *message)
{
  const gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (label)) == GTK_TEXT_DIR_RTL;
  g_autofree char *text = bridge_error_format (message);

  bridge_label_take_text (label, g_strconcat (mirrored ? RIGHT_TO_LEFT_MARK : "", text, NULL));
}

char *
bridge_labels_join (GtkLabel *const *labels)
{
  GString *text = g_string_new (NULL);

  for (; *labels != NULL; labels++)
    if (gtk_widget_get_visible (GTK_WIDGET (*labels)))
      g_string_append_printf (text, "%s\n", gtk_label_get_text (*labels));
  return g_strstrip (g_string_free (text, FALSE));
}

static PangoAttribute *
forbid_breaks (const GMatchInfo *word)
{
  PangoAttribute *attribute = pango_attr_allow_breaks_new (FALSE);
  int start = 0;
  int end = 0;

  g_match_info_fetch_pos (word, 0, &start, &end);
  attribute->start_index = start;
  attribute->end_index = end;
  return attribute;
}

/* Other scripts are left alone: Chinese and Japanese have no spaces to break at. */
static void
mark_korean_words (GtkLabel *label, GParamSpec *pspec, GRegex *korean_word)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_autoptr (GMatchInfo) word = NULL;
  const gboolean found = g_regex_match (korean_word, gtk_label_get_text (label), 0, &word);

  for (; g_match_info_matches (word); g_match_info_next (word, NULL))
    pango_attr_list_insert (attributes, forbid_breaks (word));
  if (found || gtk_label_get_attributes (label) != NULL)
    gtk_label_set_attributes (label, found ? attributes : NULL);
}

/* Signature dictated by GSignalEmissionHook. */
static gboolean
on_any_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer regex)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (!GTK_IS_LABEL (widget) || !gtk_label_get_wrap (GTK_LABEL (widget)))
    return TRUE;
  g_signal_handlers_disconnect_by_func (widget, mark_korean_words, regex);
  g_signal_connect (widget, "notify::label", G_CALLBACK (mark_korean_words), regex);
  mark_korean_words (GTK_LABEL (widget), NULL, regex);
  return TRUE;
}

/* A hook reaches the labels inside libadwaita's rows and dialogs too. */
void
bridge_labels_keep_words_whole (void)
{
  GTypeClass *widget_class = g_type_class_ref (GTK_TYPE_WIDGET); /* which makes its signals */

  g_signal_add_emission_hook (g_signal_lookup ("realize", GTK_TYPE_WIDGET), 0, on_any_realize,
                              g_regex_new (KOREAN_WORD, 0, 0, NULL),
                              (GDestroyNotify) g_regex_unref);
  g_type_class_unref (widget_class);
}
