/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "parts/bridge-dialog-content.h"

#include "bridge-compat.h"
#include "bridge-labels.h"
#include "bridge-speech.h"
#include "config.h"
#include "rules/bridge-signal.h"

enum {
  WIDTH = 400,
  PAGED_HEIGHT = 600,
  FIELD_MARGIN = 6,
  TALL_ROOM = 480, /* from here on a dialog keeps clear of the window's edges */
  EDGES = 60,
};

typedef struct {
  GtkWidget *frame;
  AdwHeaderBar *header;
  GtkWidget *scroller;
  GtkWidget *body_bin;
  GtkLabel *message;
  AdwBin *buttons_bin;

  char *title;
  char *gist;
  GtkWidget *first_focus;
  GtkRequisition room;
  gboolean paged;
} BridgeDialogContentPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (BridgeDialogContent, bridge_dialog_content, GTK_TYPE_WIDGET)

enum {
  PROP_TITLE = 1,
  PROP_BODY,
  PROP_BUTTONS,
  PROP_FIRST_FOCUS,
  N_PROPS
};

static guint refused_signal;
static guint request_signal;
static guint recall_signal;
static guint explain_signal;

static BridgeDialogContentPrivate *
get_private (gpointer self)
{
  return bridge_dialog_content_get_instance_private (self);
}

static void
show_message (BridgeDialogContent *self, const char *style)
{
  GtkLabel *message = get_private (self)->message;

  g_object_set (message, "visible", TRUE, "css-classes",
                (const char *[]){ "dialog-message", style, NULL }, NULL);
  bridge_speech_say (gtk_label_get_text (message));
}

void
bridge_dialog_content_show_error (BridgeDialogContent *self, const char *message)
{
  bridge_label_set_error (get_private (self)->message, message);
  show_message (self, "error");
  g_signal_emit (self, refused_signal, 0);
}

void
bridge_dialog_content_say (BridgeDialogContent *self, const char *text)
{
  gtk_label_set_text (get_private (self)->message, text);
  show_message (self, NULL);
}

void
bridge_dialog_content_copy (BridgeDialogContent *self, const char *text, const char *confirmation)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  bridge_dialog_content_say (self, confirmation);
}

void
bridge_dialog_content_request (BridgeDialogContent *self, const BridgeRequest *request)
{
  g_signal_emit (self, request_signal, 0, request);
}

void
bridge_dialog_content_recall (BridgeDialogContent *self, const BridgeFinish *finish)
{
  g_signal_emit (self, recall_signal, 0, finish);
}

void
bridge_dialog_content_explain (BridgeDialogContent *self, const BridgeFinish *finish)
{
  g_signal_emit (self, explain_signal, 0, finish);
}

void
bridge_dialog_content_hide_error (BridgeDialogContent *self)
{
  gtk_widget_set_visible (GTK_WIDGET (get_private (self)->message), FALSE);
}

void
bridge_dialog_content_set_gist (BridgeDialogContent *self, GtkLabel *const *labels)
{
  g_free (get_private (self)->gist);
  get_private (self)->gist = bridge_labels_join (labels);
}

void
bridge_dialog_content_set_paged (BridgeDialogContent *self, gboolean paged)
{
  get_private (self)->paged = paged;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
bridge_dialog_content_add_to_header (BridgeDialogContent *self, GtkWidget *button)
{
  adw_header_bar_pack_start (get_private (self)->header, button);
}

/* The bounds are within the body. */
static gboolean
find_focused_field (BridgeDialogContent *self, graphene_rect_t *bounds)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  GtkWidget *body = get_private (self)->body_bin;

  return GTK_IS_TEXT (focus) && gtk_widget_is_ancestor (focus, body) &&
         gtk_widget_compute_bounds (gtk_widget_get_parent (focus), body, bounds);
}

static gboolean
scroll_to_field (GtkWidget *self, GdkFrameClock *clock, gpointer adjustment)
{
  graphene_rect_t field;

  if (find_focused_field (BRIDGE_DIALOG_CONTENT (self), &field))
    gtk_adjustment_clamp_page (adjustment, field.origin.y,
                               field.origin.y + field.size.height + FIELD_MARGIN);
  return G_SOURCE_REMOVE;
}

/* An error line takes its room from the body, and must not hide the field that it is about. */
static void
keep_focus_in_view (GtkWidget *self, GtkAdjustment *adjustment)
{
  if (gtk_widget_get_mapped (self))
    gtk_widget_add_tick_callback (self, scroll_to_field, adjustment, NULL);
}

static void
take_room (BridgeDialogContent *self, GtkRequisition room)
{
  room.height = MIN (room.height, MAX (TALL_ROOM, room.height - EDGES));
  get_private (self)->room = room;
  bridge_widget_set_class (GTK_WIDGET (self), "low", room.height < TALL_ROOM);
}

GtkWidget *
bridge_dialog_content_into_dialog (BridgeDialogContent *self, GtkWindow *window)
{
  BridgeDialogContentPrivate *priv = get_private (self);

  take_room (self, bridge_measure_room (window));
  GtkWidget *dialog = bridge_compat_dialog_new (GTK_WIDGET (self), priv->title);
  g_object_set_data (G_OBJECT (dialog), "content", self);
  bridge_compat_dialog_set_focus (dialog, priv->first_focus);
  bridge_compat_dialog_describe (dialog, priv->gist);
  return dialog;
}

