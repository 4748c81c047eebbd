//! Handouts whose size of text is set: nothing shrinks, nothing overlaps, and the puzzles stay.

use kurbo::{Rect, Shape};

use crate::support::lesson::{Lesson, Page, PrintedBoard, text_of};
use crate::support::{Sandbox, svg};

const KINDS: [&str; 7] = ["cutout", "pencil", "unique", "which", "ladder", "possible", "trace"];
/// The previews have this many pixels to a millimetre.
const PIXELS_PER_MM: f64 = 20.0;
const MM_PER_POINT: f64 = 25.4 / 72.0;

/// The width inside the default margins of a paper, and those margins, in millimetres.
fn width_and_margin(paper: &str) -> (f64, f64) {
    match paper {
        "a4" => (182.4, 13.0),
        "letter" => (188.3, 13.0),
        _ => (126.4, 10.0),
    }
}

/// Each line of text, and the box around its ink.
fn lines(page: &Page) -> Vec<(String, Rect)> {
    let boxed = svg::texts(&page.svg).into_iter().map(|(text, ink)| (text, ink.bounding_box()));
    boxed.filter(|(_, ink)| ink.area() > 0.0).collect()
}

/// The least height of the ink of some Latin text, in ems.
fn least_height(text: &str) -> f64 {
    let has = |letters: &str| text.contains(|letter| letters.contains(letter));
    let above = if has("bdhkl") {
        0.755
    } else if text.contains(|letter: char| letter.is_ascii_uppercase() || letter.is_ascii_digit()) {
        0.71
    } else if text.contains(|letter: char| letter.is_ascii_lowercase()) {
        0.53
    } else {
        0.0
    };
    above + if has("gpqy") { 0.23 } else { 0.0 }
}

/// Fails if anything on some pages leaves the margins or overlaps, or if a page has the wrong number.
#[track_caller]
fn assert_tidy(pages: &[Page], margin: f64, case: &str) {
    for (index, page) in pages.iter().enumerate() {
        let case = format!("{case}, page {}", index + 1);
        let inside = svg::size(&page.svg).to_rect().inset(-(margin - 0.5) * PIXELS_PER_MM);
        let lines = lines(page);
        let place = format!("{} / {}", index + 1, pages.len());
        let footer = lines.iter().rposition(|(text, _)| text.contains(&place)).expect(&case);
        let footer_top = lines[footer].1.y0;

        let boards: Vec<_> = page.places.iter().map(|&place| ("a board".into(), place)).collect();
        for (text, ink) in lines.iter().chain(&boards) {
            assert!(inside.contains_rect(*ink), "{case}: `{text}` leaves the margins");
        }
        for (text, ink) in lines[..footer].iter().chain(&boards) {
            assert!(ink.y1 < footer_top, "{case}: `{text}` runs into the footer");
        }
        // The tails of one line may reach between the tall letters of the next.
        let core = |ink: &Rect| ink.inflate(0.0, -0.12 * ink.height());
        for (nth, (text, ink)) in lines.iter().enumerate() {
            for (other, other_ink) in &lines[..nth] {
                assert!(!core(ink).overlaps(core(other_ink)), "{case}: `{text}` is on `{other}`");
            }
            let crosses = |place: &Rect| ink.overlaps(*place) && !place.contains_rect(*ink);
            assert!(!page.places.iter().any(crosses), "{case}: `{text}` is on a board");
        }
    }
}

#[track_caller]
fn assert_text_is_at_least(pages: &[Page], points: u32, case: &str) {
    let em = f64::from(points) * MM_PER_POINT * PIXELS_PER_MM;
    for (text, ink) in pages.iter().flat_map(lines) {
        assert!(ink.height() >= 0.99 * least_height(&text) * em, "{case}: `{text}` is small");
    }
}

