//! The trays that a player sorts pieces into.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// In characters. A longer name is cut short.
const LONGEST_NAME: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct TrayId(pub u16);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct Tray {
    pub id: TrayId,
    /// What sorting puts into it, if sorting made it.
    pub sort: Option<Sort>,
    /// The player's own.
    pub name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub enum Sort {
    Edges,
    Red,
    Orange,
    Brown,
    Yellow,
    Green,
    Turquoise,
    Blue,
    Purple,
    Pink,
    Grey,
    /// White, cream and the like, which have hardly any hue.
    Pale,
    /// The colours that have too few pieces for a tray each.
    Others,
}

impl Tray {
    /// A blank name gives the tray back the one that it began with.
    pub(crate) fn rename(&mut self, typed: &str) {
        let name = Vec::from_iter(typed.split_whitespace()).join(" ");
        self.name = (!name.is_empty()).then(|| name.chars().take(LONGEST_NAME).collect());
    }
}