BridgeDialogContent *
bridge_dialog_content_of_dialog (GtkWidget *dialog)
{
  return g_object_get_data (G_OBJECT (dialog), "content");
}

static int
get_least_height (GtkWidget *widget, int width)
{
  int least_width = 0;
  int height = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, least_width), &height, NULL,
                      NULL, NULL);
  return height;
}

/* A scrolled window does not count the lines that wrapping adds to its child. */
static GtkRequisition
get_wanted_size (const BridgeDialogContentPrivate *priv)
{
  const int width = MIN (WIDTH, priv->room.width);
  const int height = get_least_height (priv->frame, width) -
                     get_least_height (priv->scroller, width) +
                     get_least_height (priv->body_bin, width);

  return (GtkRequisition){ width, MIN (priv->paged ? PAGED_HEIGHT : height, priv->room.height) };
}

/* Signature dictated by GtkWidgetClass.measure. */
static void
bridge_dialog_content_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                               int *minimum, int *natural, int *minimum_baseline,
                               int *natural_baseline)
{
  const BridgeDialogContentPrivate *priv = get_private (widget);
  const GtkRequisition wanted = get_wanted_size (priv);

  /* The body scrolls, so a low dialog need not be wide enough for all of it. */
  gtk_widget_measure (priv->frame, orientation,
                      orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum, NULL, NULL,
                      NULL);
  *natural =
      MAX (*minimum, orientation == GTK_ORIENTATION_HORIZONTAL ? wanted.width : wanted.height);
}

/* Signature dictated by GtkWidgetClass.size_allocate. */
static void
bridge_dialog_content_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (get_private (widget)->frame, width, height, baseline, NULL);
}

static GtkSizeRequestMode
bridge_dialog_content_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
set_title (BridgeDialogContentPrivate *priv, const char *title)
{
  g_free (priv->title);
  priv->title = g_strdup (title);
}

/* Signature dictated by GObjectClass.set_property. */
static void
bridge_dialog_content_set_property (GObject *object, guint id, const GValue *value,
                                    GParamSpec *pspec)
{
  BridgeDialogContentPrivate *priv = get_private (object);

  if (id == PROP_TITLE)
    set_title (priv, g_value_get_string (value));
  else if (id == PROP_BODY)
    adw_bin_set_child (ADW_BIN (priv->body_bin), g_value_get_object (value));
  else if (id == PROP_BUTTONS)
    adw_bin_set_child (priv->buttons_bin, g_value_get_object (value));
  else
    priv->first_focus = g_value_get_object (value);
}

static void
bridge_dialog_content_dispose (GObject *object)
{
  /* GTK 4.8's gtk_widget_dispose_template () fails on a class that has subclasses. */
  g_clear_pointer (&get_private (object)->frame, gtk_widget_unparent);
  g_clear_pointer (&get_private (object)->title, g_free);
  g_clear_pointer (&get_private (object)->gist, g_free);
  G_OBJECT_CLASS (bridge_dialog_content_parent_class)->dispose (object);
}

static void
install_properties (GObjectClass *object_class)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  static GParamSpec *props[N_PROPS];

  props[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags);
  props[PROP_BODY] = g_param_spec_object ("body", NULL, NULL, GTK_TYPE_WIDGET, flags);
  props[PROP_BUTTONS] = g_param_spec_object ("buttons", NULL, NULL, GTK_TYPE_WIDGET, flags);
  props[PROP_FIRST_FOCUS] = g_param_spec_object ("first-focus", NULL, NULL, GTK_TYPE_WIDGET, flags);
  object_class->set_property = bridge_dialog_content_set_property;
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
bind_template (GtkWidgetClass *widget_class)
{
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH
                                               "/ui/dialogs/parts/bridge-dialog-content.ui");
  gtk_widget_class_bind_template_child_private (widget_class, BridgeDialogContent, frame);
  gtk_widget_class_bind_template_child_private (widget_class, BridgeDialogContent, header);
  gtk_widget_class_bind_template_child_private (widget_class, BridgeDialogContent, scroller);
  gtk_widget_class_bind_template_child_private (widget_class, BridgeDialogContent, body_bin);
  gtk_widget_class_bind_template_child_private (widget_class, BridgeDialogContent, message);
  gtk_widget_class_bind_template_child_private (widget_class, BridgeDialogContent, buttons_bin);
  gtk_widget_class_bind_template_callback (widget_class, keep_focus_in_view);
}

static void
install_signals (void)
{
  refused_signal = bridge_signal_new ("refused", BRIDGE_TYPE_DIALOG_CONTENT, G_TYPE_NONE);
  request_signal = bridge_signal_new ("request", BRIDGE_TYPE_DIALOG_CONTENT, G_TYPE_POINTER);
  recall_signal = bridge_signal_new ("recall", BRIDGE_TYPE_DIALOG_CONTENT, G_TYPE_POINTER);
  explain_signal = bridge_signal_new ("explain", BRIDGE_TYPE_DIALOG_CONTENT, G_TYPE_POINTER);
}

static void
bridge_dialog_content_class_init (BridgeDialogContentClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = bridge_dialog_content_dispose;
  widget_class->get_request_mode = bridge_dialog_content_get_request_mode;
  widget_class->measure = bridge_dialog_content_measure;
  widget_class->size_allocate = bridge_dialog_content_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GENERIC);
  install_properties (G_OBJECT_CLASS (klass));
  bind_template (widget_class);
  install_signals ();
}

static void
bridge_dialog_content_init (BridgeDialogContent *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
