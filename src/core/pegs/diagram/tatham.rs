//! The game IDs of Simon Tatham's Pegs, such as `3x2:PPHOOH`.

use super::signs::NO_HOLE;
use super::{BadDiagram, Mark};

/// The cells of the ID in `text`, which is in lower case. `None` if it does not begin like an ID.
pub(super) fn cells(text: &str, line: usize) -> Option<Result<Vec<Mark>, BadDiagram>> {
    let (size, letters) = text.trim().split_once(':')?;
    let (width, height) = size.split_once(['x', '×'])?;
    // The name of the board's shape may follow its height.
    let height = height.trim_end_matches(char::is_alphabetic);
    let (width, height) = (width.trim().parse::<u8>().ok()?, height.trim().parse::<u8>().ok()?);
    let (width, count) = (i32::from(width), usize::from(width) * usize::from(height));
    let signs = letters.trim().chars().map(|letter| match letter {
        'p' => Some('o'),
        'h' => Some('.'),
        'o' => Some(NO_HOLE),
        _ => None,
    });
    let Some(signs) = signs.collect::<Option<Vec<char>>>().filter(|it| it.len() == count) else {
        return Some(Err(BadDiagram::BadGameId { line, count }));
    };
    let mark = |(index, sign)| Mark { sign, line, column: 1, x: index % width, row: index / width };
    Some(Ok((0..).zip(signs).map(mark).collect()))
}
