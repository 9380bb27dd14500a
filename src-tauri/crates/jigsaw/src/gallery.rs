//! What the screens before and after the table ask. None of it is in the view, which is built after
//! every move.

use std::collections::BTreeMap;

use parlor_common::{BuiltIn, Picture, Refusal, Seed};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::recipe::Recipe;
use crate::records::{self, subject};
use crate::{
    Best, Choice, Cut, Figure, Finish, Grid, Outline, PieceId, Point, Setup, Size, Style, Wall,
};

/// A piece cut from fewer pixels a side than this looks soft.
const SHARP_SIDE: f64 = 48.0;
const SAMPLE_PIECES: u32 = 24;
const SAMPLE_SEED: u32 = 1;

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub enum Question {
    /// What each of these pictures would make with this setup.
    Survey {
        setup: Setup,
        choices: Vec<Choice>,
    },
    /// A small puzzle in every cut.
    Samples {
        subject: Option<BuiltIn>,
    },
    /// Some of the finished puzzles, counted from the latest.
    Wall {
        from: usize,
        count: usize,
    },
    Silhouettes {
        figures: Vec<Figure>,
    },
    /// What a code would deal, without dealing it.
    ReadCode {
        code: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub enum Answer {
    Survey { prospects: Vec<Prospect> },
    Samples { samples: Vec<Sample> },
    Wall { finishes: Vec<Finish>, total: usize, pieces: f64, time: f64 },
    Silhouettes { outlines: Vec<Vec<i32>> },
    ReadCode { setup: Setup },
}

/// What a picture would make, and how it has gone before.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub struct Prospect {
    pub grid: Grid,
    /// The real count.
    pub pieces: usize,
    /// The most pieces that a photo has pixels for. A built-in picture has no limit.
    pub sharp_up_to: Option<usize>,
    /// The best unaided time, and then any that is quicker.
    pub bests: Vec<Best>,
    /// At any size, and in any cut.
    pub times_finished: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub struct Sample {
    pub style: Style,
    /// The most that can be asked of this cut.
    pub most_pieces: u32,
    pub board: Point,
    /// Each piece's home, and its outline about that.
    pub pieces: Vec<(Point, Outline)>,
    pub figures: Vec<PieceId>,
}

pub fn answer(question: Question, wall: &Wall) -> Result<Answer, Refusal> {
    Ok(match question {
        Question::Survey { setup, choices } => {
            let mut by_picture = BTreeMap::<Picture, Vec<&Finish>>::new();
            for finish in wall.all() {
                by_picture.entry(subject(&finish.picture)).or_default().push(finish);
            }
            let prospects = choices.iter().map(|choice| {
                let finishes = by_picture.get(&subject(&choice.picture));
                prospect(choice, setup, finishes.map_or(&[], Vec::as_slice))
            });
            let prospects = prospects.collect::<Option<_>>().ok_or(Refusal::PictureEmpty)?;
            Answer::Survey { prospects }
        }
        Question::Samples { subject } => {
            Answer::Samples { samples: Style::ALL.map(|style| sample(style, subject)).into() }
        }
        Question::Wall { from, count } => {
            let sum = |of: fn(&Finish) -> u32| wall.all().iter().map(of).map(f64::from).sum();
            let (pieces, time) = (sum(|it| it.pieces), sum(|it| it.time.0));
            let (finishes, total) = (wall.stretch(from, count), wall.all().len());
            Answer::Wall { finishes, total, pieces, time }
        }
        Question::Silhouettes { figures } => {
            Answer::Silhouettes { outlines: figures.into_iter().map(Figure::silhouette).collect() }
        }
        Question::ReadCode { code } => {
            let recipe = Recipe::from_code(code.parse()?).ok_or(Refusal::CodeUnknown)?;
            Answer::ReadCode { setup: recipe.setup }
        }
    })
}

fn prospect(choice: &Choice, setup: Setup, finishes: &[&Finish]) -> Option<Prospect> {
    let grid = choice.grid(setup.size)?;
    Some(Prospect {
        grid,
        pieces: setup.style.count(grid),
        sharp_up_to: choice.picture.photo().and_then(|_| sharp_up_to(choice, setup.size)),
        bests: records::bests(finishes.iter().copied().filter(|it| it.setup == setup)),
        times_finished: finishes.len(),
    })
}

fn sharp_up_to(photo: &Choice, size: Size) -> Option<usize> {
    let (width, height) = Grid::crop(photo.width, photo.height, size.pieces()).ok()?;
    Some((width * height / (SHARP_SIDE * SHARP_SIDE)) as usize)
}

fn sample(style: Style, subject: Option<BuiltIn>) -> Sample {
    let (grid, seed) = (Grid::of_aspect(4.0 / 3.0, SAMPLE_PIECES), Seed::from(SAMPLE_SEED));
    let cut = Cut::new(style, grid, seed, subject);
    let homes = cut.pieces().map(|piece| cut.home(piece));
    let pieces = homes.zip(cut.outlines(seed, subject)).collect();
    let figures = cut.figures().map(|(piece, _)| piece).collect();
    Sample { style, most_pieces: style.most_pieces(), board: cut.board(), pieces, figures }
}
