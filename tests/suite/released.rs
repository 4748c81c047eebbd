//! What each release promised still holds: its options, and for a command line its exit status, its
//! file names, its data, its puzzles and the sizes that it asked for. Pictures and wording may get
//! better.

use triomino::{Command, Recipe};
use zlib_rs::crc32::crc32;

use crate::support::deck::Deck;
use crate::support::lesson::{Lesson, Page};
use crate::support::{Sandbox, record, with_slashes};

#[test]
fn command_lines_of_v1_do_what_they_did() {
    assert_commands_kept("v1", |_| true);
}

#[test]
fn command_lines_of_v2_do_what_they_did() {
    // Verdicts and traces are printed as sentences, whose words may change.
    assert_commands_kept("v2", |line| !line.starts_with("check") && !line.contains("--trace"));
}

/// Runs the recorded lines of a release among its inputs. `prints_data` says whether what a line
/// prints must stay.
#[track_caller]
fn assert_commands_kept(release: &str, prints_data: fn(&str) -> bool) {
    record::assert_kept(&format!("{release}/commands.txt"), |line| {
        let sandbox = Sandbox::with_stored(&format!("{release}/inputs"));
        let (inputs, run) = (sandbox.files(), sandbox.run(line));
        let mut facts = vec![format!("status {}", run.status.unwrap())];
        if prints_data(line) && !run.stdout.is_empty() {
            facts.push(format!("prints {}", digest(&run.stdout)));
        }
        let made = sandbox.files().into_iter().filter(|name| !inputs.contains(name));
        facts.extend(made.map(|name| format!("{name}{}", promised(&name, line, &sandbox))));
        facts
    });
}

fn digest(text: &str) -> String {
    format!("{} bytes, CRC {:08x}", text.len(), crc32(0, text.as_bytes()))
}

/// What must stay of one file.
fn promised(name: &str, line: &str, sandbox: &Sandbox) -> String {
    let extension = name.rsplit('.').next().unwrap().to_lowercase();
    let text = String::from_utf8_lossy(&sandbox.read(name)).into_owned();
    let between = |start: &str, end| text.split_once(start).unwrap().1.split(end).next().unwrap();
    let sides = match extension.as_str() {
        _ if name.contains("/.") => return String::new(),
        _ if line.contains("misnamed") => return format!(": {}", digest(&text)),
        "txt" | "json" => return format!(": {}", digest(&text)),
        "csv" if !name.ends_with("manifest.csv") => return format!(":\n{}", table(&text)),
        "pptx" => return format!(": {}", deck(&sandbox.read(name))),
        "csv" => return format!(": {}", digest(&manifest(&text, line))),
        "png" | "gif" | "jpg" | "webp" => {
            let (width, height) = image::image_dimensions(sandbox.path(name)).unwrap();
            [width, height].map(|side| side.to_string())
        }
        "svg" => [" width=\"", " height=\""].map(|side| between(side, '"').to_owned()),
        "pdf" => {
            let corners: Vec<_> = between("/MediaBox", ']').split_whitespace().collect();
            [corners[2], corners[3]].map(|side| format!("{:.2}pt", side.parse::<f64>().unwrap()))
        }
        _ => return String::new(),
    };
    let has = |flag: &str| line.contains(flag);
    let is_fixed =
        has("--cell") && has("--margin") || line.starts_with("handout") && extension == "pdf";
    let asked = ["width", "height"].into_iter().zip(sides);
    let mut facts: Vec<_> = asked
        .filter(|(side, _)| is_fixed || has(&format!("--{side}")))
        .map(|(side, length)| format!("{side} {length}"))
        .collect();
    if extension == "pdf" && has("--layout frames") {
        facts.push(format!("{} pages", text.matches("/MediaBox").count()));
    }
    if extension == "gif" {
        let file = std::fs::File::open(sandbox.path(name)).unwrap();
        facts.push(format!("{} frames", gif::Decoder::new(file).unwrap().into_iter().count()));
    }
    if facts.is_empty() { String::new() } else { format!(": {}", facts.join(", ")) }
}

