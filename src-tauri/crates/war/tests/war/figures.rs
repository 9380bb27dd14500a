use std::collections::HashSet;
use std::num::NonZeroU32;

use parlor_war::{Difficulty, Pickup, Rank, Replayed, Setup, Sides, Verdict, replay, simulate};
use proptest::prelude::*;

use crate::support::{CLASSIC, QUICK};

const GAMES: NonZeroU32 = NonZeroU32::new(10_000).unwrap();

#[test]
fn a_fair_game_has_the_known_length() {
    let full = simulate(CLASSIC, GAMES, 1);
    assert!((full.mean_rounds - 235.7).abs() < 6.0, "{full:?}");
    assert!((full.median_rounds - 180.0).abs() < 6.0, "{full:?}");
    assert!((full.wars_per_game - 13.97).abs() < 0.4, "{full:?}");
    let quick = simulate(QUICK, GAMES, 1);
    assert!((quick.mean_rounds - 92.0).abs() < 0.9, "{quick:?}");
}

#[test]
fn each_difficulty_wins_the_share_of_wars_that_it_promises() {
    for (difficulty, share) in Difficulty::ALL.into_iter().zip([0.5, 0.4, 0.7]) {
        let figures = simulate(Setup { difficulty, ..CLASSIC }, GAMES, 2);
        assert!((figures.player_war_share - share).abs() < 0.005, "{difficulty:?}: {figures:?}");
    }
}

/// The rules written a second time, as plainly as they can be.
fn plain_replay(mut player: Vec<u8>, mut computer: Vec<u8>, pickup: Pickup) -> Replayed {
    let mut seen = HashSet::new();
    let mut rounds = 0;
    while !player.is_empty() && !computer.is_empty() {
        if !seen.insert((player.clone(), computer.clone())) {
            return Replayed { winner: Verdict::Endless, rounds };
        }
        rounds += 1;
        let mut played = (0..player.len().min(computer.len())).step_by(4);
        let Some(last) = played.find(|&place| player[place] != computer[place]) else { break };
        let won = player[last] > computer[last];
        let mut taken: [Vec<u8>; 2] =
            [player.drain(..=last).collect(), computer.drain(..=last).collect()];
        if pickup == Pickup::WinnerFirst && !won {
            taken.reverse();
        }
        if won { &mut player } else { &mut computer }.extend(taken.concat());
    }
    let winner = match player.len().cmp(&computer.len()) {
        std::cmp::Ordering::Greater => Verdict::Player,
        std::cmp::Ordering::Less => Verdict::Computer,
        std::cmp::Ordering::Equal => Verdict::Draw,
    };
    Replayed { winner, rounds }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn a_replay_agrees_with_a_plain_reading_of_the_rules(
        player in prop::collection::vec(2..=9_u8, 0..10),
        computer in prop::collection::vec(2..=9_u8, 0..10),
        pickup in prop::sample::select(&[Pickup::PlayerFirst, Pickup::WinnerFirst]),
    ) {
        let ranks = Sides { player: &player, computer: &computer }
            .map(|pile| pile.iter().map(|&rank| Rank::try_from(rank).unwrap()).collect());
        prop_assert_eq!(replay(&ranks, pickup), plain_replay(player, computer, pickup));
    }
}
