//! A command line, its recipe file, the library in memory and WebAssembly all give the same bytes.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use triomino::{ErrorKind, Host, Recipe};

use crate::support::{Run, Sandbox, in_project, record, with_slashes};

/// Beyond the recorded lines: real searches, and all that rests on curves and colour arithmetic.
const FURTHER: &[&str] = &[
    "draw -s 61 --seed 4 -d random -d random -d random -d random -o a.json -o a.png",
    "draw -s 32 --colouring corners -o a.json",
    "draw -s 40x41 -d 3,3 -d 20,7 --shuffle --seed 9 -o a.json -o a.webp",
    "draw -k 7 -d 70,9 --colouring level --palette bold -o a.png -o a.svg -o a.pdf -o a.jpg",
    "draw -k 4 --round 7 --gap 3 --defect-mark dot --title 'Ωμέγα Жук' -o a.png -o a.tex -o a.gif",
    r"explain induction --math --title '$\frac{4^k - 1}{\sqrt{3}}$' --outline 0.6pt -o a.png -o a.pdf -o a.tex",
    "draw --highlight 3,6 --chequer --square-colour tan --text-size 7pt --axes index -o a.svg",
    "draw --puzzle hard --mark 'region 1,1,3x3 dashed shaded: A' --mark 'arrow 0,0 3,5' --mark 'brace top: 8' -o a.png -o a.svg",
    "explain blocks -o a.png",
    "explain recurrence -o a.pdf -o a.pptx",
    "handout possible --lang ar -o a.pdf --key k.pdf",
    "handout ladder,unique,possible --difficulty easy,hard --copies 3 --lang zh -o a.pdf --guide g.pdf",
    "batch -s 5 --format png,svg --zip a.zip --gallery index.html",
    "count -s 14 -d 0,1",
    "sheet -s 7 --map count -o a.png",
    "explain why -s 5x8 -d 2,1 -o a.png",
    "handout unique --difficulty hard --copies 5 --seed 11 -o a.pdf --key k.pdf",
    "handout pencil -s 5x7 --copies 9 --seed 2 -o a.pdf --key k.pdf",
];

/// The exit status, what was printed, and the files that users see.
type Outcome = (i32, Vec<u8>, BTreeMap<String, Vec<u8>>);

struct Case {
    line: String,
    recipe: String,
    outcome: Outcome,
}

fn inputs() -> Sandbox {
    Sandbox::with_stored("v1/inputs")
}

fn made_in(sandbox: &Sandbox, before: &[String]) -> BTreeMap<String, Vec<u8>> {
    let is_made = |name: &String| !before.contains(name) && !name.ends_with("-batch.json");
    let names = sandbox.files().into_iter().filter(is_made);
    names.map(|name| (name.clone(), sandbox.read(&name))).collect()
}

fn outcome_of(line: &str, sandbox: &Sandbox) -> Outcome {
    let (before, output) = (sandbox.files(), sandbox.command(line).output().unwrap());
    (output.status.code().unwrap(), output.stdout, made_in(sandbox, &before))
}

/// Every line that has a recipe. One that works always has.
fn cases() -> Vec<Case> {
    let recorded = record::cases("v1/commands.txt").into_iter().map(|(line, _)| line);
    let case = |line: String| {
        let sandbox = inputs();
        let (before, printing) = (sandbox.files(), sandbox.run(&format!("{line} --print-recipe")));
        assert_eq!(sandbox.files(), before, "{line}");
        let outcome = outcome_of(&line, &sandbox);
        assert!(printing.status == Some(0) || outcome.0 == 2, "{line}: {printing:?}");
        (printing.status == Some(0)).then_some(Case { line, recipe: printing.stdout, outcome })
    };
    // A recipe gives each output the extension of its format.
    let recorded = recorded.filter(|line| !line.contains("misnamed"));
    let cases = recorded.chain(FURTHER.iter().map(|&line| line.into())).filter_map(case);
    let cases: Vec<_> = cases.collect();
    let working = cases.iter().filter(|case| case.outcome.0 == 0);
    let commands: BTreeSet<_> = working.map(|case| case.recipe.lines().nth(1).unwrap()).collect();
    assert_eq!(commands.len(), 26, "{commands:?}");
    cases
}

