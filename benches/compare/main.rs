//! `triomino` beside the plain program in `benches/baseline`, whole process against whole process.
//!
//! `cargo bench` runs every group; `cargo bench -- png` runs those whose name holds `png`.

mod measure;
#[path = "../../tests/suite/support/plans.rs"]
mod plans;
mod report;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use measure::{Cost, Program, contest};
use report::Target::{AtLeast, AtMost};
use report::{check, floor, remark, work};

type Group = fn() -> io::Result<()>;

const GROUPS: &[(&str, Group)] = &[
    ("png", png),
    ("svg", svg),
    ("batch", batch),
    ("window", window),
    ("rectangle", rectangle),
    ("search", search),
    ("rooms", rooms),
    ("count", count),
    ("check", grading),
    ("labels", labels),
    ("marks", marks),
    ("animation", animation),
    ("handout", handout),
    ("lecture", lecture),
    ("talk", talk),
    ("cliffs", cliffs),
    ("limits", limits),
    ("typst", typst),
    ("release", release),
];

fn main() -> io::Result<()> {
    // `cargo test --all-targets` runs this too, without the flag and without optimisation.
    if !env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    build_baseline()?;
    let filter =
        env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    report::header();
    GROUPS.iter().filter(|(name, _)| name.contains(&filter)).try_for_each(|(_, group)| group())
}

fn baseline_folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("baseline")
}

fn build_baseline() -> io::Result<()> {
    let status = Command::new(env!("CARGO"))
        .args(["build", "--release", "--locked", "--quiet", "--examples", "--target-dir"])
        .arg(baseline_folder())
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/baseline"))
        .status()?;
    status.success().then_some(()).ok_or_else(|| io::Error::other("the baseline did not build"))
}

fn plain(arguments: &str) -> Program {
    Program { path: baseline_folder().join("release/examples/plain"), arguments: arguments.into() }
}

fn ours(arguments: &str) -> Program {
    Program { path: env!("CARGO_BIN_EXE_triomino").into(), arguments: arguments.into() }
}

/// Runs `benches/plot.py` once, and compares it with a run of ours that did `times` as much.
fn against_matplotlib(name: &str, arguments: &str, ours: Cost, times: f64) -> io::Result<()> {
    let found = Command::new("python3").args(["-c", "import matplotlib.figure"]).output();
    if !found.is_ok_and(|output| output.status.success()) {
        remark("matplotlib", "not run: `pip install matplotlib`");
        return Ok(());
    }
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/plot.py");
    let cost =
        Program { path: "python3".into(), arguments: format!("'{script}' {arguments}") }.run()?;
    work(&format!("matplotlib, {name}"), cost);
    remark("our speed, against it", &format!("{:.0}×", times * cost.seconds / ours.seconds));
    Ok(())
}

fn png() -> io::Result<()> {
    let draw = |order| ours(&format!("draw -k {order} -d 0,1 --cell 16 --margin 0 -o a.png"));
    let [plain, ten, twelve] = contest([plain("1024 0 1 16 a.png"), draw(10), draw(12)])?;
    work("baseline, 1024×1024 to PNG", plain);
    work("`--order 10 --cell 16` to PNG", ten);
    check("speed, against the baseline", plain.seconds / ten.seconds, "×", AtLeast(30.0));
    check("times smaller", plain.bytes / ten.bytes, "×", AtLeast(15.0));
    check("memory", ten.megabytes, " MB", AtMost(48.0));
    floor(draw(10).floor(".")?);
    against_matplotlib("the same board", "1024 0 1 16 a.png", ten, 1.0)?;
    work("`--order 12 --cell 16` to PNG", twelve);
    check("time a pixel, against order 10", twelve.seconds / 16.0 / ten.seconds, "×", AtMost(1.2));
    check("memory", twelve.megabytes, " MB", AtMost(96.0));
    Ok(())
}

fn svg() -> io::Result<()> {
    let draw = || ours("draw -k 9 -d 0,1 --cell 16 --margin 0 -o a.svg");
    let [plain, nine] = contest([plain("512 0 1 16 a.svg"), draw()])?;
    work("baseline, 512×512 to SVG", plain);
    work("`--order 9 --cell 16` to SVG", nine);
    check("speed, against the baseline", plain.seconds / nine.seconds, "×", AtLeast(20.0));
    check("times smaller", plain.bytes / nine.bytes, "×", AtLeast(4.0));
    floor(draw().floor(".")?);
    against_matplotlib("the same board", "512 0 1 16 a.svg", nine, 1.0)
}

