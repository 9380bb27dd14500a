//! Two players: their names, and their wins against each other.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Side, Sides};

const LONGEST_NAME: usize = 16;

/// As typed, with its spacing tidied. The ui has a word for one that is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(from = "String")]
#[ts(export, export_to = "war/")]
pub struct Name(String);

impl From<String> for Name {
    fn from(typed: String) -> Self {
        let words = typed.split(|c: char| c.is_whitespace() || c.is_control());
        let tidy = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
        Self(String::from_iter(tidy.chars().take(LONGEST_NAME)).trim_end().to_owned())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "war/")]
pub struct Rivalry {
    pub names: Sides<Name>,
    pub wins: Sides<u32>,
}

impl Rivalry {
    /// The wins by the sides that these players now have, if they are the same two.
    fn wins_of(&self, names: &Sides<Name>) -> Option<Sides<u32>> {
        let [kept, asked] = [&self.names, names].map(|it| it.map(|name| name.0.to_lowercase()));
        if kept == asked {
            return Some(self.wins);
        }
        (kept.swapped() == asked).then(|| self.wins.swapped())
    }
}

/// The pair that played last comes first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "war/")]
pub struct HeadToHead(Vec<Rivalry>);

impl HeadToHead {
    pub fn between(&self, names: &Sides<Name>) -> Rivalry {
        let wins = self.0.iter().find_map(|rivalry| rivalry.wins_of(names));
        Rivalry { names: names.clone(), wins: wins.unwrap_or_default() }
    }

    pub(crate) fn count(&mut self, names: &Sides<Name>, winner: Side) {
        let mut rivalry = self.between(names);
        rivalry.wins[winner] = rivalry.wins[winner].saturating_add(1);
        self.0.retain(|kept| kept.wins_of(names).is_none());
        self.0.insert(0, rivalry);
    }
}
