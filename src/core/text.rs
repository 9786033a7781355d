//! Tidying what people type, whatever their input method.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// Trims the text and turns full-width letters, digits and punctuation into their plain forms.
pub fn normalise(text: &str) -> String {
    text.nfkc().collect::<String>().trim().to_owned()
}

/// The form in which text is searched: small letters, without accents or strokes.
pub fn fold(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    for letter in text.nfkd().flat_map(char::to_lowercase) {
        // Unicode takes none of these letters apart.
        match letter {
            '\u{300}'..='\u{36f}' => {}
            'đ' | 'ð' => folded.push('d'),
            'ħ' => folded.push('h'),
            'ı' => folded.push('i'),
            'ł' => folded.push('l'),
            'ø' => folded.push('o'),
            'ŧ' => folded.push('t'),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'ß' => folded.push_str("ss"),
            'þ' => folded.push_str("th"),
            _ => folded.push(letter),
        }
    }
    folded
}

/// The characters of `text` as a reader would count them.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

/// At most so many characters, and then an ellipsis.
pub fn shortened(text: &str, longest: usize) -> String {
    let start: String = text.chars().take(longest).collect();
    if start.len() < text.len() { start + "…" } else { start }
}

/// The start of `text`, quoted and made safe for a one-line error message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    format!("'{}'", shortened(text, LONGEST).escape_debug())
}

/// A field of a CSV file that stays text. A spreadsheet takes one that begins with certain signs for
/// a formula, and may also split it at a semicolon.
pub fn spreadsheet_text(field: &str) -> String {
    let guard = |part: &str| {
        let is_formula = normalise(part).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    Vec::from_iter(field.split(';').map(guard)).join(";")
}