fn window() -> io::Result<()> {
    let draw = |board| ours(&format!("draw {board} --margin 0 -o a.png"));
    let [small, part] = contest([draw("-s 64"), draw("-k 31 --window 1000000,2000000,64x64")])?;
    work("a 64×64 window of `--order 31`", part);
    check("time, against a 64×64 board", part.seconds / small.seconds, "×", AtMost(2.0));
    Ok(())
}

fn rectangle() -> io::Result<()> {
    let draw = |side| ours(&format!("draw -s {side} -d 0,1 --cell 16 --margin 0 -o a.png"));
    let [plain, small, large] = contest([plain("1024 0 1 16 a.png"), draw(1000), draw(3163)])?;
    work("1000×1000, one defect, to PNG at `--cell 16`", small);
    check(
        "speed, against the baseline on 1024×1024",
        plain.seconds / small.seconds,
        "×",
        AtLeast(2.0),
    );
    work("3163×3163, ten times the area", large);
    check("time, against 1000×1000", large.seconds / small.seconds, "×", AtMost(15.0));
    check("memory, against 1000×1000", large.megabytes / small.megabytes, "×", AtMost(15.0));
    Ok(())
}

fn search() -> io::Result<()> {
    let defects = "-d random ".repeat(40);
    let slowest = |side: u32, seeds: u32| -> io::Result<Cost> {
        let run = |seed| ours(&format!("draw -s {side} {defects} --seed {seed} -o a.png")).run();
        let costs = (0..seeds).map(run).collect::<io::Result<Vec<_>>>()?;
        let megabytes = costs.iter().map(|cost| cost.megabytes).fold(0.0, f64::max);
        let slowest = costs.into_iter().max_by(|a, b| a.seconds.total_cmp(&b.seconds));
        Ok(Cost { megabytes, ..slowest.ok_or(io::ErrorKind::InvalidInput)? })
    };
    let (small, large) = (slowest(100, 100)?, slowest(1000, 10)?);
    work("100×100 with 40 defects, the slowest of 100 seeds", small);
    check("time", small.seconds, " s", AtMost(0.5));
    work("1000×1000 with 40 defects, the slowest of 10 seeds", large);
    check("time", large.seconds, " s", AtMost(5.0));
    check("memory", large.megabytes, " MB", AtMost(150.0));
    Ok(())
}

fn rooms() -> io::Result<()> {
    const PLANS: u64 = 200;
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("plan.txt");
    let mut seconds = [const { Vec::new() }; 3];
    for seed in 0..PLANS {
        fs::write(&file, plans::plan(seed, [5, 5], 6..=40, 20))?;
        let (cost, status) =
            ours(&format!("draw --board '{}' -o a.txt", file.display())).run_to_any_end()?;
        seconds[status.min(2)].push(cost.seconds);
    }
    let [tiled, refuted, given_up] = seconds;
    for (name, seconds, most) in [("tiled", tiled, 5.0), ("refuted", refuted, 1.0)] {
        let late = seconds.iter().filter(|&&seconds| seconds > most).count();
        remark(
            &format!("of {PLANS} plans of up to 25 rooms, {name}"),
            &format!("{}, and {late} of them late", seconds.len()),
        );
        check("the slowest", seconds.into_iter().fold(0.0, f64::max), " s", AtMost(most));
    }
    check("given up", given_up.len() as f64, "", AtMost(0.0));
    Ok(())
}

