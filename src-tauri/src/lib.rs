//! Parlor's shell: it gives `parlor-core` a window, the store plugin and the native pickers.

mod commands;
mod lifecycle;
#[cfg(all(desktop, debug_assertions))]
mod live_ui;
mod logging;
mod photos;
mod picker;
mod platform;
mod signals;
mod store;
mod window;
mod words;

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let builder = platform::prepare(tauri::Builder::default);
    #[cfg(desktop)]
    let builder = builder
        .plugin(tauri_plugin_single_instance::init(|app, _, _| window::bring_forward(app)))
        .plugin(window::remember_size());
    #[cfg(mobile)]
    let builder = builder.plugin(picker::plugin());
    let context = tauri::generate_context!();
    #[cfg(all(desktop, debug_assertions))]
    let context = live_ui::instead_of_embedded(context);
    let app = builder
        .plugin(lifecycle::flush_on_exit())
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(photos::plugin())
        .setup(lifecycle::start)
        .invoke_handler(commands::handler())
        .build(context);
    match app {
        Ok(app) => app.run(lifecycle::flush_on_suspend),
        Err(error) => {
            eprintln!("Parlor could not start: {error}");
            std::process::exit(1);
        }
    }
}
