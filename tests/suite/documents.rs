//! The commands in the README, the docs and the help all run, and `output/` is what they draw.
#![cfg(unix)]

use std::collections::BTreeSet;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::manual_page::{GUIDES, Step, commands, needs_outside_program, shown_files, steps};
use crate::support::picture::{extent, rgb, three_panels};
use crate::support::{Sandbox, in_project};

/// Stands in for Slurm: it runs the tasks of an array one after another.
const SBATCH: &str = r#"#!/bin/sh -e
tasks=0
for word; do case $word in --array=*) tasks=$(seq $(echo "${word#*=}" | tr - ' ')) ;; esac; done
for task in $tasks; do SLURM_ARRAY_TASK_ID=$task sh -ec "$word"; done
echo 1"#;

fn document(path: &str) -> String {
    fs::read_to_string(in_project(path)).unwrap()
}

fn guide(name: &str) -> String {
    document(&format!("docs/guides/{name}.md"))
}

/// The pages that `the_pictures_are_fresh` does not follow.
fn pages() -> impl Iterator<Item = String> {
    let names = Sandbox::files_under(&in_project("docs")).into_iter();
    let is_illustrated = |name: &String| name == "gallery.md" || name.starts_with("guides/");
    names.filter(move |name| !is_illustrated(name)).map(|name| document(&format!("docs/{name}")))
}

