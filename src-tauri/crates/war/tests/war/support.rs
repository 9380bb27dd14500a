#![allow(clippy::unwrap_used)]

use parlor_common::Game;
use parlor_common::testing::context;
use parlor_war::{Action, Difficulty, Event, Filter, Mode, PlayView, Rules, Totals, War};

pub const CLASSIC: Rules =
    Rules { mode: Mode::Classic, difficulty: Difficulty::Fair, quick: false };
pub const CASINO: Rules = Rules { mode: Mode::Casino, ..CLASSIC };
pub const QUICK: Rules = Rules { quick: true, ..CLASSIC };

pub fn act(game: &mut War, action: Action) -> Vec<Event> {
    game.act(action, &context(0)).unwrap()
}

pub fn start(game: &mut War, rules: Rules, entropy: u64) -> Vec<Event> {
    act(game, Action::Choose { rules });
    game.act(Action::NewGame, &context(entropy)).unwrap()
}

pub fn dealt(rules: Rules, entropy: u64) -> War {
    let mut game = War::default();
    start(&mut game, rules, entropy);
    game
}

pub fn play(game: &War) -> PlayView {
    game.view().play.unwrap()
}

pub fn finish(game: &mut War) -> PlayView {
    while !act(game, Action::Draw).is_empty() {}
    play(game)
}

pub fn totals(game: &War) -> Totals {
    game.view().statistics.totals(Filter::default())
}
