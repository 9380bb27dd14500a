//! The envelope of every save: `{"format": 1, "data": …}`.

use parlor_common::Invalid;
use serde_json::Value;

use super::store::Entries;

/// The format that this version writes.
const FORMAT: u64 = 1;

#[derive(Debug, PartialEq)]
pub enum Unusable {
    /// Written by a later version of Parlor.
    Newer,
    Damaged(Invalid),
}

impl From<Invalid> for Unusable {
    fn from(invalid: Invalid) -> Self {
        Self::Damaged(invalid)
    }
}

pub fn wrap(data: Value) -> Entries {
    Entries::from([("format".to_owned(), FORMAT.into()), ("data".to_owned(), data)])
}

/// The data in today's format. Each older format gets an arm here that migrates it.
pub fn unwrap(mut entries: Entries) -> Result<Value, Unusable> {
    match (entries.get("format").and_then(Value::as_u64), entries.remove("data")) {
        (Some(FORMAT), Some(data)) => Ok(data),
        (Some(format), _) if format > FORMAT => Err(Unusable::Newer),
        _ => Err(Invalid("the format number or the data is missing".to_owned()).into()),
    }
}