/// The boards of some sheets, without the example and any pieces.
fn puzzle_boards(sheets: &[Page]) -> Vec<&PrintedBoard> {
    let is_example = |board: &PrintedBoard| board.rows == 2 && board.cols > 2;
    let is_pieces = |board: &PrintedBoard| board.defects.is_empty() && !board.tiles.is_empty();
    let boards = sheets.iter().flat_map(|page| &page.boards);
    boards.filter(|board| !is_example(board) && !is_pieces(board)).collect()
}

/// Checks the sheet, the key and the guide of every kind at some sizes.
fn check_every_kind(paper: &str, sizes: &[u32]) {
    let (width, margin) = width_and_margin(paper);
    for kind in KINDS {
        let usual = Lesson::new(&format!("{kind} --paper {paper} --seed 7")).sheets();
        for &points in sizes {
            let case = format!("{kind} --paper {paper} --seed 7 --text-size {points}pt");
            let lesson = Lesson::new(&case);
            let sheets = lesson.sheets();
            for pages in [&sheets, &lesson.key(), &lesson.guide()] {
                assert_tidy(pages, margin, &case);
                assert_text_is_at_least(pages, points, &case);
            }
            assert!(sheets.iter().all(|page| page.codes() == usual[0].codes()), "{case}");

            let (boards, usual_boards) = (puzzle_boards(&sheets), puzzle_boards(&usual));
            assert_eq!(boards.len(), usual_boards.len(), "{case}");
            for (board, usual) in boards.into_iter().zip(usual_boards) {
                assert_eq!(board.describe(), usual.describe(), "{case}");
                let has_room_to_grow = usual.square * (usual.cols as f64) < 0.6 * width;
                let least = if has_room_to_grow && points > 14 { 1.1 } else { 1.0 } * usual.square;
                assert!(board.square >= least - 0.06, "{case}: {} < {least}", board.square);
            }
        }
    }
}

#[test]
fn every_kind_is_large_and_tidy_on_a4() {
    check_every_kind("a4", &[14, 24, 36]);
}

#[test]
fn every_kind_is_large_and_tidy_on_letter() {
    check_every_kind("letter", &[18]);
}

#[test]
fn every_kind_is_large_and_tidy_on_a5() {
    check_every_kind("a5", &[14, 24]);
}

#[test]
fn a_booklet_is_tidy_in_other_scripts() {
    for (lang, points) in [("de", 36), ("ru", 24), ("ar", 24), ("zh", 36)] {
        let case = format!("cutout,ladder,possible,trace --lang {lang} --text-size {points}pt");
        let lesson = Lesson::new(&case);
        for pages in [lesson.sheets(), lesson.key(), lesson.guide()] {
            assert_tidy(&pages, 13.0, &case);
        }
    }
}

#[test]
fn one_pupil_gets_the_same_puzzles_large_on_any_paper() {
    let list = "Ben\nAna\nCy\n";
    let codes = |pages: &[Page]| {
        let mut codes: Vec<_> = pages.iter().flat_map(Page::codes).collect();
        codes.dedup();
        codes
    };
    let kinds = KINDS.join(",");
    let class = codes(&Lesson::with_list(&kinds, list).sheets());
    for paper in ["a4", "a5"] {
        let large = format!("{kinds} --only Ana --text-size 24pt --paper {paper}");
        let sheets = Lesson::with_list(&large, list).sheets();
        assert_eq!(codes(&sheets), class[KINDS.len()..2 * KINDS.len()]);
    }
}

#[test]
fn long_instructions_and_names_flow_and_lose_no_word() {
    let words: Vec<_> = (0..60).map(|nth| format!("word{nth}")).collect();
    let words = words.join(" ");
    let options = "--paper a5 --text-size 36pt --names list --instructions WORDS -o a.pdf";
    let recipe = Sandbox::new().ok(&format!("handout pencil {options} --print-recipe"));
    let name = "Maria del Carmen Schmidt";
    let sheets = Lesson::of_recipe(&recipe.replace("WORDS", &words), name).sheets();
    assert_tidy(&sheets, 10.0, "long instructions");
    assert_text_is_at_least(&sheets, 36, "long instructions");
    let text = text_of(&sheets);
    let printed: Vec<_> = text.split(' ').filter(|word| word.starts_with("word")).collect();
    assert_eq!(printed.join(" "), words);
    assert!(text.contains(name), "{text}");
}

