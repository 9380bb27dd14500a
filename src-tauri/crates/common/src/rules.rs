//! All that a game supplies.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{
    Archive, Context, Date, Errand, GameCode, Invalid, Listing, Millis, PhotoId, Picture, Play,
    PlayId, PlayView, Refusal, Save, Seed, Validate,
};

/// Plain data, which can be saved and sent to the ui.
pub trait Fact: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + 'static {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + 'static> Fact for T {}

/// A game. The value holds what outlasts any one play: its options and its records.
pub trait Rules: Fact + Default + Validate {
    /// Names the game's files and its route.
    const NAME: &'static str;
    /// Starts the game's codes.
    const CODE_LETTER: char;
    /// Of the game's own file and of each play's.
    const FORMAT: u32;

    type Position: Position;
    type Action: DeserializeOwned;
    /// All that the ui may know, complete enough to draw from.
    type View: Serialize;
    /// A finished play in a few figures, which is what a daily leaves behind.
    type Score: Fact;
    /// `()` in a game that has none.
    type Archive: Archive;

    fn effect(action: &Self::Action) -> Effect;

    /// Applies one action. One that the rules do not allow changes nothing and is no error.
    ///
    /// # Errors
    /// When the player should be told why nothing changed.
    fn act(
        &mut self,
        action: Self::Action,
        seat: Seat<'_, Self::Position>,
        context: &Context,
    ) -> Result<Step<Self::Position>, Refusal>;

    /// Called once, when an action has ended a play, to enter it in the records. One that was given
    /// up has no score.
    fn finish(
        &mut self,
        position: &mut Self::Position,
        play: &PlayView,
        context: &Context,
    ) -> Option<Self::Score>;

    fn view(&self, overview: Overview<'_, Self::Position>) -> Self::View;

    fn archive(&mut self) -> Option<&mut Self::Archive> {
        None
    }

    /// A game that has bets remembers this while it runs. It is the player's, and is not saved here.
    fn allow_betting(&mut self, _allowed: bool) {}

    /// False for a play with bets, while those are not allowed.
    fn offers(&self, _label: &<Self::Position as Position>::Label) -> bool {
        true
    }

    /// As [`Self::offers`], for the play that one of its codes would deal.
    fn offers_code(&self, _code: GameCode) -> bool {
        true
    }

    /// The daily that it offers.
    fn daily(&self, date: Date) -> Dealt<Self::Position> {
        Self::Position::daily(date)
    }

    /// The picture that every play is shown with, in a game whose plays have none of their own.
    fn picture(&self) -> Option<Picture> {
        None
    }

    /// A photo that the options need, shown or not.
    fn chosen_photo(&self) -> Option<&PhotoId> {
        None
    }

    /// The photos that records were set with.
    fn photos_in_records(&self) -> Vec<PhotoId> {
        Vec::new()
    }

    /// Reads the game's own file as an earlier format wrote it.
    ///
    /// # Errors
    /// When the data is not of that format.
    fn upgrade(format: u32, _data: Value) -> Result<Save<Self>, Invalid> {
        Err(Invalid::format(format))
    }

    /// As [`Self::upgrade`], for a play's file.
    ///
    /// # Errors
    /// When the data is not of that format.
    fn upgrade_play(format: u32, _data: Value) -> Result<Play<Self>, Invalid> {
        Err(Invalid::format(format))
    }
}

/// A new position, and the events that show it being dealt.
pub type Dealt<P> = (P, Vec<<P as Position>::Event>);

/// The board, pieces or cards of one play.
pub trait Position: Fact + Validate {
    /// Says what happened, for animation and sound.
    type Event: Serialize;
    /// The few facts that name a play in a list.
    type Label: Fact;
    /// Where the player is looking, if that can change.
    type Viewpoint: Fact + Default;

    fn daily(date: Date) -> Dealt<Self>;

    /// `None` when the code's options are not this version's.
    fn from_code(code: GameCode) -> Option<Dealt<Self>>;

    /// Whether [`Self::from_code`] would deal it, for a game in which dealing is slow.
    fn knows_code(code: GameCode) -> bool {
        Self::from_code(code).is_some()
    }

    /// What lies on the table when nothing has been dealt.
    fn undealt() -> Option<Self> {
        None
    }

    /// `None` when it was not dealt by chance.
    fn seed(&self) -> Option<Seed>;

    /// Whether it is a game, and not only what lies on the table before one.
    fn is_dealt(&self) -> bool {
        self.seed().is_some()
    }

    /// The same deal from its start.
    fn again(&self) -> Option<Dealt<Self>> {
        Self::from_code(self.code()?)
    }

    /// Whether the player has had such help that it sets no record.
    fn is_assisted(&self) -> bool {
        false
    }

    /// `None` when no code could deal it again.
    fn code(&self) -> Option<GameCode>;

    fn progress(&self) -> Progress;

    /// From 0 to 1.
    fn share_done(&self) -> f32;

    fn label(&self) -> Self::Label;

    /// Whether time counts, while the play is neither paused nor over.
    fn is_timed(&self) -> bool;

    fn time_limit(&self) -> Option<Millis> {
        None
    }

    /// Ends the play, at its time limit.
    fn run_out_of_time(&mut self) {}

    fn picture(&self) -> Option<Picture> {
        None
    }

    /// The size as its option is spelt, such as "hard", which a photo's card remembers.
    fn size_name(&self) -> Option<String> {
        None
    }

    fn viewpoint(&self) -> Self::Viewpoint {
        Self::Viewpoint::default()
    }

    fn look_from(&mut self, _viewpoint: Self::Viewpoint) {}

    /// Slow work that the position would like done in the background, asked for after every change.
    fn errand(&self) -> Option<Errand<Self>> {
        None
    }
}

/// How much the player has put into a play, which decides what happens when another takes its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// It goes without a word.
    Untouched,
    /// It is set aside, and only the latest few such are kept.
    Slight,
    /// It is set aside until the player finishes or deletes it.
    Real,
    Over,
}

/// What an action can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The position, and so it is ignored while the play is paused or over.
    Move,
    /// At most the position's viewpoint, and so the game need not be written again.
    Viewpoint,
    /// Nothing: it is only answered.
    Question,
    Other,
}

/// What an action works on.
pub struct Seat<'a, P: Position> {
    pub open: Option<&'a mut P>,
    /// The latest finished play that has left the table.
    pub last: Option<&'a mut P>,
    pub under_way: &'a [Listing<P::Label>],
}

/// What comes of an action.
pub enum Step<P: Position> {
    /// The same play stays on the table.
    Stay(Vec<P::Event>),
    /// A fresh play takes the table.
    Start(Dealt<P>),
    /// A play whose deal the player chose takes the table. It sets no record.
    StartKnown(Dealt<P>),
    /// A play that is under way takes the table.
    BringBack(PlayId),
}

impl<P: Position> Default for Step<P> {
    fn default() -> Self {
        Self::Stay(Vec::new())
    }
}

/// What a view is made from.
pub struct Overview<'a, P: Position> {
    pub open: Option<(&'a P, PlayView)>,
    /// The latest finished play, on the table or not.
    pub last: Option<(&'a P, PlayView)>,
    /// The most recently played first.
    pub under_way: Vec<Listing<P::Label>>,
    /// The play that Continue leaves on the table, be it only an untouched one that is there now.
    pub to_continue: Option<Listing<P::Label>>,
}
