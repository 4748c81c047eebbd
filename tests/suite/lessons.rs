//! Tests of a whole lesson in one run: booklets, levels, `possible`, keys with names, and the guide.

use std::collections::BTreeSet;

use image::GrayImage;

use crate::solver::backtrack;
use crate::support::Sandbox;
use crate::support::scan::{PIXELS_PER_MM, ScannedBoard, drawings, pages};

/// The text of each page of a PDF, with every run of white space made into one space.
fn texts(sandbox: &Sandbox, pdf: &str) -> Vec<String> {
    let text = sandbox.shell_ok(&format!("pdftotext {pdf} -"));
    text.split_terminator('\x0C')
        .map(|page| page.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect()
}

/// A sandbox whose `class.csv` has four pupils, with levels that are written in different ways.
fn sandbox_with_class_list() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("class.csv", "Name,Level\nAmy,easy\nBo,3\nCy,\nDi,Easy");
    sandbox
}

#[test]
fn a_booklet_is_the_same_from_the_command_line_and_from_parts() {
    let sandbox = sandbox_with_class_list();
    sandbox.ok("handout ladder,unique -s 6 --difficulty easy --names class.csv -o a.pdf");
    let parts = "[[part]]\ncommand = 'handout ladder'\n[[part]]\ncommand = 'handout unique'\nsize = 6\ndifficulty = 'easy'";
    sandbox.write(
        "b.toml",
        format!("command = 'handout'\nnames = 'class.csv'\noutput = 'b.pdf'\n{parts}"),
    );
    sandbox.write("c.toml", "command = 'handout ladder, unique'\nsize = 6\ndifficulty = 'easy'\nnames = 'class.csv'\noutput = 'c.pdf'");
    sandbox.ok("run b.toml c.toml");
    assert!(
        sandbox.read("a.pdf") == sandbox.read("b.pdf")
            && sandbox.read("a.pdf") == sandbox.read("c.pdf")
    );

    assert!(
        sandbox
            .run("handout ladder,pencil --spares 2 -o a.pdf")
            .stderr
            .contains("--spares changes nothing")
    );
    sandbox.refuses("handout ladder,pencil --cell 40mm -o a.pdf", "part 1: ");
    sandbox.refuses("handout ladder,cutout -o a.svg", "pdf files");
    for (part, words) in [
        ("command = 'draw'", "no kind of sheet"),
        ("command = 'handout pencil'\ncopies = 2", "move copies above"),
    ] {
        sandbox.write("d.toml", format!("command = 'handout'\n[[part]]\n{part}"));
        sandbox.refuses("run d.toml -o a.pdf", words);
    }
    sandbox.write("class.csv", "Name,Level\nAmy,top");
    sandbox.refuses(
        "handout unique --names class.csv --level-column level -o a.pdf",
        "Amy: `top` is not a level",
    );
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn every_page_names_its_pupil_and_each_booklet_starts_a_sheet() {
    let sandbox = sandbox_with_class_list();
    sandbox.ok("handout ladder,unique,possible,cutout --names class.csv --title 'For {name}' --duplex -o a.pdf");
    let pages = texts(&sandbox, "a.pdf");
    for (booklet, (number, name)) in pages.chunks(6).zip((1..).zip(["Amy", "Bo", "Cy", "Di"])) {
        let is_theirs = |page: &String| {
            page.contains(&format!("For {name}")) && page.contains(&format!("#{number}"))
        };
        assert_eq!(
            booklet.iter().map(is_theirs).collect::<Vec<_>>(),
            [true, true, true, false, true, false]
        );
    }
    assert_eq!(pages.len(), 24);
    let outline =
        sandbox.shell_ok("qpdf --json --json-key=outlines a.pdf | grep -E 'title|pagepos'");
    assert!(
        outline.contains("#2  Bo")
            && outline.contains(": 7,")
            && outline.matches("title").count() == 4,
        "{outline}"
    );
    assert!(sandbox.shell_ok("pdfinfo a.pdf").contains("From small boards"));
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn levels_have_a_sign_that_only_the_key_explains() {
    let sandbox = sandbox_with_class_list();
    for (options, signs) in
        [("--difficulty easy,medium,hard", "⊙⊘⊕⊙"), ("--level-column Level", "⊙⊕⊘⊙")]
    {
        sandbox.ok(&format!("handout unique {options} --names class.csv -o a.pdf --key k.pdf"));
        let sheets = texts(&sandbox, "a.pdf").concat();
        let key = texts(&sandbox, "k.pdf").concat();
        assert_eq!(sheets.matches(['⊙', '⊘', '⊕']).collect::<String>(), signs);
        assert!(!["easy", "hard", "never guess"].iter().any(|word| sheets.contains(word)));
        assert!(
            ["⊙ easy", "⊕ hard", "⊙ #1 Amy", "⊙ #4 Di"].iter().all(|words| key.contains(words)),
            "{key}"
        );
    }
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn the_key_to_possible_is_right_about_every_board() {
    let sandbox = Sandbox::new();
    sandbox.ok(
        "handout possible --difficulty easy,medium,hard --copies 6 --cell 8mm -o a.pdf --key k.pdf",
    );
    let mut failing = 0;
    let mut shapes = BTreeSet::new();
    for page in pages(&sandbox, "a.pdf") {
        let boards: Vec<_> = drawings(&page)
            .iter()
            .map(|board| board.read((board.width / PIXELS_PER_MM / 8.0).round() as i64))
            .collect();
        shapes.extend(
            boards.iter().map(|board| (board.white.len() + board.black.len(), board.black.len())),
        );
        let impossible =
            boards.into_iter().filter(|board| backtrack(&mut board.white.clone(), 1) == 0).count();
        assert!((2..=4).contains(&impossible));
        failing += impossible;
    }
    let key = texts(&sandbox, "k.pdf").concat();
    assert_eq!(key.matches("No: ").count(), failing);
    assert!(
        shapes.len() > 12
            && ["multiple", "reach", "cut off", "dot"].iter().all(|word| key.contains(word)),
        "{key}"
    );
    sandbox.ok("handout possible -s 7 -o a.pdf --key k.pdf");
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn a_key_has_squares_of_5_mm_and_stresses_the_centre_of_a_ladder() {
    let sandbox = Sandbox::new();
    for kind in ["cutout", "pencil", "unique"] {
        sandbox.ok(&format!("handout {kind} --copies 31 -o a.pdf --key k.pdf"));
        let pages = pages(&sandbox, "k.pdf");
        assert!(
            pages.iter().flat_map(drawings).all(|board| board.width / PIXELS_PER_MM > 39.7),
            "{kind}"
        );
    }
    sandbox.ok("handout ladder -d 0,0 -o a.pdf --key k.pdf");
    let key = pages(&sandbox, "k.pdf");
    let ScannedBoard { pieces, .. } =
        drawings(&key[0]).into_iter().max_by(|a, b| a.width.total_cmp(&b.width)).unwrap().read(8);
    let dark: Vec<_> =
        pieces.into_iter().filter(|&(_, grey)| grey < 200).map(|(tile, _)| tile).collect();
    assert_eq!(dark, [[(3, 4), (4, 3), (4, 4)].into()]);
}

#[test]
#[ignore = "needs poppler"]
fn the_guide_fits_the_kinds_chosen() {
    let guide = |kinds: &str| {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!("handout {kinds} -o a.pdf --guide g.pdf"));
        let text = texts(&sandbox, "g.pdf").concat();
        assert!(
            ["Aim", "Materials", "The proof", "induction", "4T(k"]
                .iter()
                .all(|words| text.contains(words)),
            "{text}"
        );
        ["Scissors", "about 40 min", "about 50 min", "innermost", "cannot be covered"]
            .map(|words| text.contains(words))
    };
    assert_eq!(guide("cutout"), [true, true, false, false, false]);
    assert_eq!(guide("ladder,possible"), [false, false, true, true, true]);
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn grids_and_given_tiles_survive_a_photocopier() {
    let sandbox = Sandbox::new();
    for cell in [5.0, 20.0] {
        sandbox.ok(&format!("handout unique --difficulty easy --cell {cell}mm -o a.pdf"));
        let page = pages(&sandbox, "a.pdf").remove(0);
        let board = drawings(&page).remove(0);
        sandbox.shell_ok("pdftoppm -r 300 -gray -thinlinemode shape -png -singlefile a.pdf copy");
        let copy: GrayImage = image::open(sandbox.path("copy.png")).unwrap().to_luma8();
        // This says whether a copier would see any ink in a rectangle that is given in squares.
        let has_ink = |rows: [f64; 2], cols: [f64; 2]| {
            let pixel = |origin: f64, squares: f64| {
                ((origin + squares * cell * PIXELS_PER_MM) * 300.0 / 254.0) as u32
            };
            let xs = pixel(board.left, cols[0])..=pixel(board.left, cols[1]);
            let mut ys = pixel(board.top, rows[0])..=pixel(board.top, rows[1]);
            ys.any(|y| xs.clone().any(|x| f64::from(copy[(x, y)][0]) < 0.6 * 255.0))
        };
        let has_ink_inside = |&(row, col): &(i64, i64)| {
            has_ink([row as f64 + 0.15, row as f64 + 0.85], [col as f64 + 0.15, col as f64 + 0.85])
        };
        let ScannedBoard { white, pieces, .. } = board.read(8);
        assert!(!pieces.is_empty() && pieces.keys().flatten().all(has_ink_inside));
        assert!(!white.iter().any(has_ink_inside));
        for (row, col) in white.iter().map(|&(row, col)| (row as f64, col as f64)) {
            let has_left_edge = has_ink([row + 0.5; 2], [col - 0.1, col + 0.1]);
            let has_top_edge = has_ink([row - 0.1, row + 0.1], [col + 0.5; 2]);
            assert!(has_left_edge && has_top_edge, "{cell} mm");
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_words_match_the_page() {
    let sandbox = Sandbox::new();
    let text = |options: &str| {
        sandbox.ok(&format!("handout {options} -o a.pdf"));
        texts(&sandbox, "a.pdf").concat()
    };
    for kind in ["cutout", "pencil", "unique", "which", "ladder", "possible"] {
        assert!(text(kind).contains("An L:") && text(kind).contains("Example:"), "{kind}");
    }
    assert!(!text("pencil --chequer").contains("white"));
    assert!(!text("--cell 14mm").contains("Example:") && texts(&sandbox, "a.pdf").len() == 1);
    assert!(
        text("unique").contains("never guess")
            && !text("unique --difficulty hard").contains("never guess")
    );
    assert!(text("cutout --chequer").contains("must be 10 cm long"));
    sandbox.write("school.toml", "fields = ['Pupil', 'Form']\ninstructions = ['First', 'Second']");
    assert!(text("--style school.toml").contains("First Second"));
    let replaced = text("--style school.toml --instructions Third");
    assert!(replaced.contains("Form") && replaced.contains("Third") && !replaced.contains("First"));
}

#[test]
fn the_teacher_hears_of_small_pieces_and_of_added_tiles() {
    let sandbox = Sandbox::new();
    let remarks = |options: &str| sandbox.run(&format!("handout {options} -o a.pdf")).stderr;
    assert!(remarks("-s 13").contains("under 10 mm they are hard to cut out"));
    assert_eq!(remarks("-s 13 --paper a3"), "");
    sandbox.write("design.txt", ". . . . . .\n".repeat(6));
    assert!(remarks("unique --board design.txt").contains("tiles are added to your board"));
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn the_pieces_for_a_chessboard_are_whole() {
    let sandbox = Sandbox::new();
    sandbox.ok("handout cutout -s 4 --chequer --cell 20mm -o a.pdf");
    let pages = pages(&sandbox, "a.pdf");
    let block = drawings(&pages[0]).pop().unwrap();
    let cols = block.width / PIXELS_PER_MM / 20.0;
    assert!((cols - cols.round()).abs() < 0.01);
    assert_eq!(block.read(cols.round() as i64).pieces.len(), 5);
}

#[test]
fn a_rare_puzzle_is_found_with_any_seed() {
    let sandbox = Sandbox::new();
    for seed in 0..6 {
        sandbox.ok(&format!("handout unique -s 7 --difficulty hard --seed {seed} -o a.pdf"));
    }
}
