//! All that the table knows of how a picture is cut.

use std::sync::{Arc, OnceLock};

use parlor_common::{BuiltIn, Seed};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::hexagon::Honeycomb;
use crate::wooden::{self, Sawn};
use crate::written::Written;
use crate::{Figure, Grid, Outline, Point, Turn, classic};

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
    Wooden,
}

impl Style {
    /// Game codes hold a place in this list.
    pub const ALL: [Self; 3] = [Self::Classic, Self::Hexagon, Self::Wooden];

    /// How many pieces this style makes of the grid's board.
    pub fn count(self, grid: Grid) -> usize {
        match self {
            Self::Classic | Self::Wooden => grid.count(),
            Self::Hexagon => Honeycomb::of(grid).count(),
        }
    }

    /// The most pieces that may be asked of this style.
    pub fn most_pieces(self) -> u32 {
        if self == Self::Wooden { 3000 } else { 20_000 }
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
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub figure: Option<Figure>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Cut {
    style: Style,
    grid: Grid,
    places: Arc<[Place]>,
    half_piece: Point,
    /// A wooden cut's outlines take a while to make, so they are made only once.
    sawn: Arc<OnceLock<Vec<Outline>>>,
}

impl PartialEq for Cut {
    fn eq(&self, other: &Self) -> bool {
        (self.style, self.grid, &self.places) == (other.style, other.grid, &other.places)
    }
}

impl Eq for Cut {}

impl Cut {
    /// The `subject` is the picture, unless it is a photo.
    pub fn new(style: Style, grid: Grid, seed: Seed, subject: Option<BuiltIn>) -> Self {
        match style {
            Style::Classic => Self::classic(grid),
            Style::Hexagon => Self::hexagon(grid),
            Style::Wooden => {
                let Sawn { places, outlines, half_piece } = wooden::cut(grid, seed, subject);
                Self {
                    sawn: Arc::new(outlines.into()),
                    ..Self::of(style, grid, places, half_piece)
                }
            }
        }
    }

    pub(crate) fn classic(grid: Grid) -> Self {
        Self::of(Style::Classic, grid, classic::places(grid), grid.half_piece())
    }

    pub(crate) fn hexagon(grid: Grid) -> Self {
        let comb = Honeycomb::of(grid);
        Self::of(Style::Hexagon, grid, comb.places(), comb.half_piece())
    }

    pub(crate) fn of(style: Style, grid: Grid, places: Vec<Place>, half_piece: Point) -> Self {
        Self { style, grid, places: places.into(), half_piece, sawn: Arc::default() }
    }

    /// In the order of the pieces' ids. The seed and subject are those that it was made with.
    pub fn outlines(&self, seed: Seed, subject: Option<BuiltIn>) -> Vec<Outline> {
        match self.style {
            Style::Classic => classic::outlines(self.grid, seed),
            Style::Hexagon => Honeycomb::of(self.grid).outlines(seed),
            Style::Wooden => {
                self.sawn.get_or_init(|| wooden::cut(self.grid, seed, subject).outlines).clone()
            }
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
        self.half_piece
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

    /// The pieces that are figures, in the order of their ids.
    pub fn figures(&self) -> impl Iterator<Item = (PieceId, Figure)> {
        self.pieces().filter_map(|piece| Some((piece, self.places[piece.index()].figure?)))
    }
}
