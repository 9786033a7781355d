//! Kills while a book is edited and saved, and analysis is being kept.

use rand::Rng;

use super::*;

const EDITS: &str =
    "w space ctrl+s Page_Up w space Page_Up d space ctrl+s Page_Up d space Page_Up s space";

#[test]
fn a_books_edits_and_its_file_outlast_a_kill() {
    let (mut random, kills, mut kept) = (random(), kills(2), 0);
    let desktop = desktop();
    let listener = desktop.listen();
    for kill in 0..kills {
        let file = desktop.path(&format!("{kill}.sgf"));
        fs::write(
            &file,
            format!("(;GM[4]RU[Renju];B[hh];W[ca];B[kk]C[Book {kill}.](;W[aa])(;W[bb]))"),
        )
        .unwrap();
        let open = || {
            let app = desktop.launch(desktop.pavilion(&[]).arg(&file));
            app.sees("3. Black k5");
            app.wait_for_board();
            app
        };
        let spoken = type_and_kill((&desktop, &listener), EDITS, open(), random.random());

        output_of(desktop.pavilion(&["convert", "--to", "moves"]).arg(&file));
        let app = open();
        app.keys("Home Right Right Right");
        app.sees("Next moves: a15, b14");
        let shown = app.text();
        let replies = shown.lines().find(|line| line.contains("Next moves: a15")).unwrap();
        assert!(!shown.contains("amaged"), "kill {kill}");
        for point in spoken.finished.iter().filter_map(|line| line.strip_prefix("4. White ")) {
            assert!(
                replies.contains(point.trim_end_matches('.')),
                "kill {kill}: no {point} in {replies}"
            );
            kept += 1;
        }
        app.quit();
    }
    println!("{kills} kills in books: {kept} moves kept");
    assert!(kept > 0 || kills < 10);
}
