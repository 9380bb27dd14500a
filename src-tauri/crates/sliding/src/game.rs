//! The sliding puzzle as a whole: its plays, options and records.

use parlor_common::{
    Context, DailyLog, Date, Errand, Game, Invalid, Millis, Origin, PhotoId, Picture, Refusal,
    Seed, Slots, Summary, UnderWay, Validate, ensure,
};
use serde::{Deserialize, Serialize};

use crate::play::Play;
use crate::records::Records;
use crate::track::Track;
use crate::{Action, Deal, Event, Level, Mode, Options, Phase, Tile, View, Win, deal, errands};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sliding {
    pub(crate) slots: Slots<Play>,
    pub(crate) options: Options,
    pub(crate) records: Records,
    dailies: DailyLog,
}

impl Game for Sliding {
    const NAME: &'static str = "sliding";
    const TITLE: &'static str = "Sliding Puzzle";
    const CODE_LETTER: char = deal::CODE_LETTER;

    type Action = Action;
    type Event = Event;
    type View = View;

    fn act(&mut self, action: Action, context: &Context) -> Result<Vec<Event>, Refusal> {
        let level = self.slots.current().level();
        let mut events = Vec::new();
        match action {
            Action::Slide { tile } => events = self.push(self.pushed_by(tile)),
            Action::Nudge { direction } => {
                let tile = self.slots.current().track.tile_going(direction);
                events = self.push(Vec::from_iter(tile));
            }
            Action::Undo => events = self.retrace(Track::undo),
            Action::Redo => events = self.retrace(Track::redo),
            Action::Hint => events = self.hint(),
            Action::Pause => self.slots.current_mut().set_paused(true),
            Action::Resume => self.slots.current_mut().set_paused(false),
            Action::GiveUp => self.slots.current_mut().give_up(),

            Action::Shuffle => events = self.shuffle(level, context),
            Action::Reset => events = self.lay_out(level),
            Action::ChooseSize { size } => events = self.lay_out(Level { size, ..level }),
            Action::ChooseMode { mode } => {
                events = match mode {
                    Mode::Classic => self.lay_out(Level { mode, ..level }),
                    Mode::TimeAttack => self.shuffle(Level { mode, ..level }, context),
                };
            }
            Action::TryAgain => events = self.try_again(),
            Action::PlayCode { code } => {
                events = self.start(Deal::from_code(&code)?, Origin::Known)
            }
            Action::PlayDaily => events = self.play_daily(context.today()),
            Action::Continue => events = returned(self.turn_to_unfinished()),
            Action::BringBack => events = returned(self.slots.bring_back(Play::is_worth_keeping)),
            Action::BringBackDaily => events = returned(self.slots.turn_to_daily(|_| true)),
            Action::BringBackOtherDaily => events = returned(self.slots.swap_dailies()),

            Action::OpenReview => self.slots.current_mut().open_review(),
            Action::CloseReview => self.slots.current_mut().reviewing = false,
            Action::Set { switch, on } => self.options.set(switch, on),
            Action::ChoosePicture { picture } => {
                self.options.picture = picture;
                self.options.image_mode = true;
            }
            Action::ClearRecords => self.records.clear_bests(),
            Action::ClearHistory => self.records.clear_history(),
        }
        if self.slots.current().has_reached_goal() {
            self.note_win(context);
            events.push(Event::Won);
        }
        Ok(events)
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn pass_time(&mut self, elapsed: Millis) -> bool {
        self.slots.current_mut().pass_time(elapsed)
    }

    fn is_result(event: &Event) -> bool {
        *event == Event::Won
    }

    fn summary(&self) -> Summary {
        let dailies = self.slots.dailies().filter(|daily| daily.phase.is_unfinished());
        Summary {
            under_way: self.unfinished().map(|play| UnderWay {
                label: play.label(),
                progress: play.progress(),
                picture: self.options.picture.clone().filter(|_| self.options.image_mode),
            }),
            daily_under_way: dailies.filter_map(|daily| daily.origin.daily_date()).max(),
            dailies: self.dailies.clone(),
        }
    }

    fn photos_in_use(&self) -> Vec<PhotoId> {
        self.options.picture.iter().filter_map(Picture::photo).cloned().collect()
    }

    fn errand(&self) -> Option<Errand<Self>> {
        errands::next(self.slots.current())
    }
}

impl Sliding {
    /// The tiles that a click on this one slides, nearest to the gap first.
    pub(crate) fn pushed_by(&self, tile: Tile) -> Vec<Tile> {
        let line = self.slots.current().track.line_to(tile);
        if self.options.push_lines || line.len() == 1 { line } else { Vec::new() }
    }