/// The rows of a report or of a quiz's key. The sentences in the last column are left out.
fn table(text: &str) -> String {
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let headings: Vec<_> = reader.headers().unwrap().iter().map(String::from).collect();
    let mut rows = vec![format!("  {}", headings.join("|"))];
    for row in reader.records().map(Result::unwrap) {
        let cells: Vec<_> = row.iter().take(headings.len() - 1).collect();
        rows.push(format!("  {}", with_slashes(&cells.join("|"))));
    }
    rows.join("\n")
}

/// The number of a deck's slides, and their proportions.
fn deck(bytes: &[u8]) -> String {
    let deck = Deck::new(bytes);
    let size = deck.0["ppt/presentation.xml"].first("p:sldSz");
    let width = 9.0 * size.number("cx") / size.number("cy");
    format!("{} slides of {width:.2}:9", deck.slides().len())
}

/// A manifest without its alt text, unless that is the user's.
fn manifest(text: &str, line: &str) -> String {
    let columns = if line.contains("--alt") { 7 } else { 6 };
    // A line with no file has none of the user's.
    let is_reason = |row: &csv::StringRecord, column| column == 6 && row[3].is_empty();
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    let kept = |row: csv::StringRecord| {
        (0..columns)
            .map(|column| if is_reason(&row, column) { "" } else { &row[column] })
            .collect::<Vec<_>>()
            .join("\t")
            + "\n"
    };
    reader.records().map(Result::unwrap).map(kept).collect()
}

/// An option has one name as a flag, as a key of a recipe, and as an argument in Python and Typst.
#[test]
fn commands_take_every_option_that_they_took() {
    record::assert_none_lost("v2/options.txt", |name| {
        let command: Command = name.parse().unwrap();
        let taken = Recipe::options().into_iter().filter(|option| command.takes(option));
        let mut names = Vec::new();
        for option in taken {
            names.push(option.key.clone());
            names.extend(option.short.map(|letter| format!("-{letter}")));
        }
        names.chunks(10).map(|line| line.join(" ")).collect()
    });
}

/// Teachers reprint keys, so a seed must keep its puzzles, their codes and their answers.
#[test]
fn a_seed_gives_the_puzzles_codes_and_answers_that_are_recorded() {
    record::assert_kept("v2/handouts.txt", |line| {
        let (lesson, is_book) = lesson_of(line);
        let mut facts = Vec::new();
        // The picture on a book's title page is no puzzle, and may change.
        for page in lesson.sheets().iter().skip(usize::from(is_book)) {
            facts.extend(page.codes().iter().map(|code| format!("code {code}")));
            if !is_book || !page.boards.is_empty() {
                facts.push(page.puzzle());
            }
        }
        facts.push("key".into());
        facts.extend(lesson.key().iter().map(Page::puzzle));
        facts
    });
}

/// The lesson of a recorded line, and whether it is a book. The line names a stored recipe, or else
/// has the arguments of `handout`, and then any pupils after the word `for`.
fn lesson_of(line: &str) -> (Lesson, bool) {
    if line.ends_with(".toml") {
        let recipe = record::read(line);
        return (Lesson::of_recipe(&recipe, ""), recipe.contains("book = true"));
    }
    let (arguments, names) = line.split_once(" for ").unwrap_or((line, ""));
    (Lesson::with_list(arguments, &names.replace(", ", "\n")), arguments.contains("--book"))
}

#[test]
#[cfg(unix)]
#[ignore = "needs Typst, and `bindings/typst/build target/typst`"]
fn a_typst_document_of_v2_compiles_with_no_warning() {
    let version = env!("CARGO_PKG_VERSION");
    let import = format!("#import \"@local/triomino:{version}\" as triomino: mark, part\n");
    let sandbox = Sandbox::with_stored("v2/inputs");
    sandbox.write("a.typ", import + &record::read("v2/figures.typ"));
    let packages = crate::support::in_project("target/typst");
    let run =
        sandbox.shell(&format!("typst compile --package-path '{}' a.typ", packages.display()));
    assert_eq!((run.status, run.stderr.as_str()), (Some(0), ""));
}
