//! `handout trace`: the key is what the procedure on the sheet gives, when a test follows it.

use std::collections::BTreeSet;

use crate::support::Sandbox;
use crate::support::lesson::{Lesson, text_of};
use crate::support::tiling::Square;

/// One call of the procedure.
struct Call {
    side: i64,
    taken: Square,
    tile: BTreeSet<Square>,
}

/// Follows the procedure as the sheet words it, and adds its calls in order.
fn follow((top, left): Square, side: i64, taken: Square, calls: &mut Vec<Call>) {
    let half = side / 2;
    let quarters = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| {
        let corner = (top + down * half, left + right * half);
        let has_taken = ((taken.0 - top) / half, (taken.1 - left) / half) == (down, right);
        (corner, if has_taken { taken } else { (top + half - 1 + down, left + half - 1 + right) })
    });
    let tile = quarters.iter().map(|&(_, own)| own).filter(|&own| own != taken).collect();
    calls.push(Call { side, taken, tile });
    if side > 2 {
        for (corner, own) in quarters {
            follow(corner, half, own, calls);
        }
    }
}

#[test]
fn the_key_has_the_numbers_and_the_tree_that_the_procedure_gives() {
    for axes in ["", "--axes chess"] {
        let lesson = Lesson::new(&format!("trace --copies 6 {axes}"));
        let key = lesson.key();
        let text = text_of(&key);
        let answers = key.iter().flat_map(|page| &page.boards);
        assert_eq!(answers.clone().count(), 6);
        for (sheet, answer) in lesson.sheets().iter().zip(answers) {
            let mut calls = Vec::new();
            follow((0, 0), 8, *sheet.boards[0].defects.first().unwrap(), &mut calls);
            assert_eq!((calls.len(), answer.numbers.len()), (21, 21));
            let mut tree = Vec::new();
            for (number, Call { side, taken: (row, col), tile }) in (1..).zip(calls) {
                assert!(answer.tiles.contains(&tile) && tile.contains(&answer.numbers[&number]));
                let name = match axes {
                    "" => format!("{row},{col}"),
                    _ => format!("{}{}", char::from(b'a' + col as u8), 8 - row),
                };
                tree.push(format!("{side}×{side} {name} {number}"));
            }
            assert!(text.contains(&tree.join(" ")), "{text}");
        }
        assert!(text.contains("The recurrence is") && text.contains("21 tiles"));
    }
}

#[test]
fn the_sheet_has_a_blank_tree_and_room_to_write_but_no_example() {
    let lesson = Lesson::new("trace -d 2,5");
    let [sheet] = &lesson.sheets()[..] else { panic!("the sheet is not one page") };
    let count = |text: &str| sheet.lines.iter().filter(|line| *line == text).count();
    assert_eq!(["8×8", "4×4", "2×2", "2,5", "21"].map(count), [1, 4, 16, 0, 0]);
    assert!(sheet.boards[0].tiles.is_empty() && sheet.boards[0].square >= 6.0);
    assert!(!sheet.text().contains("Example") && !sheet.text().contains("4T"));
    let guide = text_of(&lesson.guide());
    assert!(guide.contains("Read the procedure") && !guide.contains("example"));
    Sandbox::new().refuses("handout trace -d 0,0 -d 0,1 -d 1,0 -d 1,1 -o a.pdf", "one defect");
}

#[test]
fn the_trace_fits_every_paper_in_every_language() {
    for lang in ["en", "zh", "es", "fr", "de", "ru", "ar"] {
        for (paper, most_pages) in [("a4", 1), ("letter", 1), ("a5", 2)] {
            let sheets = Lesson::new(&format!("trace --lang {lang} --paper {paper}")).sheets();
            assert!(sheets.len() <= most_pages, "{lang} on {paper}");
            assert!(sheets[0].boards[0].square >= 5.0, "{lang} on {paper}");
        }
    }
}

#[test]
fn a_lesson_of_only_tracing_has_its_own_aim_and_the_key_unrolls_the_recurrence() {
    let lesson = Lesson::new("trace");
    let guide = text_of(&lesson.guide());
    assert!(guide.contains("Students follow") && !guide.contains("Pupils cover"), "{guide}");
    assert!(text_of(&Lesson::new("pencil,trace").guide()).contains("Pupils cover"));
    assert!(text_of(&lesson.key()).contains("Unrolling it gives the sum"));
}
