//! Tidying what people type, whatever their input method.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// Trims the text and turns full-width letters, digits and punctuation into their plain forms.
pub fn normalise(text: &str) -> String {
    text.nfkc().collect::<String>().trim().to_owned()
}

/// The form in which text is searched: small letters, without accents.
pub fn fold(text: &str) -> String {
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    text.nfkd().filter(|c| !is_accent(c)).flat_map(char::to_lowercase).collect()
}

/// The characters of `text` as a reader would count them.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

/// The start of `text`, quoted and made safe for a one-line error message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let start: String = text.chars().take(LONGEST).collect();
    let ellipsis = if start.len() < text.len() { "…" } else { "" };
    format!("'{}{ellipsis}'", start.escape_debug())
}
