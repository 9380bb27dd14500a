//! The game as the shell sees it: actions in, events and views out, with time passed by hand.

#![allow(clippy::unwrap_used)]

mod clock;
mod coach;
mod hints;
mod moves;
mod pasting;
mod records;
mod saves;
mod shuffles;
mod solves;

use parlor_common::testing::{context, game_events};
use parlor_common::{Millis, PlayAction, Plays};
use parlor_sliding::{Action, Event, Mode, Shape, Sliding, Tile, solver};

type Game = Plays<Sliding>;

fn tile(number: u8) -> Tile {
    Tile::new(number).unwrap()
}

fn act(game: &mut Game, action: impl Into<PlayAction<Action>>) -> Vec<Event> {
    game_events(game.act(action, &context(1)).unwrap())
}

fn slide(game: &mut Game, tile: Tile) -> Vec<Event> {
    act(game, Action::Slide { tile })
}

fn shuffle(game: &mut Game, shape: Shape, seed: u64) {
    act(game, Action::ChooseShape { shape });
    game.act(Action::Shuffle, &context(seed)).unwrap();
}

fn shuffled(shape: Shape, seed: u64) -> Game {
    let mut game = Game::default();
    shuffle(&mut game, shape, seed);
    game
}

fn time_attack(shape: Shape) -> Game {
    let mut game = shuffled(shape, 1);
    act(&mut game, Action::ChooseMode { mode: Mode::TimeAttack });
    game
}

fn move_once(game: &mut Game) -> Vec<Event> {
    slide(game, game.view().board.movable().next().unwrap())
}

/// Makes every move to the goal but the last, and returns that one.
fn nearly_win(game: &mut Game) -> Tile {
    let mut moves = solver::quick(&game.view().board).moves;
    let last = moves.pop().unwrap();
    moves.into_iter().for_each(|tile| _ = slide(game, tile));
    last
}

fn win_in(game: &mut Game, millis: u32) -> Vec<Event> {
    let last = nearly_win(game);
    game.pass_time(Millis(millis));
    slide(game, last)
}
