//! Game records in the forms that are found in the field.

use pavilion_core::formats;
use pavilion_core::grid::Point;

use crate::*;

const FIELD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/field");

/// Standard output, and then standard error.
fn convert(file: &str, to: &str) -> [String; 2] {
    let output =
        pavilion(&format!("convert {file} --to {to}")).current_dir(FIELD).output().unwrap();
    [output.stdout, output.stderr].map(|text| String::from_utf8_lossy(&text).trim_end().into())
}

fn stones(sgf: &str) -> String {
    let record = formats::read(sgf.as_bytes(), Default::default()).unwrap().first_game().unwrap();
    let sorted = |points: Vec<Point>| {
        let mut names: Vec<String> = points.iter().map(Point::to_string).collect();
        names.sort();
        names.join(" ")
    };
    let set_up = record.set_up.unwrap();
    format!("{} ; {}", sorted(set_up.black), sorted(set_up.white))
}

#[test]
fn every_record_reads_as_expected() {
    for row in std::fs::read_to_string(format!("{FIELD}/expected.tsv")).unwrap().lines() {
        let [file, kind, value, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        match kind {
            "moves" | "ambiguous" => assert_eq!(convert(file, "moves")[0], value, "{file}"),
            "stones" => assert_eq!(stones(&convert(file, "sgf")[0]), value, "{file}"),
            "sgf-has" => assert!(convert(file, "sgf")[0].contains(value), "{file}"),
            "problems" => assert!(convert(file, "sgf")[1].contains("a book of problems"), "{file}"),
            _ => assert_eq!(kind, "pegs"),
        }
    }
}

#[test]
fn what_is_odd_or_left_out_is_told() {
    for (file, to, told) in [
        ("library/draw.sgf", "moves", "the result"),
        ("library/draw.sgf", "lib", "the result"),
        ("no-end-flag.lib", "sgf", "lacks its end mark"),
        ("open-fork.lib", "sgf", "lacks its end mark"),
        ("unclaimed-forbidden.rif", "sgf", "move 15 is a forbidden double three"),
    ] {
        assert!(convert(file, to)[1].contains(told), "{file}");
    }
}
