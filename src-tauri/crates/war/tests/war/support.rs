#![allow(clippy::unwrap_used)]

use parlor_common::testing::{context, game_events};
use parlor_common::{PlayAction, Plays};
use parlor_war::{Action, Difficulty, DuelView, Event, Filter, Mode, Setup, Totals, War};

pub type Game = Plays<War>;

pub const CLASSIC: Setup =
    Setup { mode: Mode::Classic, difficulty: Difficulty::Fair, quick: false };
pub const CASINO: Setup = Setup { mode: Mode::Casino, ..CLASSIC };
pub const QUICK: Setup = Setup { quick: true, ..CLASSIC };

pub fn act(game: &mut Game, action: impl Into<PlayAction<Action>>) -> Vec<Event> {
    game_events(game.act(action, &context(0)).unwrap())
}

pub fn start(game: &mut Game, rules: Setup, entropy: u64) -> Vec<Event> {
    act(game, Action::Choose { rules });
    game_events(game.act(Action::NewGame, &context(entropy)).unwrap())
}

pub fn dealt(rules: Setup, entropy: u64) -> Game {
    let mut game = Game::default();
    start(&mut game, rules, entropy);
    game
}

pub fn play(game: &Game) -> DuelView {
    game.view().play.unwrap()
}

pub fn finish(game: &mut Game) -> DuelView {
    while !act(game, Action::Draw).is_empty() {}
    play(game)
}

pub fn totals(game: &Game) -> Totals {
    game.view().statistics.totals(Filter::default())
}
