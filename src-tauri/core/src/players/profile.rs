//! How a player is known.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::owner::PlayerId;
use crate::text::one_line;

const LONGEST_NAME: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "players/")]
pub enum Emblem {
    Cat,
    Dog,
    Rabbit,
    Bird,
    Fish,
    Turtle,
    Rocket,
    Flower,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "players/")]
pub enum Colour {
    Blue,
    Orange,
    Green,
    Pink,
    Purple,
    Teal,
    Red,
    Yellow,
}

/// What players are given, in turn, until they choose.
const LOOKS: [(Emblem, Colour); 8] = [
    (Emblem::Cat, Colour::Blue),
    (Emblem::Dog, Colour::Orange),
    (Emblem::Rabbit, Colour::Green),
    (Emblem::Bird, Colour::Pink),
    (Emblem::Fish, Colour::Purple),
    (Emblem::Turtle, Colour::Teal),
    (Emblem::Rocket, Colour::Red),
    (Emblem::Flower, Colour::Yellow),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "players/")]
pub struct Profile {
    /// It is only ever shown, as text. The ui has words for a player with none.
    pub name: Option<String>,
    pub emblem: Emblem,
    pub colour: Colour,
    /// Whether games with bets are offered.
    pub betting: bool,
}

impl Profile {
    pub fn usual(player: PlayerId) -> Self {
        let (emblem, colour) = LOOKS[player.0.wrapping_sub(1) as usize % LOOKS.len()];
        Self { name: None, emblem, colour, betting: true }
    }

    pub(super) fn tidied(self) -> Self {
        Self { name: self.name.and_then(|name| one_line(&name, LONGEST_NAME)), ..self }
    }
}
