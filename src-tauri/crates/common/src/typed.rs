//! Text as any keyboard types it.

use unicode_normalization::UnicodeNormalization;

/// Makes full-width letters and digits, and Arabic-Indic digits and commas, plain ones.
///
/// ```
/// assert_eq!(parlor_common::plain_text("Ｒ２ ١٥،۹"), "R2 15,9");
/// ```
pub fn plain_text(typed: &str) -> String {
    let digit = |typed: char, zero: char| char::from_digit(u32::from(typed) - u32::from(zero), 10);
    let plain = |typed| match typed {
        '\u{660}'..='\u{669}' => digit(typed, '\u{660}'),
        '\u{6f0}'..='\u{6f9}' => digit(typed, '\u{6f0}'),
        '\u{60c}' => Some(','),
        other => Some(other),
    };
    typed.nfkc().filter_map(plain).collect()
}
