//! A program that uses the recipes and hosts of release 0.2, and the method of every option.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use triomino::choice::{
    Axes, Defect, DefectMark, Difficulty, Labels, Layout, Letters, Measure, PaperSize, Stride,
    Theme,
};
use triomino::{
    Command, Error, ErrorKind, Format, GivenTile, Host, Length, Mark, Recipe, Remark, Report, Rgb,
    Style,
};

#[test]
fn types_keep_their_traits() {
    fn plain<T: Clone + Debug + Send + Sync + 'static>() {}
    fn result<T: Debug + Default + Send + Sync + 'static>() {}
    fn value<T: Copy + Debug + Eq + Send + Sync + 'static>() {}
    fn key<T: Copy + Eq + Hash>() {}
    fn parsed<T: FromStr<Err = Error>>() {}
    fn shown<T: Display>() {}

    [plain::<Recipe>, plain::<Host>, plain::<Remark>, plain::<Mark>, plain::<GivenTile>]
        .into_iter()
        .chain([result::<Report>, result::<Recipe>, key::<Command>])
        .chain([value::<Axes>, value::<Defect>, value::<DefectMark>, value::<Difficulty>])
        .chain([value::<Labels>, value::<Layout>, value::<Letters>, value::<Measure>])
        .chain([value::<PaperSize>, value::<Stride>, value::<Theme>])
        .chain([parsed::<Command>, parsed::<Mark>, parsed::<GivenTile>])
        .chain([shown::<Command>, shown::<Mark>, shown::<Remark>])
        .for_each(|compiles| compiles());
    assert_eq!(Command::default(), Command::Draw);
}

#[test]
fn commands_keep_their_names() -> Result<(), Error> {
    for (command, name) in [
        (Command::Draw, "draw"),
        (Command::Steps, "steps"),
        (Command::ExplainPieces, "explain pieces"),
        (Command::ExplainBaseCases, "explain base-cases"),
        (Command::ExplainInduction, "explain induction"),
        (Command::ExplainRepTile, "explain rep-tile"),
        (Command::ExplainTree, "explain tree"),
        (Command::ExplainRecurrence, "explain recurrence"),
        (Command::ExplainBlocks, "explain blocks"),
        (Command::ExplainWhy, "explain why"),
        (Command::Batch, "batch"),
        (Command::Sheet, "sheet"),
        (Command::HandoutCutout, "handout cutout"),
        (Command::HandoutPencil, "handout pencil"),
        (Command::HandoutUnique, "handout unique"),
        (Command::HandoutWhich, "handout which"),
        (Command::HandoutLadder, "handout ladder"),
        (Command::HandoutPossible, "handout possible"),
        (Command::HandoutTrace, "handout trace"),
        (Command::Handout, "handout"),
        (Command::Play, "play"),
        (Command::Check, "check"),
        (Command::Count, "count"),
        (Command::LectureMergeSort, "lecture merge-sort"),
        (Command::LectureHanoi, "lecture hanoi"),
        (Command::LecturePermutations, "lecture permutations"),
        (Command::LectureQueens, "lecture queens"),
        (Command::Compose, "compose"),
    ] {
        assert_eq!((command.to_string().as_str(), name.parse::<Command>()?), (name, command));
    }
    Ok(())
}

/// Expects a recipe to have just one option, which is given as `KEY=VALUE`.
#[track_caller]
fn assert_sets(built: Recipe, option: &str) {
    let (key, value) = option.split_once('=').unwrap();
    let typed = Recipe::default().set(key, value).unwrap();
    assert_eq!(format!("{built:?}"), format!("{typed:?}"), "{option}");
    assert_ne!(format!("{built:?}"), format!("{:?}", Recipe::default()), "{option}");
}

