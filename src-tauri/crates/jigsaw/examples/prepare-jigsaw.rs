//! Prints a save for the end-to-end tests and benchmarks: `prepare-jigsaw NAME`.

use std::error::Error;

use parlor_common::testing::{context, written};
use parlor_common::{BuiltIn, Millis, Picture, Plays};
use parlor_jigsaw::{Action, Grid, Jigsaw, Move, PieceId, Point, Screen, Size, TableAction, Turn};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let game = &mut Plays::default();
    let built_in = |name| Picture::BuiltIn { name, framing: None };
    match std::env::args().nth(1).unwrap_or_default().as_str() {
        "easy" => _ = start(game, built_in(BuiltIn::Harbour), Size::EASY)?,
        "hundred" => _ = start(game, built_in(BuiltIn::Balloons), Size::about(100))?,
        "turned" => {
            game.act(Action::SetRotation { on: true }, &context(0))?;
            start(game, built_in(BuiltIn::Reef), Size::EASY)?;
        }
        "half-done" => {
            let grid = start(game, built_in(BuiltIn::Harbour), Size::HARD)?;
            put(game, grid, (0..15).chain([18, 24, 19]), Point::ORIGIN)?;
            put(game, grid, [28, 29, 35], Point::new(-700, -300))?;
        }
        // The last piece lies on top of the finished part of the picture.
        "one-left" => {
            let grid = start(game, built_in(BuiltIn::Harbour), Size::HARD)?;
            put(game, grid, (0..36).filter(|&piece| piece != 14), Point::ORIGIN)?;
            put(game, grid, [14], Point::new(2000, 1500))?;
        }
        // Two hundred pieces are joined, and lie on the board away from their place.
        "thousand" => {
            let grid = start(game, built_in(BuiltIn::Harbour), Size::about(1000))?;
            let block = (0..10).flat_map(|row| (0..20).map(move |at| row * grid.columns() + at));
            put(game, grid, block, Point::new(8000, 8000))?;
        }
        "five-hundred" => _ = start(game, built_in(BuiltIn::Harbour), Size::about(500))?,
        // As the thousand, with two thousand joined.
        "ten-thousand" => {
            let grid = start(game, built_in(BuiltIn::Harbour), Size::about(10_000))?;
            let block = (0..40).flat_map(|row| (0..50).map(move |at| row * grid.columns() + at));
            put(game, grid, block, Point::new(20_000, 20_000))?;
        }
        // Every picture is finished once, and the harbour a second time with a hint.
        "finished" => {
            let sizes = [36, 100, 16, 25, 50, 36, 12].map(Size::about).into_iter().cycle();
            for (name, size) in BuiltIn::ALL.into_iter().zip(sizes) {
                let grid = start(game, built_in(name), size)?;
                put(game, grid, 0..grid.count() as u16, Point::ORIGIN)?;
            }
            let grid = start(game, built_in(BuiltIn::Harbour), Size::HARD)?;
            game.act(Action::from(TableAction::Hint { piece: None }), &context(0))?;
            put(game, grid, 0..36, Point::ORIGIN)?;
        }
        "missing-photo" => {
            let id = "20270101-120000-gone".to_owned().try_into()?;
            let grid = start(game, Picture::Photo { id, framing: None }, Size::EASY)?;
            put(game, grid, 0..3, Point::ORIGIN)?;
        }
        other => return Err(format!("no save is named {other:?}").into()),
    }
    println!("{}", written(game)?);
    Ok(())
}

fn start(game: &mut Plays<Jigsaw>, picture: Picture, size: Size) -> Outcome<Grid> {
    game.act(Action::SetSize { size }, &context(0))?;
    game.act(Action::ChoosePicture { picture, width: 4, height: 3 }, &context(7))?;
    Ok(game.view().open.ok_or("no puzzle started")?.grid)
}

/// Drops each piece `shift` away from its place, taking a few seconds over each.
fn put(
    game: &mut Plays<Jigsaw>,
    grid: Grid,
    pieces: impl IntoIterator<Item = u16>,
    shift: Point,
) -> Outcome {
    for piece in pieces.into_iter().map(PieceId) {
        let step = Move { piece, to: grid.home(piece) + shift, turn: Turn::UPRIGHT, with: vec![] };
        game.act(Action::from(TableAction::Drop { step, screen: Screen::default() }), &context(0))?;
        game.pass_time(Millis(6200));
    }
    Ok(())
}
