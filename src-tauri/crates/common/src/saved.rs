//! What everything that is saved has: a format of its own, and checks.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The invariant that saved data breaks, for the log.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub String);

impl From<serde_json::Error> for Invalid {
    fn from(error: serde_json::Error) -> Self {
        Self(error.to_string())
    }
}

/// The invariants that a value's types cannot state, checked at every load and every write.
///
/// A tuning value, such as the number of hints, is no invariant: a later release may change it,
/// and must still open what this one saved.
pub trait Validate {
    /// # Errors
    /// The first invariant that is broken.
    fn validate(&self) -> Result<(), Invalid>;
}

impl<T: Validate> Validate for Option<T> {
    fn validate(&self) -> Result<(), Invalid> {
        self.as_ref().map_or(Ok(()), T::validate)
    }
}

/// # Errors
/// `broken`, unless the invariant holds.
pub fn ensure(holds: bool, broken: &str) -> Result<(), Invalid> {
    holds.then_some(()).ok_or_else(|| Invalid(broken.to_owned()))
}

/// One kind of file.
pub trait Saved: Serialize + DeserializeOwned + Validate {
    /// The format that this version writes.
    const FORMAT: u32;

    /// Reads what an earlier format wrote.
    ///
    /// # Errors
    /// When the data is not of that format.
    fn upgrade(format: u32, _data: Value) -> Result<Self, Invalid> {
        Err(Invalid::format(format))
    }
}

impl Invalid {
    pub(crate) fn format(format: u32) -> Self {
        Self(format!("no release wrote format {format}"))
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Unusable {
    #[error("a later version wrote it")]
    Newer,
    #[error(transparent)]
    Damaged(#[from] Invalid),
}

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Envelope {
    pub format: u32,
    #[serde(default)]
    pub data: Value,
}

impl Envelope {
    /// # Errors
    /// When the value breaks an invariant, and so could not be opened again.
    pub fn seal<T: Saved>(value: &T) -> Result<Self, Invalid> {
        value.validate()?;
        Ok(Self { format: T::FORMAT, data: serde_json::to_value(value)? })
    }

    /// The value in today's format, checked whole.
    ///
    /// # Errors
    /// When it is from a later version, has the wrong shape or breaks an invariant.
    pub fn open<T: Saved>(self) -> Result<T, Unusable> {
        let value = match self.format {
            format if format > T::FORMAT => return Err(Unusable::Newer),
            format if format < T::FORMAT => T::upgrade(format, self.data)?,
            _ => serde_json::from_value(self.data).map_err(Invalid::from)?,
        };
        value.validate()?;
        Ok(value)
    }
}
