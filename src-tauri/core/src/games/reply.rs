//! What the ui gets back. It holds the last view, so only what has changed in that is sent.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering};

use parlor_common::Rules;
use serde::Serialize;
use serde_json::Value;
use similar::DiffTag;
use similar::algorithms::{Capture, myers};
use ts_rs::TS;

use super::Keepsakes;

#[derive(Debug, Serialize, TS)]
#[ts(export)]
pub struct Reply {
    pub revision: u32,
    #[ts(type = "unknown[]")]
    pub events: Vec<Value>,
    /// Names the view that this reply gives, for the next request to say that it has it.
    pub serial: u32,
    pub view: Patch,
    #[serde(skip)]
    pub(crate) keepsakes: Keepsakes,
}

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(export)]
pub enum Patch {
    Whole(#[ts(type = "unknown")] Value),
    /// The fields of an object that have changed.
    Fields(BTreeMap<String, Patch>),
    /// Each is a place in an array as it stands by then, how many items go, and those that come.
    Splices(#[ts(type = "[number, number, unknown[]][]")] Vec<(usize, usize, Vec<Value>)>),
}

impl Patch {
    fn between(old: &Value, new: &Value) -> Self {
        match (old, new) {
            (Value::Object(old), Value::Object(new)) if old.keys().eq(new.keys()) => {
                let changed = new.iter().zip(old.values()).filter(|((_, new), old)| new != old);
                let patch =
                    |((name, new), old): ((&String, _), _)| (name.clone(), Self::between(old, new));
                Self::Fields(changed.map(patch).collect())
            }
            (Value::Array(old), Value::Array(new)) => Self::splices(old, new),
            _ => Self::Whole(new.clone()),
        }
    }

    fn splices(old: &[Value], new: &[Value]) -> Self {
        /// Finding the differences costs the square of their number.
        const MOST_SOUGHT: usize = 200;
        let mut capture = Capture::new();
        let kept = std::collections::HashSet::<&Value>::from_iter(old);
        if new.iter().filter(|item| !kept.contains(item)).count() > MOST_SOUGHT {
            return Self::Whole(new.into());
        }
        let Ok(()) = myers::diff(&mut capture, old, 0..old.len(), new, 0..new.len());
        let steps = capture.ops().iter().map(similar::DiffOp::as_tag_tuple);
        let changes = steps.filter(|(tag, ..)| *tag != DiffTag::Equal);
        Self::Splices(
            changes.map(|(_, gone, come)| (come.start, gone.len(), new[come].into())).collect(),
        )
    }
}

/// No two views have the same serial, so one player's is never taken for another's.
static NEXT_SERIAL: AtomicU32 = AtomicU32::new(1);

/// The view that was sent last.
#[derive(Default)]
pub struct Sent {
    serial: u32,
    view: Value,
}

impl Sent {
    /// `known` is the serial of the view that the ui holds.
    pub fn reply<R: Rules>(
        &mut self,
        reply: parlor_common::Reply<R>,
        known: Option<u32>,
    ) -> serde_json::Result<Reply> {
        let events = reply.events.iter().map(serde_json::to_value).collect::<Result<_, _>>()?;
        let whole = serde_json::to_value(reply.view)?;
        let base = if known == Some(self.serial) { &self.view } else { &Value::Null };
        let view = Patch::between(base, &whole);
        if whole != self.view {
            *self = Self { serial: NEXT_SERIAL.fetch_add(1, Ordering::Relaxed), view: whole };
        }
        Ok(Reply {
            revision: reply.revision,
            events,
            serial: self.serial,
            view,
            keepsakes: Keepsakes::default(),
        })
    }
}
