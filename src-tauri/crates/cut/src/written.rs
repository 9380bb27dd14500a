//! A cut in a save. That is written with every move, so whatever follows from the rest is left out.

use parlor_common::{Invalid, Validate, ensure};
use serde::{Deserialize, Serialize};

use crate::{Cut, Figure, Grid, PieceId, Place, Point, Rect, Style};

#[derive(Serialize, Deserialize)]
pub struct Written {
    #[serde(flatten)]
    grid: Grid,
    #[serde(default)]
    style: Style,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    places: Option<Places>,
}

/// A wooden cut's places, so that reading a save never has to cut.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Places {
    half_piece: Point,
    homes: Vec<Point>,
    /// For each piece, how much higher the ids of its later neighbours are, in rising order.
    later: Vec<Vec<u16>>,
    edges: Vec<PieceId>,
    figures: Vec<(PieceId, Figure)>,
}

impl From<Cut> for Written {
    fn from(cut: Cut) -> Self {
        let later = |piece: PieceId| {
            cut.neighbours(piece).filter_map(|other| other.0.checked_sub(piece.0)).collect()
        };
        let places = (cut.style() == Style::Wooden).then(|| Places {
            half_piece: cut.half_piece(),
            homes: cut.places().iter().map(|place| place.home).collect(),
            later: cut.pieces().map(later).collect(),
            edges: cut.pieces().filter(|&piece| cut.is_edge(piece)).collect(),
            figures: cut.figures().collect(),
        });
        Self { grid: cut.grid(), style: cut.style(), places }
    }
}

impl TryFrom<Written> for Cut {
    type Error = Invalid;

    fn try_from(Written { grid, style, places }: Written) -> Result<Self, Invalid> {
        grid.validate()?;
        ensure(u16::try_from(style.count(grid)).is_ok(), "the cut has too many pieces")?;
        ensure(places.is_some() == (style == Style::Wooden), "the places do not suit the cut")?;
        match places {
            Some(places) => places.read(grid),
            None if style == Style::Hexagon => Ok(Self::hexagon(grid)),
            None => Ok(Self::classic(grid)),
        }
    }
}

impl Places {
    fn read(self, grid: Grid) -> Result<Cut, Invalid> {
        let Self { half_piece, homes, later, edges, figures } = self;
        let count = grid.count();
        ensure(homes.len() == count && later.len() == count, "the cut's count is wrong")?;
        let board = Rect { left: 0, top: 0, right: grid.board().x, bottom: grid.board().y };
        let on_board = |&home: &Point| board.contains(Rect::around(home, Point::ORIGIN));
        ensure(homes.iter().all(on_board), "a piece belongs off the board")?;
        let halves = grid.side() / 4..=grid.side() * 2;
        let sized = halves.contains(&half_piece.x) && halves.contains(&half_piece.y);
        ensure(sized, "the pieces' size is impossible")?;
        let mut named = edges.iter().chain(figures.iter().map(|(piece, _)| piece));
        ensure(named.all(|piece| piece.index() < count), "the cut names a piece that it lacks")?;

        let place = |home| Place { home, neighbours: Vec::new(), is_edge: false, figure: None };
        let mut places = Vec::from_iter(homes.into_iter().map(place));
        for (piece, steps) in grid.pieces().zip(later) {
            let exists = |&step: &u16| step > 0 && piece.index() + usize::from(step) < count;
            let sound = steps.iter().all(exists) && steps.is_sorted_by(|a, b| a < b);
            ensure(sound, "a piece's neighbours are impossible")?;
            for other in steps.into_iter().map(|step| PieceId(piece.0 + step)) {
                places[piece.index()].neighbours.push(other);
                places[other.index()].neighbours.push(piece);
            }
        }
        ensure(are_connected(&places), "the pieces do not all join")?;
        edges.into_iter().for_each(|piece| places[piece.index()].is_edge = true);
        figures.into_iter().for_each(|(piece, figure)| places[piece.index()].figure = Some(figure));
        Ok(Cut::of(Style::Wooden, grid, places, half_piece))
    }
}

fn are_connected(places: &[Place]) -> bool {
    let (mut reached, mut open) = (vec![false; places.len()], vec![PieceId(0)]);
    while let Some(piece) = open.pop() {
        if !std::mem::replace(&mut reached[piece.index()], true) {
            open.extend(&places[piece.index()].neighbours);
        }
    }
    !reached.contains(&false)
}
