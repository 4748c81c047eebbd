//! Boards that are shown without their answer: `--unsolved` and `--puzzle`.

use crate::support::Sandbox;
use crate::support::tiling::Laid;

/// The alt text of the SVG that `draw` makes with some options.
fn alt(options: &str) -> String {
    let svg = Sandbox::new().ok(&format!("draw {options} --format svg"));
    svg.split_once("<title>").unwrap().1.split_once("</title>").unwrap().0.into()
}

#[test]
fn any_board_can_be_shown_unsolved() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.ok("draw -s 2 -d none --unsolved"), ".\t.\n.\t.\n");
    assert_eq!(sandbox.ok("draw -s 2 --unsolved"), "0\t.\n.\t.\n");
    let dead_end = "1\t1\t.\n.\t1\t.\n.\t.\t.\n";
    sandbox.write("attempt.txt", dead_end);
    sandbox.fails(1, "draw --board attempt.txt -o a.png", "no tiling");
    assert_eq!(sandbox.ok("draw --board attempt.txt --unsolved"), dead_end);
    assert_eq!(sandbox.ok("draw -s 999999 -d 5,5 --window 5,5,1x2 --unsolved"), "0\t.\n");
    sandbox.ok("draw --unsolved --quadrants --chequer -o a.png");
}

#[test]
fn the_alt_text_gives_nothing_away() {
    let (possible, impossible) = (alt("-s 5 -d 2,2 --unsolved"), alt("-s 5 -d 1,2 --unsolved"));
    assert_eq!(possible.replace("row 2", "row 1"), impossible);
    assert_eq!(alt("--step 0"), alt("--unsolved"));
    assert!(alt("--step 0").contains("with no tiles on it"));
    assert!(alt("--step 1").contains("some of its 21"));
}

#[test]
fn an_unsolved_batch_draws_every_position() {
    let sandbox = Sandbox::new();
    sandbox.ok("batch -s 5 --unsolved --format txt -o all");
    assert_eq!(sandbox.text("all/manifest.csv").matches(",unsolved,r").count(), 25);
    assert_eq!(sandbox.text("all/r1-c2.txt").matches('.').count(), 24);
    sandbox.refuses("batch -s 5 --format txt -o all --resume", "--unsolved was true");
}

#[test]
#[ignore = "needs poppler"]
fn an_unsolved_handout_asks_alike_and_its_key_has_the_answer() {
    let sandbox = Sandbox::new();
    for kind in ["pencil", "cutout"] {
        let [possible, impossible] = ["2,2", "1,2"].map(|defect| {
            sandbox
                .ok(&format!("handout {kind} -s 5 -d {defect} --unsolved -o a.pdf --key key.pdf"));
            ["a", "key"].map(|name| sandbox.shell_ok(&format!("pdftotext {name}.pdf -")))
        });
        // The sheets differ only in their codes, which give nothing away.
        let words = |text: &str| text.rsplit_once("code").unwrap().0.to_owned();
        assert_eq!(words(&possible[0]), words(&impossible[0]));
        assert!(possible[1].contains("A solution") && !impossible[1].contains("A solution"));
        assert!(impossible[1].replace('\n', " ").contains("Dots: 9. Ls: 8."), "{}", impossible[1]);
    }
}

#[test]
fn a_puzzle_has_one_solution_which_keeps_its_tiles_and_their_colours() {
    let sandbox = Sandbox::new();
    for (level, seed) in [("easy", 0), ("medium", 1), ("hard", 2)] {
        let line = format!("draw -d 2,5 --puzzle {level} --seed {seed}");
        sandbox.ok(&format!("{line} -o task.json -o task.png"));
        assert_eq!(sandbox.ok("count --board task.json"), "1\n");
        let answer = Laid::parse(sandbox.ok("draw --board task.json --format json"));
        answer.assert_exact_cover();
        let task = Laid::parse(sandbox.read("task.json"));
        assert!((3..40).contains(&task.squares.len()), "{level}");
        assert!(task.squares.iter().all(|(square, tile)| answer.squares[square] == *tile));
        assert_ne!(sandbox.ok(&line), sandbox.ok(&format!("{line}1")), "another seed");
    }
    sandbox.fails(1, "draw -s 5 -d 1,2 --puzzle easy", "no tiling");
    sandbox.refuses("draw -s 32 --puzzle easy", "at most 256");
    sandbox.refuses("draw -s 2 --puzzle hard", "--puzzle a lower level");
}
