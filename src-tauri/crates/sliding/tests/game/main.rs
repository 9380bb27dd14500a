//! The game as the shell sees it: actions in, events and views out, with time passed by hand.

#![allow(clippy::unwrap_used)]

mod clock;
mod hints;
mod moves;
mod records;
mod saves;
mod shuffles;
mod slots;

use parlor_common::testing::context;
use parlor_common::{Game, Millis};
use parlor_sliding::{Action, Event, Mode, Size, Sliding, Tile, solver};

fn tile(number: u8) -> Tile {
    Tile::new(number).unwrap()
}

fn act(game: &mut Sliding, action: Action) -> Vec<Event> {
    game.act(action, &context(1)).unwrap()
}

fn slide(game: &mut Sliding, tile: Tile) -> Vec<Event> {
    act(game, Action::Slide { tile })
}

fn shuffle(game: &mut Sliding, size: Size, seed: u64) {
    act(game, Action::ChooseSize { size });
    game.act(Action::Shuffle, &context(seed)).unwrap();
}

fn shuffled(size: Size, seed: u64) -> Sliding {
    let mut game = Sliding::default();
    shuffle(&mut game, size, seed);
    game
}

fn time_attack(size: Size) -> Sliding {
    let mut game = shuffled(size, 1);
    act(&mut game, Action::ChooseMode { mode: Mode::TimeAttack });
    game
}

fn move_once(game: &mut Sliding) -> Vec<Event> {
    slide(game, game.view().board.movable().next().unwrap())
}

/// Makes every move to the goal but the last, and returns that one.
fn nearly_win(game: &mut Sliding) -> Tile {
    let mut moves = solver::quick(&game.view().board).moves;
    let last = moves.pop().unwrap();
    moves.into_iter().for_each(|tile| _ = slide(game, tile));
    last
}

fn win_in(game: &mut Sliding, millis: u32) -> Vec<Event> {
    let last = nearly_win(game);
    game.pass_time(Millis(millis));
    slide(game, last)
}
