//! How the player likes the puzzle to look and handle.

use parlor_common::Picture;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Level, Mode, Shape};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub struct Options {
    /// Missing for the colourful gradient.
    pub picture: Option<Picture>,
    pub image_mode: bool,
    pub numbers_on_pictures: bool,
    /// Numbers come on by themselves when a picture's tiles look alike.
    pub numbers_when_alike: bool,
    /// One click pushes every tile between the clicked one and the gap.
    pub push_lines: bool,
    pub hide_counters: bool,
    pub mark_home: bool,
    pub fully_random: bool,
    pub large_board: bool,
    pub colours: Colours,
    pub speed: bool,
    /// What speed-solving found the large board and the colours at, to put them back afterwards.
    before_speed: (bool, Colours),
}

impl Default for Options {
    fn default() -> Self {
        Self {
            picture: None,
            image_mode: false,
            numbers_on_pictures: false,
            numbers_when_alike: true,
            push_lines: false,
            hide_counters: false,
            mark_home: false,
            fully_random: false,
            large_board: false,
            colours: Colours::Plain,
            speed: false,
            before_speed: (false, Colours::Plain),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub enum Colours {
    Plain,
    Rows,
    /// Each row with its column.
    Fringe,
}

/// An option that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub enum Switch {
    ImageMode,
    NumbersOnPictures,
    NumbersWhenAlike,
    PushLines,
    HideCounters,
    MarkHome,
    FullyRandom,
    LargeBoard,
    Speed,
}

impl Options {
    pub(crate) fn set(&mut self, switch: Switch, on: bool) {
        match switch {
            Switch::ImageMode => self.image_mode = on,
            Switch::NumbersOnPictures => self.numbers_on_pictures = on,
            Switch::NumbersWhenAlike => self.numbers_when_alike = on,
            Switch::PushLines => self.push_lines = on,
            Switch::HideCounters => self.hide_counters = on,
            Switch::MarkHome => self.mark_home = on,
            Switch::FullyRandom => self.fully_random = on,
            Switch::LargeBoard => self.large_board = on,
            Switch::Speed => self.set_speed(on),
        }
    }

    fn set_speed(&mut self, on: bool) {
        match (std::mem::replace(&mut self.speed, on), on) {
            (false, true) => {
                self.before_speed = (self.large_board, self.colours);
                self.large_board = true;
                if self.colours == Colours::Plain {
                    self.colours = Colours::Fringe;
                }
            }
            (true, false) => (self.large_board, self.colours) = self.before_speed,
            _ => {}
        }
    }

    /// How the named shapes are shuffled, when it is not against the clock.
    pub(crate) fn mode(&self) -> Mode {
        if self.fully_random || self.speed { Mode::Random } else { Mode::Classic }
    }

    /// The level that a new board has, for a player who is in this mode.
    pub(crate) fn level(&self, shape: Shape, mode: Mode) -> Level {
        let keeps_clock = mode == Mode::TimeAttack && !self.speed;
        Level::nearest(shape, if keeps_clock { mode } else { self.mode() })
    }
}
