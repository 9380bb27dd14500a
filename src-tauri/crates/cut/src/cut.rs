//! All that the table knows of how a picture is cut.

use std::sync::Arc;

use parlor_common::{BuiltIn, Invalid, Seed, Validate, ensure};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::hexagon::Honeycomb;
use crate::{Grid, Outline, Point, Turn, classic};

/// A piece's number in its cut, which counts roughly in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct PieceId(pub u16);

impl PieceId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub enum Style {
    #[default]
    Classic,
    Hexagon,
}

impl Style {
    /// Game codes hold a place in this list.
    pub const ALL: [Self; 2] = [Self::Classic, Self::Hexagon];

    /// How many pieces this style makes of the grid's board.
    pub fn count(self, grid: Grid) -> usize {
        match self {
            Self::Classic => grid.count(),
            Self::Hexagon => Honeycomb::of(grid).count(),
        }
    }

    /// The most pieces that may be asked of this style.
    pub fn most_pieces(self) -> u32 {
        20_000
    }
}

/// Where a piece belongs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "jigsaw/")]
pub struct Place {
    pub home: Point,
    pub neighbours: Vec<PieceId>,
    pub is_edge: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Cut {
    style: Style,
    grid: Grid,
    places: Arc<[Place]>,
}

impl Cut {
    /// The `subject` is the picture, unless it is a photo.
    pub fn new(style: Style, grid: Grid, _seed: Seed, _subject: Option<BuiltIn>) -> Self {
        Self::regular(style, grid)
    }

    fn regular(style: Style, grid: Grid) -> Self {
        let places = match style {
            Style::Classic => classic::places(grid),
            Style::Hexagon => Honeycomb::of(grid).places(),
        };
        Self { style, grid, places: places.into() }
    }

    /// In the order of the pieces' ids. The seed and subject are those that it was made with.
    pub fn outlines(&self, seed: Seed, _subject: Option<BuiltIn>) -> Vec<Outline> {
        match self.style {
            Style::Classic => classic::outlines(self.grid, seed),
            Style::Hexagon => Honeycomb::of(self.grid).outlines(seed),
        }
    }

    pub fn style(&self) -> Style {
        self.style
    }

    /// What it was cut from, for cutting the same board again.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn board(&self) -> Point {
        self.grid.board()
    }

    /// The side of a square about as large as the mean piece.
    pub fn side(&self) -> i32 {
        self.grid.side()
    }

    /// Half the size of a rectangle about a piece's home that holds any piece. A quarter turn swaps
    /// its sides, and other turns leave it as it is.
    pub fn half_piece(&self) -> Point {
        match self.style {
            Style::Classic => self.grid.half_piece(),
            Style::Hexagon => Honeycomb::of(self.grid).half_piece(),
        }
    }

    /// How many steps turn a piece right round.
    pub fn turns(&self) -> u8 {
        if self.style == Style::Hexagon { 6 } else { 4 }
    }

    /// Clockwise about the origin.
    pub fn turned(&self, point: Point, turn: Turn) -> Point {
        if self.turns() == 6 { point.turned_by_sixths(turn) } else { point.turned(turn) }
    }

    pub fn places(&self) -> &[Place] {
        &self.places
    }

    pub fn count(&self) -> usize {
        self.places.len()
    }

    pub fn pieces(&self) -> impl Iterator<Item = PieceId> + use<> {
        (0..self.count() as u16).map(PieceId)
    }

    pub fn home(&self, piece: PieceId) -> Point {
        self.places[piece.index()].home
    }

    pub fn neighbours(&self, piece: PieceId) -> impl Iterator<Item = PieceId> {
        self.places[piece.index()].neighbours.iter().copied()
    }

    pub fn is_edge(&self, piece: PieceId) -> bool {
        self.places[piece.index()].is_edge
    }
}

/// A cut is saved with every move, so whatever follows from its grid is left out.
#[derive(Serialize, Deserialize)]
struct Written {
    #[serde(flatten)]
    grid: Grid,
    #[serde(default)]
    style: Style,
}

impl From<Cut> for Written {
    fn from(Cut { grid, style, .. }: Cut) -> Self {
        Self { grid, style }
    }
}

impl TryFrom<Written> for Cut {
    type Error = Invalid;

    fn try_from(Written { grid, style }: Written) -> Result<Self, Invalid> {
        grid.validate()?;
        ensure(u16::try_from(style.count(grid)).is_ok(), "the cut has too many pieces")?;
        Ok(Self::regular(style, grid))
    }
}
