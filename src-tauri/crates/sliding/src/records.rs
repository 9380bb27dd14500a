//! Best results, recent times and the last games won.

use parlor_common::{Invalid, Millis, Origin, Timestamp, Validate, ensure};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Level, Solution};

const HISTORY_LENGTH: usize = 10;
const TIMES_AVERAGED: usize = 5;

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
    pub par: Par,
    pub hints: u8,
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

/// What is kept for one level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct LevelRecords {
    level: Level,
    best: Option<Best>,
    /// Newest first.
    times: Vec<Millis>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Records {
    standings: Vec<LevelRecords>,
    /// Newest first.
    history: Vec<Win>,
}

impl Records {
    pub fn history(&self) -> &[Win] {
        &self.history
    }

    pub fn best(&self, level: Level) -> Option<Best> {
        self.standing(level)?.best
    }

    /// The mean of the last five times, without the best and the worst.
    pub fn average(&self, level: Level) -> Option<Millis> {
        let mut times = *self.standing(level)?.times.first_chunk::<TIMES_AVERAGED>()?;
        times.sort_unstable();
        let [_, middle @ .., _] = times;
        let total: u64 = middle.iter().map(|time| u64::from(time.0)).sum();
        Some(Millis((total / middle.len() as u64) as u32))
    }

    pub fn note(&mut self, win: Win) -> Beaten {
        push_newest(&mut self.history, win, HISTORY_LENGTH);
        if !win.origin.sets_records() {
            return Beaten::default();
        }
        let standing = self.standing_mut(win.level);
        push_newest(&mut standing.times, win.time, TIMES_AVERAGED);
        let beaten = Beaten {
            moves: standing.best.is_none_or(|best| win.moves < best.moves),
            time: standing.best.is_none_or(|best| win.time < best.time),
        };
        let best = standing.best.get_or_insert(Best { moves: win.moves, time: win.time });
        *best = Best { moves: best.moves.min(win.moves), time: best.time.min(win.time) };
        beaten
    }

    pub fn clear_bests(&mut self) {
        self.standings.iter_mut().for_each(|standing| standing.best = None);
    }

    pub fn clear_history(&mut self) {
        self.history.clear();
        self.standings.iter_mut().for_each(|standing| standing.times.clear());
    }

    fn standing(&self, level: Level) -> Option<&LevelRecords> {
        self.standings.iter().find(|standing| standing.level == level)
    }

    fn standing_mut(&mut self, level: Level) -> &mut LevelRecords {
        let place = self.standings.iter().take_while(|standing| standing.level != level).count();
        if place == self.standings.len() {
            self.standings.push(LevelRecords { level, best: None, times: Vec::new() });
        }
        &mut self.standings[place]
    }
}

fn push_newest<T>(list: &mut Vec<T>, item: T, most: usize) {
    list.insert(0, item);
    list.truncate(most);
}

impl Validate for Records {
    fn validate(&self) -> Result<(), Invalid> {
        for (place, standing) in self.standings.iter().enumerate() {
            let repeated = self.standings[..place].iter().any(|it| it.level == standing.level);
            ensure(!repeated, "a level has two sets of records")?;
            ensure(standing.best.is_none_or(|best| best.moves > 0), "a record has no moves")?;
        }
        let possible = |win: &Win| win.moves > 0 && win.par.moves > 0;
        ensure(self.history.iter().all(possible), "a game in the history is impossible")
    }
}
