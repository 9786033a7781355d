//! Text as a person would say it, in SSML.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use tr::tr;
use unicode_normalization::UnicodeNormalization;

/// A point or a peg, and a move from one to another.
const PLACE: &str = r"[A-Za-z][0-9]{1,2}|[A-D]";
static MOVE: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"\b({PLACE}) ?[→-] ?({PLACE})\b")));
/// A lone `A` is left alone, since it is usually a word.
static POINT: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b([A-Za-z])([0-9]{1,2})\b"));
static PRODUCT: LazyLock<Regex> = LazyLock::new(|| pattern(r"([0-9]+)×([0-9]+)"));
static POWER: LazyLock<Regex> = LazyLock::new(|| pattern("([0-9])([ⁿ⁰¹²³⁴⁵⁶⁷⁸⁹]+)"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are fixed")
}

pub fn ssml(text: &str) -> String {
    // A title has no full stop, but needs its pause.
    let lines = text.lines().map(|line| line.trim_start_matches(['✓', '★', ' ']));
    let lines = Vec::from_iter(lines.filter(|line| !line.is_empty()).map(line_in_words));
    format!("<speak>{}</speak>", lines.join(r#" <break time="400ms"/> "#))
}

fn line_in_words(line: &str) -> String {
    let line = line.replace(|letter: char| letter.is_control(), " ").replace('·', " ");
    let line = line.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let line = MOVE.replace_all(&line, |it: &Captures| {
        let [from, to] = [&it[1], &it[2]]
            .map(|place| if place.len() == 1 { spelt(place) } else { place.into() });
        tr!("spoken move" => "{from} to {to}", from, to)
    });
    let line = PRODUCT.replace_all(
        &line,
        |it: &Captures| tr!("spoken size" => "{across} by {down}", across = &it[1], down = &it[2]),
    );
    let line = POWER.replace_all(&line, |it: &Captures| {
        let power: String = it[2].nfkc().collect();
        tr!("spoken" => "{number} to the power {power}", number = &it[1], power)
    });
    POINT.replace_all(&line, |it: &Captures| format!("{} {}", spelt(&it[1]), &it[2])).into()
}

fn spelt(letter: &str) -> String {
    format!(r#"<say-as interpret-as="characters">{}</say-as>"#, letter.to_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heard(text: &str) -> String {
        let said = ssml(text).replace(r#"<say-as interpret-as="characters">"#, "[");
        said.replace("</say-as>", "]").replace("<speak>", "").replace("</speak>", "")
    }

    #[test]
    fn points_moves_and_numbers_are_said_in_words() {
        assert_eq!(heard("✓ A stone on a10 wins."), "A stone on [a] 10 wins.");
        assert_eq!(heard("Jump d2 → d4, or b3-d3."), "Jump [d] 2 to [d] 4, or [b] 3 to [d] 3.");
        assert_eq!(heard("Disk 1, A → C"), "Disk 1, [a] to [c]");
        assert_eq!(heard("黑棋下h8。"), "黑棋下[h] 8。");
        assert_eq!(heard("2⁶⁴ − 1 on 15×15"), "2 to the power 64 − 1 on 15 by 15");
    }

    #[test]
    fn a_title_from_a_file_is_neither_markup_nor_a_command() {
        let said = heard("<audio src=\"x\"/> &\r\n.\r\nQUIT\rNOW");
        let pause = r#" <break time="400ms"/> "#;
        assert_eq!(said, format!("&lt;audio src=\"x\"/&gt; &amp;{pause}.{pause}QUIT NOW"));
    }
}
