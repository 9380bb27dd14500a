//! The jigsaw as a whole: its options and its wall, and what each action does.

use std::collections::BTreeSet;

use parlor_common::{
    Context, Effect, Invalid, Keepsake, Listing, Millis, Origin, Overview, PhotoId, Picture, Play,
    PlayView, Refusal, Rules, Save, Seat, Seed, Step, Validate,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::recipe::{CODE_LETTER, Recipe};
use crate::{
    Action, Choice, Event, Finish, Label, Options, Puzzle, PuzzleView, Setup, View, Wall, format1,
    gallery, moves, records,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Jigsaw {
    pub(crate) options: Options,
    #[serde(default)]
    pub(crate) wall: Wall,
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
    type Archive = Wall;

    fn effect(action: &Action) -> Effect {
        match action {
            Action::AtTable(action) => action.effect(),
            Action::Ask { .. } => Effect::Question,
            _ => Effect::Other,
        }
    }

    fn act(
        &mut self,
        action: Action,
        seat: Seat<'_, Puzzle>,
        context: &Context,
    ) -> Result<Step<Puzzle>, Refusal> {
        let (seed, mut open) = (Seed::fresh(context), seat.open);
        let start = |recipe: Option<Recipe>| {
            Ok(Step::Start((Puzzle::new(recipe.ok_or(Refusal::PictureEmpty)?), Vec::new())))
        };
        let before = self.options;
        let mut events = Vec::new();
        match (action, open.as_deref_mut()) {
            (Action::ChoosePicture { picture, width, height }, _) => {
                let mut begun = seat.under_way.iter().filter(|it| self.goes_on_with(it));
                let suits = |theirs: &Picture| {
                    picture.clone().with_framing(picture.framing().or(theirs.framing())) == *theirs
                };
                if let Some(listing) = begun.find(|it| it.picture.as_ref().is_some_and(suits)) {
                    return Ok(Step::BringBack(listing.id));
                }
                let choice = Choice { picture, width, height };
                return start(Recipe::new(choice, self.options.setup(), seed));
            }
            (Action::StartAgain, Some(open)) => {
                return start(Some(Recipe { seed, ..open.recipe() }));
            }
            (Action::FrameAgain { framing, width, height }, Some(open)) => {
                let picture = open.picture.clone().with_framing(Some(framing));
                return start(Recipe::new(Choice { picture, width, height }, open.setup(), seed));
            }
            (Action::PlayAgain { finish }, _) => {
                let hanging = self.wall.all().iter().find(|&it| *it == finish);
                let Finish { picture, setup, grid, .. } = hanging.ok_or(Refusal::PlayGone)?.clone();
                return start(grid.map(|grid| Recipe { picture, grid, setup, seed }));
            }
            (Action::TakeDown { finish }, _) => {
                self.wall.take_down(&finish);
                return Ok(Step::default());
            }
            (Action::Ask { question }, _) => {
                let answer = gallery::answer(question, &self.wall)?;
                return Ok(Step::Stay(vec![Event::Answered { answer }]));
            }
            (Action::AtTable(action), Some(open)) => events = moves::act(open, action),
            (Action::StartAgain | Action::FrameAgain { .. } | Action::AtTable(_), None) => {}
            (Action::SetSize { size }, _) => self.options.size = size,
            (Action::SetStyle { style }, _) => self.options.style = style,
            (Action::SetRotation { on }, _) => self.options.rotation = on,
            (Action::SetGhost { on }, _) => self.options.ghost = on,
            (Action::SetFelt { felt }, _) => self.options.felt = felt,
            (Action::SetLid { lid }, _) => self.options.lid = lid,
            (Action::SetOutlines { on }, _) => self.options.outlines = on,
            (Action::SetClockHidden { on }, _) => self.options.clock_hidden = on,
            (Action::SetByShape { on }, _) => self.options.by_shape = on,
        }
        self.options.size = self.options.setup().size;
        let had_guide = |pieces| before.has_guide(pieces) || self.options.has_guide(pieces);
        if let Some(open) = open.filter(|open| had_guide(open.table.cut().count())) {
            open.note_guide();
        }
        Ok(Step::Stay(events))
    }

    fn finish(&mut self, puzzle: &mut Puzzle, play: &PlayView, context: &Context) -> Option<Score> {
        let Recipe { picture, grid, setup, .. } = puzzle.recipe();
        let (pieces, at) = (puzzle.table.cut().count() as u32, context.timestamp());
        let figures = BTreeSet::from_iter(puzzle.table.cut().figures().map(|(_, figure)| figure));
        let finish = Finish {
            keepsake: Keepsake::name(&picture, at),
            picture,
            setup,
            grid: Some(grid),
            pieces,
            figures: figures.into_iter().collect(),
            time: play.elapsed,
            aids: puzzle.aids(),
            sets_records: play.sets_records,
            at: Some(at),
        };
        puzzle.outcome = Some(records::outcome(&finish, self.wall.all()));
        self.wall.hang(finish);
        Some(Score { pieces, time: play.elapsed, hints: puzzle.hints })
    }

    fn archive(&mut self) -> Option<&mut Wall> {
        Some(&mut self.wall)
    }

    fn view(&self, Overview { open, last, under_way, .. }: Overview<'_, Puzzle>) -> View {
        View {
            options: self.options,
            open: open.map(|(puzzle, play)| PuzzleView::new(puzzle, play)),
            last: last.map(|(puzzle, play)| PuzzleView::new(puzzle, play)),
            begun: under_way.iter().filter(|it| self.goes_on_with(it)).map(|it| it.id).collect(),
            under_way,
        }
    }

    fn photos_in_records(&self) -> Vec<PhotoId> {
        self.wall.all().iter().filter_map(|finish| finish.picture.photo()).cloned().collect()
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
        let Label { size, style, rotation, .. } = *label;
        *origin == Origin::Fresh && Setup { size, style, rotation } == self.options.setup()
    }
}

impl Validate for Jigsaw {
    fn validate(&self) -> Result<(), Invalid> {
        self.wall.validate()
    }
}
