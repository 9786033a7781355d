//! Yixin-Board's database commands. Pavilion has no database, but must read each one to its end.

use super::command::{Complaint, Line, Yixin, skip_block};
use crate::protocol::wire::LineTooLong;

/// What comes after the line that names a command.
#[derive(Clone, Copy)]
pub enum Sequel {
    Nothing,
    /// The moves of a position, and `DONE`.
    Moves,
    /// A comment in quotes, which may run over several lines, and then the moves.
    CommentAndMoves,
    /// The name of a file, unless that is on the same line.
    File,
}

/// What a database command asks of Pavilion, and what is left to read of it.
pub fn command(keyword: &str) -> Option<(Yixin, Sequel)> {
    Some(match keyword {
        // The board asks after every move. With no answer, it shows that nothing is stored.
        "YXQUERYDATABASEALL"
        | "YXQUERYDATABASEALLT"
        | "YXQUERYDATABASEONE"
        | "YXQUERYDATABASETEXT" => (Yixin::Nothing, Sequel::Moves),
        "YXEDITTVDDATABASE"
        | "YXEDITLABELDATABASE"
        | "YXDELETEDATABASEONE"
        | "YXDELETEDATABASEALL"
        | "YXSETBESTMOVEDATABASE"
        | "YXCLEARBESTMOVEDATABASE" => (Yixin::UseDatabase, Sequel::Moves),
        "YXEDITTEXTDATABASE" => (Yixin::UseDatabase, Sequel::CommentAndMoves),
        "YXSETDATABASE" | "YXDBMERGE" | "YXDBSPLIT" | "YXDBTOLIB" | "YXDBTOPOS" | "YXDBTOTXT"
        | "YXDBTOTXTALL" | "YXLIBTODB" | "YXTXTTODB" => (Yixin::UseDatabase, Sequel::File),
        "YXSAVEDATABASE" | "YXDBCHECK" | "YXDBFIX" => (Yixin::UseDatabase, Sequel::Nothing),
        _ => return None,
    })
}

impl Sequel {
    /// Reads past it. `rest` followed the command's name. `None` if the session ends first.
    pub fn skip(
        self,
        rest: &str,
        lines: &mut impl Iterator<Item = Line>,
    ) -> Result<Option<()>, Complaint> {
        match self {
            Self::File if rest.is_empty() => Ok(lines.next().map(drop)),
            Self::File | Self::Nothing => Ok(Some(())),
            Self::Moves => skip_block(lines),
            Self::CommentAndMoves => {
                let Some(mut comment) = rest.strip_prefix('"').map(String::from) else {
                    return skip_block(lines);
                };
                loop {
                    // The board sends the first move, or `DONE`, on the line of the closing quote.
                    if let Some(first) = after_quote(&comment) {
                        return skip_block(&mut [Ok(first.into())].into_iter().chain(lines));
                    }
                    let Some(line) = lines.next() else { return Ok(None) };
                    comment = line.map_err(|LineTooLong| Complaint::LineTooLong)?;
                }
            }
        }
    }
}

/// What follows the first quote that has no backslash to escape it.
fn after_quote(text: &str) -> Option<&str> {
    let mut letters = text.chars();
    loop {
        match letters.next()? {
            '"' => return Some(letters.as_str().trim()),
            '\\' => letters.next()?,
            _ => continue,
        };
    }
}
