//! One jigsaw: its picture and cut, and its table.

use parlor_common::{
    Date, Dealt, GameCode, Invalid, Picture, Position, Progress, Rng, Seed, Validate, ensure,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::recipe::Recipe;
use crate::{Aids, Cut, Event, Outcome, Point, Setup, Size, Style, Table};

/// The part of the table that is in view, in terms that suit any screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct Camera {
    pub centre: Point,
    /// The table units across the shorter side of the screen.
    pub span: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct Label {
    pub size: Size,
    pub style: Style,
    pub rotation: bool,
    pub joins: u32,
    pub pieces: u32,
    /// A [`Sketch`](crate::Sketch) as JSON text, which costs a view with hundreds of labels little.
    pub sketch: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub(crate) picture: Picture,
    pub(crate) size: Size,
    pub(crate) seed: Seed,
    pub(crate) moves: u32,
    pub(crate) hints: u32,
    /// Whether the board has ever shown where its pieces go.
    #[serde(default)]
    guide: Aids,
    /// `None` fits everything on the screen.
    pub(crate) camera: Option<Camera>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) table: Table,
}

impl Puzzle {
    pub(crate) fn new(Recipe { picture, grid, setup, seed }: Recipe) -> Self {
        let cut = Cut::new(setup.style, grid, seed, picture.built_in());
        // The shuffle has a generator of its own, so that it and the cut cannot disturb each other.
        let table = Table::new(cut, setup.rotation, &mut Rng::new(seed.rng().next_u64()));
        let (size, guide) = (setup.size, Aids::Unaided);
        Self { picture, size, seed, moves: 0, hints: 0, guide, camera: None, outcome: None, table }
    }

    pub(crate) fn setup(&self) -> Setup {
        Setup { size: self.size, style: self.table.cut().style(), rotation: self.table.rotation() }
    }

    pub(crate) fn recipe(&self) -> Recipe {
        let (picture, grid) = (self.picture.clone(), self.table.cut().grid());
        Recipe { picture, grid, setup: self.setup(), seed: self.seed }
    }

    pub(crate) fn note_guide(&mut self) {
        self.guide = Aids::Aided;
    }

    pub(crate) fn aids(&self) -> Aids {
        if self.hints > 0 { Aids::Aided } else { self.guide }
    }

    fn over_table(&self, Camera { centre, span }: Camera) -> Camera {
        let bounds = self.table.layout().bounds();
        let x = centre.x.clamp(bounds.left, bounds.right);
        let y = centre.y.clamp(bounds.top, bounds.bottom);
        Camera { centre: Point::new(x, y), span: span.max(1) }
    }
}

impl Position for Puzzle {
    type Event = Event;
    type Label = Label;
    type Viewpoint = Option<Camera>;

    fn daily(date: Date) -> Dealt<Self> {
        (Self::new(Recipe::daily(date)), Vec::new())
    }

    fn from_code(code: GameCode) -> Option<Dealt<Self>> {
        Some((Self::new(Recipe::from_code(code)?), Vec::new()))
    }

    fn knows_code(code: GameCode) -> bool {
        Recipe::from_code(code).is_some()
    }

    fn seed(&self) -> Option<Seed> {
        Some(self.seed)
    }

    fn code(&self) -> Option<GameCode> {
        self.recipe().code()
    }

    fn progress(&self) -> Progress {
        match (self.table.is_finished(), self.moves, self.hints) {
            (true, ..) => Progress::Over,
            (false, 0, 0) => Progress::Untouched,
            (false, ..) => Progress::Real,
        }
    }

    fn share_done(&self) -> f32 {
        self.table.joins() as f32 / self.table.cut().count() as f32
    }

    fn label(&self) -> Label {
        let (joins, pieces) = (self.table.joins() as u32, self.table.cut().count() as u32);
        let Setup { size, style, rotation } = self.setup();
        let sketch = serde_json::to_string(&self.table.sketch()).unwrap_or_default();
        Label { size, style, rotation, joins, pieces, sketch }
    }

    /// Looking the pieces over is part of solving.
    fn is_timed(&self) -> bool {
        true
    }

    fn picture(&self) -> Option<Picture> {
        Some(self.picture.clone())
    }

    fn size_name(&self) -> Option<String> {
        Some(self.size.to_string())
    }

    fn viewpoint(&self) -> Option<Camera> {
        self.camera
    }

    fn look_from(&mut self, camera: Option<Camera>) {
        self.camera = camera.map(|camera| self.over_table(camera));
    }
}

impl Validate for Puzzle {
    fn validate(&self) -> Result<(), Invalid> {
        self.table.validate()?;
        ensure(self.outcome.is_some() == self.table.is_finished(), "the result is out of step")?;
        let in_view = self.camera.is_none_or(|camera| camera == self.over_table(camera));
        ensure(in_view, "the view is off the table")
    }
}
