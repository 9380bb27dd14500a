//! Names that a player types, or that come with a file.

use unicode_segmentation::UnicodeSegmentation;

/// One line that cannot turn the text around it backwards, or nothing if it is blank. `longest`
/// counts characters as a reader does.
pub fn one_line(text: &str, longest: usize) -> Option<String> {
    let steers = |c| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let plain = text.replace(|c: char| c.is_control() || steers(c), "");
    let line: String = plain.trim().graphemes(true).take(longest).collect();
    Some(line).filter(|line| !line.is_empty())
}
