//! Totals and records of finished games.

use parlor_common::{Invalid, Millis, PlayView, Validate, ensure};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::card::DECK_SIZE;
use crate::duel::Duel;
use crate::{Difficulty, Level, Mode, Setup, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub enum BrokenRecord {
    LongestStreak,
    BiggestWar,
    FewestRounds,
    BestTime,
    BestBank,
}

/// Which games are counted. `None` stands for all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "war/")]
pub struct Filter {
    pub mode: Option<Mode>,
    pub difficulty: Option<Difficulty>,
    /// What Tactics has in place of a difficulty.
    #[serde(default)]
    pub level: Option<Level>,
}

impl Filter {
    fn matching(rules: Setup) -> Vec<Self> {
        let (all, difficulty) = (Self::default(), Some(rules.difficulty));
        let mode = Self { mode: Some(rules.mode), ..all };
        match rules.mode {
            Mode::Tactics => vec![all, mode, Self { level: Some(rules.level), ..mode }],
            _ => vec![all, Self { difficulty, ..all }, mode, Self { difficulty, ..mode }],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub struct Totals {
    pub filter: Filter,
    pub played: u32,
    pub won: u32,
    pub lost: u32,
    pub wars: u32,
    pub streak: u32,
    pub longest_streak: u32,
    pub biggest_war: Option<u32>,
    /// Of full-length games, won or lost.
    pub fewest_rounds: Option<u32>,
    /// Of full-length games, won or lost, leaving out Speed War.
    pub best_time: Option<Millis>,
    pub best_bank: Option<u32>,
}

impl Totals {
    fn add(&mut self, duel: &Duel, play: &PlayView) {
        self.played = self.played.saturating_add(1);
        let Some(winner) = duel.counts().leader() else { return };
        let won = winner == Side::Player;
        self.won = self.won.saturating_add(won.into());
        self.lost = self.lost.saturating_add((!won).into());
        self.wars = self.wars.saturating_add(duel.log.tally.wars);
        if !play.sets_records {
            return;
        }
        self.streak = if won { self.streak.saturating_add(1) } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
        self.biggest_war = self.biggest_war.max(duel.log.biggest_war);
        self.best_bank = self.best_bank.max(duel.bank.map(|bank| bank.points));
        if duel.rules.round_limit().is_none() {
            self.fewest_rounds = lower(self.fewest_rounds, duel.log.tally.rounds);
            if duel.rules.mode != Mode::Speed {
                self.best_time = lower(self.best_time, play.elapsed);
            }
        }
    }

    fn records_since(&self, before: &Self) -> Vec<BrokenRecord> {
        let streak_broken = self.longest_streak > before.longest_streak.max(1);
        [
            (BrokenRecord::LongestStreak, streak_broken),
            (BrokenRecord::BiggestWar, self.biggest_war != before.biggest_war),
            (BrokenRecord::FewestRounds, self.fewest_rounds != before.fewest_rounds),
            (BrokenRecord::BestTime, self.best_time != before.best_time),
            (
                BrokenRecord::BestBank,
                self.best_bank != before.best_bank && self.best_bank > Some(0),
            ),
        ]
        .into_iter()
        .filter_map(|(record, broken)| broken.then_some(record))
        .collect()
    }
}

fn lower<T: Ord + Copy>(best: Option<T>, new: T) -> Option<T> {
    Some(best.map_or(new, |best| best.min(new)))
}

/// Totals for every filter that a game has matched. Each is kept by itself because streaks cannot
/// be added up afterwards, and a list of every game would grow without end.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "war/")]
pub struct Statistics(Vec<Totals>);

impl Statistics {
    pub fn totals(&self, filter: Filter) -> Totals {
        let kept = self.0.iter().find(|totals| totals.filter == filter);
        kept.copied().unwrap_or(Totals { filter, ..Totals::default() })
    }

    /// Counts a finished game, and returns the overall records that it broke.
    pub(crate) fn count(&mut self, duel: &Duel, play: &PlayView) -> Vec<BrokenRecord> {
        let before = self.totals(Filter::default());
        for filter in Filter::matching(duel.rules) {
            let mut totals = self.totals(filter);
            totals.add(duel, play);
            self.0.retain(|kept| kept.filter != filter);
            self.0.push(totals);
        }
        self.totals(Filter::default()).records_since(&before)
    }
}

impl Validate for Statistics {
    fn validate(&self) -> Result<(), Invalid> {
        self.0.iter().enumerate().try_for_each(|(index, totals)| {
            let repeated = self.0[..index].iter().any(|other| other.filter == totals.filter);
            ensure(!repeated, "the statistics count some games twice")?;
            let decided = totals.won.saturating_add(totals.lost);
            ensure(decided <= totals.played, "more games were decided than played")?;
            let streaks = [totals.streak, totals.longest_streak, totals.won];
            ensure(streaks.is_sorted(), "a streak is longer than the games won")?;
            ensure(totals.biggest_war <= Some(DECK_SIZE as u32), "a war was for more than a deck")
        })
    }
}
