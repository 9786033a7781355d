//! Runs the listings that are shown, and compares their calls and moves with the window's.

use std::path::Path;
use std::process::Command;

use pavilion_core::hanoi::{Part, Peg, Recursion, Transfer};

use super::*;
use crate::games::hanoi::inside::log::signature;

const DISKS: u8 = 6;

#[test]
fn every_call_is_at_exactly_one_line() {
    for (variant, language) in
        Variant::ALL.into_iter().flat_map(|it| Language::ALL.map(|l| (it, l)))
    {
        let (lines, transfer) =
            (listing(variant, language), Transfer::new(variant, 4, Peg::A, Peg::C));
        for call in (0..400).flat_map(|at| Recursion::at_event(transfer, at).call_stack()) {
            assert_eq!(lines.iter().filter(|line| line.is_reached_by(&call)).count(), 1);
        }
    }
}

/// Each call as the call stack writes it, and each move.
fn trace(transfer: Transfer, is_numbered: bool) -> String {
    let step = |part| match part {
        Part::Call(inner) if inner.disks == 0 => String::new(),
        Part::Call(inner) => trace(inner, is_numbered),
        Part::Move(disk, step) if is_numbered => format!("{disk} {} {}\n", step.from, step.to),
        Part::Move(_, step) => format!("{} {}\n", step.from, step.to),
    };
    signature(transfer) + "\n" + &transfer.parts().into_iter().map(step).collect::<String>()
}

/// The listing, with a line at the top of each routine that prints its call.
fn traced(variant: Variant, language: Language) -> String {
    let mut source = String::new();
    for SourceLine { text, stop } in listing(variant, language) {
        source += &format!("{text}\n");
        if stop.is_some_and(|stop| stop.line == Line::Enter) {
            let (name, pegs) = if text.contains(FOUR_PEG_NAME) {
                (FOUR_PEG_NAME, "n from x y to")
            } else {
                (NAME, "n from via to")
            };
            let (arguments, count) = (language.arguments(pegs), pegs.split(' ').count() - 1);
            let [c, rust] = [", %c", ", {}"].map(|hole| hole.repeat(count));
            source += &match language {
                Language::C => format!("printf(\"{name}(%d{c})\\n\", {arguments});\n"),
                Language::Rust => format!("println!(\"{name}({{}}{rust})\", {arguments});\n"),
                _ => format!("    print('{name}({{}}{rust})'.format({arguments}))\n"),
            };
        }
    }
    source
}

fn output(folder: &Path, command: &[&str]) -> String {
    let output = Command::new(command[0]).args(&command[1..]).current_dir(folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_c_python_and_rust_shown_make_our_calls_and_moves() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, program) = (folder.path(), folder.path().join("program"));
    let program = program.to_str().unwrap();
    for variant in Variant::ALL {
        let transfer = Transfer::new(variant, DISKS, Peg::A, Peg::C);
        let expected = trace(transfer, variant != Variant::FourPegs);
        let call = signature(transfer).replace('A', "'A'").replace('B', "'B'");
        let call = call.replace('C', "'C'").replace('D', "'D'");
        let ways = if variant == Variant::Cyclic { "ABCA" } else { "ABCBA" };
        let write = |file: &str, before: String, language, after: String| {
            std::fs::write(folder.join(file), before + &traced(variant, language) + &after)
                .unwrap();
        };
        let c = format!(
            r#"#include <math.h>
            #include <stdio.h>
            #include <string.h>
            void move_disk(int n, char a, char b) {{ printf("%d %c %c\n", n, a, b); }}
            void move_top(char a, char b) {{ printf("%c %c\n", a, b); }}
            int allowed(char a, char b) {{ return !!strstr("{ways}", (char[]){{a, b, 0}}); }}
            "#
        );
        write("main.c", c, Language::C, format!("int main(void) {{ {call}; }}"));
        output(folder, &["cc", "-Wall", "-Werror", "main.c", "-lm", "-o", program]);
        assert_eq!(output(folder, &[program]), expected, "C, {variant:?}");

        let python =
            format!("move_disk = move_top = print\nallowed = lambda a, b: a + b in '{ways}'\n");
        write("main.py", python, Language::Python, call.clone());
        assert_eq!(output(folder, &["python3", "main.py"]), expected, "Python, {variant:?}");

        let rust = format!(
            r#"fn move_disk(n: u32, a: char, b: char) {{ println!("{{n}} {{a}} {{b}}"); }}
            fn move_top(a: char, b: char) {{ println!("{{a}} {{b}}"); }}
            fn allowed(a: char, b: char) -> bool {{ "{ways}".contains(&format!("{{a}}{{b}}")) }}
            "#
        );
        write("main.rs", rust, Language::Rust, format!("fn main() {{ {call}; }}"));
        output(folder, &["rustc", "main.rs", "-o", program]);
        assert_eq!(output(folder, &[program]), expected, "Rust, {variant:?}");
    }
}
