//! Playing. Wherever there is a `known`, it is the serial of the view that the ui holds.

use parlor_common::Date;
use parlor_core::failure::Failure;
use parlor_core::games::{GameName, Reply};
use parlor_core::home::Home;
use serde::Deserialize;
use tauri::AppHandle;
use ts_rs::TS;

use super::parlor;

/// Of whichever game it is sent to.
#[derive(Deserialize, TS)]
#[ts(rename = "AnyAction", type = "unknown")]
pub struct Action(serde_json::Value);

pub fn peek_game(app: &AppHandle, game: GameName, known: Option<u32>) -> Result<Reply, Failure> {
    parlor(app).player().games.named(game).peek(known)
}

pub fn open_game(app: &AppHandle, game: GameName, known: Option<u32>) -> Result<Reply, Failure> {
    parlor(app).player().games.named(game).open(known)
}

pub fn act(
    app: &AppHandle,
    game: GameName,
    revision: u32,
    Action(action): Action,
    known: Option<u32>,
) -> Result<Reply, Failure> {
    parlor(app).act(game, revision, action, known)
}

pub fn leave_games(app: &AppHandle) -> Result<(), Failure> {
    parlor(app).leave_games();
    Ok(())
}

pub fn game_of_code(app: &AppHandle, code: String) -> Result<GameName, Failure> {
    Ok(parlor(app).player().games.of_code(&code)?)
}

pub fn home(app: &AppHandle, date: Option<Date>) -> Result<Home, Failure> {
    Home::of(parlor(app), date)
}
