//! All of the player's jigsaws, with the options and the records.

use parlor_common::{
    Context, DailyLog, Date, Game, Invalid, Millis, Origin, Parts, PhotoId, Picture, Refusal, Seed,
    Shelf, Summary, UnderWay, Validate,
};
use serde::{Deserialize, Serialize};

use crate::play::play;
use crate::puzzle::Puzzle;
use crate::recipe::{CODE_LETTER, Recipe};
use crate::records::Records;
use crate::{Action, Best, Event, Grid, Options, PuzzleId, Unfinished, View};

const BUILT_IN_SHAPE: (u32, u32) = (4, 3);

/// The open puzzle is kept here and the others on a shelf, so a move never rewrites them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Jigsaw {
    options: Options,
    open: Option<Puzzle>,
    shelf: Shelf<Puzzle>,
    last_id: PuzzleId,
    records: Records,
    /// The date of the last daily that was started, after which no try of it is the first.
    daily_tried: Option<Date>,
    dailies: DailyLog,
}

impl Game for Jigsaw {
    const NAME: &'static str = "jigsaw";
    const TITLE: &'static str = "Jigsaw";
    const CODE_LETTER: char = CODE_LETTER;

    type Action = Action;
    type Event = Event;
    type View = View;

    fn act(&mut self, action: Action, context: &Context) -> Result<Vec<Event>, Refusal> {
        match action {
            Action::Start { picture, width, height } => {
                let Options { size, rotation, .. } = self.options;
                let recipe = Recipe { picture, size, rotation, seed: Seed::fresh(context) };
                return self.start(recipe, (width, height), Origin::Fresh);
            }
            Action::StartAgain => return Ok(self.start_again(context)),
            Action::PlayCode { code } => {
                return self.start(Recipe::from_code(&code)?, BUILT_IN_SHAPE, Origin::Known);
            }
            Action::PlayDaily => self.play_daily(context.today())?,
            Action::Continue => {
                let latest = self.unfinished().next().map(|puzzle| puzzle.id);
                self.turn_to(|puzzle| Some(puzzle.id) == latest);
            }
            Action::Open { id } => self.turn_to(|puzzle| puzzle.id == id),
            Action::Delete { id } => {
                self.open.take_if(|puzzle| puzzle.id == id);
                self.shelf.take(|puzzle| puzzle.id == id);
            }
            Action::SetSize { size } => self.options.size = size,
            Action::SetRotation { on } => self.options.rotation = on,
            Action::SetGhost { on } => self.options.ghost = on,
            Action::SetFelt { felt } => self.options.felt = felt,
            Action::AtTable(action) => {
                let events = self.open.as_mut().map(|puzzle| play(puzzle, action));
                return Ok(events.into_iter().flatten().chain(self.finish(context)).collect());
            }
        }
        Ok(Vec::new())
    }

    fn view(&self) -> View {
        View {
            options: self.options,
            open: self.open.as_ref().map(Into::into),
            unfinished: self.unfinished().map(Into::into).collect(),
            bests: self.records.all().to_vec(),
        }
    }

    fn pass_time(&mut self, elapsed: Millis) -> bool {
        let running = self.open.as_mut().filter(|puzzle| puzzle.running && puzzle.is_unfinished());
        running.map(|puzzle| puzzle.elapsed += elapsed).is_some()
    }

    fn is_result(event: &Event) -> bool {
        matches!(event, Event::Finished)
    }

    fn summary(&self) -> Summary {
        let under_way = self.unfinished().next().map(|puzzle| {
            let Unfinished { picture, placed, pieces, .. } = puzzle.into();
            let daily = if puzzle.origin.daily_date().is_some() { "Daily · " } else { "" };
            let label = format!("{daily}{placed} of {pieces} pieces");
            UnderWay { label, progress: placed as f32 / pieces as f32, picture: Some(picture) }
        });
        let daily_under_way = self.unfinished().filter_map(|open| open.origin.daily_date()).max();
        Summary { under_way, daily_under_way, dailies: self.dailies.clone() }
    }

