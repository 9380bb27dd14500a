//! Every solve of one level, and the bests and averages that come of them.

use parlor_common::{Invalid, Millis, Timestamp, Validate, ensure};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::average::{AVERAGED, Time, average, latest, mean};
use super::{Beaten, Best};
use crate::{Board, Level, Tile, notation};

/// So many of the latest solves keep their moves, as do those that hold a record.
const REPLAYS_KEPT: usize = 500;
/// The most of a session's solves that stand beside the board.
const SESSION_ROWS: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Solve {
    /// Rises from solve to solve, and is never used again.
    pub id: u32,
    /// The first release kept some times with no date and no count of moves.
    pub at: Option<Timestamp>,
    pub time: Time,
    pub moves: Option<u32>,
    /// The board and the moves, in the notation.
    pub replay: Option<String>,
}

impl Solve {
    fn result(&self) -> Option<Best> {
        Some(Best { moves: self.moves?, time: self.time.millis()? })
    }

    pub fn played(&self) -> Option<(Board, Vec<Tile>)> {
        let (board, moves) = notation::split(self.replay.as_ref()?);
        let board = board.parse().ok()?;
        Some((board, notation::read_moves(&board, moves).ok()?))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Solves {
    pub level: Level,
    /// Oldest first.
    list: Vec<Solve>,
    next_id: u32,
    /// The best of solves that are not listed, or that came before `records_from`.
    earlier_best: Option<Best>,
    /// The first id since the records were cleared.
    records_from: u32,
    session_from: u32,
}

/// A solve in a list.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub struct SolveRow {
    pub id: u32,
    /// Counts from 1.
    pub number: usize,
    pub at: Option<Timestamp>,
    pub time: Time,
    pub moves: Option<u32>,
    pub moves_a_second: Option<f32>,
    /// Of this solve and those before it.
    pub average_of_five: Option<Time>,
    pub average_of_twelve: Option<Time>,
    pub can_review: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export, export_to = "sliding/")]
pub struct Average {
    /// How many solves it is of. A single solve is an average of 1.
    pub of: usize,
    pub current: Option<Time>,
    pub best: Option<Time>,
}

/// A run of solves in figures.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "sliding/")]
pub struct Statistics {
    pub level: Level,
    pub count: usize,
    /// Of the finished solves, as is the pace.
    pub mean: Option<Millis>,
    pub moves_a_second: Option<f32>,
    pub averages: Vec<Average>,
    /// Newest first.
    pub rows: Vec<SolveRow>,
}

impl Solves {
    pub fn new(level: Level) -> Self {
        let list = Vec::new();
        Self { level, list, next_id: 0, earlier_best: None, records_from: 0, session_from: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn get(&self, id: u32) -> Option<&Solve> {
        self.list.iter().find(|solve| solve.id == id)
    }

    fn since(&self, id: u32) -> &[Solve] {
        &self.list[self.list.partition_point(|solve| solve.id < id)..]
    }

    pub fn best(&self) -> Option<Best> {
        let results = self.since(self.records_from).iter().filter_map(Solve::result);
        let better =
            |a: Best, b: Best| Best { moves: a.moves.min(b.moves), time: a.time.min(b.time) };
        results.chain(self.earlier_best).reduce(better)
    }

    /// Whether the last solve that was added took so many moves, and still counts for the records.
    pub fn latest_counts(&self, moves: u32) -> bool {
        let latest = self.since(self.records_from).last();
        latest.is_some_and(|it| it.id + 1 == self.next_id && it.moves == Some(moves))
    }

    /// Of the last five solves, the unfinished ones among them.
    pub fn average_of_five(&self) -> Option<Time> {
        Some(average(&self.list.last_chunk::<5>()?.each_ref().map(|solve| solve.time)))
    }

    /// Gives the solve its id.
    pub fn add(&mut self, solve: Solve) -> Beaten {
        let (before, result) = (self.best(), solve.result());
        self.list.push(Solve { id: self.next_id, ..solve });
        self.next_id = self.next_id.saturating_add(1);
        self.drop_old_replays();
        result.map_or(Beaten::default(), |result| Beaten {
            moves: before.is_none_or(|best| result.moves < best.moves),
            time: before.is_none_or(|best| result.time < best.time),
        })
    }

    fn drop_old_replays(&mut self) {
        let (best, old) = (self.best(), self.list.len().saturating_sub(REPLAYS_KEPT));
        for solve in &mut self.list[..old] {
            let record = solve.result().zip(best);
            if !record.is_some_and(|(it, best)| it.time == best.time || it.moves == best.moves) {
                solve.replay = None;
            }
        }
    }

    /// A record that it held goes with it.
    pub fn delete(&mut self, id: u32) {
        self.list.retain(|solve| solve.id != id);
    }

    /// Makes this the best so far, whatever the listed solves say.
    pub fn restart_records(&mut self, best: Option<Best>) {
        (self.earlier_best, self.records_from) = (best, self.next_id);
    }

    pub fn clear(&mut self) {
        self.restart_records(self.best());
        self.list.clear();
    }

    pub fn start_session(&mut self) {
        self.session_from = self.next_id;
    }

    pub fn statistics(&self) -> Statistics {
        statistics(self.level, &self.list, usize::MAX)
    }

    pub fn session(&self) -> Statistics {
        statistics(self.level, self.since(self.session_from), SESSION_ROWS)
    }
}

fn statistics(level: Level, solves: &[Solve], most_rows: usize) -> Statistics {
    let times = Vec::from_iter(solves.iter().map(|solve| solve.time));
    let average_of = |of| {
        let take = |times: &[Time]| if of == 1 { times[0] } else { average(times) };
        let all = Vec::from_iter(times.windows(of).map(take));
        Average { of, current: all.last().copied(), best: all.iter().min().copied() }
    };
    let row = |(index, solve): (usize, &Solve)| SolveRow {
        id: solve.id,
        number: index + 1,
        at: solve.at,
        time: solve.time,
        moves: solve.moves,
        moves_a_second: pace(solve.result()),
        average_of_five: latest(&times[..=index], 5),
        average_of_twelve: latest(&times[..=index], 12),
        can_review: solve.replay.is_some(),
    };
    Statistics {
        level,
        count: solves.len(),
        mean: mean(&Vec::from_iter(times.iter().filter_map(|time| time.millis()))),
        moves_a_second: pace(solves.iter().filter_map(Solve::result)),
        averages: [1].into_iter().chain(AVERAGED).map(average_of).collect(),
        rows: solves.iter().enumerate().rev().take(most_rows).map(row).collect(),
    }
}

/// Moves a second.
pub(crate) fn pace(results: impl IntoIterator<Item = Best>) -> Option<f32> {
    let add =
        |(moves, millis), it: Best| (moves + f64::from(it.moves), millis + f64::from(it.time.0));
    let (moves, millis) = results.into_iter().fold((0.0, 0.0), add);
    (millis > 0.0).then(|| (moves * 1000.0 / millis) as f32)
}

impl Validate for Solves {
    fn validate(&self) -> Result<(), Invalid> {
        let ids = self.list.iter().map(|solve| solve.id).chain([self.next_id]);
        ensure(ids.is_sorted_by(|a, b| a < b), "solves are out of order")?;
        ensure(self.best().is_none_or(|best| best.moves > 0), "a record has no moves")
    }
}