#[test]
fn each_method_of_a_recipe_sets_its_option() -> Result<(), Error> {
    let new = Recipe::default;
    for (built, option) in [
        (new().size(5, 9), "size=5x9"),
        (new().order(3), "order=3"),
        (new().defect((2, 5)), "defect=2,5"),
        (new().defect(Defect::At(2, 5)), "defect=2,5"),
        (new().defect(Defect::Chess('b', 8)), "defect=b8"),
        (new().defect(Defect::Random), "defect=random"),
        (new().defect(Defect::None), "defect=none"),
        (new().board("a.txt"), "board=a.txt"),
        (new().board_text("..#"), "board-text=..#"),
        (new().shape("heart"), "shape=heart"),
        (new().tile("0,1 1,0 1,1 gold: A".parse()?), "tile=0,1 1,0 1,1 gold: A"),
        (new().recursive(true), "recursive=true"),
        (new().free("0"), "free=0"),
        (new().one_based(true), "one-based=true"),
        (new().seed(u64::MAX), "seed=18446744073709551615"),
        (new().shuffle(true), "shuffle=true"),
        (new().unsolved(true), "unsolved=true"),
        (new().puzzle(Difficulty::Easy), "puzzle=easy"),
        (new().by(Stride::Tile), "by=tile"),
        (new().by(Stride::Level), "by=level"),
        (new().trace(true), "trace=true"),
        (new().map(Measure::Works), "map=works"),
        (new().map(Measure::Count), "map=count"),
        (new().up_to_symmetry(true), "up-to-symmetry=true"),
        (new().values([3, 1, 2]), "values=3,1,2"),
        (new().discs(4), "discs=4"),
        (new().overview(true), "overview=true"),
        (new().moves([('A', 'C'), ('A', 'B')]), "moves=AC,AB"),
        (new().of("aab"), "of=aab"),
        (new().prefix("d"), "prefix=d"),
        (new().all(true), "all=true"),
        (new().search(true), "search=true"),
        (new().placement([1, 3]), "placement=1,3"),
        (new().paper(PaperSize::A3), "paper=a3"),
        (new().paper(PaperSize::A4), "paper=a4"),
        (new().paper(PaperSize::A5), "paper=a5"),
        (new().paper(PaperSize::Letter), "paper=letter"),
        (new().copies(28), "copies=28"),
        (new().names("class.csv"), "names=class.csv"),
        (new().names_text("Amy"), "names-text=Amy"),
        (new().name_column("Name"), "name-column=Name"),
        (new().list_rows(3..=30), "list-rows=3-30"),
        (new().list_sheet("7b"), "list-sheet=7b"),
        (new().level_column("Level"), "level-column=Level"),
        (new().encoding("gbk"), "encoding=gbk"),
        (new().only("Amy"), "only=Amy"),
        (new().puzzles(3), "puzzles=3"),
        (new().book(true), "book=true"),
        (new().duplex(true), "duplex=true"),
        (new().spares(2), "spares=2"),
        (new().per_page(4), "per-page=4"),
        (
            new().difficulty(Difficulty::Medium).difficulty(Difficulty::Hard),
            "difficulty=medium,hard",
        ),
        (new().output("a.png"), "output=a.png"),
        (new().key("key.pdf"), "key=key.pdf"),
        (new().guide("guide.pdf"), "guide=guide.pdf"),
        (new().report("marks.csv"), "report=marks.csv"),
        (new().format(Format::Pptx), "format=pptx"),
        (new().template("{chess}.png"), "template={chess}.png"),
        (new().scale([1.0, 2.0]), "scale=1,2"),
        (new().standalone(true), "standalone=true"),
        (new().gallery("index.html"), "gallery=index.html"),
        (new().zip("a.zip"), "zip=a.zip"),
        (new().resume(true), "resume=true"),
        (new().shard(2, 8), "shard=2/8"),
        (new().style_file("look.toml"), "style=look.toml"),
        (new().layout(Layout::Panels), "layout=panels"),
        (new().layout(Layout::Frames), "layout=frames"),
        (new().columns(2), "columns=2"),
        (new().delay(Duration::from_millis(200)), "delay=200"),
        (new().talk(true), "talk=true"),
        (new().caption("Before"), "caption=Before"),
        (new().jobs(2), "jobs=2"),
        (new().timeout(Duration::from_secs(5)), "timeout=5"),
        (new().quiet(true), "quiet=true"),
    ] {
        assert_sets(built, option);
    }
    Ok(())
}

#[test]
fn each_method_of_a_style_sets_its_option() -> Result<(), Error> {
    const RED: Rgb = Rgb::new(255, 0, 0);
    let new = Style::new;
    for (built, option) in [
        (new().text_size(Length::pt(9)), "text-size=9pt"),
        (new().mark("ghost 0,0 0,1 1,0 thin".parse()?), "mark=ghost 0,0 0,1 1,0 thin"),
        (new().highlight([2, 9]), "highlight=2,9"),
        (new().step(5), "step=5"),
        (new().depth(2), "depth=2"),
        (new().window(1, 2, 3, 4), "window=1,2,3x4"),
        (new().theme(Theme::Light), "theme=light"),
        (new().theme(Theme::Dark), "theme=dark"),
        (new().theme(Theme::Print), "theme=print"),
        (new().theme(Theme::Auto), "theme=auto"),
        (new().accent_colour(RED), "accent-colour=red"),
        (new().ink_colour(RED), "ink-colour=red"),
        (new().grid_colour(RED), "grid-colour=red"),
        (new().square_colour(RED), "square-colour=red"),
        (new().defect_mark(DefectMark::Cross), "defect-mark=cross"),
        (new().defect_mark(DefectMark::Dot), "defect-mark=dot"),
        (new().defect_mark(DefectMark::None), "defect-mark=none"),
        (new().outline(Length::px(3)), "outline=3px"),
        (new().gap(Length::px(4)), "gap=4px"),
        (new().round(Length::mm(2)), "round=2mm"),
        (new().grid(true), "grid=true"),
        (new().chequer(true), "chequer=true"),
        (new().quadrants(true), "quadrants=true"),
        (new().hatch(true), "hatch=true"),
        (new().labels(Labels::None), "labels=none"),
        (new().labels(Labels::Number), "labels=number"),
        (new().axes(Axes::None), "axes=none"),
        (new().axes(Axes::Index), "axes=index"),
        (new().axes(Axes::Chess), "axes=chess"),
        (new().title("A board"), "title=A board"),
        (new().alt("A board"), "alt=A board"),
        (new().letters(Letters::Lower), "letters=lower"),
        (new().letters(Letters::None), "letters=none"),
        (new().instructions("Cut."), "instructions=Cut."),
        (new().fields(["Name", "Class"]), "fields=Name,Class"),
        (new().lang("fr"), "lang=fr"),
        (new().math(true), "math=true"),
        (new().font("a.ttf"), "font=a.ttf"),
    ] {
        assert_sets(Recipe::default().style(built), option);
    }
    Ok(())
}