    fn photos_in_use(&self) -> Vec<PhotoId> {
        self.unfinished().filter_map(|puzzle| puzzle.picture.photo().cloned()).collect()
    }

    fn shelf(&mut self) -> Option<&mut dyn Parts> {
        Some(&mut self.shelf)
    }
}

impl Jigsaw {
    /// The most recently played first.
    fn unfinished(&self) -> impl Iterator<Item = &Puzzle> {
        self.open.iter().chain(self.shelf.iter().rev()).filter(|puzzle| puzzle.is_unfinished())
    }

    fn start(
        &mut self,
        recipe: Recipe,
        shape: (u32, u32),
        origin: Origin,
    ) -> Result<Vec<Event>, Refusal> {
        let (width, height) = match recipe.picture {
            Picture::BuiltIn { .. } => BUILT_IN_SHAPE,
            Picture::Photo { .. } => shape,
        };
        let grid = Grid::new(width, height, recipe.size.pieces())
            .map_err(|error| Refusal(error.to_string()))?;
        Ok(self.lay_out(recipe, grid, origin))
    }

    fn start_again(&mut self, context: &Context) -> Vec<Event> {
        let Some(open) = &self.open else { return Vec::new() };
        let recipe = Recipe { seed: Seed::fresh(context), ..open.recipe() };
        self.lay_out(recipe, open.table.grid(), Origin::Fresh)
    }

    fn lay_out(&mut self, recipe: Recipe, grid: Grid, origin: Origin) -> Vec<Event> {
        // The shelf may have outlived the file that counted its puzzles.
        let in_use = self.unfinished().map(|puzzle| puzzle.id.0);
        self.last_id.0 = in_use.fold(self.last_id.0, u32::max).wrapping_add(1);
        let set_aside = self.put_on_table(Puzzle::new(self.last_id, recipe, grid, origin));
        set_aside.map(|id| Event::SetAside { id }).into_iter().collect()
    }

    /// Returns the puzzle that went on the shelf to make room, if one did.
    fn put_on_table(&mut self, puzzle: Puzzle) -> Option<PuzzleId> {
        let old = self.open.replace(puzzle).filter(Puzzle::is_worth_keeping)?;
        let id = old.id;
        self.shelf.put(Puzzle { running: false, ..old });
        Some(id)
    }

    fn turn_to(&mut self, wanted: impl Fn(&Puzzle) -> bool) {
        if let Some(puzzle) = self.shelf.take(wanted) {
            self.put_on_table(puzzle);
        }
    }

    fn play_daily(&mut self, date: Date) -> Result<(), Refusal> {
        let is_todays = |puzzle: &Puzzle| puzzle.origin.daily_date() == Some(date);
        if self.unfinished().any(is_todays) {
            self.turn_to(is_todays);
            return Ok(());
        }
        let first_try = self.daily_tried != Some(date) && self.dailies.get(date).is_none();
        self.start(Recipe::daily(date), BUILT_IN_SHAPE, Origin::Daily { date, first_try })?;
        self.daily_tried = Some(date);
        // Earlier dailies that were only looked at would otherwise pile up.
        while self.shelf.take(|puzzle| !puzzle.is_begun()).is_some() {}
        Ok(())
    }

    /// Enters the open puzzle in the records, if its last piece has just gone in.
    fn finish(&mut self, context: &Context) -> Option<Event> {
        let puzzle =
            self.open.as_mut().filter(|it| it.is_unfinished() && it.table.is_finished())?;
        let best =
            Best { picture: puzzle.picture.clone(), size: puzzle.size, time: puzzle.elapsed };
        puzzle.outcome = Some(self.records.enter(best, puzzle.origin.sets_records()));
        puzzle.running = false;
        if let Some(date) = puzzle.origin.daily_date() {
            self.dailies.record(date, puzzle.result_text(), context);
        }
        Some(Event::Finished)
    }
}

impl Validate for Jigsaw {
    fn validate(&self) -> Result<(), Invalid> {
        self.open.validate()?;
        self.shelf.validate()?;
        self.records.validate()
    }
}