/// Ordinary requests whose output repeats itself.
fn cliffs() -> io::Result<()> {
    let frames = |side| ours(&format!("steps -s {side} --layout frames -o a.pdf"));
    let [steps, longer, sheet] = contest([frames(64), frames(128), ours("sheet -s 64 -o a.pdf")])?;
    for (name, cost, seconds, megabytes) in
        [("steps -s 64 --layout frames", steps, 1.0, 5.0), ("sheet -s 64", sheet, 2.0, 10.0)]
    {
        work(&format!("`{name}` to PDF"), cost);
        check("time", cost.seconds, " s", AtMost(seconds));
        check("size", cost.bytes / 1e6, " MB", AtMost(megabytes));
    }
    work("the same steps on 128×128, four times the frames", longer);
    check("time, against 64×64", longer.seconds / steps.seconds, "×", AtMost(5.0));
    check("memory, against 64×64", longer.megabytes / steps.megabytes, "×", AtMost(5.0));
    check("size, against 64×64", longer.bytes / steps.bytes, "×", AtMost(5.0));

    let [picture, shard] =
        contest([ours("draw -k 10 -o a.png"), ours("batch -k 10 --shard 1/1000000 -o out")])?;
    work("one position of `batch -k 10`, as a shard", shard);
    check("time, against one picture", shard.seconds / picture.seconds, "×", AtMost(2.0));

    let copies = |count| ours(&format!("handout cutout --copies {count} -o a.pdf"));
    let [some, more] = contest([copies(5000), copies(10_000)])?;
    work("`handout cutout --copies 5000`", some);
    check("memory", some.megabytes, " MB", AtMost(100.0));
    check("memory for twice as many", more.megabytes / some.megabytes, "×", AtMost(2.0));

    let [labelled] = contest([ours("draw -k 9 --labels number --cell 32 -o a.svg")])?;
    work("`draw -k 9 --labels number --cell 32` to SVG", labelled);
    check("size", labelled.bytes / 1e6, " MB", AtMost(30.0));
    Ok(())
}

fn limits() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("input");
    for (name, start, filling, count, arguments) in [
        (
            "a class list of 15 million lines",
            "",
            "Ann Lee\n",
            15_000_000,
            "handout pencil -o a.pdf --names",
        ),
        ("a style file of 40 MB", "", "grid = true\n", 3_400_000, "draw -o a.png --style"),
        (
            "a title of 1 MB",
            "command = 'draw'\noutput = 'a.png'\ntitle = '",
            "word ",
            200_000,
            "run",
        ),
        ("60 million numbers in a line", "", "1 ", 60_000_000, "check"),
    ] {
        // A piece at a time, since a child's peak memory starts from this process's own.
        let mut out = io::BufWriter::new(fs::File::create(&file)?);
        let end = if start.is_empty() { "" } else { "'" };
        [start]
            .into_iter()
            .chain(std::iter::repeat_n(filling, count))
            .chain([end])
            .try_for_each(|text| out.write_all(text.as_bytes()))?;
        out.flush()?;
        let (cost, _) = ours(&format!("{arguments} '{}'", file.display())).run_to_any_end()?;
        work(&format!("refusing {name}"), cost);
        check("time", cost.seconds, " s", AtMost(1.0));
    }
    Ok(())
}

fn count() -> io::Result<()> {
    for (side, seconds) in [(14, 0.5), (16, 3.0)] {
        let [cost] = contest([ours(&format!("count -s {side} -d 0,1"))])?;
        work(&format!("`count`, {side}×{side} with one defect"), cost);
        check("time", cost.seconds, " s", AtMost(seconds));
    }
    Ok(())
}

fn grading() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let place = folder.path().display();
    ours(&format!("batch -s 32 --format txt -o '{place}/class'")).run()?;
    ours(&format!("draw -k 10 -o '{place}/large.txt'")).run()?;
    fs::remove_file(folder.path().join("class/manifest.csv"))?;
    let [class, large] = contest([
        ours(&format!("check '{place}/class' -s 32 -d 2,5 --recursive --report marks.csv")),
        ours(&format!("check '{place}/large.txt'")),
    ])?;
    work("`check` on 1,024 files of 32×32, with a report", class);
    check("time", class.seconds, " s", AtMost(2.0));
    work("`check` on 1024×1024", large);
    check("time", large.seconds, " s", AtMost(0.9));
    check("memory", large.megabytes, " MB", AtMost(160.0));
    Ok(())
}

fn labels() -> io::Result<()> {
    let draw = ours("draw -s 32 -d 0,1 --labels number --cell 60 --margin 0 -o a.png");
    let [plain, labelled] = contest([plain("32 0 1 60 a.png"), draw])?;
    work("32×32 with labels, at 1920 px", labelled);
    check(
        "time, against the baseline without them",
        labelled.seconds / plain.seconds,
        "×",
        AtMost(3.0),
    );
    Ok(())
}