#[test]
fn a_step_stays_with_its_board() {
    for points in [14, 18, 24, 36] {
        let sheets = Lesson::new(&format!("ladder --text-size {points}pt")).sheets();
        for (step, side) in [("1. Cover", 2), ("2. The heavy", 4), ("3. Board c", 8)] {
            let page = sheets.iter().find(|page| page.text().contains(step)).unwrap();
            let is_its_board =
                |board: &PrintedBoard| board.cols == side && !board.defects.is_empty();
            assert!(page.boards.iter().any(is_its_board), "{points}pt, {step}");
        }
    }
}

#[test]
fn smaller_text_takes_no_more_pages_and_no_page_holds_only_a_ruler() {
    for kind in KINDS {
        assert_eq!(Lesson::new(&format!("{kind} --text-size 10pt")).sheets().len(), 1, "{kind}");
    }
    let sheets = Lesson::new("cutout,cutout --text-size 18pt").sheets();
    assert!(sheets.iter().all(|page| !page.boards.is_empty()));
}

#[test]
fn lines_grow_with_the_text() {
    let thinnest = |arguments: &str| {
        let sheets = Lesson::new(arguments).sheets();
        let elements = sheets.iter().flat_map(|page| page.svg.lines());
        let widths = elements.filter_map(|element| svg::attribute(element, "stroke-width"));
        widths.map(|width| width.parse::<f64>().unwrap()).fold(f64::INFINITY, f64::min)
    };
    for kind in ["pencil", "ladder", "possible", "trace"] {
        assert!(thinnest(&format!("{kind} --text-size 24pt")) >= 1.4 * thinnest(kind), "{kind}");
    }
}

#[test]
fn each_pupil_starts_a_fresh_sheet_and_cut_pages_have_blank_backs() {
    let sheets = Lesson::new("possible,cutout --copies 2 --duplex --text-size 24pt").sheets();
    let second = sheets.iter().position(|page| page.text().contains("#2")).unwrap();
    assert_eq!((second % 2, sheets.len() % 2), (0, 0));
    for (index, page) in sheets.iter().enumerate() {
        if page.text().contains("Cover the board") {
            assert!(index % 2 == 0 && sheets[index + 1].lines.is_empty(), "page {index}");
        }
    }
}

#[test]
fn what_cannot_fit_is_refused_with_the_way_out() {
    let sandbox = Sandbox::new();
    let way_out = "make --text-size or --margin smaller, or give --paper a larger size";
    let long_word =
        "handout pencil --text-size 36pt --instructions Donaudampfschifffahrtsgesellschaft";
    sandbox.refuses(
        &format!("{long_word} -o a.pdf"),
        "`Donaudampfschifffahrtsgesellschaft` is too long",
    );
    sandbox.ok(&format!("{long_word} --paper a3 -o a.pdf"));
    for kind in KINDS {
        sandbox.refuses(&format!("handout {kind} --text-size 150pt -o b.pdf"), way_out);
    }
}

#[test]
fn the_key_to_a_booklet_fills_its_first_page() {
    for kinds in ["ladder,unique,possible", "ladder,cutout,unique", "ladder,pencil,unique,possible"]
    {
        let key = Lesson::new(&format!("{kinds} --copies 3")).key();
        let lowest = key[0].places.iter().map(|place| place.y1).fold(0.0, f64::max);
        assert!(lowest > 0.65 * svg::size(&key[0].svg).height, "{kinds}: {lowest}");
        assert!(key.iter().all(|page| page.text().contains('#')), "{kinds}: a page has no label");
        assert_tidy(&key, 13.0, kinds);
    }
}
