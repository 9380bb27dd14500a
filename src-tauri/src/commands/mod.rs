//! What the ui can ask for. No command takes a path.

mod app;
mod backup;
mod games;
mod photos;
mod players;

use std::sync::Arc;

use parlor_common::{Date, PhotoId};
use parlor_core::Parlor;
use parlor_core::backup::{EarlierState, Imported};
use parlor_core::failure::Failure;
use parlor_core::games::{GameName, Reply};
use parlor_core::home::Home;
use parlor_core::owner::PlayerId;
use parlor_core::photos::{Batch, PhotoListing};
use parlor_core::players::{Profile, Roster};
use parlor_core::settings::Settings;
use tauri::ipc::{Channel, Invoke};
use tauri::{AppHandle, Manager};

use crate::photos::Opened;
use crate::signals::{Signal, Signals, Task};
use crate::words::DialogWords;
use backup::{Exported, ImportedFile};
use games::Action;

/// Makes each line a Tauri command that runs off the main thread and survives a panic, and a member
/// of the TypeScript type that the ui's calls are checked against.
macro_rules! commands {
    ($($module:ident::$name:ident($($argument:ident: $type:ty),*) -> $reply:ty;)*) => {
        $(
            #[tauri::command]
            async fn $name(handle: AppHandle, $($argument: $type),*) -> Result<$reply, Failure> {
                let work = move || $module::$name(&handle, $($argument),*);
                tauri::async_runtime::spawn_blocking(work).await.map_err(Failure::unexpected)?
            }
        )*

        pub fn handler() -> impl Fn(Invoke) -> bool {
            tauri::generate_handler![listen, $($name),*]
        }

        #[cfg(test)]
        #[derive(ts_rs::TS)]
        #[ts(export, tag = "command", rename_all_fields = "camelCase")]
        #[allow(dead_code, non_camel_case_types)]
        enum Command {
            $($name { $($argument: $type,)* reply: $reply }),*
        }
    };
}

commands! {
    games::peek_game(game: GameName, known: Option<u32>) -> Reply;
    games::open_game(game: GameName, known: Option<u32>) -> Reply;
    games::act(game: GameName, revision: u32, action: Action, known: Option<u32>) -> Reply;
    games::leave_games() -> ();
    games::game_of_code(code: String) -> GameName;
    games::home(date: Option<Date>) -> Home;

    app::settings() -> Settings;
    app::change_settings(settings: Settings) -> ();
    app::word_dialogs(words: DialogWords) -> ();
    app::version() -> String;
    app::log_error(details: String) -> ();
    app::toggle_full_screen() -> ();
    app::copy_text(text: String) -> bool;
    app::tell_orca(text: String, in_dialog: bool) -> ();
    app::cancel(task: Task) -> ();

    players::roster() -> Roster;
    players::suggest_player() -> Profile;
    players::add_player(profile: Profile) -> Roster;
    players::change_player(id: PlayerId, profile: Profile) -> Roster;
    players::switch_player(id: PlayerId) -> Roster;
    players::remove_player(id: PlayerId) -> Roster;
    players::restore_player(id: PlayerId) -> Roster;
    players::delete_player(id: PlayerId) -> Roster;

    backup::export_everything() -> Option<Exported>;
    backup::import_everything() -> Option<ImportedFile>;
    backup::earlier_states() -> Vec<EarlierState>;
    backup::restore_earlier_state(number: u32) -> Option<Imported>;
    backup::delete_earlier_state(number: u32) -> ();

    photos::list_photos() -> Vec<PhotoListing>;
    photos::pick_photos() -> Opened;
    photos::open_dropped_photos() -> Opened;
    photos::add_waiting_photos() -> Batch;
    photos::rename_photo(id: PhotoId, title: String) -> ();
    photos::keep_photo(id: PhotoId, keep: bool) -> ();
    photos::delete_photo(id: PhotoId) -> ();
}

/// Everything that the shell says unasked comes through this one channel.
#[tauri::command]
fn listen(app: AppHandle, channel: Channel<Signal>) {
    app.state::<Signals>().listen(channel);
    let handle = app.clone();
    parlor(&app).folder.notices.listen(move |notice| {
        handle.state::<Signals>().send(Signal::Notice { notice });
    });
}

fn parlor(app: &AppHandle) -> &Parlor {
    app.state::<Arc<Parlor>>().inner()
}
