//! War as the shell holds it: the plays, the options and the statistics.

use parlor_common::{
    CodeError, Context, DailyLog, Date, Game, GameCode, Invalid, Millis, Origin, Refusal, Seed,
    Slots, Summary, UnderWay, Validate,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::card::DECK_SIZE;
use crate::play::Play;
use crate::{Bet, Event, PlayView, Rules, Side, Statistics, View};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub struct Options {
    /// For the next new game.
    pub rules: Rules,
    pub timer: bool,
    pub fast_forward: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[ts(export, export_to = "war/")]
pub enum Action {
    /// Sets the rules of the next new game.
    Choose {
        rules: Rules,
    },
    SetTimer {
        on: bool,
    },
    SetFastForward {
        on: bool,
    },
    NewGame,
    /// A new deal under the rules of the game on the table.
    PlayAgain,
    PlayCode {
        code: String,
    },
    PlayDaily,
    Continue,
    BringBack,
    BringBackOtherDaily,
    Draw,
    PlaceBet {
        bet: Bet,
    },
    SetPaused {
        paused: bool,
    },
    ClearStatistics,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct War {
    options: Options,
    plays: Slots<Option<Play>>,
    statistics: Statistics,
    dailies: DailyLog,
}

impl War {
    fn start(&mut self, rules: Rules, seed: Seed, origin: Origin) -> Vec<Event> {
        let kept = self.plays.replace(Some(Play::deal(rules, seed, origin)), worth_keeping);
        kept.then_some(Event::Replaced).into_iter().chain([Event::Dealt]).collect()
    }

    fn play_code(&mut self, code: &str) -> Result<Vec<Event>, CodeError> {
        let code = GameCode::parse_for(Self::CODE_LETTER, code)?;
        let rules = Rules::from_variant(code.variant()).ok_or(CodeError::Unknown)?;
        Ok(self.start(rules, code.seed(), Origin::Known))
    }

    /// Returns whether that date's daily was there to go on with.
    fn turn_to_daily(&mut self, date: Date) -> bool {
        let wanted = |play: &Play| play.is_open() && play.origin.daily_date() == Some(date);
        self.plays.turn_to_daily(|slot| slot.as_ref().is_some_and(wanted))
    }

    fn play_daily(&mut self, date: Date) -> Vec<Event> {
        if self.turn_to_daily(date) {
            return Vec::new();
        }
        let origin = Origin::Daily { date, first_try: self.dailies.get(date).is_none() };
        let play = Play::deal(Rules::DAILY, Seed::daily(Self::CODE_LETTER, date), origin);
        let kept = self.plays.replace_daily(Some(play), worth_keeping);
        kept.then_some(Event::ReplacedDaily).into_iter().chain([Event::Dealt]).collect()
    }

    fn to_continue(&self) -> Option<&Play> {
        self.plays.to_continue(worth_keeping).flatten().find(|play| play.is_open())
    }

    fn turn_to_unfinished(&mut self) {
        match self.to_continue().map(|play| play.origin) {
            Some(Origin::Daily { date, .. }) => _ = self.turn_to_daily(date),
            Some(_) => self.plays.turn_to_everyday(),
            None => {}
        }
    }

    /// The draw that ends a game also counts it, so it is counted exactly once.
    fn draw(&mut self, context: &Context) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some(play) = self.plays.current_mut()
            && play.draw(|event| events.push(event)).is_some()
            && let Some(outcome) = play.outcome()
        {
            play.records = self.statistics.count(play, outcome.winner);
            if let Some(date) = play.origin.daily_date() {
                self.dailies.record(date, daily_result(play, outcome.winner), context);
            }
        }
        events
    }

    fn open_play(&mut self) -> Option<&mut Play> {
        self.plays.current_mut().as_mut().filter(|play| play.is_open())
    }
}

fn worth_keeping(slot: &Option<Play>) -> bool {
    slot.as_ref().is_some_and(Play::is_under_way)
}

fn label(play: &Play) -> String {
    let name = match play.origin {
        Origin::Daily { .. } => "Daily".to_owned(),
        _ => play.rules.mode.to_string(),
    };
    let (round, counts) = (play.log.tally.rounds.max(1), play.table.counts());
    format!("{name} · round {round} · {}–{}", counts.player, counts.computer)
}

fn daily_result(play: &Play, winner: Option<Side>) -> String {
    let verb = match winner {
        Some(Side::Player) => "won",
        Some(Side::Computer) => "lost",
        None => "drew",
    };
    let points = play.bank.map_or(0, |bank| bank.points);
    let plural = if points == 1 { "" } else { "s" };
    let counts = play.table.counts();
    format!("{points} point{plural}, {verb} {}–{}", counts.player, counts.computer)
}

impl Game for War {
    const NAME: &'static str = "war";
    const TITLE: &'static str = "War";
    const CODE_LETTER: char = 'W';

    type Action = Action;
    type Event = Event;
    type View = View;

    fn act(&mut self, action: Action, context: &Context) -> Result<Vec<Event>, Refusal> {
        let fresh = Seed::fresh(context);
        match action {
            Action::Draw => return Ok(self.draw(context)),
            Action::NewGame => return Ok(self.start(self.options.rules, fresh, Origin::Fresh)),
            Action::PlayAgain => {
                let rules = self.plays.current().as_ref().map(|play| play.rules);
                return Ok(self.start(rules.unwrap_or(self.options.rules), fresh, Origin::Fresh));
            }
            Action::PlayCode { code } => return Ok(self.play_code(&code)?),
            Action::PlayDaily => return Ok(self.play_daily(context.today())),
            Action::Choose { rules } => self.options.rules = rules,
            Action::SetTimer { on } => self.options.timer = on,
            Action::SetFastForward { on } => self.options.fast_forward = on,
            Action::Continue => self.turn_to_unfinished(),
            Action::BringBack => _ = self.plays.bring_back(worth_keeping),
            Action::BringBackOtherDaily => _ = self.plays.swap_dailies(),
            Action::PlaceBet { bet } => {
                if let Some(bank) = self.open_play().and_then(|play| play.bank.as_mut()) {
                    bank.place(bet);
                }
            }
            Action::SetPaused { paused } => {
                if let Some(play) = self.open_play() {
                    play.paused = paused;
                }
            }
            Action::ClearStatistics => self.statistics = Statistics::default(),
        }
        Ok(Vec::new())
    }

    fn view(&self) -> View {
        View {
            options: self.options,
            play: self.plays.current().as_ref().map(|play| PlayView::new(play, self.options)),
            to_continue: self.to_continue().map(label),
            replaced: self.plays.replaced().and_then(Option::as_ref).map(label),
            statistics: self.statistics.clone(),
        }
    }

    fn pass_time(&mut self, elapsed: Millis) -> bool {
        let running = self.open_play().filter(|play| play.is_under_way() && !play.paused);
        running.map(|play| play.elapsed += elapsed).is_some()
    }

    fn is_result(event: &Event) -> bool {
        matches!(event, Event::Ended { .. })
    }

    fn summary(&self) -> Summary {
        let under_way = self.to_continue().map(|play| {
            let progress = match play.rules.round_limit() {
                Some(limit) => play.log.tally.rounds as f32 / limit as f32,
                None => play.table.counts().player as f32 / DECK_SIZE as f32,
            };
            UnderWay { label: label(play), progress, picture: None }
        });
        let open_dailies = self.plays.dailies().flatten().filter(|play| play.is_open());
        let daily_under_way = open_dailies.filter_map(|play| play.origin.daily_date()).max();
        Summary { under_way, daily_under_way, dailies: self.dailies.clone() }
    }
}

impl Validate for War {
    fn validate(&self) -> Result<(), Invalid> {
        self.plays.validate()?;
        self.statistics.validate()
    }
}
