//! What the ui can ask for. No command takes a path.

use std::sync::Arc;

use serde_json::Value;
use tauri::State;
use tauri::ipc::Channel;

use crate::failure::{Failure, in_background};
use crate::home::Home;
use crate::parlor::Parlor;
use crate::settings::Settings;
use crate::world;

pub type Shared<'a> = State<'a, Arc<Parlor>>;

/// Runs a command's work off the main thread.
pub async fn with<T: Send + 'static>(
    parlor: Shared<'_>,
    work: impl FnOnce(&Arc<Parlor>) -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    let parlor = Arc::clone(&parlor);
    in_background(move || work(&parlor)).await
}

#[tauri::command]
pub async fn peek_game(parlor: Shared<'_>, game: String) -> Result<Value, Failure> {
    with(parlor, move |parlor| parlor.games.named(&game)?.peek()).await
}

#[tauri::command]
pub async fn open_game(parlor: Shared<'_>, game: String) -> Result<Value, Failure> {
    with(parlor, move |parlor| parlor.games.named(&game)?.open()).await
}

#[tauri::command]
pub async fn act(
    parlor: Shared<'_>,
    game: String,
    revision: u32,
    action: Value,
) -> Result<Value, Failure> {
    with(parlor, move |parlor| parlor.games.named(&game)?.act(revision, action)).await
}

#[tauri::command]
pub async fn leave_games(parlor: Shared<'_>) -> Result<(), Failure> {
    with(parlor, |parlor| {
        parlor.leave_games();
        Ok(())
    })
    .await
}

#[tauri::command]
pub fn game_of_code(parlor: Shared<'_>, code: &str) -> Result<&'static str, Failure> {
    Ok(parlor.games.of_code(code).map_err(Failure::refused)?.name())
}

#[tauri::command]
pub async fn home(parlor: Shared<'_>) -> Result<Home, Failure> {
    with(parlor, |parlor| {
        let summaries = parlor.games.iter().map(|game| (game.name(), game.summary()));
        Ok(Home::new(summaries, &world::context()))
    })
    .await
}

#[tauri::command]
pub fn settings(parlor: Shared<'_>) -> Settings {
    parlor.settings.get()
}

#[tauri::command]
pub fn change_settings(parlor: Shared<'_>, settings: Settings) -> Result<(), Failure> {
    parlor.settings.set(settings).map_err(Failure::unexpected)
}

#[tauri::command]
pub fn listen_to_notices(parlor: Shared<'_>, channel: Channel<String>) {
    parlor.folder.notices().listen(move |notice| {
        if let Err(error) = channel.send(notice) {
            log::warn!("a notice did not reach the ui: {error}");
        }
    });
}

#[tauri::command]
pub fn version() -> &'static str {
    env!("CARGO_PKG_VERSION")
}

#[tauri::command]
pub fn log_error(details: &str) {
    log::error!(target: "ui", "{details}");
}
