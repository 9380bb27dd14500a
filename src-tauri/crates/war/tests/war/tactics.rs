#![allow(clippy::unwrap_used)]

use parlor_common::Rng;
use parlor_common::testing::{read, written};
use parlor_war::{Action, Card, Event, Filter, Impossible, Knowledge, Lesson, Level, Mode};
use parlor_war::{Setup, Side, War};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{Game, TACTICS, act, dealt, finish, go_on, play, start, totals};

const CARDS: &str = "/data/open/position/tactics";

fn computers_first_card(events: &[Event]) -> Option<Card> {
    events.iter().find_map(|event| match *event {
        Event::Played { side: Side::Computer, card, .. } => Some(card),
        _ => None,
    })
}

/// The same game with the cards that the computer cannot see dealt out afresh, but for the one that
/// the player is about to play.
fn with_other_hidden_cards(game: &Game, seed: u64) -> Game {
    let mut save: Value = written(game).unwrap().parse().unwrap();
    let length =
        |path: &str| save.pointer(&format!("{CARDS}/{path}")).unwrap().as_array().unwrap().len();
    let first = play(game).tactics.unwrap().hand.iter().position(Option::is_some).unwrap();
    let hidden = [("hands/player", first + 1), ("stocks/player", 0), ("stocks/computer", 0)];
    let places = Vec::from_iter(hidden.into_iter().flat_map(|(path, from)| {
        (from..length(path)).map(move |place| format!("{CARDS}/{path}/{place}"))
    }));
    let mut cards = Vec::from_iter(places.iter().map(|it| save.pointer(it).unwrap().clone()));
    Rng::new(seed).shuffle(&mut cards);
    places.iter().zip(cards).for_each(|(place, card)| *save.pointer_mut(place).unwrap() = card);
    read(&save.to_string()).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(6))]

    #[test]
    fn changing_the_hidden_cards_changes_nothing_that_the_computer_does(entropy: u64) {
        for level in Level::ALL {
            let mut game = dealt(Setup { level, ..TACTICS }, entropy);
            while play(&game).outcome.is_none() {
                let rows = play(&game).rows;
                let mut changed = with_other_hidden_cards(&game, entropy);
                let [real, other] = [&mut game, &mut changed].map(|it| computers_first_card(&go_on(it)));
                // Before it leads it draws a card, which it may look at.
                if rows.player.len() == rows.computer.len() {
                    prop_assert_eq!(real, other);
                }
            }
        }
    }

    #[test]
    fn the_higher_card_takes_the_pot_and_leads_and_a_tie_keeps_both(entropy: u64) {
        let mut game = dealt(TACTICS, 0);
        let mut events = start(&mut game, TACTICS, entropy);
        while play(&game).outcome.is_none() {
            events.extend(go_on(&mut game));
        }
        let played = Vec::from_iter(events.iter().filter_map(|event| match *event {
            Event::Played { side, card, .. } => Some((side, card.rank)),
            _ => None,
        }));
        let (mut leader, mut pot, mut won) = (Side::Computer, 0, parlor_war::Sides::default());
        for &[(first, led), (second, reply)] in played.as_chunks().0 {
            prop_assert_eq!((first, second), (leader, leader.other()));
            pot += 2;
            if led != reply {
                leader = if led > reply { first } else { second };
                won[leader] += std::mem::take(&mut pot);
            }
        }
        let end = play(&game);
        prop_assert_eq!((played.len(), end.tally.rounds, end.counts), (52, 26, won));
        prop_assert_eq!(end.outcome.unwrap().winner, won.leader());
    }
}

#[test]
fn the_first_lead_alternates() {
    let mut game = dealt(TACTICS, 1);
    for leader in [Side::Computer, Side::Player, Side::Computer] {
        let led = computers_first_card(&act(&mut game, Action::PlayAgain));
        assert_eq!((play(&game).rules.first, led.is_some()), (leader, leader == Side::Computer));
    }
}

