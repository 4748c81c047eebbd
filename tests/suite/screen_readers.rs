//! The tags of handouts, keys and guides: what a screen reader is given, and in which order.

use std::collections::BTreeSet;

use crate::support::Sandbox;
use crate::support::lesson::{Lesson, PrintedBoard};
use crate::support::tiling::Square;

const EVERY_KIND: &str = "cutout,pencil,unique,which,ladder,possible,trace";
const OUTPUTS: &str = "-o a.pdf --key k.pdf --guide g.pdf";

/// An element of a PDF's logical structure.
#[derive(Debug)]
struct Element {
    tag: String,
    /// Its alt text, its title or its replacement text. It is empty if the glyphs speak for it.
    text: String,
}

/// The elements of a PDF, in the order of the file. Its dictionaries are not compressed.
fn elements(sandbox: &Sandbox, file: &str) -> Vec<Element> {
    let pdf = String::from_utf8_lossy(&sandbox.read(file)).into_owned();
    let element = |object: &str| {
        let tag = value(object, "/S")?.strip_prefix('/')?;
        let tag = tag.chars().take_while(char::is_ascii_alphanumeric).collect();
        let text = ["/Alt", "/ActualText", "/T"].iter().find_map(|key| value(object, key));
        Some(Element { tag, text: text.map(string).unwrap_or_default() })
    };
    let objects = pdf.split("endobj").filter(|object| object.contains("/StructElem"));
    objects.filter_map(element).filter(|element| element.tag != "Document").collect()
}

/// The rest of an object after a key.
fn value<'a>(object: &'a str, key: &str) -> Option<&'a str> {
    let mut rests = object.split(key).skip(1);
    rests.find(|rest| rest.starts_with([' ', '/', '(', '<'])).map(str::trim_start)
}

/// The string at the start of some PDF: ASCII in brackets, or UTF-16 in hexadecimal.
fn string(source: &str) -> String {
    if let Some(hex) = source.strip_prefix("<FEFF") {
        let unit = |at| u16::from_str_radix(&hex[at..at + 4], 16).unwrap();
        let units: Vec<u16> = (0..hex.find('>').unwrap()).step_by(4).map(unit).collect();
        return String::from_utf16(&units).unwrap();
    }
    let mut depth = 0;
    let is_inside = |character: &char| {
        depth += i32::from(*character == '(') - i32::from(*character == ')');
        depth > 0
    };
    source.chars().take_while(is_inside).skip(1).collect()
}

fn texts(elements: &[Element], tag: &str) -> Vec<String> {
    elements.iter().filter(|one| one.tag == tag).map(|one| one.text.clone()).collect()
}

/// The elements of the sheets, the key and the guide for the arguments of `handout`.
fn tagged(arguments: &str) -> [Vec<Element>; 3] {
    let sandbox = Sandbox::new();
    sandbox.ok(&format!("handout {arguments} {OUTPUTS}"));
    ["a.pdf", "k.pdf", "g.pdf"].map(|file| elements(&sandbox, file))
}

/// The items of the list in the sentence that starts with some words.
fn listed<'a>(alt: &'a str, start: &str) -> Vec<&'a str> {
    let Some((_, rest)) = alt.split_once(start) else { return Vec::new() };
    rest.split('.').next().unwrap().split("; ").collect()
}

fn numbers(text: &str) -> Vec<i64> {
    text.split([' ', ',']).filter_map(|word| word.parse().ok()).collect()
}

/// The squares of an item such as "row 2, columns 3 to 5", counted from 0.
fn squares(item: &str) -> Vec<Square> {
    let numbers = numbers(item);
    (numbers[1]..=numbers[numbers.len() - 1]).map(|col| (numbers[0] - 1, col - 1)).collect()
}

/// The squares of an item such as "row 2, column 3, up and left", counted from 0.
fn tile(item: &str) -> BTreeSet<Square> {
    let &[.., row, col] = &numbers(item)[..] else { panic!("{item}") };
    let (row, col) = (row - 1, col - 1);
    let down = if item.contains("down") { 1 } else { -1 };
    let right = if item.contains("right") { 1 } else { -1 };
    [(row, col), (row + down, col), (row, col + right)].into()
}

