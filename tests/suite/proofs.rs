//! The figures of the proof that carry numbers: blocks, the recurrence and the inductive step.

use triomino::{Command, Host, Length, Recipe, Style};

use crate::support::{Sandbox, svg};

/// Each line of text in the figure of a command line, in the order that it is drawn.
fn texts(line: &str) -> Vec<String> {
    let svg = Sandbox::new().ok(&format!("{line} --format svg"));
    svg::texts(&svg).into_iter().map(|(text, _)| text).collect()
}

#[test]
fn blocks_come_with_their_dimensions() {
    let words =
        |options: &str| texts(&format!("explain blocks --width 3000 --text-size 30 {options}"));
    assert_eq!(words("")[..5], ["5", "6", "5", "6", "(a) A core of 5×5, and blocks of 2×3 bricks"]);
    assert_eq!(words("-s 20x23 -d 9,8")[..6], ["6", "6", "8", "5", "6", "12"]);
    assert!(words("-s 7")[2].contains("No strip of width 6"));
    assert_eq!(words("-s 6x9")[3], "(a) Nothing but 2×3 bricks");
    let sandbox = Sandbox::new();
    sandbox.fails(1, "explain blocks -s 5 -d 1,2 -o a.png", "no tiling");
    sandbox.refuses("explain blocks -s 7x8 -d 0,0 -d 3,3 -o a.png", "at most one defect");
}

#[test]
fn blocks_shows_what_draw_gives_for_every_rectangle_that_has_a_tiling() {
    const CELL: u32 = 12;
    let picture = |command, rows, cols, defect: Option<(u32, u32)>| {
        let style = Style::new().cell(Length::px(CELL)).margin(Length::px(4));
        let mut recipe = Recipe::new(command).size(rows, cols).style(style);
        if let Some(defect) = defect {
            recipe = recipe.defect(defect);
        }
        let (output, name) =
            if command == Command::Draw { ("a.png", "a.png") } else { ("{n}.png", "1.png") };
        let report = recipe.output(output).run(&Host::memory()).ok()?;
        Some(image::load_from_memory(report.file(name).unwrap()).unwrap().to_rgba8())
    };
    let mut compared = 0;
    for (rows, cols) in
        (1..=20).flat_map(|rows| (rows..=23).step_by(3).map(move |cols| (rows, cols)))
    {
        let defect = (rows * cols % 3 == 1).then_some((rows / 2, cols / 3));
        let [board, proof] = [Command::Draw, Command::ExplainBlocks]
            .map(|command| picture(command, rows, cols, defect));
        assert_eq!(board.is_some(), proof.is_some(), "{rows}×{cols}");
        let (Some(board), Some(proof)) = (board, proof) else { continue };
        // `draw` tiles these boards by the recursion, and not with blocks.
        if rows == cols && rows.is_power_of_two() {
            continue;
        }
        // The proof has braces around its board, so the board is looked for at every offset.
        let matches_at = |(x, y): (u32, u32)| {
            let mut middles = (0..rows * cols)
                .map(|nth| (nth % cols * CELL + CELL / 2, nth / cols * CELL + CELL / 2));
            middles.all(|(right, down)| {
                proof.get_pixel_checked(x + right, y + down)
                    == Some(board.get_pixel(4 + right, 4 + down))
            })
        };
        let mut corners = (0..proof.width()).flat_map(|x| (0..proof.height()).map(move |y| (x, y)));
        assert!(corners.any(matches_at), "{rows}×{cols}");
        compared += 1;
    }
    assert!(compared > 70, "{compared}");
}

#[test]
fn the_recurrence_counts_each_level_and_adds_them_up() {
    assert_eq!(
        texts("explain recurrence"),
        [
            "1 board of 8×8",
            "4 boards of 4×4",
            "16 boards of 2×2",
            "Each board lays one tile: 1 + 4 + ⋯ + 4^(k−1) = (4^k − 1)/3.",
            "With k = 3, that is 1 + 4 + 16 = 21."
        ]
    );
    let deep = texts("explain recurrence -k 6 --depth 2");
    assert_eq!(deep[1..3], ["4 boards of 32×32", "and so on"]);
    assert_eq!(deep[4], "With k = 6, that is 1,365.");
}

#[test]
fn the_inductive_step_names_its_sides() {
    assert_eq!(texts("explain induction --captions none"), ["2^k", "2^(k−1)", "2^(k−1)"]);
}

#[test]
fn a_board_too_large_to_show_is_refused_before_it_is_tried() {
    for figure in ["induction", "tree", "recurrence"] {
        for order in [14, 31] {
            Sandbox::new().refuses(
                &format!("explain {figure} -k {order} -o a.png"),
                &format!("this is {0}×{0}", 1_u64 << order),
            );
        }
    }
}
