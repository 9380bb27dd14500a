//! Best results, every solve, and the last games won.

mod average;
mod solves;

use parlor_common::{Invalid, Millis, Origin, Timestamp, Validate, ensure};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Level, Solution};
pub use average::{Time, average};
pub use solves::{Average, SolveRow, Statistics};
pub(crate) use solves::{Solve, Solves, pace};

const HISTORY_LENGTH: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "sliding/")]
pub struct Par {
    pub moves: u32,
    /// Whether it is proved that no solution is shorter.
    pub optimal: bool,
}

impl From<&Solution> for Par {
    fn from(solution: &Solution) -> Self {
        Self { moves: solution.moves.len() as u32, optimal: solution.optimal }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "sliding/")]
pub struct Win {
    pub at: Timestamp,
    pub level: Level,
    pub origin: Origin,
    pub moves: u32,
    pub time: Millis,
    /// The largest boards have none.
    pub par: Option<Par>,
    pub hints: u8,
    #[serde(default)]
    pub coached: bool,
}

/// The fewest moves and the shortest time, which need not come from one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "sliding/")]
pub struct Best {
    pub moves: u32,
    pub time: Millis,
}

/// Which records a win has set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "sliding/")]
pub struct Beaten {
    pub moves: bool,
    pub time: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Records {
    pub levels: Vec<Solves>,
    /// Newest first.
    pub history: Vec<Win>,
}

impl Records {
    pub fn of(&self, level: Level) -> Option<&Solves> {
        self.levels.iter().find(|solves| solves.level == level)
    }

    pub fn of_mut(&mut self, level: Level) -> &mut Solves {
        let place = self.levels.iter().take_while(|solves| solves.level != level).count();
        if place == self.levels.len() {
            self.levels.push(Solves::new(level));
        }
        &mut self.levels[place]
    }

    pub fn statistics(&self, level: Level) -> Statistics {
        self.of(level).unwrap_or(&Solves::new(level)).statistics()
    }

    pub fn session(&self, level: Level) -> Statistics {
        self.of(level).unwrap_or(&Solves::new(level)).session()
    }

    pub fn add_to_history(&mut self, win: Win) {
        self.history.insert(0, win);
        self.history.truncate(HISTORY_LENGTH);
    }

    pub fn clear_bests(&mut self) {
        self.levels.iter_mut().for_each(|solves| solves.restart_records(None));
    }

    pub fn clear_history(&mut self) {
        self.history.clear();
        self.levels.iter_mut().for_each(Solves::clear);
    }

    pub fn start_session(&mut self) {
        self.levels.iter_mut().for_each(Solves::start_session);
    }
}

impl Validate for Records {
    fn validate(&self) -> Result<(), Invalid> {
        for (place, solves) in self.levels.iter().enumerate() {
            let repeated = self.levels[..place].iter().any(|it| it.level == solves.level);
            ensure(!repeated, "a level has two sets of records")?;
            solves.validate()?;
        }
        let possible = |win: &Win| win.moves > 0 && win.par.is_none_or(|par| par.moves > 0);
        ensure(self.history.iter().all(possible), "a game in the history is impossible")
    }
}
