//! A player's options that hold for the whole app. Each game keeps its own.

use parlor_common::{Invalid, Saved, Validate, ensure};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub const FILE: &str = "settings";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub enum Motion {
    System,
    Full,
    Reduced,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct Settings {
    /// From 0 to 100.
    pub volume: u8,
    pub muted: bool,
    pub theme: Theme,
    pub motion: Motion,
    /// The name of a folder of catalogues. Without one that the ui has, it follows the system.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub language: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            volume: 70,
            muted: false,
            theme: Theme::System,
            motion: Motion::System,
            language: None,
        }
    }
}

impl Validate for Settings {
    fn validate(&self) -> Result<(), Invalid> {
        ensure(self.volume <= 100, "the volume is over 100")
    }
}

impl Saved for Settings {
    const FORMAT: u32 = 1;
}
