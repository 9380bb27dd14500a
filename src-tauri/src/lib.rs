//! Parlor's shell: it puts the games in a window, saves them, and opens the player's photos.

pub mod backup;
mod commands;
pub mod failure;
pub mod games;
mod home;
mod lifecycle;
#[cfg(all(desktop, debug_assertions))]
mod live_ui;
mod logging;
mod notices;
pub mod parlor;
pub mod photos;
pub mod saves;
pub mod settings;
mod window;
mod world;

#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let builder = tauri::Builder::default();
    #[cfg(desktop)]
    let builder = builder
        .plugin(tauri_plugin_single_instance::init(|app, _, _| window::bring_forward(app)))
        .plugin(window::remember_size());
    let context = tauri::generate_context!();
    #[cfg(all(desktop, debug_assertions))]
    let context = live_ui::instead_of_embedded(context);
    let outcome = builder
        .plugin(lifecycle::flush_on_exit())
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(photos::plugin())
        .setup(lifecycle::start)
        .invoke_handler(tauri::generate_handler![
            commands::peek_game,
            commands::open_game,
            commands::act,
            commands::leave_games,
            commands::game_of_code,
            commands::home,
            commands::settings,
            commands::change_settings,
            commands::listen_to_notices,
            commands::version,
            commands::log_error,
            backup::commands::export_everything,
            backup::commands::import_everything,
            backup::commands::undo_import,
            photos::commands::list_photos,
            photos::commands::pick_photo,
            photos::commands::open_dropped_photo,
            photos::commands::cancel_photo,
            photos::commands::listen_to_drags,
            photos::commands::keep_photo,
            photos::commands::note_difficulty,
            photos::commands::delete_photo,
        ])
        .run(context);
    if let Err(error) = outcome {
        eprintln!("Parlor could not start: {error}");
        std::process::exit(1);
    }
}
