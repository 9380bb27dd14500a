//! "Who wins?" plays a round one press at a time.
//!
//! The deal and the generator already fix the next round, so a game only counts the steps of it that
//! have been shown. No card changes hands before the last, and the game is the same either way.

use crate::{Card, Event, Side, Sides};

/// What the player does to take a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Pile,
    /// The higher card, or `None` for the swords.
    Answer(Option<Side>),
}

pub struct Step {
    pub press: Press,
    pub events: Vec<Event>,
}

/// Cuts a round's events at each point where the player has something to do.
pub fn steps_of(round: Vec<Event>) -> Vec<Step> {
    let mut steps = Vec::new();
    let laying = |event| Step { press: Press::Pile, events: vec![event] };
    let add_to_last = |steps: &mut Vec<Step>, event| {
        if let Some(step) = steps.last_mut() {
            step.events.push(event);
        }
    };
    for event in round {
        match event {
            Event::Turned { cards } => {
                let higher = cards.map(|card| card.rank).leader();
                steps.push(laying(event));
                steps.push(Step { press: Press::Answer(higher), events: Vec::new() });
            }
            Event::Staked { each, at_stake } => {
                add_to_last(&mut steps, Event::Staked { each: 0, at_stake });
                steps.extend((0..each).map(|_| laying(Event::Laid)));
            }
            _ => add_to_last(&mut steps, event),
        }
    }
    steps
}

/// The cards that these steps leave on the table, with `None` for one that is face down.
pub fn rows_after(steps: &[Step]) -> Sides<Vec<Option<Card>>> {
    Sides::from_fn(|side| {
        let laid = |event: &Event| match event {
            Event::Turned { cards } => Some(Some(cards[side])),
            Event::Laid => Some(None),
            _ => None,
        };
        steps.iter().flat_map(|step| &step.events).filter_map(laid).collect()
    })
}
