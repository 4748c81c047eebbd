//! `sheet`: contact sheets, tours and maps.

use crate::support::Sandbox;
use crate::support::picture::*;

#[test]
fn each_tiling_stands_at_its_defects_place() {
    let sandbox = Sandbox::new();
    sandbox.ok("sheet -s 4 --cell 20 --margin 10 -o sheet.png");
    let sheet = sandbox.image("sheet.png");
    for (row, col) in (0..16).map(|at| (at / 4, at % 4)) {
        sandbox.ok(&format!("draw -s 4 -d {row},{col} --cell 20 --margin 10 -o one.png"));
        let part = image::imageops::crop_imm(&sheet, 100 * col, 100 * row, 100, 100).to_image();
        assert_eq!(share_differing(&part, &sandbox.image("one.png"), 30), 0.0, "{row},{col}");
    }
}

#[test]
fn the_tour_visits_each_square_that_works_by_short_steps() {
    let sandbox = Sandbox::new();
    for (side, stops, step) in [(4, 16, 20), (5, 9, 40)] {
        sandbox.ok(&format!("sheet -s {side} --cell 20 -o tour.gif"));
        let frames = crate::parts::frames(sandbox.read("tour.gif"));
        let places: Vec<_> =
            frames.iter().map(|frame| extent(frame.buffer(), |pixel| pixel == DEFECT)).collect();
        assert_eq!(places.iter().collect::<std::collections::BTreeSet<_>>().len(), stops);
        assert!(
            places
                .windows(2)
                .all(|pair| pair[0][0].abs_diff(pair[1][0]) + pair[0][1].abs_diff(pair[1][1])
                    == step)
        );
    }
}

#[test]
fn a_map_marks_the_squares_that_work_or_counts_their_tilings() {
    let sandbox = Sandbox::new();
    sandbox.ok("sheet -s 5x8 --map --cell 40 --margin 0 -o map.png");
    let map = sandbox.image("map.png");
    assert_eq!(
        (0..40)
            .filter(|at| map[(at % 8 * 40 + 6, at / 8 * 40 + 6)] != FILLS[1])
            .collect::<Vec<_>>(),
        [17, 22]
    );

    let svg = sandbox.ok("sheet -s 5 --map count --format svg");
    let labels: Vec<_> =
        svg.split("aria-label=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
    assert_eq!(labels[..13].join(" "), "8 0 16 0 8 0 0 0 0 0 16 0 32");
}

#[test]
#[ignore = "needs poppler"]
fn a_pdf_takes_more_pages_when_the_boards_would_be_too_small() {
    let pages = |options: &str| {
        Sandbox::new()
            .shell_ok(&format!("triomino sheet {options} -o a.pdf; pdfinfo a.pdf | grep Pages"))
    };
    assert!(pages("-s 8").ends_with(" 1\n") && pages("-s 16").ends_with(" 4\n"));
    assert!(pages("-s 16 --width 21cm").ends_with(" 1\n"));
}

#[test]
fn a_sheet_has_limits() {
    let sandbox = Sandbox::new();
    sandbox.refuses("sheet -k 7 -o a.png", "the limit is 10,000");
    sandbox.refuses("sheet -s 100 -o a.png", "16,777,216 squares");
    sandbox.fails(1, "sheet -s 6 -o a.gif", "no position");
}