#[test]
fn a_recipe_gives_the_bytes_of_its_command_line_on_disk_and_in_memory() {
    let given = inputs();
    let add = |host: Host, name: &String| host.with_file(name, given.read(name));
    let host = given.files().iter().fold(Host::memory(), add);
    for Case { line, recipe, outcome } in cases() {
        let sandbox = inputs();
        sandbox.write("recipe.toml", &recipe);
        assert!(outcome_of("run recipe.toml", &sandbox) == outcome, "{line}\n{recipe}");

        let read = Recipe::from_toml(&recipe).unwrap();
        assert_eq!(read.to_toml().unwrap(), recipe);
        let status = |kind| if kind == ErrorKind::Impossible { 1 } else { 2 };
        let in_memory = match read.run(&host) {
            Err(error) => (status(error.kind()), Vec::new(), BTreeMap::new()),
            Ok(report) => {
                let files = report.files();
                let files = files
                    .map(|(path, bytes)| (with_slashes(&path.to_string_lossy()), bytes.into()));
                let status = report.rejection().map_or(0, |error| status(error.kind()));
                (status, report.printed().into(), files.collect())
            }
        };
        assert!(in_memory == outcome, "in memory: {line}");
    }
}

#[test]
#[ignore = "needs Node.js, and the module that `bindings/web/build` builds"]
fn webassembly_gives_the_native_bytes() {
    assert_native_bytes("target/cross/wasm32-unknown-unknown/wasm/triomino_wasm.wasm");
}

#[test]
#[ignore = "needs Node.js"]
fn the_committed_studio_gives_the_native_bytes() {
    assert_native_bytes("output/studio.html");
}

#[test]
#[ignore = "needs Chromium, Firefox, WebKit, Node.js, and the page that `bindings/web/build target/studio.html` builds"]
fn the_studio_works_in_browsers() {
    let mut npm = Command::new("npm");
    npm.arg("test").current_dir(in_project("bindings/web"));
    npm.env("TRIOMINO", env!("CARGO_BIN_EXE_triomino"))
        .env("STUDIO", in_project("target/studio.html"));
    let run = Run::from(npm.output().unwrap());
    assert_eq!(run.status, Some(0), "{}\n{}", run.stdout, run.stderr);
}

fn assert_native_bytes(module: &str) {
    let mut cases = cases();
    // With no clock, the module has to count its way to a timeout.
    let endless = "count -s 20x600 --timeout 0.05";
    let recipe = inputs().ok(&format!("{endless} --print-recipe"));
    cases.push(Case { line: endless.into(), recipe, outcome: (2, Vec::new(), BTreeMap::new()) });

    let folders: Vec<_> = cases.iter().map(|_| inputs()).collect();
    cases.iter().zip(&folders).for_each(|(case, folder)| folder.write("recipe.toml", &case.recipe));
    let mut others = folders[0].files();
    others.extend(["printed".into(), "status".into()]);
    let mut node = Command::new("node");
    node.arg(in_project("tests/browser/wasm.js"))
        .arg(in_project(module))
        .args(folders.iter().map(|folder| folder.path("")));
    let run = Run::from(node.output().unwrap());
    assert_eq!(run.status, Some(0), "{}", run.stderr);

    let differs = |(case, folder): &(&Case, &Sandbox)| {
        let status = folder.text("status").parse().unwrap();
        (status, folder.read("printed"), made_in(folder, &others)) != case.outcome
    };
    let differing = cases.iter().zip(&folders).filter(differs).map(|(case, _)| &case.line);
    assert_eq!(differing.collect::<Vec<_>>(), [""; 0]);
}
