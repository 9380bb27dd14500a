//! One jigsaw: its picture and cut, its table, and its clock.

use parlor_common::{Invalid, Millis, Origin, Picture, Rng, Seed, Validate, ensure};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::recipe::Recipe;
use crate::{Grid, Outcome, Point, Size, Table};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct PuzzleId(pub u32);

/// The part of the table that is in view, in terms that suit any screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct Camera {
    pub centre: Point,
    /// The table units across the shorter side of the screen.
    pub span: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Puzzle {
    pub id: PuzzleId,
    pub picture: Picture,
    pub size: Size,
    pub seed: Seed,
    pub origin: Origin,
    pub elapsed: Millis,
    /// Whether the clock runs. It waits for the ui to say that the pieces can be seen.
    pub running: bool,
    pub moves: u32,
    pub hints: u32,
    /// `None` fits everything on the screen.
    pub camera: Option<Camera>,
    pub outcome: Option<Outcome>,
    pub table: Table,
}

impl Puzzle {
    pub fn new(id: PuzzleId, recipe: Recipe, grid: Grid, origin: Origin) -> Self {
        let Recipe { picture, size, rotation, seed } = recipe;
        // The shuffle has a generator of its own, so that it and the cut cannot disturb each other.
        let table = Table::new(grid, rotation, &mut Rng::new(seed.rng().next_u64()));
        Self {
            id,
            picture,
            size,
            seed,
            origin,
            elapsed: Millis(0),
            running: false,
            moves: 0,
            hints: 0,
            camera: None,
            outcome: None,
            table,
        }
    }

    pub fn recipe(&self) -> Recipe {
        let rotation = self.table.rotation();
        Recipe { picture: self.picture.clone(), size: self.size, rotation, seed: self.seed }
    }

    pub fn is_unfinished(&self) -> bool {
        self.outcome.is_none()
    }

    pub fn is_begun(&self) -> bool {
        self.moves > 0 || self.hints > 0
    }

    /// Whether the player would miss it. A daily is kept from the start, as it has one first try.
    pub fn is_worth_keeping(&self) -> bool {
        self.is_unfinished() && (self.is_begun() || self.origin.daily_date().is_some())
    }

    pub fn look(&mut self, camera: Option<Camera>) {
        self.camera = camera.map(|camera| self.over_table(camera));
    }

    /// Such as "36 pieces in 4:05 (2 hints)".
    pub fn result_text(&self) -> String {
        let hints = match self.hints {
            0 => String::new(),
            1 => " (1 hint)".to_owned(),
            many => format!(" ({many} hints)"),
        };
        format!("{} pieces in {}{hints}", self.table.grid().count(), self.elapsed)
    }

    fn over_table(&self, Camera { centre, span }: Camera) -> Camera {
        let bounds = self.table.layout().bounds();
        let x = centre.x.clamp(bounds.left, bounds.right);
        let y = centre.y.clamp(bounds.top, bounds.bottom);
        Camera { centre: Point::new(x, y), span: span.max(1) }
    }
}

impl Validate for Puzzle {
    fn validate(&self) -> Result<(), Invalid> {
        self.table.validate()?;
        ensure(self.table.grid().answers(self.size.pieces()), "the cut is of another size")?;
        ensure(self.is_unfinished() != self.table.is_finished(), "the result is out of step")?;
        let in_view = self.camera.is_none_or(|camera| camera == self.over_table(camera));
        ensure(in_view, "the view is off the table")
    }
}
