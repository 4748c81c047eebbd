//! A pupil's puzzle is their own: it survives changes to the class, and can be matched and reprinted.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::Sandbox;
use crate::support::lesson::{Lesson, Page, text_of};

const VARIED_KINDS: [&str; 6] =
    ["cutout", "pencil", "unique --difficulty easy", "ladder", "possible", "trace"];

/// The puzzle on each of the pupils' pages.
fn puzzles(lesson: &Lesson) -> Vec<String> {
    lesson.sheets().iter().map(Page::puzzle).collect()
}

/// A class of 24, with different names.
fn class() -> Vec<String> {
    let first_names = ["Amy", "Bo", "Cy", "Di", "Ed", "Flo"];
    let last_names = ["Lee", "Ng", "Roy", "Diaz"];
    let names = last_names.map(|last| first_names.map(|first| format!("{first} {last}")));
    names.concat()
}

#[test]
fn a_newcomer_at_the_end_changes_nobodys_puzzle() {
    let others = ["cutout -s 4", "pencil,pencil -s 4 --per-page 1", "cutout --puzzles 5"];
    for kind in VARIED_KINDS.into_iter().chain(others).chain(["possible --difficulty easy,hard"]) {
        let [before, after] =
            [24, 25].map(|copies| puzzles(&Lesson::new(&format!("{kind} --copies {copies}"))));
        assert!(after.len() > before.len() && after.starts_with(&before), "{kind}");
        if VARIED_KINDS.contains(&kind) {
            assert_eq!(after.iter().collect::<BTreeSet<_>>().len(), 25, "{kind}");
        }
    }
}

#[test]
fn a_leaver_changes_only_the_puzzles_of_those_who_had_clashed() {
    let class = class();
    for kind in VARIED_KINDS {
        // Two ladders clash if they have the same large board, which is the last one.
        let of_each = |names: &[String]| -> BTreeMap<String, String> {
            let sheets = Lesson::with_list(kind, &names.join("\n")).sheets();
            let puzzle = |page: &Page| match kind {
                "ladder" => page.boards.last().unwrap().describe(),
                _ => page.puzzle(),
            };
            names.iter().cloned().zip(sheets.iter().map(puzzle)).collect()
        };
        let before = of_each(&class);
        for leaver in [0, 7] {
            let mut rest = class.clone();
            let mut freed = vec![&before[&rest.remove(leaver)]];
            let after = of_each(&rest);
            for name in rest.iter().filter(|&name| after[name] != before[name]) {
                assert!(freed.contains(&&after[name]), "{kind}: {name} had no clash");
                freed.push(&before[name]);
            }
            let has_few_puzzles = ["cutout", "ladder", "trace"].contains(&kind);
            assert!(freed.len() - 1 <= if has_few_puzzles { 3 } else { 0 }, "{kind}");
        }
    }
}

#[test]
fn a_puzzle_does_not_depend_on_the_other_kinds_or_their_order() {
    let deal = |kinds: &str| puzzles(&Lesson::new(&format!("{kinds} --copies 12")));
    let (forwards, backwards) = (deal("ladder,cutout,possible"), deal("possible,cutout,ladder"));
    for (nth, kind) in ["ladder", "cutout", "possible"].into_iter().enumerate() {
        let alone = deal(kind);
        assert!(forwards.iter().skip(nth).step_by(3).eq(&alone), "{kind}");
        assert!(backwards.iter().skip(2 - nth).step_by(3).eq(&alone), "{kind}");
    }
}

#[test]
fn an_easy_run_and_a_medium_run_share_no_solution() {
    let [easy, medium] = ["easy", "medium"].map(|level| {
        let key = Lesson::new(&format!("unique --difficulty {level} --copies 28")).key();
        let boards = key.iter().flat_map(|page| &page.boards);
        boards.map(|board| board.describe()).collect::<BTreeSet<_>>()
    });
    assert_eq!((easy.len(), medium.len(), easy.intersection(&medium).count()), (28, 28, 0));
}

#[test]
fn no_two_puzzles_of_a_kind_share_a_solution_while_others_exist() {
    for (arguments, boards, different) in [
        ("unique -d 2,5 --difficulty easy,medium,hard --copies 12", 12, 12),
        ("unique -s 5 -d 0,0 --difficulty easy --copies 8", 8, 8),
        ("cutout --copies 64", 64, 64),
        ("pencil,pencil -s 4 --per-page 1 --copies 8", 16, 16),
        ("pencil,pencil -s 4 --per-page 1 --copies 10", 20, 16),
    ] {
        let key = Lesson::new(arguments).key();
        let all: Vec<_> = key.iter().flat_map(|page| &page.boards).map(|b| b.describe()).collect();
        assert_eq!(
            (all.len(), all.iter().collect::<BTreeSet<_>>().len()),
            (boards, different),
            "{arguments}"
        );
    }
    let namesakes = puzzles(&Lesson::with_list("pencil", "Amy Lee\nAmy Lee"));
    assert_ne!(namesakes[0], namesakes[1]);
    let crowded = puzzles(&Lesson::new("pencil,pencil -s 2 --per-page 1 --copies 20"));
    assert!(crowded.chunks(2).all(|booklet| booklet[0] != booklet[1]));
}

