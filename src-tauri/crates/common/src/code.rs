//! Game codes: ten characters that name one board, cut or deal.
//!
//! A code is the game's letter and nine base-32 digits: 10 bits of variant, 25 of seed and 10 of
//! check. The check is a remainder by a prime, so every single slip and every swap of two
//! neighbours is caught.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::{Context, Date, Refusal, Rng};

/// Crockford's digits, which leave out the letters that look like 0, 1 and V.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 10;
const VARIANT_BITS: u32 = 10;
const SEED_BITS: u32 = 25;
const CHECK_BITS: u32 = 10;
const CHECK_PRIME: u64 = 1021;

const fn low_bits(value: u64, bits: u32) -> u64 {
    value & ((1 << bits) - 1)
}

/// The part of a game's chance that fits in a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u32")]
pub struct Seed(u32);

impl Seed {
    /// A seed that nobody has chosen.
    pub fn fresh(context: &Context) -> Self {
        Self::from(context.entropy as u32)
    }

    /// The seed that everyone gets on this date, for the game with this code letter.
    pub fn daily(letter: char, date: Date) -> Self {
        let day = u64::from(date.day_number().unsigned_abs());
        Self::from(Rng::new(day << 8 | u64::from(letter)).next_u64() as u32)
    }

    pub fn rng(self) -> Rng {
        Rng::new(u64::from(self.0))
    }
}

impl From<u32> for Seed {
    fn from(bits: u32) -> Self {
        Self(low_bits(bits.into(), SEED_BITS) as u32)
    }
}

/// ```
/// # use parlor_common::{GameCode, Seed};
/// let code = GameCode::new('S', 1, Seed::from(7));
/// let typed = code.to_string().to_lowercase().replace('-', " ");
/// assert_eq!(typed.parse(), Ok(code));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameCode {
    letter: char,
    variant: u16,
    seed: Seed,
}

impl GameCode {
    /// `variant` holds the game's options, such as its size, in its ten low bits.
    pub fn new(letter: char, variant: u16, seed: Seed) -> Self {
        let variant = low_bits(variant.into(), VARIANT_BITS) as u16;
        Self { letter, variant, seed }
    }

    pub fn letter(self) -> char {
        self.letter
    }

    pub fn variant(self) -> u16 {
        self.variant
    }

    pub fn seed(self) -> Seed {
        self.seed
    }

    fn from_digits(text: &str) -> Result<Self, Refusal> {
        let value = |character| digit_value(character).ok_or(Refusal::CodeCharacter { character });
        let digits = text.chars().map(value).collect::<Result<Vec<_>, _>>()?;
        if digits.len() != LENGTH {
            return Err(Refusal::CodeLength { length: digits.len() });
        }
        let number = digits.iter().fold(0, |number, digit| number << 5 | digit);
        let seed = Seed::from((number >> CHECK_BITS) as u32);
        let variant = (number >> (CHECK_BITS + SEED_BITS)) as u16;
        let code = Self::new(digit_at(number, 0), variant, seed);
        (code.number() == number).then_some(code).ok_or(Refusal::CodeMistyped)
    }

    fn number(self) -> u64 {
        let letter = digit_value(self.letter).unwrap_or_default();
        let named = letter << VARIANT_BITS | u64::from(self.variant);
        let unchecked = (named << SEED_BITS | u64::from(self.seed.0)) << CHECK_BITS;
        unchecked + (CHECK_PRIME - unchecked % CHECK_PRIME) % CHECK_PRIME
    }
}

fn digit_value(typed: char) -> Option<u64> {
    let digit = match typed.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    (0..).zip(DIGITS).find_map(|(value, &known)| (char::from(known) == digit).then_some(value))
}

fn digit_at(number: u64, place: usize) -> char {
    char::from(DIGITS[low_bits(number >> (5 * (LENGTH - 1 - place)), 5) as usize])
}

impl fmt::Display for GameCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits: String = (0..LENGTH).map(|place| digit_at(self.number(), place)).collect();
        let (first, second) = digits.split_at(LENGTH / 2);
        write!(f, "{first}-{second}")
    }
}

/// Finds the code in text as people type or paste it, among other words, marks and punctuation.
impl FromStr for GameCode {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        // This makes full-width letters and digits plain.
        let text: String = text.nfkc().collect();
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let words = Vec::from_iter(words);
        let runs = (1..=LENGTH).flat_map(|count| words.windows(count));
        let fitting = runs.map(<[_]>::concat).filter(|run| run.chars().count() == LENGTH);
        let readings = Vec::from_iter(fitting.map(|run| Self::from_digits(&run)));
        // In a message, a mistyped code still has its dash, and its fault is the one to name.
        let dashed =
            text.split_whitespace().find(|word| word.contains('-') && word.len() >= LENGTH);
        let doubtful = readings.first().filter(|_| dashed.is_none());
        readings.iter().find(|reading| reading.is_ok()).or(doubtful).cloned().unwrap_or_else(|| {
            let text = dashed.unwrap_or(&text);
            let is_written = |&c: &char| c.is_alphanumeric() || c.is_ascii_graphic() && c != '-';
            let trimmed = text.trim_matches(|c: char| !c.is_alphanumeric());
            Self::from_digits(&String::from_iter(trimmed.chars().filter(is_written)))
        })
    }
}