/// Sets a board up from its alt text, and compares it with the one that is drawn.
#[track_caller]
fn assert_states(alt: &str, board: &PrintedBoard) {
    assert!(alt.contains(&format!("{} by {} squares", board.rows, board.cols)), "{alt}");
    assert!(alt.contains("The top left corner is row 1, column 1."), "{alt}");
    let missing = [listed(alt, "The missing square is at "), listed(alt, "are missing at ")];
    let missing: BTreeSet<_> = missing.concat().into_iter().flat_map(squares).collect();
    assert_eq!(missing, board.defects, "{alt}");
    let tiles = [listed(alt, "already in place: "), listed(alt, "Tiles laid: ")].concat();
    let tiles: BTreeSet<_> = tiles.into_iter().map(tile).collect();
    assert_eq!(tiles, board.tiles.iter().cloned().collect(), "{alt}");
}

#[test]
fn each_board_can_be_set_up_from_its_alt_text_which_says_no_more_than_is_drawn() {
    for arguments in ["pencil", "unique -s 6", "possible", "ladder"] {
        let lesson = Lesson::new(arguments);
        let [sheets, key, _] = tagged(arguments);
        for (elements, pages) in [(sheets, lesson.sheets()), (key, lesson.key())] {
            let boards: Vec<_> = pages.iter().flat_map(|page| &page.boards).collect();
            let alts = texts(&elements, "Figure");
            assert!(!boards.is_empty() && alts.len() >= boards.len(), "{arguments}");
            // Any figures before the boards are those of the example.
            for (alt, board) in alts.iter().rev().zip(boards.iter().rev()) {
                assert_states(alt, board);
            }
        }
    }
}

#[test]
fn a_key_states_the_numbers_on_its_tiles() {
    let [_, key, _] = tagged("unique -s 6");
    let board = &Lesson::new("unique -s 6").key()[0].boards[0];
    let alt = &texts(&key, "Figure")[0];
    let stated: Vec<_> = listed(alt, "Tiles laid: ").into_iter().map(numbers).collect();
    let drawn = board.numbers.iter().map(|(&nth, at)| vec![i64::from(nth), at.0 + 1, at.1 + 1]);
    assert!(!stated.is_empty());
    assert_eq!(stated, drawn.collect::<Vec<_>>());
}

#[test]
fn a_shape_is_stated_row_by_row_and_axes_give_their_names() {
    let sandbox = Sandbox::new();
    sandbox.write("b.txt", "..##\n..##\n....\n....\n".replace('#', " "));
    sandbox.ok("handout cutout --board b.txt --unsolved -o a.pdf");
    let alts = texts(&elements(&sandbox, "a.pdf"), "Figure").join(" ");
    let rows = [(1, 2), (2, 2), (3, 4), (4, 4)];
    let rows = rows.map(|(row, last)| format!("row {row}, columns 1 to {last}"));
    assert_eq!(listed(&alts, "The shape has these squares: "), rows);

    for (axes, corner, defect) in [
        ("chess", "row 8, column a", "row 6, column d"),
        ("index", "row 0, column 0", "row 2, column 3"),
    ] {
        let [sheets, ..] = tagged(&format!("cutout --defect 2,3 --axes {axes}"));
        let expected = format!("corner is {corner}. The missing square is at {defect}.");
        assert!(texts(&sheets, "Figure").iter().any(|alt| alt.ends_with(&expected)), "{sheets:?}");
    }
}

#[test]
fn the_pieces_are_one_figure_and_a_long_answer_is_cut_short() {
    let [sheets, ..] = tagged("cutout --spares 2");
    let last = sheets.last().unwrap();
    assert!(last.tag == "Figure" && last.text.ends_with("Number of pieces: 23."), "{sheets:?}");

    let [_, key, _] = tagged("pencil -s 20 --per-page 1");
    let alt = &texts(&key, "Figure")[0];
    assert!(alt.ends_with("; and 33 more."), "{alt}");
}

#[test]
fn the_marks_of_an_argument_and_the_call_tree_are_stated() {
    let [_, key, _] = tagged("which");
    let alts = texts(&key, "Figure").join(" ");
    let even: Vec<Square> = (0..9).map(|nth| (nth / 3 * 2, nth % 3 * 2)).collect();
    for start in ["Ticks: ", "Dots: "] {
        assert_eq!(listed(&alts, start).into_iter().flat_map(squares).collect::<Vec<_>>(), even);
    }

    let [sheets, key, _] = tagged("trace --defect 2,3");
    let [blank, filled] = [sheets, key].map(|all| texts(&all, "Figure").pop().unwrap());
    assert!(blank.starts_with("A tree") && !blank.contains("taken square"), "{blank}");
    let calls = listed(&filled, "The calls in order: ");
    assert_eq!((calls.len(), calls[0]), (21, "8×8, taken square 2,3, tile 1"));
}

