//! How the player likes the puzzle to look and handle.

use parlor_common::Picture;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub struct Options {
    /// Missing for the colourful gradient.
    pub picture: Option<Picture>,
    pub image_mode: bool,
    pub numbers_on_pictures: bool,
    /// One click pushes every tile between the clicked one and the gap.
    pub push_lines: bool,
    pub hide_counters: bool,
}

/// An option that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub enum Switch {
    ImageMode,
    NumbersOnPictures,
    PushLines,
    HideCounters,
}

impl Options {
    pub(crate) fn set(&mut self, switch: Switch, on: bool) {
        match switch {
            Switch::ImageMode => self.image_mode = on,
            Switch::NumbersOnPictures => self.numbers_on_pictures = on,
            Switch::PushLines => self.push_lines = on,
            Switch::HideCounters => self.hide_counters = on,
        }
    }
}
