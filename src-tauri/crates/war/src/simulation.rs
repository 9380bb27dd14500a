//! Plays many games exactly as the app deals them, to measure the rules.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use parlor_common::{Rng, Seed};
use serde::Serialize;

use crate::duel::Duel;
use crate::{Setup, Side, Sides};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Figures {
    pub mean_rounds: f64,
    pub median_rounds: f64,
    pub wars_per_game: f64,
    /// Of the wars that cards decided.
    pub player_war_share: f64,
    pub player_game_share: f64,
}

pub fn simulate(rules: Setup, games: NonZeroU32, seed: u64) -> Figures {
    let mut seeds = Rng::new(seed);
    let mut games_by_length = BTreeMap::<u32, u32>::new();
    let mut wars_won = Sides::<u64>::default();
    let (mut rounds, mut wars, mut games_won) = (0_u64, 0_u64, 0_u32);
    for _ in 0..games.get() {
        let (mut duel, _) = Duel::dealt(rules, Seed::from(seeds.next_u64() as u32));
        while let Some(round) = duel.draw(drop) {
            if let Some(winner) = round.war_winner() {
                wars_won[winner] += 1;
            }
        }
        *games_by_length.entry(duel.log.tally.rounds).or_default() += 1;
        rounds += u64::from(duel.log.tally.rounds);
        wars += u64::from(duel.log.tally.wars);
        games_won += u32::from(duel.counts().leader() == Some(Side::Player));
    }

    let games = games.get();
    let middle = [(games - 1) / 2, games / 2].map(|place| length_at(&games_by_length, place));
    let wars_decided = (wars_won.player + wars_won.computer).max(1);
    Figures {
        mean_rounds: rounds as f64 / f64::from(games),
        median_rounds: f64::from(middle[0]).midpoint(f64::from(middle[1])),
        wars_per_game: wars as f64 / f64::from(games),
        player_war_share: wars_won.player as f64 / wars_decided as f64,
        player_game_share: f64::from(games_won) / f64::from(games),
    }
}

/// The length of the game at this place, counting from 0, in order of length.
fn length_at(games_by_length: &BTreeMap<u32, u32>, place: u32) -> u32 {
    let mut passed = 0;
    let reached = games_by_length.iter().find(|&(_, games)| {
        passed += games;
        passed > place
    });
    reached.map_or(0, |(&length, _)| length)
}
