use parlor_common::testing::reloaded;
use parlor_war::{Action, Difficulty, HeadStart, Length, Name, Setup, Side, Sides, Totals};

use crate::support::{CASINO, CLASSIC, Game, act, dealt, finish, play, start, totals};

const TWO: Setup = Setup { two_players: true, length: Length::Short, ..CLASSIC };

fn seat(game: &mut Game, names: [&str; 2]) {
    for (side, name) in Side::BOTH.into_iter().zip(names) {
        act(game, Action::SetName { side, name: name.to_owned().into() });
    }
}

#[test]
fn either_side_can_have_a_head_start() {
    let counts = |head_start, first| play(&dealt(Setup { head_start, first, ..TWO }, 1)).counts;
    assert_eq!(counts(HeadStart::Large, Side::Player), Sides { player: 36, computer: 16 });
    assert_eq!(counts(HeadStart::Small, Side::Computer), Sides { player: 24, computer: 28 });
}

#[test]
fn two_players_have_fair_cards_and_only_classic_war() {
    let chosen = Setup { difficulty: Difficulty::Unlucky, ..TWO };
    assert_eq!(play(&dealt(chosen, 1)).rules, TWO);
    let chosen = Setup { two_players: true, head_start: HeadStart::Large, ..CASINO };
    assert_eq!(play(&dealt(chosen, 1)).rules, CASINO);
}

#[test]
fn wins_follow_the_names_however_they_are_typed_or_seated_and_stay_out_of_the_statistics() {
    let mut game = Game::default();
    seat(&mut game, ["Ann", "Big Ben"]);
    start(&mut game, TWO, 1);
    let winner = finish(&mut game).outcome.unwrap().winner.unwrap();
    let wins = Sides::from_fn(|side| u32::from(side == winner));
    assert_eq!(play(&game).rivalry.unwrap().wins, wins);
    assert_eq!(totals(&game), Totals::default());

    seat(&mut game, [" big   ben", "ANN "]);
    assert_eq!(reloaded(&game).unwrap().view().rivalry.wins, wins.swapped());
    seat(&mut game, ["Ann", "Cy"]);
    assert_eq!(game.view().rivalry.wins, Sides::default());
}

#[test]
fn a_game_keeps_the_names_that_began_it() {
    let mut game = dealt(TWO, 1);
    seat(&mut game, ["Ann", "Ben"]);
    act(&mut game, Action::Draw);
    seat(&mut game, ["Cy", "Di"]);
    assert_eq!(finish(&mut game).rivalry.unwrap().names.player, Name::from("Ann".to_owned()));
    assert_eq!(game.view().rivalry.wins, Sides::default());
}
