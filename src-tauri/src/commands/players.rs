//! Who shares this device. Each change gives the list as it then is.

use parlor_core::failure::Failure;
use parlor_core::owner::PlayerId;
use parlor_core::players::{Profile, Roster};
use tauri::AppHandle;

use super::parlor;

pub fn roster(app: &AppHandle) -> Result<Roster, Failure> {
    Ok(parlor(app).players.roster())
}

pub fn suggest_player(app: &AppHandle) -> Result<Profile, Failure> {
    Ok(parlor(app).suggest_player())
}

pub fn add_player(app: &AppHandle, profile: Profile) -> Result<Roster, Failure> {
    parlor(app).add_player(profile)
}

pub fn change_player(app: &AppHandle, id: PlayerId, profile: Profile) -> Result<Roster, Failure> {
    parlor(app).change_player(id, profile)
}

pub fn switch_player(app: &AppHandle, id: PlayerId) -> Result<Roster, Failure> {
    parlor(app).switch_player(id)
}

pub fn remove_player(app: &AppHandle, id: PlayerId) -> Result<Roster, Failure> {
    parlor(app).remove_player(id)
}

pub fn restore_player(app: &AppHandle, id: PlayerId) -> Result<Roster, Failure> {
    parlor(app).restore_player(id)
}

pub fn delete_player(app: &AppHandle, id: PlayerId) -> Result<Roster, Failure> {
    parlor(app).delete_player(id)
}
