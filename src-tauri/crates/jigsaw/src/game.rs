//! The jigsaw as a whole: its options and records, and what each action does.

use parlor_common::{
    Context, Effect, Invalid, Listing, Millis, Origin, Overview, PhotoId, Picture, Play, PlayView,
    Refusal, Rules, Save, Seat, Seed, Step, Validate,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::recipe::{CODE_LETTER, Recipe};
use crate::records::Records;
use crate::{
    Action, Best, Event, Grid, Label, Options, Puzzle, PuzzleView, TableAction, View, format1,
    moves,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Jigsaw {
    options: Options,
    records: Records,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export, export_to = "jigsaw/")]
pub struct Score {
    pub pieces: u32,
    pub time: Millis,
    pub hints: u32,
}

impl Rules for Jigsaw {
    const NAME: &'static str = "jigsaw";
    const CODE_LETTER: char = CODE_LETTER;
    const FORMAT: u32 = 2;

    type Position = Puzzle;
    type Action = Action;
    type View = View;
    type Score = Score;

    fn effect(action: &Action) -> Effect {
        match action {
            Action::AtTable(TableAction::Cut | TableAction::Look { .. }) => Effect::Viewpoint,
            Action::AtTable(_) => Effect::Move,
            _ => Effect::Other,
        }
    }

    fn act(
        &mut self,
        action: Action,
        seat: Seat<'_, Puzzle>,
        context: &Context,
    ) -> Result<Step<Puzzle>, Refusal> {
        let seed = Seed::fresh(context);
        match (action, seat.open) {
            (Action::ChoosePicture { picture, width, height }, _) => {
                let mut begun = seat.under_way.iter().filter(|it| self.goes_on_with(it));
                let suits = |theirs: &Picture| {
                    picture.clone().with_framing(picture.framing().or(theirs.framing())) == *theirs
                };
                if let Some(listing) = begun.find(|it| it.picture.as_ref().is_some_and(suits)) {
                    return Ok(Step::BringBack(listing.id));
                }
                let Options { size, rotation, .. } = self.options;
                let puzzle =
                    Puzzle::of_shape(Recipe { picture, size, rotation, seed }, width, height);
                return Ok(Step::Start((puzzle.ok_or(Refusal::PictureEmpty)?, Vec::new())));
            }
            (Action::StartAgain, Some(open)) => {
                let puzzle = Puzzle::new(Recipe { seed, ..open.recipe() }, open.table.grid());
                return Ok(Step::Start((puzzle, Vec::new())));
            }
            (Action::FrameAgain { framing, width, height }, Some(open)) => {
                let picture = open.picture.clone().with_framing(Some(framing));
                let puzzle =
                    Puzzle::of_shape(Recipe { picture, seed, ..open.recipe() }, width, height);
                return Ok(Step::Start((puzzle.ok_or(Refusal::PictureEmpty)?, Vec::new())));
            }
            (Action::Measure { size, width, height }, _) => {
                let grid =
                    Grid::new(width, height, size.pieces()).or(Err(Refusal::PictureEmpty))?;
                return Ok(Step::Stay(vec![Event::Measured { grid }]));
            }
            (Action::AtTable(action), Some(open)) => {
                return Ok(Step::Stay(moves::act(open, action)));
            }
            (Action::StartAgain | Action::FrameAgain { .. } | Action::AtTable(_), None) => {}
            (Action::SetSize { size }, _) => self.options.size = size,
            (Action::SetRotation { on }, _) => self.options.rotation = on,
            (Action::SetGhost { on }, _) => self.options.ghost = on,
            (Action::SetFelt { felt }, _) => self.options.felt = felt,
            (Action::SetLid { lid }, _) => self.options.lid = lid,
        }
        Ok(Step::default())
    }

    fn finish(&mut self, puzzle: &mut Puzzle, play: &PlayView, _: &Context) -> Option<Score> {
        let picture = puzzle.picture.clone().with_framing(None);
        let best = Best { picture, size: puzzle.size, time: play.elapsed };
        puzzle.outcome = Some(self.records.enter(best, play.sets_records));
        let pieces = puzzle.table.grid().count() as u32;
        Some(Score { pieces, time: play.elapsed, hints: puzzle.hints })
    }

    fn view(&self, Overview { open, last, under_way, .. }: Overview<'_, Puzzle>) -> View {
        View {
            options: self.options,
            open: open.map(|(puzzle, play)| PuzzleView::new(puzzle, play)),
            last: last.map(|(puzzle, play)| PuzzleView::new(puzzle, play)),
            begun: under_way.iter().filter(|it| self.goes_on_with(it)).map(|it| it.id).collect(),
            under_way,
            bests: self.records.all().to_vec(),
        }
    }

    fn photos_in_records(&self) -> Vec<PhotoId> {
        self.records
            .all()
            .iter()
            .map(|best| &best.picture)
            .filter_map(Picture::photo)
            .cloned()
            .collect()
    }

    fn upgrade(_format: u32, data: Value) -> Result<Save<Self>, Invalid> {
        format1::read(data)
    }

    fn upgrade_play(_format: u32, data: Value) -> Result<Play<Self>, Invalid> {
        format1::read_play(data)
    }
}

impl Jigsaw {
    /// Whether choosing its picture goes on with this puzzle, in place of starting another.
    fn goes_on_with(&self, Listing { origin, label, .. }: &Listing<Label>) -> bool {
        let Options { size, rotation, .. } = self.options;
        *origin == Origin::Fresh && label.size == size && label.rotation == rotation
    }
}

impl Validate for Jigsaw {
    fn validate(&self) -> Result<(), Invalid> {
        self.records.validate()
    }
}