/// A folder that is also the home, with what the pages take for granted.
fn workplace() -> Sandbox {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("bin")).unwrap();
    for folder in ["examples/boards", "examples/article", "examples/lecture"] {
        fs::create_dir_all(sandbox.path(folder)).unwrap();
        let is_source = |name: &String| !name.ends_with(".pdf") && !name.ends_with(".pptx");
        for name in Sandbox::files_under(&in_project(folder)).into_iter().filter(is_source) {
            let path = format!("{folder}/{name}");
            sandbox.write(&path, document(&path));
        }
    }
    sandbox.write("class.csv", "First name,Last name\nA,One\nB,Two\n");
    for (name, script) in [("bin/sbatch", SBATCH), ("my-program", "#!/bin/sh\necho '0 1\n1 1'")] {
        sandbox.write(name, script);
        fs::set_permissions(sandbox.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    sandbox
}

/// Returns how many commands it ran.
fn run_script(script: &str, sandbox: &Sandbox) -> usize {
    let commands = commands(script);
    sandbox.shell_ok(&format!("HOME=$PWD PATH=$PWD/bin:$PATH; set -x\n{}", commands.join("\n")));
    commands.len()
}

/// Follows a page from top to bottom, and returns how many commands it ran.
fn follow(page: &str, sandbox: &Sandbox, with_outside_programs: bool) -> usize {
    let mut commands = 0;
    for step in steps(page) {
        match step {
            Step::Save { name, text } => sandbox.write(name, text),
            Step::Run(script) if needs_outside_program(script) && !with_outside_programs => {}
            Step::Run(script) => commands += run_script(script, sandbox),
        }
    }
    commands
}

#[test]
fn the_readme_runs() {
    let sandbox = workplace();
    follow(&document("README.md"), &sandbox, true);
    assert_eq!(sandbox.read("board.png"), fs::read(in_project("output/board.png")).unwrap());
    assert_eq!(sandbox.image("board.png").dimensions(), sandbox.image("board.svg").dimensions());
}

#[test]
fn the_docs_run() {
    assert!(pages().map(|page| follow(&page, &workplace(), false)).sum::<usize>() > 70);
}

#[test]
#[ignore = "needs make, GNU parallel, poppler, and pdflatex with Beamer"]
fn the_docs_run_with_their_outside_programs() {
    let (talk, article, site) = (Sandbox::new(), workplace(), workplace());
    follow(&guide("slides-and-articles"), &talk, true);
    assert_eq!(talk.shell_ok("pdftotext talk.pdf -").matches('\x0C').count(), 1 + 4 + 1 + 8);
    assert_one_size_and_weight(&talk, "talk", 11.0 * 72.0 / 72.27, 0.8);
    assert_one_size_and_weight(&talk, "article", 9.0 * 72.0 / 72.27, 0.6);

    follow(&document("docs/figures.md"), &article, true);
    assert_eq!(article.shell_ok("ls examples/article/*.pdf").lines().count(), 8);
    article.shell_ok("make --question -C examples/article");

    follow(&document("docs/formats.md"), &site, true);
    assert!(site.shell_ok("pdftotext own.pdf -").contains("missing"));
    site.shell_ok("make --question");
    for folder in ["local", "cluster"] {
        assert_eq!(site.text(&format!("{folder}/manifest.csv")).lines().count(), 1 + 32 * 32);
    }

    let is_demanding = |page: &String| {
        steps(page).any(|step| matches!(step, Step::Run(script) if needs_outside_program(script)))
    };
    let demanding = pages().chain(GUIDES.map(guide)).filter(is_demanding);
    assert_eq!(demanding.count(), 3, "another page needs following here");
}

/// In a compiled document, by poppler's reading of it. Lengths are points.
fn assert_one_size_and_weight(sandbox: &Sandbox, document: &str, text: f64, line: f64) {
    let log = sandbox.text(&format!("{document}.log"));
    assert!(!log.contains("Overfull") && !log.contains("pdfTeX warning"), "{log}");
    let number = |line: &str, after: &str| -> f64 {
        let rest = line.split_once(after).unwrap().1;
        rest.trim_start_matches(['"', '=', ':'])
            .split(['"', ',', ';'])
            .next()
            .unwrap()
            .parse()
            .unwrap()
    };
    let fonts = sandbox.shell_ok(&format!("pdftohtml -xml -stdout -i -zoom 3 {document}.pdf"));
    let ours = fonts.lines().filter(|line| line.contains("<fontspec") && line.contains("NotoSans"));
    let sizes: BTreeSet<_> = ours.map(|line| number(line, "size") as u32).collect();
    // Beside the text itself there are only its titles and exponents.
    let allowed = [1.0, 1.2, 0.7, 0.84].map(|share| (3.0 * text * share).round() as u32);
    assert!(
        sizes.contains(&allowed[0]) && sizes.iter().all(|size| allowed.contains(size)),
        "{sizes:?}"
    );

    let pages = sandbox.shell_ok(&format!(
        "for page in $(seq $(pdfinfo {document}.pdf | awk '/^Pages/ {{print $2}}')); do
             pdftocairo -svg -f $page -l $page {document}.pdf -; done"
    ));
    // Beamer's buttons are pale blue. Crosses and Hanoi's pegs, which are round, suit their squares.
    let is_line = |tag: &&str| {
        tag.contains("stroke-width")
            && !["rgb(67.99", "rgb(83.99", "round"].iter().any(|other| tag.contains(other))
    };
    let strokes = pages.lines().filter(is_line);
    let weight = |stroke| {
        (number(stroke, "stroke-width") * number(stroke, "matrix(") / line * 20.0).round() * 5.0
    };
    let weights: BTreeSet<_> = strokes.map(|stroke| weight(stroke) as u32).collect();
    // In hundredths: the grid, the walls, and pointers.
    assert!(
        weights.contains(&100) && weights.is_subset(&[50, 100, 200, 300].into()),
        "{weights:?}"
    );
}

#[test]
fn every_help_is_grouped_and_ends_with_examples_that_run() {
    let sandbox = workplace();
    let (mut waiting, mut seen) = (vec![String::new()], 0);
    while let Some(name) = waiting.pop() {
        let help = sandbox.ok(&format!("{name} --help"));
        let section = |heading: &'static str| {
            let lines = help.lines().skip_while(move |&line| line != heading).skip(1);
            lines.take_while(|line| line.is_empty() || line.starts_with(' '))
        };
        let inner = section("Commands:").filter_map(|line| line.split_whitespace().next());
        waiting.extend(inner.filter(|&inner| inner != "help").map(|to| format!("{name} {to}")));

        let mut ungrouped = section("Options:").filter(|line| line.trim().starts_with('-'));
        assert!(
            ungrouped.all(|line| line.contains("--help") || line.contains("--version")),
            "{help}"
        );
        assert!(run_script(help.split_once("\nExamples:\n").expect(&name).1, &sandbox) > 0);
        seen += 1;
    }
    assert_eq!(seen, 1 + 13 + 4);
}

