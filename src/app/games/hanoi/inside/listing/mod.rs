//! Each variant's algorithm as students' textbooks have it, in four languages.

use pavilion_core::hanoi::{Call, Line, Method, Variant};
use tr::tr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    Pseudocode,
    C,
    Python,
    Rust,
}

/// A line of a listing, and where a call must be for it to be the current one.
pub struct SourceLine {
    pub text: String,
    stop: Option<Stop>,
}

#[derive(Clone, Copy)]
struct Stop {
    methods: &'static [Method],
    /// Whether the call must be of one disk, or of more. `None` allows both.
    is_base: Option<bool>,
    line: Line,
}

/// Names are those of the pseudocode. `n-1` and the like are spelled out for each language.
enum Statement {
    /// A routine with its pegs. Reaching its end is its return.
    Routine(&'static str, &'static str, &'static [Method], Vec<Statement>),
    If(&'static str, Vec<Statement>),
    /// Works out how many disks Frame and Stewart's method parks.
    Park,
    Call(&'static str, &'static str, Stop),
    Move(&'static str, &'static str, &'static str, Stop),
    Return(Stop),
}

impl Language {
    pub const ALL: [Self; 4] = [Self::Pseudocode, Self::C, Self::Python, Self::Rust];

    /// Its value in the setting.
    pub fn key(self) -> &'static str {
        ["pseudocode", "c", "python", "rust"][self as usize]
    }

    pub fn name(self) -> String {
        match self {
            Self::Pseudocode => tr!("Pseudocode"),
            Self::C => "C".into(),
            Self::Python => "Python".into(),
            Self::Rust => "Rust".into(),
        }
    }

    /// `names` is a list of expressions, with spaces between.
    fn arguments(self, names: &str) -> String {
        let spell = |name: &str| match (self, name) {
            (Self::Pseudocode, "from") => tr!("peg" => "from"),
            (Self::Pseudocode, "via") => tr!("peg" => "via"),
            (Self::Pseudocode, "to") => tr!("peg" => "to"),
            (Self::Pseudocode, _) => name.replace('-', "−"),
            // It is a keyword there.
            (Self::Python, "from") => "from_".into(),
            _ => name.replace('-', " - "),
        };
        names.split(' ').map(spell).collect::<Vec<_>>().join(", ")
    }

    fn heading(self, name: &str, pegs: &str) -> String {
        let typed = |with: fn(&str) -> String| pegs.split(' ').map(with).collect::<String>();
        match self {
            Self::Pseudocode => format!("{name}(n, {}):", self.arguments(pegs)),
            Self::Python => format!("def {name}(n, {}):", self.arguments(pegs)),
            Self::C => format!("void {name}(int n{}) {{", typed(|peg| format!(", char {peg}"))),
            Self::Rust => format!("fn {name}(n: u32{}) {{", typed(|peg| format!(", {peg}: char"))),
        }
    }

    fn condition(self, condition: &str) -> String {
        let condition = match (condition, self) {
            (ALLOWED, Self::Pseudocode) => tr!("from → to is allowed"),
            (ALLOWED, _) => format!("allowed({})", self.arguments("from to")),
            _ => condition.into(),
        };
        match self {
            Self::Pseudocode => tr!("if {condition}:", condition),
            Self::Python => format!("if {condition}:"),
            Self::C => format!("if ({condition}) {{"),
            Self::Rust => format!("if {condition} {{"),
        }
    }

    fn has_braces(self) -> bool {
        matches!(self, Self::C | Self::Rust)
    }

    fn write(self, statement: &Statement, depth: usize, lines: &mut Vec<SourceLine>) {
        let line = |depth: usize, text: String, stop: Option<Stop>| SourceLine {
            text: "    ".repeat(depth) + &text,
            stop,
        };
        let end = if self.has_braces() { ";" } else { "" };
        let word = if self == Self::Pseudocode { tr!("return") } else { format!("return{end}") };
        match *statement {
            Statement::Routine(name, pegs, methods, ref body) => {
                lines.push(line(0, self.heading(name, pegs), Some(at(methods, None, Line::Enter))));
                for inner in body.iter() {
                    self.write(inner, 1, lines);
                }
                let (last, is_base) =
                    (&methods[methods.len() - 1..], (name == NAME).then_some(false));
                let stop = Some(at(last, is_base, Line::Return));
                lines.push(if self.has_braces() {
                    line(0, "}".into(), stop)
                } else {
                    line(1, word, stop)
                });
            }
            Statement::If(condition, ref body) => {
                lines.push(line(depth, self.condition(condition), None));
                for inner in body.iter() {
                    self.write(inner, depth + 1, lines);
                }
                lines.extend(self.has_braces().then(|| line(depth, "}".into(), None)));
            }
            Statement::Park => {
                let text = match self {
                    Self::Pseudocode => "k = n + 1 − round(√(2n + 1))",
                    Self::C => "int k = n + 1 - lround(sqrt(2 * n + 1));",
                    Self::Python => "k = n + 1 - round((2 * n + 1) ** 0.5)",
                    Self::Rust => "let k = n + 1 - f64::from(2 * n + 1).sqrt().round() as u32;",
                };
                lines.push(line(depth, text.into(), None));
            }
            Statement::Call(name, arguments, stop) => {
                lines.push(line(
                    depth,
                    format!("{name}({}){end}", self.arguments(arguments)),
                    Some(stop),
                ));
            }
            Statement::Move(disk, from, to, stop) => {
                let [from, to] = [from, to].map(|peg| self.arguments(peg));
                let text = match (self, disk) {
                    (Self::Pseudocode, "") => tr!("move the top disk: {from} → {to}", from, to),
                    (Self::Pseudocode, _) => tr!("move disk {disk}: {from} → {to}", disk, from, to),
                    (_, "") => format!("move_top({from}, {to}){end}"),
                    _ => format!("move_disk({disk}, {from}, {to}){end}"),
                };
                lines.push(line(depth, text, Some(stop)));
            }
            Statement::Return(stop) => lines.push(line(depth, word, Some(stop))),
        }
    }
}

pub const NAME: &str = "hanoi";
pub const FOUR_PEG_NAME: &str = "hanoi4";
const ALLOWED: &str = "allowed";
const DIRECT: &[Method] = &[Method::Direct];
const DETOUR: &[Method] = &[Method::Detour];
const SPLIT: &[Method] = &[Method::Split];

fn at(methods: &'static [Method], is_base: Option<bool>, line: Line) -> Stop {
    Stop { methods, is_base, line }
}

/// Unless `is_numbered`, the moves name no disk: on four pegs, n is not the disk's number.
fn direct(is_numbered: bool) -> Vec<Statement> {
    let (base, part) =
        (|line| at(DIRECT, Some(true), line), |it| at(DIRECT, Some(false), Line::Part(it)));
    let [one, any] = if is_numbered { ["1", "n"] } else { [""; 2] };
    vec![
        Statement::If(
            "n == 1",
            vec![
                Statement::Move(one, "from", "to", base(Line::Part(1))),
                Statement::Return(base(Line::Return)),
            ],
        ),
        Statement::Call(NAME, "n-1 from to via", part(0)),
        Statement::Move(any, "from", "to", part(1)),
        Statement::Call(NAME, "n-1 via from to", part(2)),
    ]
}

fn detour() -> Vec<Statement> {
    let (base, part) =
        (|line| at(DETOUR, Some(true), line), |it| at(DETOUR, Some(false), Line::Part(it)));
    vec![
        Statement::If(
            "n == 1",
            vec![
                Statement::Move("1", "from", "via", base(Line::Part(1))),
                Statement::Move("1", "via", "to", base(Line::Part(3))),
                Statement::Return(base(Line::Return)),
            ],
        ),
        Statement::Call(NAME, "n-1 from via to", part(0)),
        Statement::Move("n", "from", "via", part(1)),
        Statement::Call(NAME, "n-1 to via from", part(2)),
        Statement::Move("n", "via", "to", part(3)),
        Statement::Call(NAME, "n-1 from via to", part(4)),
    ]
}

fn program(variant: Variant) -> Vec<Statement> {
    let routine = |methods, body| Statement::Routine(NAME, "from via to", methods, body);
    match variant {
        Variant::Classic => vec![routine(DIRECT, direct(true))],
        Variant::Adjacent | Variant::Cyclic => {
            let mut allowed = direct(true);
            allowed.push(Statement::Return(at(DIRECT, Some(false), Line::Return)));
            let body = [Statement::If(ALLOWED, allowed)].into_iter().chain(detour()).collect();
            vec![routine(&[Method::Direct, Method::Detour], body)]
        }
        Variant::FourPegs => {
            let part = |index| at(SPLIT, None, Line::Part(index));
            let body = vec![
                Statement::Park,
                Statement::If(
                    "k > 0",
                    vec![Statement::Call(FOUR_PEG_NAME, "k from to y x", part(0))],
                ),
                Statement::Call(NAME, "n-k from y to", part(1)),
                Statement::If(
                    "k > 0",
                    vec![Statement::Call(FOUR_PEG_NAME, "k x from y to", part(2))],
                ),
            ];
            vec![
                routine(DIRECT, direct(false)),
                Statement::Routine(FOUR_PEG_NAME, "from x y to", SPLIT, body),
            ]
        }
    }
}

pub fn listing(variant: Variant, language: Language) -> Vec<SourceLine> {
    let mut lines = Vec::new();
    for routine in program(variant).iter() {
        language.write(routine, 0, &mut lines);
    }
    lines
}

impl SourceLine {
    pub fn is_reached_by(&self, Call { transfer, line }: &Call) -> bool {
        self.stop.is_some_and(|stop| {
            stop.line == *line
                && stop.methods.contains(&transfer.method())
                && stop.is_base.is_none_or(|is_base| is_base == (transfer.disks == 1))
        })
    }
}

#[cfg(test)]
mod tests;
