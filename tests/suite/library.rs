//! Recipes from Rust: typed builders, remarks as data, progress and cancellation.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use triomino::choice::*;
use triomino::{Colouring, Command, ErrorKind, Format, Host, Length, Recipe, Rgb, Style};

use crate::support::Sandbox;

#[test]
fn builders_say_what_flags_say() {
    let look = Style::new()
        .theme(Theme::Dark)
        .width(Length::mm(80))
        .background(None)
        .palette([Rgb::new(1, 2, 3); 3])
        .colouring(Colouring::Three)
        .defect_mark(DefectMark::Dot)
        .labels(Labels::Number)
        .axes(Axes::Chess)
        .grid(true)
        .title("T")
        .highlight([2, 1])
        .window(1, 2, 3, 4);
    for (recipe, line) in [
        (
            Recipe::new(Command::Draw).size(5, 9).defect((1, 2)).defect(Defect::Random).style(look),
            "draw -s 5x9 -d 1,2 -d random --theme dark --width 80mm --background none --palette 010203,010203,010203 \
             --colouring three --defect-mark dot --labels number --axes chess --grid --title T --highlight 1,2 --window 1,2,3x4",
        ),
        (
            Recipe::new(Command::Steps)
                .by(Stride::Level)
                .layout(Layout::Frames)
                .delay(Duration::from_secs(1)),
            "steps --by level --layout frames --delay 1000",
        ),
        (
            Recipe::new(Command::Batch)
                .format(Format::Png)
                .format(Format::Svg)
                .shard(2, 3)
                .style_file("s"),
            "batch --format png,svg --shard 2/3 --style s",
        ),
        (Recipe::new(Command::Sheet).map(Measure::Count).jobs(2), "sheet --map count -j 2"),
        (
            Recipe::new(Command::HandoutUnique)
                .difficulty(Difficulty::Hard)
                .paper(PaperSize::Letter)
                .copies(28)
                .style(Style::new().fields(["A", "B"])),
            "handout unique --difficulty hard --paper letter --copies 28 --fields A,B",
        ),
        (
            Recipe::new(Command::LectureMergeSort).values([3, -1]),
            "lecture merge-sort --values 3,-1",
        ),
        (Recipe::new(Command::LectureHanoi).moves([('A', 'C')]), "lecture hanoi --moves AC"),
    ] {
        assert_eq!(recipe.to_toml().unwrap(), Sandbox::new().ok(&format!("{line} --print-recipe")));
    }
}

#[test]
fn a_value_that_cannot_hold_is_an_error_and_no_panic() {
    let batch = || Recipe::new(Command::Batch).output("out");
    for recipe in [
        batch().shard(0, 0),
        batch().size(0, 3),
        batch().jobs(0),
        batch().defect(Defect::Chess('é', 1)),
        batch().style(Style::new().cell(Length::px(f64::NAN))),
        batch().style(Style::new().palette([])),
        batch().copies(2),
        Recipe::new(Command::Steps).columns(0).output("a.png"),
        Recipe::new(Command::HandoutPencil).per_page(0).output("a.pdf"),
        Recipe::new(Command::LectureMergeSort).values([f64::NAN]),
        Recipe::new(Command::LectureHanoi).moves([('A', 'D')]),
        Recipe::new(Command::Check),
    ] {
        let error = recipe.run(&Host::memory()).unwrap_err();
        assert!(error.kind() == ErrorKind::Input && !error.hints().is_empty(), "{error}");
    }
}

#[test]
fn remarks_come_back_as_data_and_are_heard_at_once() {
    let heard = Arc::new(Mutex::new(Vec::new()));
    let ear = heard.clone();
    let host = Host::memory().on_remark(move |remark| ear.lock().unwrap().push(remark.clone()));
    let recipe = Recipe::new(Command::Draw).defect(Defect::Random).style(Style::new().depth(7));
    let report = recipe.run(&host).unwrap();
    let [note, warning] = report.remarks() else { panic!("{report:?}") };
    assert!(!note.is_warning() && note.to_string().starts_with("the random defect is"));
    assert!(warning.is_warning() && warning.to_string().starts_with("`depth` 7"));
    assert_eq!(recipe.quiet(true).run(&host).unwrap().remarks(), report.remarks());
    assert_eq!(*heard.lock().unwrap(), [note, warning, warning].map(Clone::clone));
}

