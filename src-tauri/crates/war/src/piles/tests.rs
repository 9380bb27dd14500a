use proptest::prelude::*;

use super::Piles;
use crate::dealer::House;
use crate::{Card, Difficulty, Event, Pickup, Rank, Round, Side, Sides, Suit};
use parlor_common::{Rng, Validate};

fn table(player: &[u8], computer: &[u8]) -> Piles {
    let card = |&rank: &u8| Card { rank: Rank::try_from(rank).unwrap(), suit: Suit::Spades };
    Piles::new(Sides { player, computer }.map(|ranks| ranks.iter().map(card).collect()))
}

fn play(table: &mut Piles) -> (Round, Vec<Event>) {
    let mut events = Vec::new();
    let round = table.play_round(&mut Pickup::PlayerFirst, |event, _| events.push(event));
    (round.unwrap(), events)
}

fn stakes(events: &[Event]) -> Vec<u32> {
    let stake = |event: &Event| match event {
        Event::Staked { at_stake, .. } => Some(*at_stake),
        _ => None,
    };
    events.iter().filter_map(stake).collect()
}

#[test]
fn the_higher_card_takes_both_to_the_bottom_of_its_pile() {
    let mut played = table(&[14, 5], &[13, 6]);
    play(&mut played);
    assert_eq!(played, table(&[5, 14, 13], &[6]));
}

#[test]
fn the_fourth_card_decides_a_war_for_ten_cards() {
    let (round, events) = play(&mut table(&[7, 14, 14, 14, 2], &[7, 2, 2, 2, 3]));
    assert_eq!((round.winner, round.wars, round.cards), (Some(Side::Computer), 1, 10));
    assert_eq!(stakes(&events), [10]);
}

#[test]
fn a_double_war_is_for_eighteen_cards() {
    let mut played = table(&[7, 2, 2, 2, 8, 3, 3, 3, 10], &[7, 4, 4, 4, 8, 5, 5, 5, 9, 6]);
    let (round, events) = play(&mut played);
    assert_eq!((round.winner, round.wars), (Some(Side::Player), 2));
    assert_eq!(stakes(&events), [10, 18]);
    assert_eq!(played.counts(), Sides { player: 18, computer: 1 });
}

#[test]
fn a_triple_war_is_for_twenty_six_cards() {
    let player = [7, 2, 2, 2, 8, 3, 3, 3, 9, 4, 4, 4, 10];
    let computer = [7, 5, 5, 5, 8, 6, 6, 6, 9, 12, 12, 12, 11];
    let (round, events) = play(&mut table(&player, &computer));
    assert_eq!((round.winner, round.wars, round.cards), (Some(Side::Computer), 3, 26));
    assert_eq!(stakes(&events), [10, 18, 26]);
}

#[test]
fn a_side_with_three_cards_for_a_war_loses_them_all() {
    let mut played = table(&[7, 14, 14, 14], &[7, 2, 2, 2, 2]);
    let (round, _) = play(&mut played);
    assert_eq!(round.winner, Some(Side::Computer));
    assert_eq!(round.short, Some(Sides { player: 3, computer: 4 }));
    assert_eq!(played.counts(), Sides { player: 0, computer: 9 });
}

#[test]
fn a_side_can_run_short_in_the_second_war() {
    let (round, _) = play(&mut table(&[7, 2, 2, 2, 8, 3, 3, 3, 3], &[7, 4, 4, 4, 8]));
    assert_eq!((round.winner, round.wars), (Some(Side::Player), 2));
    assert_eq!(round.short, Some(Sides { player: 4, computer: 0 }));
}

#[test]
fn when_both_sides_are_short_the_one_with_fewer_cards_loses() {
    assert_eq!(play(&mut table(&[7, 2, 2], &[7, 14])).0.winner, Some(Side::Player));
    assert_eq!(play(&mut table(&[7], &[7, 2])).0.winner, Some(Side::Computer));
}

#[test]
fn sides_that_are_equally_short_draw_and_keep_their_cards() {
    let mut played = table(&[7, 2], &[7, 14]);
    let (round, events) = play(&mut played);
    assert_eq!((round.winner, events.last()), (None, Some(&Event::Returned)));
    assert_eq!(played, table(&[2, 7], &[14, 7]));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(60))]

    #[test]
    fn after_every_event_all_the_cards_are_there_and_each_side_has_played_only_its_own(
        seed: u64,
        difficulty in prop::sample::select(&Difficulty::ALL),
    ) {
        let mut rng = Rng::new(seed);
        let mut table = Piles::new(super::deal(&mut rng, 26));
        let mut house = House { rng: &mut rng, difficulty };
        loop {
            let owned = table.piles.clone();
            let round = table.play_round(&mut house, |_, table| {
                table.validate().unwrap();
                for side in Side::BOTH {
                    assert!(table.played[side].iter().all(|card| owned[side].contains(card)));
                }
            });
            if round.is_none() {
                break;
            }
        }
    }
}
