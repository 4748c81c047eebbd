//! What a run says to a user of the studio is there in every language, with no English left in it.

use triomino::front::{Findings, Message, MessagePart, Place};
use triomino::{Host, Recipe};

/// Recipes that are refused or remarked on. Each has a command, its options with semicolons for new
/// lines, and the id of a message that must come of it.
const CASES: &[(&str, &str, &str)] = &[
    ("draw", "size = 'big'", "not-a-size"),
    ("draw", "defect = '9,9'", "off-board"),
    ("draw", "size = 5; defect = '1,2'", "no-tiling"),
    ("draw", "window = '6,6,4x4'", "rectangle-off-board"),
    ("draw", "tile = '1,1 1,2'", "tile-has-three"),
    ("draw", "mark = 'blob 1,1'", "not-a-mark"),
    ("draw", "mark = 'region x'", "should-be"),
    ("draw", "mark = 'gap rows 0-7'", "gaps-hide-all"),
    ("draw", "highlight = 99", "no-such-tile"),
    ("draw", "palette = 'nothing'", "no-such-palette"),
    ("draw", "palette = 'D62728,2CA02C,white,blue'", "colours-alike-hint"),
    ("draw", "background = 'nocolour'", "not-a-colour"),
    ("draw", "width = 200; margin = 200", "margin-fills-figure"),
    ("draw", "cell = 100000", "too-many-pixels"),
    ("draw", "shape = 'hart'", "not-a-shape"),
    ("draw", "shape = 'junk.png'", "not-a-picture"),
    ("draw", "title = 'A'; font = 'junk.png'", "not-a-font"),
    ("draw", "math = true; title = '$2^3^4$'", "math-double-script"),
    ("draw", "title = '{nobody}'", "unknown-placeholder"),
    ("draw", "standalone = true", "idle"),
    ("draw", "step = 99", "no-such-step"),
    ("draw", "theme = 'pink'", "not-a-choice"),
    ("draw", "sise = 8", "unknown-key"),
    ("draw", "theme = dark", "not-toml"),
    ("draw", "copies = 3", "option-not-taken"),
    ("drow", "", "not-a-command"),
    ("compose", "", "nothing-to-compose"),
    ("steps", "size = 5; by = 'level'", "needs-recursion"),
    ("steps", "size = 4; captions = 'a|b'", "caption-count"),
    ("steps", "size = 4; layout = 'frames'", "one-frame-only"),
    ("sheet", "size = 4; tile = '0,0 0,1 1,0: A'", "sheet-tile-text"),
    ("explain induction", "size = 2", "induction-too-small"),
    ("explain why", "size = 8; defect = '0,0'", "nothing-to-refute"),
    ("lecture hanoi", "discs = 15", "lecture-too-large"),
    ("lecture queens", "size = 3", "queens-impossible"),
    ("handout pencil", "cell = '90mm'", "squares-too-large"),
    ("handout pencil", "copies = 2; only = '5'", "no-such-pupil-number"),
    ("handout which", "size = 6", "which-wrong-area"),
    ("handout cutout", "book = true", "not-in-book"),
    ("handout pencil", "names-text = \"Ann\\nBo\"; copies = 1", "copies-differ"),
    ("handout pencil", "size = 4; names-text = \"Name\\nAnn\\nBo\"", "read-names"),
    ("handout pencil", "names-text = 'Ann'; list-rows = 'x'", "not-rows"),
    ("check", "board-text = '-1'", "only-an-answer"),
    ("check", "board-text = \"1 1 2 2\\n1 0 3 2\\n4 3 3 5\\n4 4 5 5\"; defect = '2,2'", "colon"),
    ("check", "board-text = \"1 1 1 2\\n3 0 2 2\\n3 3 4 5\\n4 4 5 5\"", "tiling-has-faults"),
];

/// Every message of a recipe's run: errors, hints, remarks, verdicts, and the places of each.
fn messages(command: &str, options: &str) -> Vec<Message> {
    let output = if command.starts_with("handout") { "a.pdf" } else { "a.png" };
    let options = options.replace("; ", "\n");
    let text = format!("command = '{command}'\noutput = '{output}'\n{options}");
    let host = Host::memory().with_file("junk.png", "junk");
    let outcome = Recipe::from_toml(&text).and_then(|recipe| recipe.rehearse(&host));

    let mut said = Vec::new();
    let mut places = Vec::new();
    let error = match &outcome {
        Ok(rehearsal) => {
            for remark in rehearsal.report.remarks() {
                said.push(remark.message().clone());
                places.extend(remark.places());
            }
            if let Some(Findings::Verdict { first_lines, .. }) = &rehearsal.findings {
                said.extend_from_slice(first_lines);
            }
            rehearsal.report.rejection()
        }
        Err(error) => Some(error),
    };
    if let Some(error) = error {
        said.push(error.message().clone());
        said.extend_from_slice(error.hint_messages());
        places.extend(error.places());
    }
    for place in places {
        // The name of a file or a quotation needs no translation.
        if let Place::Other(message) = place
            && has_english(message)
        {
            said.push(message.clone());
        }
    }
    said
}

/// Whether two words in small Latin letters follow each other, outside of quotations and examples.
fn has_english(message: &Message) -> bool {
    let text_of = |part: &MessagePart| match part {
        MessagePart::Text(text) => text.clone(),
        _ => "#".into(),
    };
    let text: String = message.parts().iter().map(text_of).collect();
    let is_word = |word: &&str| !word.is_empty() && word.bytes().all(|c| c.is_ascii_lowercase());
    let is_example = |pair: &[&str]| pair == ["brace", "top"] || pair == ["gap", "rows"];
    text.split('`').step_by(2).any(|prose| {
        let words: Vec<_> = prose.split(' ').collect();
        words.windows(2).any(|pair| pair.iter().all(is_word) && !is_example(pair))
    })
}

#[test]
fn errors_hints_and_remarks_have_all_seven_languages() {
    let mut faults = Vec::new();
    for &(command, options, id) in CASES {
        let said = messages(command, options);
        let ids: Vec<_> = said.iter().map(Message::id).collect();
        if !ids.contains(&Some(id)) {
            faults.push(format!("{command}, {options}: no `{id}` in {ids:?}"));
        }
        for message in said {
            let is_mixed = ["zh", "ru", "ar"]
                .iter()
                .any(|language| message.translated(language).is_none_or(|it| has_english(&it)));
            if message.translations().count() != 7 || is_mixed {
                faults.push(format!("{command}, {options}: {:?}", message.parts()));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
