//! Prints a save for the end-to-end tests and benchmarks: `prepare-jigsaw NAME`.

use std::error::Error;

use parlor_common::testing::{context, game_events, written};
use parlor_common::{BuiltIn, Millis, Picture, Plays};
use parlor_jigsaw::{
    Action, Event, Jigsaw, Move, PieceId, Point, Screen, Size, Style, TableAction, Turn,
};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> Outcome {
    let game = &mut Plays::default();
    let built_in = |name| Picture::BuiltIn { name, framing: None };
    match std::env::args().nth(1).unwrap_or_default().as_str() {
        "easy" => start(game, built_in(BuiltIn::Harbour), Size::EASY)?,
        "hundred" => start(game, built_in(BuiltIn::Balloons), Size::about(100))?,
        "turned" => {
            game.act(Action::SetRotation { on: true }, &context(0))?;
            start(game, built_in(BuiltIn::Reef), Size::EASY)?;
        }
        "half-done" => {
            start(game, built_in(BuiltIn::Harbour), Size::HARD)?;
            put(game, (0..15).chain([18, 24, 19]), Point::ORIGIN)?;
            put(game, [28, 29, 35], Point::new(-700, -300))?;
        }
        // The last piece lies on top of the finished part of the picture.
        "one-left" => {
            start(game, built_in(BuiltIn::Harbour), Size::HARD)?;
            put(game, (0..36).filter(|&piece| piece != 14), Point::ORIGIN)?;
            put(game, [14], Point::new(2000, 1500))?;
        }
        "five-hundred" => start(game, built_in(BuiltIn::Harbour), Size::about(500))?,
        "thousand" => large(game, Style::Classic, 1000, Point::new(20_000, 10_000))?,
        "ten-thousand" => large(game, Style::Classic, 10_000, Point::new(50_000, 40_000))?,
        "hexagons" => large(game, Style::Hexagon, 10_000, Point::new(50_000, 40_000))?,
        "wooden" => large(game, Style::Wooden, 2000, Point::new(24_000, 17_000))?,
        // Every picture is finished once, and the harbour a second time with a hint.
        "finished" => {
            let sizes = [36, 100, 16, 25, 50, 36, 12].map(Size::about).into_iter().cycle();
            for (name, size) in BuiltIn::ALL.into_iter().zip(sizes) {
                start(game, built_in(name), size)?;
                let count = homes(game)?.len() as u16;
                put(game, 0..count, Point::ORIGIN)?;
            }
            start(game, built_in(BuiltIn::Harbour), Size::HARD)?;
            game.act(Action::from(TableAction::Hint { piece: None }), &context(0))?;
            put(game, 0..36, Point::ORIGIN)?;
        }
        "missing-photo" => {
            let id = "20270101-120000-gone".to_owned().try_into()?;
            start(game, Picture::Photo { id, framing: None }, Size::EASY)?;
            put(game, 0..3, Point::ORIGIN)?;
        }
        other => return Err(format!("no save is named {other:?}").into()),
    }
    println!("{}", written(game)?);
    Ok(())
}

fn start(game: &mut Plays<Jigsaw>, picture: Picture, size: Size) -> Outcome {
    game.act(Action::SetSize { size }, &context(0))?;
    game.act(Action::ChoosePicture { picture, width: 4, height: 3 }, &context(7))?;
    Ok(())
}

/// The pieces that belong between the origin and `corner` are joined, and lie away from their place.
fn large(game: &mut Plays<Jigsaw>, style: Style, pieces: u32, corner: Point) -> Outcome {
    game.act(Action::SetStyle { style }, &context(0))?;
    start(game, Picture::BuiltIn { name: BuiltIn::Harbour, framing: None }, Size::about(pieces))?;
    let block = (0..).zip(homes(game)?).filter(|(_, home)| home.x < corner.x && home.y < corner.y);
    put(game, block.map(|(piece, _)| piece), Point::new(corner.x * 2 / 5, corner.x * 2 / 5))
}

fn homes(game: &mut Plays<Jigsaw>) -> Outcome<Vec<Point>> {
    match game_events(game.act(Action::from(TableAction::Cut), &context(0))?).pop() {
        Some(Event::Cut { places, .. }) => Ok(places.iter().map(|place| place.home).collect()),
        _ => Err("no puzzle started".into()),
    }
}

/// Drops each piece `shift` away from its place, taking a few seconds over each.
fn put(game: &mut Plays<Jigsaw>, pieces: impl IntoIterator<Item = u16>, shift: Point) -> Outcome {
    let homes = homes(game)?;
    for piece in pieces.into_iter().map(PieceId) {
        let step =
            Move { piece, to: homes[piece.index()] + shift, turn: Turn::UPRIGHT, with: vec![] };
        game.act(Action::from(TableAction::Drop { step, screen: Screen::default() }), &context(0))?;
        game.pass_time(Millis(6200));
    }
    Ok(())
}