#[test]
fn a_run_in_memory_sees_no_disk() {
    let sandbox = Sandbox::new();
    sandbox.write("board.txt", "...\n...");
    let recipe = Recipe::new(Command::Draw).output(sandbox.path("a.txt"));
    assert!(recipe.run(&Host::memory()).unwrap().file(sandbox.path("a.txt")).is_some());
    let recipe = recipe.board(sandbox.path("board.txt"));
    assert_eq!(recipe.run(&Host::memory()).unwrap_err().kind(), ErrorKind::Io);
    assert_eq!(sandbox.files(), ["board.txt"]);
    assert_eq!(recipe.run(&Host::disk()).unwrap().into_files().len(), 0);
    assert_eq!(sandbox.files(), ["a.txt", "board.txt"]);
}

#[test]
fn progress_counts_up_to_the_whole() {
    let steps = Arc::new(Mutex::new(Vec::new()));
    let ear = steps.clone();
    let host =
        Host::memory().on_progress(move |done, total| ear.lock().unwrap().push((done, total)));
    Recipe::new(Command::Batch).size(4, 4).output("out").run(&host).unwrap();
    assert_eq!(*steps.lock().unwrap(), (0..=16).map(|done| (done, 16)).collect::<Vec<_>>());
}

#[test]
fn long_work_of_every_kind_can_be_cancelled_and_leaves_no_file() {
    for line in [
        "draw -k 16 --cell 1 -o a.png",
        "draw -k 11 -o a.svg",
        "draw -k 11 -o a.pdf",
        "draw -k 11 -o a.json",
        "draw -s 2000 -d 1,1 -d 5,5 -d 9,9 -d 70,7 --timeout 600 -o a.txt",
        "draw -k 8 --colouring corners -o a.png",
        "steps -s 128 -o a.gif",
        "sheet -s 13 --map count -o a.png",
        "count -s 20x300",
        "handout unique --difficulty hard --copies 3000 -o a.pdf",
        "lecture queens -s 30 -o a.txt",
        "lecture hanoi --discs 25 -o a.txt",
    ] {
        let (sandbox, asked) = (Sandbox::new(), AtomicU64::new(0));
        sandbox.write("a.toml", sandbox.ok(&format!("{line} --print-recipe")));
        // It says yes only once, which is enough.
        let host = Host::disk().cancel_when(move || asked.fetch_add(1, Ordering::Relaxed) == 20);
        let error = Recipe::open(sandbox.path("a.toml"), &host).unwrap().run(&host).unwrap_err();
        assert_eq!(
            (error.kind(), sandbox.files()),
            (ErrorKind::Cancelled, vec!["a.toml".into()]),
            "{line}"
        );
    }
}

#[test]
fn a_cancelled_batch_resumes() {
    let (sandbox, done) = (Sandbox::new(), Arc::new(AtomicU64::new(0)));
    let seen = done.clone();
    let host = Host::disk()
        .on_progress(move |count, _| done.store(count, Ordering::Relaxed))
        .cancel_when(move || seen.load(Ordering::Relaxed) == 5);
    let batch = Recipe::new(Command::Batch).output(sandbox.path("out")).jobs(1);
    assert_eq!(batch.run(&host).unwrap_err().kind(), ErrorKind::Cancelled);
    let report = batch.resume(true).run(&Host::disk()).unwrap();
    assert!(report.remarks()[0].to_string().ends_with("kept 5 files"), "{report:?}");
}

#[test]
fn a_recipe_in_memory_names_no_file_outside_its_folder() {
    for output in ["../a.txt", "../here/a.txt", "/here/a.txt", "b/../../a.txt"] {
        let recipe = Recipe::from_toml(&format!("command = 'draw'\noutput = '{output}'")).unwrap();
        assert_eq!(recipe.run(&Host::memory()).unwrap_err().option(), Some("output"), "{output}");
    }
}