fn marks() -> io::Result<()> {
    let marks = [
        "brace top 0-15: $2^{k-1}$",
        "brace top 16-31: $2^{k-1}$",
        "brace left: $2^k$",
        "region 16,16,16x16 dashed shaded: a quarter",
        "block 20,2,6x9 gold: $6 \\times 9$",
        "label 2,5: $P$",
        "label tile 1: $T$",
        "dot 9,25: start",
        "arrow 9,25 3,6",
    ];
    let marks = marks.map(|mark| format!(" --mark '{mark}'")).concat();
    for format in ["png", "svg", "pdf"] {
        let draw = |more: &str| ours(&format!("draw -s 32 --width 1920 {more} -o a.{format}"));
        let [bare, marked] = contest([draw(""), draw(&format!("--math {marks}"))])?;
        work(&format!("32×32 with nine marks of every kind, to {format}"), marked);
        check("time, against no marks", marked.seconds / bare.seconds, "×", AtMost(2.0));
    }
    Ok(())
}

fn animation() -> io::Result<()> {
    let steps =
        |side| ours(&format!("steps -s {side} -d 0,1 --by tile --width 1024 --margin 0 -o a.gif"));
    let [plain, short, long] = contest([plain("32 0 1 32 a.png"), steps(32), steps(64)])?;
    work("32×32 tile by tile, as a GIF of 1024 px", short);
    check(
        "time, against one still of the baseline",
        short.seconds / plain.seconds,
        "×",
        AtMost(40.0),
    );
    check("size", short.bytes / 1e3, " KB", AtMost(500.0));
    check("memory with four times the frames", long.megabytes / short.megabytes, "×", AtMost(1.2));
    Ok(())
}

fn batch() -> io::Result<()> {
    let batch = || ours("batch -s 64 --cell 16 --margin 0 -o out");
    let [plain, all] = contest([plain("64 all - 16 out"), batch()])?;
    work("baseline, all 4,096 positions of 64×64", plain);
    work("`batch --size 64 --cell 16`", all);
    check("speed, against the baseline", plain.seconds / all.seconds, "×", AtLeast(16.0));
    check("times smaller", plain.bytes / all.bytes, "×", AtLeast(5.0));
    check("memory", all.megabytes, " MB", AtMost(64.0));
    floor(batch().floor("out")?);
    against_matplotlib("the first 128 of those positions", "64 first 128 16 out", all, 32.0)?;
    let large = ours("batch -s 256 --window 0,0,64x64 --cell 16 --margin 0 -o out").run()?;
    work("the 65,536 positions of 256×256, through a 64×64 window, run once", large);
    check("memory, against 64×64", large.megabytes / all.megabytes, "×", AtMost(1.5));
    Ok(())
}

fn handout() -> io::Result<()> {
    for level in ["easy", "medium", "hard"] {
        let class = |copies| {
            ours(&format!(
                "handout unique --difficulty {level} --copies {copies} -o a.pdf --key key.pdf"
            ))
        };
        let [thirty, many] = contest([class(30), class(300)])?;
        work(&format!("30 {level} `unique` puzzles and their key"), thirty);
        check("time", thirty.seconds, " s", AtMost(0.5));
        check("size", thirty.bytes / 1e3, " KB", AtMost(300.0));
        check("time for 300, against 30", many.seconds / thirty.seconds, "×", AtMost(12.0));
    }
    let lesson = |copies| {
        ours(&format!(
            "handout ladder,unique,possible --difficulty easy,medium,hard --copies {copies} \
             -o a.pdf --key key.pdf --guide guide.pdf"
        ))
    };
    let [lesson, many] = contest([lesson(30), lesson(300)])?;
    work("30 booklets of three pages, with key and guide", lesson);
    check("time", lesson.seconds, " s", AtMost(0.5));
    check("memory", lesson.megabytes, " MB", AtMost(50.0));
    check("time for 300, against 30", many.seconds / lesson.seconds, "×", AtMost(10.0));
    Ok(())
}