    fn push(&mut self, mut tiles: Vec<Tile>) -> Vec<Event> {
        let play = self.slots.current_mut();
        if !play.phase.takes_moves() {
            return Vec::new();
        }
        tiles.retain(|&tile| play.step(|track| track.slide(tile)).is_some());
        vec![if tiles.is_empty() { Event::Blocked } else { Event::Slid { tiles } }]
    }

    fn retrace(&mut self, step: fn(&mut Track) -> Option<Tile>) -> Vec<Event> {
        let tile = self.slots.current_mut().step(step);
        Vec::from_iter(tile.map(|tile| Event::Slid { tiles: vec![tile] }))
    }

    fn hint(&mut self) -> Vec<Event> {
        let play = self.slots.current_mut();
        let tile = (play.phase == Phase::Playing).then(|| play.hints.ask(play.track.board()));
        Vec::from_iter(tile.flatten().map(|tile| Event::Hinted { tile }))
    }

    fn note_win(&mut self, context: &Context) {
        let play = self.slots.current_mut();
        let win = Win {
            at: context.timestamp(),
            level: play.level(),
            origin: play.origin,
            moves: play.track.count(),
            time: play.elapsed,
            par: play.settle_par().into(),
            hints: play.hints.used(),
        };
        play.phase = Phase::Won { beaten: self.records.note(win) };
        if let Origin::Daily { date, first_try } = win.origin {
            let retry = if first_try { "" } else { ", on a retry" };
            let text =
                format!("{} moves in {} (par {}){retry}", win.moves, win.time, win.par.moves);
            self.dailies.record(date, text, context);
        }
    }

    fn lay_out(&mut self, level: Level) -> Vec<Event> {
        self.replace(Play::free(level), Event::LaidOut)
    }

    fn shuffle(&mut self, level: Level, context: &Context) -> Vec<Event> {
        self.start(Deal { level, seed: Seed::fresh(context) }, Origin::Fresh)
    }

    fn start(&mut self, deal: Deal, origin: Origin) -> Vec<Event> {
        let (play, walk) = Play::dealt(deal, origin);
        if origin.daily_date().is_none() {
            return self.replace(play, Event::Shuffled { walk });
        }
        let kept = self.slots.replace_daily(play, Play::is_worth_keeping);
        kept.then_some(Event::ReplacedDaily).into_iter().chain([Event::Shuffled { walk }]).collect()
    }

    fn replace(&mut self, play: Play, event: Event) -> Vec<Event> {
        let left_daily = self.slots.at_daily() && self.slots.current().phase.is_unfinished();
        let set_aside = self.slots.replace(play, Play::is_worth_keeping);
        let kept = left_daily.then_some(Event::LeftDaily).or(set_aside.then_some(Event::SetAside));
        kept.into_iter().chain([event]).collect()
    }

    fn try_again(&mut self) -> Vec<Event> {
        let play = self.slots.current();
        let Some(deal) = play.deal().filter(|_| play.phase.is_over()) else { return Vec::new() };
        let daily = play.origin.daily_date().map(|date| Origin::Daily { date, first_try: false });
        self.start(deal, daily.unwrap_or(Origin::Known))
    }

    fn play_daily(&mut self, date: Date) -> Vec<Event> {
        let tried = self.slots.turn_to_daily(|daily| daily.is_daily_of(date));
        if tried && self.slots.current().phase.is_unfinished() {
            return vec![Event::Returned];
        }
        let first_try = !tried && self.dailies.get(date).is_none();
        self.start(Deal::daily(date), Origin::Daily { date, first_try })
    }

    /// The game that the home screen offers to continue.
    fn unfinished(&self) -> Option<&Play> {
        self.slots.to_continue(Play::is_worth_keeping).find(|play| play.phase.is_unfinished())
    }

    /// Returns whether there is an unfinished game.
    fn turn_to_unfinished(&mut self) -> bool {
        match self.unfinished().map(|play| play.origin.daily_date()) {
            Some(Some(date)) => self.slots.turn_to_daily(|daily| daily.is_daily_of(date)),
            Some(None) => {
                self.slots.turn_to_everyday();
                true
            }
            None => false,
        }
    }
}

fn returned(did: bool) -> Vec<Event> {
    Vec::from_iter(did.then_some(Event::Returned))
}

impl Validate for Sliding {
    fn validate(&self) -> Result<(), Invalid> {
        self.slots.validate()?;
        let mut everyday = self.slots.replaced().into_iter().chain([self.slots.everyday()]);
        let is_daily = |play: &Play| play.origin.daily_date().is_some();
        let in_own_slots = !everyday.any(is_daily) && self.slots.dailies().all(is_daily);
        ensure(in_own_slots, "a game is in the wrong slot")?;
        self.records.validate()
    }
}
