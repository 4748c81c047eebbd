//! Reads a page of the manual: what it tells its reader to do, and what it links to.
//!
//! The tests of the manual share this file, so they follow a page just as the gallery does.

/// The names of the pages in `docs/guides`.
pub const GUIDES: [&str; 3] = ["slides-and-articles", "batches", "teachers"];

/// Commands that build, test or measure the project itself, which cannot be done from inside.
const OF_THE_PROJECT: [&str; 6] = [
    "bindings/typst/build",
    "bindings/web/build",
    "cargo test",
    "cargo bench",
    "cargo build",
    "cargo install",
];
const OUTSIDE_PROGRAMS: [&str; 4] = ["make", "parallel", "pdflatex", "sbatch"];

/// One thing that a page tells its reader to do.
pub enum Step<'a> {
    /// The reader saves a file.
    Save { name: &'a str, text: &'a str },
    /// The reader types these lines into a shell.
    Run(&'a str),
}

/// The steps of a page, from top to bottom.
///
/// A block is a file if a name follows its language, or if it opens with a comment of one word.
pub fn steps(page: &str) -> impl Iterator<Item = Step<'_>> {
    page.split("```").skip(1).step_by(2).filter_map(|block| {
        let (language, text) = block.split_once('\n')?;
        if language == "sh" {
            return Some(Step::Run(text));
        }
        let name = match language.split_once(' ') {
            Some((_, name)) => name,
            None => text.lines().next()?.strip_prefix(['#', '%'])?.strip_prefix(' ')?,
        };
        (!name.contains(' ')).then_some(Step::Save { name, text })
    })
}

pub fn needs_outside_program(lines: &str) -> bool {
    lines.split(|c: char| !c.is_alphanumeric()).any(|word| OUTSIDE_PROGRAMS.contains(&word))
}

/// The commands among some lines. Each succeeds only if it ends as the page says that it does.
pub fn commands(lines: &str) -> Vec<String> {
    let is_command = |line: &&str| {
        let is_of_project = OF_THE_PROJECT.iter().any(|command| line.starts_with(command));
        !line.is_empty() && !line.starts_with('#') && !is_of_project
    };
    let checked = |line: &str| {
        let line = line.replace("cargo run --", "triomino");
        match line.strip_suffix("# exits with 1") {
            Some(command) => format!("if {command}; then exit 3; else [ $? = 1 ]; fi"),
            None => line,
        }
    };
    lines.lines().map(str::trim).filter(is_command).map(checked).collect()
}

/// The text of a page, without its blocks of code.
pub fn prose(page: &str) -> String {
    page.split("```").step_by(2).collect()
}

/// The targets of a page's links and pictures, as they are written.
pub fn links(page: &str) -> Vec<String> {
    let text: String = prose(page).split('`').step_by(2).collect();
    let mut targets = Vec::new();
    for (opening, closing) in [("](", ')'), ("src=\"", '"'), ("href=\"", '"')] {
        let rests = text.split(opening).skip(1);
        targets.extend(rests.filter_map(|rest| rest.split(closing).next()).map(String::from));
    }
    targets
}

/// The files that a guide's commands make and that it shows, by the names that the commands give.
pub fn shown_files(guide: &str, page: &str) -> Vec<String> {
    let folder = format!("../../output/guides/{guide}/");
    links(page).iter().filter_map(|link| link.strip_prefix(&folder)).map(String::from).collect()
}