/// The example talk as a deck, and the same talk given four times over.
fn talk() -> io::Result<()> {
    let recipe = include_str!("../../examples/lecture/talk.toml");
    let parts = &recipe[recipe.find("[[part]]").unwrap_or_default()..];
    let deck = |times: usize| -> io::Result<Program> {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("talk-{times}.toml"));
        fs::write(&path, recipe.to_owned() + &parts.repeat(times - 1))?;
        Ok(ours(&format!("run '{}' -o a.pptx", path.display())))
    };
    let [once, long] = contest([deck(1)?, deck(4)?])?;
    work("the example talk, as a deck", once);
    check("time", once.seconds, " s", AtMost(1.0));
    check("time for four times the slides", long.seconds / once.seconds, "×", AtMost(4.4));
    check("size for four times the slides", long.bytes / once.bytes, "×", AtMost(4.4));
    Ok(())
}

fn lecture() -> io::Result<()> {
    for name in ["merge-sort", "hanoi", "permutations", "queens"] {
        let [board, figure] = contest([
            ours("draw --labels number -o a.png"),
            ours(&format!("lecture {name} -o a.png")),
        ])?;
        work(&format!("`lecture {name}` to PNG"), figure);
        check(
            "time, against a labelled 8×8 board",
            figure.seconds / board.seconds,
            "×",
            AtMost(3.0),
        );
    }
    for (name, small, large) in [("hanoi --discs", 3, 20), ("queens --all --size", 4, 12)] {
        let text = |size| ours(&format!("lecture {name} {size} -o a.txt"));
        let [few, many] = contest([text(small), text(large)])?;
        work(&format!("`lecture {name} {large}` to txt"), many);
        check(
            &format!("memory, against {small}"),
            many.megabytes / few.megabytes,
            "×",
            AtMost(1.2),
        );
    }
    Ok(())
}

fn typst() -> io::Result<()> {
    const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
    if Command::new("typst").arg("--version").output().is_err()
        || !Path::new(PROJECT).join("target/typst").exists()
    {
        remark("Typst", "not run: it needs `typst`, and `bindings/typst/build target/typst`");
        return Ok(());
    }
    let blank = tempfile::NamedTempFile::new()?;
    let compile = |source: &str| Program {
        path: "typst".into(),
        arguments: format!("compile --package-path '{PROJECT}/target/typst' {source} a.pdf"),
    };
    let [empty, article] = contest([
        compile(&format!("'{}'", blank.path().display())),
        compile(&format!("'{PROJECT}/bindings/typst/example/article.typ'")),
    ])?;
    work("Typst, an article with ten figures", article);
    check("time, beyond an empty document's", article.seconds - empty.seconds, " s", AtMost(1.0));
    Ok(())
}

/// Work of every kind, beside the binary that `TRIOMINO_RELEASE` names.
fn release() -> io::Result<()> {
    let Some(released) = env::var_os("TRIOMINO_RELEASE") else {
        remark("the last release", "not run: set `TRIOMINO_RELEASE` to its binary");
        return Ok(());
    };
    for arguments in [
        "draw -o a.png -o a.svg",
        "draw -k 10 -d 0,1 --cell 16 --margin 0 -o a.png",
        "draw -k 9 -d 0,1 --cell 16 --margin 0 -o a.svg",
        "draw -s 64 -o a.svg",
        "draw -s 1000 -d 0,1 --cell 16 --margin 0 -o a.png",
        "draw -s 32 --labels number --cell 60 --margin 0 -o a.png",
        "draw -s 100 -d 1,1 -d 20,30 -d 70,7 -d 50,50 -o a.pdf",
        "batch -s 64 --cell 16 --margin 0 -o out",
        "steps -s 32 --width 1024 --margin 0 -o a.gif",
        "sheet -s 16 --cell 4 -o a.png",
        "count -s 16 -d 0,1",
        "handout unique --copies 30 -o a.pdf --key key.pdf",
        "lecture queens --all --size 12 -o a.txt",
    ] {
        let then = Program { path: released.clone().into(), arguments: arguments.into() };
        let [then, now] = contest([then, ours(arguments)])?;
        work(&format!("`{arguments}`"), now);
        check("time, against the release", now.seconds / then.seconds, "×", AtMost(1.1));
        check("memory, against the release", now.megabytes / then.megabytes, "×", AtMost(1.1));
    }
    Ok(())
}