#[test]
fn a_wrapped_paragraph_is_one_element_with_its_formulas_spelt_out() {
    let words = "Cover the board of side $2^{k+1}$ and then rest. ".repeat(6);
    let [sheets, _, guide] =
        tagged(&format!("pencil --math --title Today --instructions '{words}'"));
    assert_eq!((sheets[0].tag.as_str(), sheets[0].text.as_str()), ("H1", "Today"));
    let spoken = words.replace("$2^{k+1}$", "2^(k+1)");
    assert!(texts(&sheets, "P").contains(&spoken.trim().into()), "{sheets:?}");
    assert_eq!(guide[0].tag, "H1");
    assert!(texts(&guide, "H2").len() >= 4, "{guide:?}");
}

#[test]
fn large_print_has_the_same_headings_and_boards() {
    let arguments = "possible,unique";
    let [_, key, guide] = tagged(arguments);
    let [_, large_key, large_guide] = tagged(&format!("{arguments} --text-size 24pt"));
    assert_eq!(texts(&large_key, "Figure"), texts(&key, "Figure"));
    assert_eq!(texts(&large_guide, "H2"), texts(&guide, "H2"));
}

#[test]
fn an_arabic_page_is_read_in_the_same_order_and_in_arabic() {
    let tags =
        |elements: &[Element]| elements.iter().map(|one| one.tag.clone()).collect::<Vec<_>>();
    let [english, ..] = tagged("possible");
    let [arabic, ..] = tagged("possible --lang ar");
    assert_eq!(tags(&arabic), tags(&english));
    let digits = |alt: &String| alt.chars().filter(char::is_ascii_digit).collect::<String>();
    let boards = texts(&english, "Figure").into_iter().zip(texts(&arabic, "Figure"));
    for (english, arabic) in boards.rev().take(6) {
        assert!(!arabic.contains(|letter: char| letter.is_ascii_lowercase()), "{arabic}");
        assert_eq!(digits(&arabic), digits(&english));
    }
    assert!(texts(&arabic, "P").contains(&"الاسم".into()), "{arabic:?}");
}

#[test]
fn the_teachers_alt_text_is_read_and_a_figure_stays_one_figure() {
    let [sheets, ..] = tagged("trace --alt 'Ask for the felt board.'");
    assert!(texts(&sheets, "Figure")[0].starts_with("Ask for the felt board. Board of 8 by 8"));

    let sandbox = Sandbox::new();
    sandbox.ok("explain induction --alt Proof -o a.pdf");
    assert_eq!(texts(&elements(&sandbox, "a.pdf"), "Figure"), ["Proof"]);
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn poppler_finds_the_name_after_the_title_and_skips_the_footer_and_the_ruler() {
    let sandbox = Sandbox::new();
    sandbox.write("class.txt", "Amy Lee\nBo\n");
    sandbox.ok(&format!("handout {EVERY_KIND} --names class.txt {OUTPUTS}"));
    for file in ["a.pdf", "k.pdf", "g.pdf"] {
        let info = sandbox.shell_ok(&format!("qpdf --check {file} && pdfinfo {file} | tr -s ' '"));
        assert!(info.contains("Tagged: yes") && info.contains("Title: "), "{info}");
        let structure = sandbox.shell_ok(&format!("pdfinfo -struct-text {file} 2>&1"));
        assert!(!structure.contains("Error") && structure.contains("H1"), "{structure}");
    }

    let read = sandbox.shell_ok("pdfinfo -struct-text a.pdf");
    let printed = sandbox.shell_ok("pdftotext a.pdf -");
    for skipped in ["this ruler", "code "] {
        assert!(printed.contains(skipped) && !read.contains(skipped), "{skipped}");
    }
    assert!(read.contains("with no overlaps. You may turn them. A crossed square"), "{read}");
    let order = ["H1", "#1", "Name Amy Lee", "Date", "Cut out", "Figure"];
    assert!(order.map(|words| read.find(words).expect(words)).is_sorted(), "{read}");
    assert!(sandbox.shell_ok("pdfinfo -struct k.pdf").contains("H2"));
}

#[test]
fn a_letter_is_read_before_its_board_and_an_answer_straight_after() {
    let order = |arguments: &str| {
        let [sheets, ..] = tagged(arguments);
        sheets.iter().map(|element| &element.tag[..1]).collect::<String>()
    };
    // Each `F` is a board, and each `P` is a step, a letter or a choice to tick.
    let ladder = order("ladder");
    assert!(ladder.ends_with("FFFFPPFPFPPFP"), "{ladder}");
    let possible = order("possible --text-size 18pt");
    assert_eq!(possible.matches("PFPP").count(), 6, "{possible}");
}