/// Follows a guide in an empty folder, as its reader does, and copies the files that it shows.
fn draw_guide(name: &str, gallery: &Sandbox) {
    let (page, sandbox) = (guide(name), Sandbox::new());
    assert!(follow(&page, &sandbox, false) > 2);
    for file in shown_files(name, &page) {
        let path = gallery.path(&format!("output/guides/{name}/{file}"));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, sandbox.read(&file)).unwrap();
    }
    // A table with no name is the start of a file that the commands wrote.
    for rest in page.split("```csv\n").skip(1) {
        let quoted = rest.split_once("```").unwrap().0;
        let starts_so = |file: &String| sandbox.read(file).starts_with(quoted.as_bytes());
        assert!(sandbox.files().iter().any(starts_so), "{quoted}");
    }
}

#[test]
fn the_pictures_are_fresh() {
    let sandbox = workplace();
    follow(&document("docs/gallery.md"), &sandbox, true);
    for name in GUIDES {
        draw_guide(name, &sandbox);
    }
    let drawn = Sandbox::files_under(&sandbox.path("output"));
    let advice = "run `cargo run --example gallery`, and look at what changed";
    let mut committed = Sandbox::files_under(&in_project("output"));
    committed.retain(|name| name != "studio.html" && !name.starts_with("screenshots/"));
    assert_eq!(committed, drawn, "{advice}");
    let names = drawn.iter().map(|name| format!("output/{name}"));
    let stale = names.filter(|name| fs::read(in_project(name)).unwrap() != sandbox.read(name));
    let stale: Vec<_> =
        stale.map(|name| show_difference(&name, &sandbox).unwrap_or(name)).collect();
    assert!(stale.is_empty(), "{advice}:\n{}", stale.join("\n"));
}

/// Writes a picture of how a file differs from its reference in `output/`, and says where.
fn show_difference(name: &str, sandbox: &Sandbox) -> Option<String> {
    let (reference, stem) = (in_project(name), name.replace('/', "-"));
    let extension = name.rsplit('.').next()?;
    sandbox.write(&format!("was.{extension}"), fs::read(reference).ok()?);
    let [expected, actual] = [&format!("was.{extension}"), name].map(|file| match extension {
        "png" | "gif" | "svg" => Some(sandbox.image(file)),
        "pdf" => {
            let run = sandbox.shell(&format!("pdftoppm -r 100 -png -singlefile {file} page"));
            (run.status == Some(0)).then(|| sandbox.image("page.png"))
        }
        _ => None,
    });
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{stem}.png"));
    three_panels(&expected?, &actual?).save(&path).ok()?;
    Some(format!("{name}: see {}", path.display()))
}

#[test]
fn a_changed_picture_is_shown_between_the_two() {
    let sandbox = Sandbox::new();
    sandbox.ok("draw -d 7,7 -o output/board.png");
    let shown = show_difference("output/board.png", &sandbox).unwrap();
    let panels = image::open(shown.split_once("see ").unwrap().1).unwrap().to_rgba8();
    let [left, _, right, _] = extent(&panels, |pixel| pixel == rgb(0xFF0000));
    assert!(panels.width() / 3 < left && left < right && right < 2 * panels.width() / 3);
}

#[test]
fn help_ends_with_how_a_command_runs() {
    for command in ["draw", "handout", "lecture queens"] {
        let help = Sandbox::new().ok(&format!("{command} --help"));
        let at = |heading| help.find(heading).unwrap();
        assert!(at("How it looks") < at("How it runs"), "{command}");
    }
}
