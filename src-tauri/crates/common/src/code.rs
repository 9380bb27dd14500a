//! Game codes: a few characters that name one board, cut or deal.
//!
//! A code is the game's letter and then base-32 digits, which hold its variant, 25 bits of seed and
//! a check. The check is a remainder by a prime, so every single slip and every swap of two
//! neighbours is caught.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Context, Date, Refusal, Rng};

/// Crockford's digits, which leave out the letters that look like 0, 1 and V.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const SEED_BITS: u32 = 25;

/// How one length of code is written.
struct Form {
    groups: &'static [usize],
    variant_bits: u32,
    check_bits: u32,
    prime: u128,
}

const SHORT: Form = Form { groups: &[5, 5], variant_bits: 10, check_bits: 10, prime: 1021 };
/// No run of its groups is as long as a short code, so a part of it is never taken for one.
const LONG: Form = Form { groups: &[5, 4, 5], variant_bits: 25, check_bits: 15, prime: 32_749 };

impl Form {
    fn length(&self) -> usize {
        self.groups.iter().sum()
    }

    fn is_written_in(&self, groups: &[&str]) -> bool {
        groups.iter().map(|group| group.chars().count()).eq(self.groups.iter().copied())
    }
}

const fn low_bits(value: u128, bits: u32) -> u32 {
    (value & ((1 << bits) - 1)) as u32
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
        Self(low_bits(bits.into(), SEED_BITS))
    }
}

/// A game's options, such as its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    /// Ten bits, in a code of ten characters.
    Short(u16),
    /// Twenty-five bits, in a code of fourteen.
    Long(u32),
}

impl Variant {
    pub fn short(self) -> Option<u16> {
        if let Self::Short(bits) = self { Some(bits) } else { None }
    }

    fn form_and_bits(self) -> (Form, u32) {
        match self {
            Self::Short(bits) => (SHORT, bits.into()),
            Self::Long(bits) => (LONG, bits),
        }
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
    variant: Variant,
    seed: Seed,
}

impl GameCode {
    /// A short code, of the variant's ten low bits.
    pub fn new(letter: char, variant: u16, seed: Seed) -> Self {
        let variant = Variant::Short(low_bits(variant.into(), SHORT.variant_bits) as u16);
        Self { letter, variant, seed }
    }

    /// For options that no short code can hold.
    pub fn long(letter: char, variant: u32, seed: Seed) -> Self {
        Self { letter, variant: Variant::Long(low_bits(variant.into(), LONG.variant_bits)), seed }
    }

    pub fn letter(self) -> char {
        self.letter
    }

    pub fn variant(self) -> Variant {
        self.variant
    }

    pub fn seed(self) -> Seed {
        self.seed
    }

    fn from_digits(text: &str) -> Result<Self, Refusal> {
        let value = |character| digit_value(character).ok_or(Refusal::CodeCharacter { character });
        let digits = text.chars().map(value).collect::<Result<Vec<_>, _>>()?;
        let length = digits.len();
        let form = [SHORT, LONG].into_iter().find(|form| form.length() == length);
        let form = form.ok_or(Refusal::CodeLength { length })?;
        let number = digits.iter().fold(0, |number, digit| number << 5 | digit);
        let (letter, seed) = (digit(digits[0]), Seed::from((number >> form.check_bits) as u32));
        let variant = (number >> (form.check_bits + SEED_BITS)) as u32;
        let code = if length == LONG.length() {
            Self::long(letter, variant, seed)
        } else {
            Self::new(letter, variant as u16, seed)
        };
        (code.number() == number).then_some(code).ok_or(Refusal::CodeMistyped)
    }

    fn number(self) -> u128 {
        let (Form { variant_bits, check_bits, prime, .. }, variant) = self.variant.form_and_bits();
        let letter = digit_value(self.letter).unwrap_or_default();
        let named = letter << variant_bits | u128::from(variant);
        let unchecked = (named << SEED_BITS | u128::from(self.seed.0)) << check_bits;
        unchecked + (prime - unchecked % prime) % prime
    }
}

fn digit_value(typed: char) -> Option<u128> {
    let digit = match typed.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    (0..).zip(DIGITS).find_map(|(value, &known)| (char::from(known) == digit).then_some(value))
}

/// The last digit of a number.
fn digit(number: u128) -> char {
    char::from(DIGITS[low_bits(number, 5) as usize])
}

impl fmt::Display for GameCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ((form, _), number) = (self.variant.form_and_bits(), self.number());
        let mut digits = (0..form.length()).rev().map(|place| digit(number >> (5 * place)));
        let groups = form.groups.iter().map(|&size| digits.by_ref().take(size).collect());
        f.write_str(&groups.collect::<Vec<String>>().join("-"))
    }
}

/// The letters and digits between all else. What is dashed as a code is counts as one word.
fn words(text: &str) -> Vec<String> {
    let words_of = |dashed: &str| {
        let groups = Vec::from_iter(dashed.split('-').filter(|group| !group.is_empty()));
        if SHORT.is_written_in(&groups) || LONG.is_written_in(&groups) {
            return vec![groups.concat()];
        }
        groups.into_iter().map(str::to_owned).collect()
    };
    text.split(|c: char| !c.is_alphanumeric() && c != '-').flat_map(words_of).collect()
}

/// Finds the code in text as people type or paste it, among other words, marks and punctuation.
impl FromStr for GameCode {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = crate::plain_text(text);
        let words = words(&text);
        let readings = |form: Form, counts: RangeInclusive<usize>| {
            let runs = counts.flat_map(|count| words.windows(count)).map(<[_]>::concat);
            let fitting = runs.filter(|run| run.chars().count() == form.length());
            Vec::from_iter(fitting.map(|run| Self::from_digits(&run)))
        };
        // The likeliest first: ten characters of a long code may pass for a short one.
        let several = 2..=LONG.length();
        let readings = [
            readings(LONG, 1..=1),
            readings(SHORT, 1..=1),
            readings(LONG, several.clone()),
            readings(SHORT, several),
        ]
        .concat();
        // In a message, a mistyped code still has its dash, and its fault is the one to name.
        let dashed =
            text.split_whitespace().find(|word| word.contains('-') && word.len() >= SHORT.length());
        let doubtful = readings.first().filter(|_| dashed.is_none());
        readings.iter().find(|reading| reading.is_ok()).or(doubtful).cloned().unwrap_or_else(|| {
            let text = dashed.unwrap_or(&text);
            let is_written = |&c: &char| c.is_alphanumeric() || c.is_ascii_graphic() && c != '-';
            let trimmed = text.trim_matches(|c: char| !c.is_alphanumeric());
            Self::from_digits(&String::from_iter(trimmed.chars().filter(is_written)))
        })
    }
}
