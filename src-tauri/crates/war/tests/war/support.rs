#![allow(clippy::unwrap_used)]

use parlor_common::testing::{context, game_events};
use parlor_common::{PlayAction, Plays};
use parlor_war::{Action, Awaits, DuelView, Event, Filter, Length, Mode, Setup, Totals, War};

pub type Game = Plays<War>;

pub const CLASSIC: Setup = Setup::CLASSIC;
pub const TACTICS: Setup = Setup { mode: Mode::Tactics, ..CLASSIC };
pub const CASINO: Setup = Setup { mode: Mode::Casino, ..CLASSIC };
pub const QUICK: Setup = Setup { length: Length::Quick, ..CLASSIC };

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

/// An action that takes the game on, whatever it waits for.
pub fn next_move(play: &DuelView) -> Action {
    let card = play.tactics.as_ref().and_then(|tactics| tactics.hand.into_iter().flatten().next());
    let higher = play.rows.map(|row| row.last().copied().flatten().map(|it| it.rank)).leader();
    match card {
        Some(card) => Action::Play { card },
        None if play.awaits == Awaits::Answer => Action::Answer { higher },
        None => Action::Draw,
    }
}

pub fn go_on(game: &mut Game) -> Vec<Event> {
    act(game, next_move(&play(game)))
}

pub fn finish(game: &mut Game) -> DuelView {
    while !go_on(game).is_empty() {}
    play(game)
}

pub fn totals(game: &Game) -> Totals {
    game.view().statistics.totals(Filter::default())
}