#[test]
fn a_recipe_runs_in_memory_and_reports() -> Result<(), Error> {
    let heard = Arc::new(Mutex::new(Vec::new()));
    let listener = Arc::clone(&heard);
    let host =
        Host::memory().on_remark(move |remark| listener.lock().unwrap().push(remark.clone()));
    let parts = Recipe::new(Command::Compose)
        .part(Recipe::new(Command::Draw))
        .part(Recipe::new(Command::ExplainPieces))
        .style(Style::new().captions(["One", "Two"]));
    // Nothing here is random, so the seed gets a warning.
    let report: Report = parts.seed(3).output("a.svg").run(&host)?;

    let remarks: &[Remark] = report.remarks();
    assert!(remarks.iter().any(Remark::is_warning) && *heard.lock().unwrap() == remarks);
    let svg: Vec<u8> = report.file("a.svg").unwrap().to_vec();
    assert!(String::from_utf8_lossy(&svg).contains("Two"));
    assert!(report.files().eq([(Path::new("a.svg"), svg.as_slice())]));
    assert!(report.into_files().eq([(PathBuf::from("a.svg"), svg)]));
    Ok(())
}

#[test]
fn a_host_follows_a_run_and_stops_it() -> Result<(), Error> {
    let batch = Recipe::new(Command::Batch).size(2, 2).format(Format::Txt).output("boards");
    let furthest = Arc::new(Mutex::new((0, 0)));
    let follower = Arc::clone(&furthest);
    let follow = move |done: u64, total: u64| {
        let mut furthest = follower.lock().unwrap();
        *furthest = (done, total).max(*furthest);
    };
    batch.run(&Host::memory().on_progress(follow))?;
    assert_eq!(*furthest.lock().unwrap(), (4, 4));

    let stopped = batch.run(&Host::memory().cancel_when(|| true)).unwrap_err();
    assert_eq!(stopped.kind(), ErrorKind::Cancelled);
    let endless = Recipe::new(Command::Count).size(20, 600).timeout(Duration::from_millis(10));
    assert_eq!(endless.run(&Host::memory()).unwrap_err().kind(), ErrorKind::GaveUp);
    Ok(())
}

#[test]
fn a_check_of_several_files_is_rejected_and_no_error() -> Result<(), Error> {
    let host = Host::memory().with_file("a.txt", "0 1\n1 1").with_file("b.txt", "1 0\n1 1");
    let one = Recipe::new(Command::Check).size(2, 2).defect((0, 0)).board("a.txt");
    assert!(one.run(&host)?.rejection().is_none());
    let both = one.board("b.txt").report("marks.csv").run(&host)?;
    assert_eq!(both.rejection().map(Error::kind), Some(ErrorKind::Impossible));
    assert!(String::from_utf8_lossy(both.file("marks.csv").unwrap()).contains("b.txt,wrong"));
    Ok(())
}

#[test]
fn a_recipe_file_reads_a_board_under_its_root() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("recipes").join("count.toml");
    std::fs::create_dir(folder.path().join("recipes"))?;
    std::fs::write(folder.path().join("strip.txt"), "......\n......\n")?;
    let recipe = Recipe::from_toml("command = 'count'\nboard = '../strip.txt'")?;
    std::fs::write(&path, recipe.to_toml()?)?;

    let host = Host::disk();
    let recipe = Recipe::open(&path, &host)?;
    assert_eq!(recipe.run(&host).unwrap_err().option(), Some("board"));
    assert_eq!(recipe.root(folder.path()).run(&host)?.printed(), b"4\n");
    Ok(())
}