#[test]
fn only_a_card_of_the_hand_can_be_played_and_the_ui_is_sent_no_other() {
    let mut game = dealt(TACTICS, 1);
    let before = play(&game);
    assert_eq!(serde_json::to_string(&game.view()).unwrap().matches("suit").count(), 3);
    assert_eq!(before.tactics.as_ref().unwrap().still_out.len(), 49);
    let card = play(&dealt(TACTICS, 2)).tactics.unwrap().hand[0].unwrap();
    for action in [Action::Play { card }, Action::Draw, Action::Answer { higher: None }] {
        assert_eq!(act(&mut game, action), []);
    }
    assert_eq!(play(&game), before);
}

#[test]
fn each_lesson_is_given_once() {
    let (mut game, mut given) = (Game::default(), Vec::new());
    for entropy in 0..3 {
        start(&mut game, TACTICS, entropy);
        while play(&game).outcome.is_none() {
            given.extend(play(&game).tactics.unwrap().lesson);
            go_on(&mut game);
        }
    }
    assert_eq!((given[0], given.len()), (Lesson::Lead, 6));
}

#[test]
fn a_game_counts_under_its_level_and_under_no_difficulty() {
    let mut game = dealt(Setup { level: Level::Medium, ..TACTICS }, 1);
    finish(&mut game);
    let played = |filter| game.view().statistics.totals(filter).played;
    let tactics = Filter { mode: Some(Mode::Tactics), ..Filter::default() };
    assert_eq!(Level::ALL.map(|level| played(Filter { level: Some(level), ..tactics })), [0, 1, 0]);
    assert_eq!(played(Filter { difficulty: Some(Default::default()), ..Filter::default() }), 0);
    assert_eq!((totals(&game).played, totals(&game).fewest_rounds), (1, None));
}

#[test]
fn an_impossible_save_is_rejected() {
    let good: Value = written(&dealt(TACTICS, 1)).unwrap().parse().unwrap();
    let mut short_handed = good.pointer(CARDS).unwrap().clone();
    short_handed["rows"]["computer"] = json!([short_handed["hands"]["computer"][0].take()]);
    for (path, value) in [
        (format!("{CARDS}/hands/player"), json!([])),
        (format!("{CARDS}/leader"), json!("computer")),
        (CARDS.to_owned(), short_handed),
        ("/data/open/position/rules/mode".to_owned(), json!("classic")),
        ("/data/open/position/stepsTaken".to_owned(), json!(1)),
    ] {
        let mut bad = good.clone();
        *bad.pointer_mut(&path).unwrap() = value;
        assert!(read::<War>(&bad.to_string()).is_err(), "{path}");
    }
}

fn known(hand: &[u8], led: Option<u8>, played: &[u8], won: u32, lost: u32) -> Knowledge {
    let position =
        json!({ "hand": hand, "led": led, "played": played, "pot": 0, "won": won, "lost": lost });
    serde_json::from_value(position).unwrap()
}

#[test]
fn hard_ties_to_take_the_last_four_cards_where_the_plain_tactic_takes_two() {
    // A 5 is led, and only a King is unseen.
    let mut played = Vec::from_iter((2..=14).flat_map(|rank| [rank; 4]));
    for rank in [5, 14, 5, 13] {
        played.remove(played.iter().position(|&it| it == rank).unwrap());
    }
    let position = known(&[5, 14], Some(5), &played, 24, 24);
    let choices = [Level::Medium, Level::Hard].map(|it| u8::from(it.choose(&position).unwrap()));
    assert_eq!(choices, [14, 5]);
}

#[test]
fn a_position_that_no_game_reaches_is_refused() {
    for (position, why) in [
        (known(&[], None, &[], 0, 0), Impossible::HandSize(3)),
        (known(&[2, 2, 2], Some(2), &[2, 3], 2, 0), Impossible::FifthOfRank(2)),
        (known(&[2, 3, 4], None, &[5], 1, 0), Impossible::Tricks),
        (known(&[2, 3, 4], None, &[5, 6], u32::MAX, 3), Impossible::Score),
    ] {
        assert_eq!(Level::Hard.choose(&position), Err(why));
    }
}
