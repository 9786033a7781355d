//! Turns bytes into text. What they look like counts for more than what they declare.

use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text, with `\n` for every line ending. `None` for a binary file.
pub fn decode(bytes: &[u8]) -> Option<String> {
    // A byte-order mark overrides the guess.
    let (text, ..) = guess(bytes).decode(bytes);
    // Old DOS programs end a file with Ctrl+Z, and C programs with a stray NUL.
    let text = text.trim_end_matches(['\0', '\x1a']);
    (!text.contains('\0')).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if let Some(wide) = utf_16(bytes) {
        wide
    } else if is_mostly_utf_8(bytes) {
        UTF_8
    } else if let Some(declared) = declared(bytes) {
        declared
    } else if is_double_byte(bytes) {
        GBK
    } else {
        WINDOWS_1252
    }
}

/// Every format is mainly ASCII, which in UTF-16 leaves every second byte zero.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(4096)];
    let count = |is_ascii: fn(&[u8]) -> bool| start.chunks(2).filter(|it| is_ascii(it)).count();
    let little = count(|unit| matches!(unit, [1..128, 0]));
    let big = count(|unit| matches!(unit, [0, 1..128]));
    (little.max(big) > 1 + start.len() / 8).then_some(if little > big {
        UTF_16LE
    } else {
        UTF_16BE
    })
}

/// Allows for a character that has been cut in half.
fn is_mostly_utf_8(bytes: &[u8]) -> bool {
    let (mut whole, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        whole += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    whole >= 8 * broken
}

/// The older encoding that an SGF file names, if any.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|window| window.eq_ignore_ascii_case(b"CA["))?;
    let label = bytes[start + 3..].split(|&byte| byte == b']').next()?;
    Encoding::for_label(label).filter(|encoding| encoding.output_encoding() != UTF_8)
}

/// Chinese text has its high bytes in runs, and accented Latin text has them singly.
fn is_double_byte(bytes: &[u8]) -> bool {
    let (mut in_runs, mut single) = (0, 0);
    for run in bytes.split(u8::is_ascii) {
        match run.len() {
            1 => single += 1,
            length => in_runs += length,
        }
    }
    in_runs > 2 * single
}
