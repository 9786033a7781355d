//! Plays each game for a moment and photographs the window. Run by `build-aux/screenshots`.

use std::path::Path;
use std::process::Command;

use pavilion_harness::{App, Desktop, output_of, pause};

const GAME: &str = "(;GM[4]SZ[15]RU[Freestyle]PB[Mei]PW[Bo];B[hh];W[ig];B[ii];W[gg];B[hg];W[hf];B[ge];W[hi];B[jh]\
    (;W[gj]BM[1]C[White had to answer on the eighth row.]TR[jh][hh];B[gh];W[ih];B[jg];W[fh])\
    (;W[gh]TE[1];B[ih];W[kh]))";

const BOOK: &str = "(;GM[4]SZ[15]RU[Renju];B[hh];W[hg];B[hf]\
    (;W[ig]C[Three fifth moves to know.]LB[jg:A][if:B][gg:C]\
    (;B[jg];W[ih];B[if];W[jf])(;B[if];W[jg])(;B[gg];W[if]))(;W[if];B[gi])(;W[ih]))";

/// The best way to move three disks, and a wrong move at each step.
const TOWER: [&str; 7] = ["AC", "AB", "CB", "AC", "BA", "BC", "AC"];
const SLIPS: [&str; 7] = ["AB", "CB", "CA", "BC", "BC", "AB", "AB"];

const LESSONS: [(&str, &str); 4] = [
    ("hanoi", "legend two-disks three-disks smaller-tower odd-and-even"),
    ("pegs", "jump chain stranded cross package-of-three catalyst"),
    ("gomoku", "five four win-first open-four"),
    ("tictactoe", "win block fork"),
];

/// A pupil's, in the setting from which a first launch takes ticks.
fn some_ticks(program: &str) -> String {
    let of_game = |(game, lessons): (&str, &str)| {
        let listing = output_of(Command::new(program).args(["problems", "--game", game]));
        let easy =
            listing.lines().filter(|it| it.contains(r#""grade":1"#) || it.contains(r#""grade":2"#));
        let ids = easy.filter_map(|line| line.split('"').nth(3)).map(String::from);
        let ticks = lessons.split(' ').map(|name| format!("lesson/{name}")).chain(ids);
        Vec::from_iter(ticks.map(|tick| format!("'{game}/{tick}'"))).join(",")
    };
    format!("[{}]", LESSONS.map(of_game).join(","))
}

fn open(desktop: &Desktop, name: &str, text: &str) {
    desktop.write(name, text);
    desktop.pavilion(&[]).arg(desktop.path(name)).status().unwrap();
}

/// Each letter is an answer: right, with help, wrong or not tried.
fn show_a_class(desktop: &Desktop, app: &App) {
    let problem = |number: usize| {
        let played = TOWER[..6 - number].join(" ");
        let start =
            format!(r#"{{"options":{{"disks":3,"from":"A","to":"C"}},"played":"{played}"}}"#);
        format!(r#"{{"id":"{number}","task":"win","start":{start}}}"#)
    };
    let problems = Vec::from_iter((0..7).map(problem)).join(",");
    let set = r#""format":"pavilion-set","version":1,"id":"1","game":"hanoi","title":"Three disks","edited":1"#;
    open(desktop, "week.pavilion-set", &format!(r#"{{{set},"problems":[{problems}]}}"#));
    app.sees("7 problems");
    let class = [
        ("Ana", "rrrrrrr"),
        ("Bo", "rrwrrhw"),
        ("Kai", "rrwrh--"),
        ("Lena", "rrrrrrw"),
        ("Mei", "rhwrrrr"),
        ("小明", "rrrrwrh"),
    ];
    for (pupil, (name, results)) in class.into_iter().enumerate() {
        let attempt = |(number, result): (usize, char)| {
            let wrong =
                if result == 'w' { format!(r#""{}""#, SLIPS[6 - number]) } else { String::new() };
            let (helped, solution) = (result == 'h', TOWER[6 - number..].join(" "));
            format!(r#""{number}":{{"wrong":[{wrong}],"helped":{helped},"solution":"{solution}"}}"#)
        };
        let attempts =
            Vec::from_iter(results.chars().enumerate().filter(|it| it.1 != '-').map(attempt))
                .join(",");
        let head = r#""format":"pavilion-answers","version":1,"set":"1","title":"Three disks""#;
        let answers =
            format!(r#"{{{head},"pupil":"{pupil}","name":"{name}","attempts":{{{attempts}}}}}"#);
        open(desktop, "pupil.pavilion-answers", &answers);
        app.sees(&format!("{name}, Problem 1"));
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let [_, program, folder] = &arguments[..] else { panic!("usage: screenshots PROGRAM FOLDER") };
    let shoot = |name: &str, scheme: &str, game: &str, play: &dyn Fn(&Desktop, &App)| {
        let desktop = Desktop::new(program);
        desktop.prefer("color-scheme", &format!("'{scheme}'"));
        if ["path", "home"].contains(&name) {
            desktop.prefer("solved", &some_ticks(program));
        } else if ["pegs", "gomoku", "watch", "tictactoe"].contains(&name) {
            desktop.prefer("tools", "{'tools': true}");
        }
        desktop.xdotool("mousemove 1919 1199");
        let app = desktop.play(game);
        play(&desktop, &app);
        // Long enough for toasts to go and the cursor to settle.
        pause(12_000);
        app.screenshot(&Path::new(folder).join(format!("{name}.png")));
    };
    shoot("hanoi", "light", "hanoi", &|_, app| {
        app.type_text("++++acabcbacbabcacabcbcabacbacabcbacbabcacba")
    });
    shoot("watch", "dark", "hanoi", &|_, app| {
        app.keys(&format!("plus plus F6 F3 {}", "Page_Down ".repeat(12)))
    });
    shoot("pegs", "light", "pegs", &|_, app| {
        app.keys(
            "w w space s space w d d space a space d w w space s space s space w ctrl+k ctrl+k",
        )
    });
    shoot("tictactoe", "light", "tictactoe", &|_, app| {
        app.keys("space");
        app.sees("2. O ");
        app.keys("ctrl+k ctrl+k");
    });
    shoot("learn", "light", "gomoku", &|desktop, app| {
        app.keys("F12");
        app.open("alt+shift+l", "Lessons");
        app.activate("The four-three");
        desktop.xdotool("mousemove 1919 1199");
    });
    shoot("players", "light", "hanoi", &|desktop, app| {
        for name in ["Mei", "Bo", "小明", "Ana", "Grandpa"] {
            desktop.pavilion(&["--player", name]).status().unwrap();
        }
        app.open("ctrl+0 alt+p", "Who Is Playing?");
    });
    shoot("book", "light", "gomoku", &|desktop, app| {
        open(desktop, "Kansei.sgf", BOOK);
        app.sees("3. Black h10");
        app.keys("Right");
    });
    shoot("class", "light", "hanoi", &show_a_class);
    shoot("path", "light", "gomoku", &|_, app| app.keys("F12"));
    shoot("home", "light", "pegs", &|_, app| app.keys("ctrl+0"));
    shoot("gomoku", "dark", "gomoku", &|desktop, app| {
        open(desktop, "game.sgf", GAME);
        app.sees("14. White");
        app.keys("Left Left Left Left");
    });
}
