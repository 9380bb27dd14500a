// Stands in for a file manager: a small window from which the files or URIs in its arguments
// can be dragged.
#include <gtk/gtk.h>

static void give(GtkWidget *widget, GdkDragContext *context, GtkSelectionData *selection,
                 guint info, guint time, gpointer paths) {
  gchar **uris = g_strdupv(paths);
  for (gchar **uri = uris; *uri; uri++) *uri = g_file_get_uri(g_file_new_for_commandline_arg(*uri));
  gtk_selection_data_set_uris(selection, uris);
}

int main(int argc, char **argv) {
  gtk_init(&argc, &argv);
  GtkWidget *window = gtk_window_new(GTK_WINDOW_TOPLEVEL);
  GtkWidget *button = gtk_button_new_with_label("Drag me");
  gtk_window_set_title(GTK_WINDOW(window), "Drag source");
  gtk_container_add(GTK_CONTAINER(window), button);
  gtk_drag_source_set(button, GDK_BUTTON1_MASK, NULL, 0, GDK_ACTION_COPY);
  gtk_drag_source_add_uri_targets(button);
  g_signal_connect(button, "drag-data-get", G_CALLBACK(give), argv + 1);
  gtk_widget_show_all(window);
  gtk_main();
}
