//! What the home screen shows: the games under way, one date's dailies and the streak.

use std::collections::BTreeMap;

use parlor_common::{Date, streak};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::Parlor;
use crate::failure::Failure;
use crate::games::GameName;

#[derive(Debug, Serialize, TS)]
#[ts(export)]
pub struct Home {
    pub today: Date,
    pub streak: u32,
    /// Each is a `Standing`, of that game's own label and score.
    #[ts(type = "unknown")]
    pub games: BTreeMap<GameName, Value>,
}

impl Home {
    /// The dailies are today's, unless a date is given.
    pub fn of(parlor: &Parlor, date: Option<Date>) -> Result<Self, Failure> {
        let context = parlor.world.context();
        let today = context.today();
        let mut games = BTreeMap::new();
        // Finishing any one daily keeps the streak.
        let mut finished = BTreeMap::new();
        for game in parlor.player().games.iter() {
            games.insert(game.name(), game.standing(date.unwrap_or(today))?);
            finished.extend(game.streak_dates());
        }
        Ok(Self { today, streak: streak(&finished, &context), games })
    }
}