#[test]
fn a_code_follows_from_the_puzzle_and_stands_at_its_answer() {
    let mut codes = BTreeMap::new();
    for arguments in ["cutout -s 4 --copies 20", "cutout -s 4 --copies 9 --seed 4 --paper letter"] {
        let lesson = Lesson::new(arguments);
        let mut answers = BTreeMap::new();
        for page in lesson.key() {
            assert!(page.text().contains("compare the code"));
            assert_eq!(page.codes().len(), page.boards.len());
            answers.extend(page.codes().into_iter().zip(page.boards));
        }
        for page in lesson.sheets() {
            let (code, board) = (page.codes().concat(), &page.boards[0]);
            assert_eq!(answers[&code].defects, board.defects);
            assert_eq!(*codes.entry(board.describe()).or_insert(code.clone()), code);
        }
    }
    assert_eq!(codes.values().collect::<BTreeSet<_>>().len(), 16);

    for arguments in ["which", "which -s 7", "pencil -s 5 --unsolved", "cutout -d 1,1 --cell 20mm"]
    {
        let lesson = Lesson::new(&format!("{arguments} --copies 2"));
        let on_sheets: Vec<_> = lesson.sheets().iter().map(|page| page.codes().concat()).collect();
        assert!(on_sheets.iter().all(|code| code.len() == 5 && *code == on_sheets[0]));
        assert!(text_of(&lesson.key()).contains(&format!("its foot is {}", on_sheets[0])));
        assert!(codes.insert(arguments.into(), on_sheets[0].clone()).is_none());
    }
    assert_eq!(codes.values().collect::<BTreeSet<_>>().len(), 20);
}

#[test]
fn the_key_to_a_booklet_goes_pupil_by_pupil() {
    let names = &class()[..5];
    let arguments = "ladder,which,unique,possible --difficulty easy,medium";
    let lesson = Lesson::with_list(arguments, &names.join("\n"));
    let key = lesson.key();
    for (number, (name, booklet)) in (1..).zip(names.iter().zip(lesson.sheets().chunks(4))) {
        let label = format!("#{number} {name}");
        assert_eq!(text_of(&key).matches(&label).count(), 1);
        let page = key.iter().map(Page::text).find(|text| text.contains(&label)).unwrap();
        let entry = page.split_once(&label).unwrap().1.split('#').next().unwrap();
        let has_answer = |sheet: &Page| entry.contains(&sheet.codes().concat());
        assert_eq!(booklet.iter().map(has_answer).collect::<Vec<_>>(), [true, false, true, true]);
    }
    assert_eq!(text_of(&key).matches("ticked here").count(), 1);
    assert!(lesson.remarks().contains("those below get other puzzles"));
}

#[test]
fn a_long_name_wraps_in_the_key_and_is_not_cut() {
    let name = "María de los Ángeles Fernández de Córdoba y Wolfeschlegelsteinhausen";
    let list = [&class()[..20], &[name.into()]].concat().join("\n");
    let key = Lesson::with_list("cutout", &list).key();
    assert!(text_of(&key).contains(name) && !text_of(&key).contains('…'));
    assert!(key.iter().flat_map(|page| &page.lines).all(|line| !line.contains(name)));
}

#[test]
fn only_reprints_pupils_as_they_are_in_the_whole_class() {
    let list = class()[..7].join("\n");
    let arguments = "cutout,possible -s 4 --difficulty easy,hard --copies 8";
    // The footer's count of pages is all that may differ.
    let facts = |page: &Page| {
        let lines = page.lines.iter().map(|line| line.split_once('·').map_or(&**line, |at| at.1));
        (page.puzzle(), lines.collect::<String>())
    };
    let whole: Vec<_> = Lesson::with_list(arguments, &list).sheets().iter().map(facts).collect();
    for (only, numbers) in [
        ("--only 'bo  LEE'", vec![2]),
        ("--only 8 --only Flo --only 2-3 --only 3", vec![2, 3, 6, 8]),
        ("--only 1,7", vec![1, 7]),
    ] {
        let lesson = Lesson::with_list(&format!("{arguments} {only}"), &list);
        let expected = numbers.iter().flat_map(|number| &whole[2 * number - 2..2 * number]);
        assert!(
            lesson.sheets().iter().map(facts).collect::<Vec<_>>().iter().eq(expected),
            "{only}"
        );
        let codes = |pages: Vec<Page>| pages.iter().flat_map(Page::codes).collect::<Vec<_>>();
        assert_eq!(codes(lesson.key()), codes(lesson.sheets()), "{only}");
    }
    let recipe = "command = 'handout'\ncopies = 5\nonly = [2, '4-5']\noutput = 'a.pdf'";
    assert_eq!(Lesson::of_recipe(recipe, "").sheets().len(), 3);

    let sandbox = Sandbox::new();
    sandbox.write("list", &list);
    for (options, words) in [
        ("--names list --only Amy", "Amy Lee (1); Amy Ng (7)"),
        ("--names list --only 'Flo Le'", "did you mean `Flo Lee`?"),
        ("--names list --only ''", "no pupil is called"),
        ("--names list --only 5-8", "no pupil 8 in a class of 7"),
        ("--only Amy", "--names"),
        ("--only 2", "--copies"),
        ("--copies 9 --only 0", "count from 1"),
        ("--copies 9 --only 7-3", "count from 1"),
    ] {
        sandbox.refuses(&format!("handout {options} -o a.pdf"), words);
    }
}
