//! The command `batch`, including runs that are killed, run out of space, or share a folder.

use crate::support::Sandbox;

/// The rows of a folder's manifest, without its headings.
fn manifest(sandbox: &Sandbox, folder: &str) -> Vec<Vec<String>> {
    let mut reader = csv::Reader::from_path(sandbox.path(folder).join("manifest.csv")).unwrap();
    assert_eq!(
        reader.headers().unwrap(),
        vec!["row", "col", "status", "file", "width", "height", "alt"]
    );
    reader.records().map(|record| record.unwrap().iter().map(String::from).collect()).collect()
}

/// The name and the bytes of every file in a folder, hidden ones included.
fn contents(sandbox: &Sandbox, folder: &str) -> Vec<(String, Vec<u8>)> {
    let names = Sandbox::files_under(&sandbox.path(folder));
    names
        .into_iter()
        .map(|name| (name.clone(), sandbox.read(&format!("{folder}/{name}"))))
        .collect()
}

#[test]
fn a_zip_holds_what_the_folder_would() {
    let sandbox = Sandbox::new();
    let batch = "batch -s 5 --width 80 --format png,txt --template '{ext}/{chess}.{ext}'";
    sandbox.ok(&format!("{batch} -o all --gallery all/page/index.html"));
    sandbox.ok(&format!("{batch} --zip a.zip --gallery page/index.html -j 1"));
    sandbox.ok(&format!("{batch} --zip b.zip --gallery page/index.html -j 3"));
    assert!(sandbox.read("a.zip") == sandbox.read("b.zip"));
    let mut archive =
        zip::ZipArchive::new(std::fs::File::open(sandbox.path("a.zip")).unwrap()).unwrap();
    archive.extract(sandbox.path("unpacked")).unwrap();
    let names = Sandbox::files_under(&sandbox.path("unpacked"));
    assert_eq!(names.len(), 2 * 9 + 2);
    assert!(
        names.iter().all(|name| sandbox.read(&format!("unpacked/{name}"))
            == sandbox.read(&format!("all/{name}")))
    );

    sandbox.refuses("batch --zip c.zip -o c", "cannot be used with");
    sandbox.refuses("batch --zip c.zip --gallery ../index.html", "inside the archive");
    sandbox.refuses(
        "batch --zip c.zip --gallery r0-c0.html --template r{row}-c{col}.html",
        "would both be",
    );
    sandbox.write("a.toml", "command = 'batch'\nzip = '../c.zip'");
    sandbox.refuses("run a.toml", "line 2: zip");
}

#[test]
fn each_file_is_what_draw_gives() {
    let sandbox = Sandbox::new();
    for (options, formats) in [
        (
            "-s 4 --title {chess} --labels number --width 300",
            "png,svg,pdf,tex,gif,jpg,webp,txt,json",
        ),
        ("-s 8 --cell 70", "png"),
        ("-s 2 --title {chess} --labels number", "png,pptx"),
        ("-s 4x5 -d 1,1 --shuffle --seed 2 --title {row},{col} --round 5", "png,txt"),
    ] {
        sandbox.ok(&format!("batch {options} --format {formats} -o out"));
        let lines = manifest(&sandbox, "out");
        assert!(lines.iter().any(|line| line[2] == "tiled"));
        for line in lines.chunk_by(|a, b| a[..2] == b[..2]).filter(|lines| lines[0][2] == "tiled") {
            let outputs: String = line.iter().map(|file| format!(" -o {}", file[3])).collect();
            sandbox.ok(&format!("draw {options} -d {},{}{outputs}", line[0][0], line[0][1]));
            for name in line.iter().map(|file| &file[3]) {
                assert!(
                    sandbox.read(name) == sandbox.read(&format!("out/{name}")),
                    "{options}: {name}"
                );
            }
            let (width, height) = sandbox.image(&line[0][3]).dimensions();
            assert_eq!(line[0][4..6], [width, height].map(|side| side.to_string()));
        }
    }
}

#[test]
fn impossible_positions_are_listed_and_are_no_failure() {
    let sandbox = Sandbox::new();
    let run =
        sandbox.run("batch -s 5 --one-based --template '{index:02}/{row}-{chess}.txt' -o out");
    assert_eq!(run.status, Some(0));
    assert!(
        run.stderr.contains("wrote 9 files") && run.stderr.contains("16 impossible: 1,2 1,4"),
        "{run:?}"
    );
    let lines = manifest(&sandbox, "out");
    assert_eq!((lines.len(), sandbox.files().len()), (25, 9 + 2));
    assert_eq!(lines[1][..6], ["0", "1", "impossible", "", "", ""]);
    assert!(lines[1][6].ends_with("9 marks but only 8 tiles."), "{:?}", lines[1]);
    assert_eq!(lines[2][..4], ["0", "2", "tiled", "02/1-c5.txt"]);
}

#[test]
fn symmetry_keeps_one_position_of_each_class() {
    let sandbox = Sandbox::new();
    for (board, classes) in
        [("-s 8", 10), ("-s 5", 6), ("-s 4x7", 8), ("-s 4 -d 0,0", 9), ("-s 4 -d 0,1", 15)]
    {
        sandbox.ok(&format!("batch {board} --up-to-symmetry --format txt -o out"));
        assert_eq!(manifest(&sandbox, "out").len(), classes, "{board}");
    }
}

#[test]
fn alt_text_stays_text_in_the_page_and_the_manifest() {
    let sandbox = Sandbox::new();
    sandbox.ok(
        r#"batch -s 5 --cell 9 --alt '=1+1,"><b>&{row}' -o 'my #pics' --gallery site/index.html"#,
    );
    assert_eq!(manifest(&sandbox, "my #pics")[0][6], r#"'=1+1,"><b>&0"#);
    let page = sandbox.text("site/index.html");
    assert!(
        page.contains(r#"<figure style="grid-area: 3 / 5"><a href="../my%20%23pics/r2-c4.png">"#)
    );
    assert!(page.contains(r#"alt="=1+1,&quot;&gt;&lt;b&gt;&amp;2""#) && !page.contains("http"));
    assert_eq!((page.matches("<img").count(), page.matches("No tiling: ").count()), (9, 16));
}

#[test]
fn a_bad_batch_writes_nothing() {
    let sandbox = Sandbox::new();
    for (options, words) in [
        ("--template {row}.png", "more than one file"),
        ("-s 16 --template {row}{col}.png", "more than one file"),
        ("--template {index} --format png,svg", "more than one file"),
        ("--template ../{index}.png", "inside the folder"),
        ("--template /tmp/{index}.png", "inside the folder"),
        ("--template {rank}.png", "not known"),
        ("--template {index}.png --format svg", "another format"),
        ("-s 32 --template {chess}.png", "26 columns"),
        ("-k 9", "100,000"),
        ("-k 31", "100,000"),
        ("-k 6 --labels number", "too small"),
        ("--shard 0/4", "not a shard"),
    ] {
        sandbox.refuses(&format!("batch {options} -o out"), words);
    }
}

#[test]
fn resume_does_only_what_is_missing_and_only_with_the_same_settings() {
    let sandbox = Sandbox::new();
    sandbox.ok("batch -s 4 --cell 20 -o out");
    sandbox.write("out/notes.txt", "mine");
    let whole = contents(&sandbox, "out");
    std::fs::remove_file(sandbox.path("out/r1-c2.png")).unwrap();
    sandbox.refuses("batch -s 4 --cell 21 --resume -o out", "cell was 20, and is now 21");
    sandbox.refuses("batch -s 4 -d 0,0 --cell 20 --resume -o out", "other settings");
    assert!(
        sandbox
            .run("batch -s 4 --cell 20 --resume -o out")
            .stderr
            .contains("wrote 1 file to out, and kept 15")
    );
    assert!(contents(&sandbox, "out") == whole);
}

#[test]
fn resume_compares_what_options_mean() {
    for (first, alike, other) in [
        ("--width 300", "--width 300px", "--width 1in"),
        ("--width 1in", "--width 2.54cm", "--width 25mm"),
        ("", "--dpi 300 --theme Light --palette classic --colouring four", "--dpi 301"),
        ("", "--background white --defect-colour AE1029 --defect-mark cross", "--background none"),
        ("", "--gap 0 --round 0mm --labels none --axes none --no-grid --title ''", "--outline 0"),
        ("--palette red,tan,navy,white", "--palette 'F00 tan #000080 fff'", "--palette bold"),
        ("--window 0,0,2 --highlight 2,1", "--window '0, 0, 2x2' --highlight 1,2,2", "--step 1"),
        ("--format png,txt", "--format txt --format PNG", "--format png"),
        ("", "--template r{row}-c{col}.png", "--template r{col}-c{row}.png"),
        ("--template {index:02}.{ext}", "--template {index:02d}.png", "--template {index:03}.png"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.ok(&format!("batch -s 4 {first} -o out"));
        let run = sandbox.run(&format!("batch -k 2 {alike} --resume -o out"));
        assert!(run.stderr.contains("wrote 0 files"), "{alike}: {run:?}");
        sandbox.refuses(&format!("batch -s 4 {other} --resume -o out"), "other settings");
    }
}

#[test]
fn files_from_other_settings_are_never_taken_for_done() {
    let sandbox = Sandbox::new();
    sandbox.ok("batch -s 4 --cell 20 -o out");
    for name in ["out/manifest.csv", "out/.triomino-batch.json"] {
        std::fs::remove_file(sandbox.path(name)).unwrap();
    }
    let shard = sandbox.run("batch -s 4 --cell 30 --shard 1/2 -o out");
    assert!(shard.stderr.contains("made with other options"), "{shard:?}");
    sandbox.ok("batch -s 4 --cell 30 --resume -o out");
    sandbox.ok("batch -s 4 --cell 30 -o clean");
    assert!(contents(&sandbox, "out") == contents(&sandbox, "clean"));
}

#[cfg(unix)]
mod unix {
    use std::process::Child;

    use super::*;

    /// A batch that takes long enough to be interrupted.
    const SLOW: &str = "batch -s 32 --cell 40 --labels number -j 1 -q";

    /// Starts a batch, and returns when it has published the file `first`.
    fn started(sandbox: &Sandbox, options: &str, first: &str) -> Child {
        let mut child = sandbox.command(&format!("{SLOW} -o out {options}")).spawn().unwrap();
        while !sandbox.path(first).exists() {
            assert_eq!(child.try_wait().unwrap(), None);
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        child
    }

    /// The lock files of batches and their folders of drafts, in order.
    fn hidden(sandbox: &Sandbox) -> Vec<String> {
        let listing = sandbox.shell_ok("LC_ALL=C ls -A out");
        listing.lines().filter(|name| name.contains("-run-")).map(str::to_owned).collect()
    }

    #[test]
    fn after_any_death_the_files_are_whole_and_resume_ends_as_a_clean_run() {
        let sandbox = Sandbox::new();
        let options = "--up-to-symmetry --gallery out/index.html --resume";
        sandbox.ok(&format!("{SLOW} -o out {options}"));
        let clean = contents(&sandbox, "out");
        std::fs::remove_dir_all(sandbox.path("out")).unwrap();

        for (signal, first) in
            [("KILL", "out/r0-c3.png"), ("TERM", "out/r2-c2.png"), ("KILL", "out/r4-c4.png")]
        {
            let mut child = started(&sandbox, options, first);
            sandbox.shell_ok(&format!("kill -{signal} {}", child.id()));
            assert!(!child.wait().unwrap().success());
            assert_eq!(hidden(&sandbox).is_empty(), signal == "TERM");
            let left = contents(&sandbox, "out");
            assert!(left.iter().all(|file| file.0.contains("-run-") || clean.contains(file)));
            assert!(!sandbox.path("out/manifest.csv").exists());
        }
        let starved =
            sandbox.shell(&format!("trap '' XFSZ; ulimit -f 8; triomino {SLOW} -o out {options}"));
        assert!(
            starved.status == Some(2) && starved.stderr.contains("free some space"),
            "{starved:?}"
        );
        sandbox.ok(&format!("{SLOW} -o out {options}"));
        assert!(contents(&sandbox, "out") == clean);
        assert_eq!(hidden(&sandbox), [""; 0]);
    }

    #[test]
    fn a_running_shard_is_left_alone() {
        let sandbox = Sandbox::new();
        let mut child = started(&sandbox, "--shard 1/16", "out/r0-c0.png");
        sandbox.shell_ok(&format!("kill -STOP {}", child.id()));
        let own = hidden(&sandbox);
        let other = sandbox.run(&format!("{SLOW} -o out --shard 200/200"));
        let changed = sandbox.run("batch -o out");
        let left = hidden(&sandbox);
        sandbox.shell_ok(&format!("kill -CONT {}", child.id()));
        assert!(child.wait().unwrap().success() && other.status == Some(0));
        assert!(
            !own.is_empty()
                && left.contains(&own[0])
                && changed.stderr.contains("is being written")
        );
    }

    #[test]
    fn a_link_under_one_of_its_names_is_replaced_and_not_followed() {
        let script = "mkdir out; echo mine > precious; ln -s ../precious out/r0-c0.txt; triomino batch -s 2 --format txt -o out; cat precious";
        assert_eq!(Sandbox::new().shell_ok(script), "mine\n");
    }

    #[test]
    #[ignore = "needs GNU parallel"]
    fn shards_under_gnu_parallel_add_up_to_a_clean_run() {
        let sandbox = Sandbox::new();
        sandbox.shell_ok(
            "parallel -j 7 triomino batch --size 16 --cell 8 -o out --shard {}/7 ::: $(seq 7)",
        );
        assert!(!sandbox.path("out/manifest.csv").exists());
        assert!(
            sandbox
                .run("batch --size 16 --cell 8 -o out --resume")
                .stderr
                .contains("wrote 0 files")
        );
        sandbox.ok("batch --size 16 --cell 8 -o clean");
        assert!(contents(&sandbox, "out") == contents(&sandbox, "clean"));
    }
}

#[test]
fn each_scale_is_the_same_picture_larger() {
    let sandbox = Sandbox::new();
    sandbox.ok("batch -s 2 --width 101 --title T --grid --scale 1,2,1.5 --format png,txt -o out");
    sandbox.ok("draw -s 2 -d 0,1 --width 101 --title T --grid -o a.png");
    assert_eq!(sandbox.read("out/r0-c1@1x.png"), sandbox.read("a.png"));
    let small = sandbox.image("a.png");
    let large = sandbox.image("out/r0-c1@2x.png");
    assert_eq!(large.dimensions(), (202, 2 * small.height()));
    let unlike =
        small.enumerate_pixels().filter(|&(x, y, pixel)| large[(2 * x, 2 * y)] != *pixel).count();
    assert!(unlike < small.len() / 4 / 25, "{unlike}");
    let manifest = sandbox.text("out/manifest.csv");
    assert!(
        manifest.lines().count() == 1 + 4 * 4 && manifest.contains("r1-c1@1.5x.png,152,"),
        "{manifest}"
    );
    sandbox.refuses("batch --scale 1,2 --template {index}.png -o more", "more than one file");
}

#[test]
fn resume_alone_goes_on_with_the_recorded_recipe() {
    let sandbox = Sandbox::new();
    sandbox.write("shape.txt", "-...\n....\n....\n");
    sandbox.write("look.toml", "palette = 'ocean'\ndpi = 72\nwidth = 90");
    sandbox.ok("batch --board shape.txt -d 2,3 --style look.toml --format svg --gallery out/index.html -o out");
    let remove = |name: &str| std::fs::remove_file(sandbox.path(name)).unwrap();
    remove("shape.txt");
    remove("look.toml");
    let all = || contents(&sandbox, ".");
    let whole = all();
    let pictures: Vec<_> =
        sandbox.files().into_iter().filter(|name| name.ends_with(".svg")).collect();
    sandbox.write(&pictures[0], "");
    remove(&pictures[1]);
    remove("out/index.html");
    let run = sandbox.run("batch --resume -o out");
    assert!(
        run.stderr.contains("wrote 2 files") && !run.stderr.contains("warning") && all() == whole,
        "{run:?}"
    );
    sandbox.refuses(
        "batch -s 3x4 --format svg --palette ocean --dpi 72 --width 9mm --resume -o out",
        "--board or --defect gives",
    );

    let record = sandbox.text("out/.triomino-batch.json");
    for stray in [
        "../index.html".into(),
        sandbox.path("index.html").display().to_string().replace('\\', "/"),
    ] {
        sandbox.write("out/.triomino-batch.json", record.replace("index.html", &stray));
        sandbox.refuses("batch --resume -o out", "index.html is outside");
    }
    let released = Sandbox::with_stored("v1/unfinished").run("batch --resume -o .");
    assert!(
        released.status == Some(2) && released.stderr.contains("records no recipe"),
        "{released:?}"
    );
}

#[test]
fn what_an_earlier_run_left_is_named() {
    let sandbox = Sandbox::new();
    let warns = |line: &str, words: &str| {
        sandbox.run(&format!("batch --cell 9 {line} -o out")).stderr.contains(words)
    };
    assert!(!warns("-s 4", "warning") && !warns("-s 4", "warning"));
    assert!(warns("-s 2", "12 files that the manifest does not list, such as r0-c2.png"));
    assert!(!warns("-s 4 --theme dark --gallery out/a.html", "warning"));
    assert!(warns("-s 4", "such as a.html"));
}

#[test]
fn a_name_in_the_manifest_is_true_and_no_formula() {
    let sandbox = Sandbox::new();
    sandbox.ok("batch -s 2 --template=-{index}.png -o .");
    assert!(
        sandbox.text("manifest.csv").contains(",./-0.png,") && sandbox.path("./-0.png").exists()
    );
    sandbox.refuses(
        "batch -s 16 --template {row}{col}.png --shard 1/256 -o out",
        "more than one file",
    );
}

#[test]
fn a_bare_resume_does_not_draw_over_a_batch_that_has_lost_its_record() {
    let sandbox = Sandbox::new();
    sandbox.ok("batch -s 2 --width 40 -o out");
    std::fs::remove_file(sandbox.path("out/.triomino-batch.json")).unwrap();
    let before = contents(&sandbox, "out");
    sandbox.refuses("batch --resume -o out", "no record of its options");
    assert!(contents(&sandbox, "out") == before);
}

#[test]
fn a_gallery_links_to_the_largest_scale() {
    let sandbox = Sandbox::new();
    sandbox.ok("batch -s 2 --width 40 --scale 1,3,2 -o out --gallery out/index.html");
    assert!(
        sandbox
            .text("out/index.html")
            .contains(r#"href="r0-c0%403x.png"><img src="r0-c0%401x.png""#)
    );
}

#[test]
fn resume_knows_a_board_or_language_file_by_its_content() {
    let sandbox = Sandbox::new();
    let batch = |board: &str, lang: &str| {
        format!("batch --board {board} --lang {lang} --cell 9 --resume -o out")
    };
    for name in ["a", "b"] {
        sandbox.write(&format!("{name}.txt"), "-...\n....\n");
        sandbox.write(&format!("{name}.ftl"), "tiles-none = geen");
    }
    sandbox.ok(&batch("a.txt", "a.ftl"));
    assert!(sandbox.run(&batch("b.txt", "b.ftl")).stderr.contains("wrote 0 files"));

    sandbox.write("a.txt", "...-\n....\n");
    sandbox.refuses(&batch("a.txt", "b.ftl"), "--board or --defect gives another board");
    sandbox.write("b.ftl", "tiles-none = niets");
    sandbox.refuses(&batch("b.txt", "b.ftl"), "--lang names another file, or it has changed");
    sandbox.refuses("batch --resume -o out", "--lang names another file, or it has changed");
}

#[test]
fn resume_notices_a_font_that_has_changed() {
    let sandbox = Sandbox::new();
    let mut font =
        std::fs::read(crate::support::in_project("src/scene/text/fonts/NotoSans-Regular.ttf"))
            .unwrap();
    sandbox.write("own.ttf", &font);
    sandbox.ok("batch -s 2 --title T --font own.ttf -o out");
    assert!(sandbox.run("batch --resume -o out").stderr.contains("wrote 0 files"));
    font.extend([0; 4]);
    sandbox.write("own.ttf", font);
    sandbox.refuses("batch --resume -o out", "--font names other fonts, or they have changed");
}

#[test]
fn a_bare_resume_can_add_a_gallery() {
    for page in ["out/index.html", "site/index.html"] {
        let [resumed, clean] = [Sandbox::new(), Sandbox::new()];
        resumed.ok("batch -s 4 --cell 9 --shard 1/2 -o out");
        let run = resumed.run(&format!("batch --resume -o out --gallery {page}"));
        assert!(run.stderr.contains("kept 8") && !run.stderr.contains("warning"), "{run:?}");
        clean.ok(&format!("batch -s 4 --cell 9 -o out --gallery {page}"));
        assert!(contents(&resumed, ".") == contents(&clean, "."), "{page}");
    }

    let sandbox = Sandbox::new();
    sandbox.ok("batch -s 2 --format txt -o out");
    let run = sandbox.run("batch --resume -o out --gallery out/index.html");
    assert!(run.stderr.contains("--gallery changes nothing"), "{run:?}");
}

#[test]
fn a_batch_with_no_tiling_gets_advice_that_works() {
    for (board, advice, mended) in [
        ("-s 6", "give --size another value", "-s 7"),
        ("--shape l -s 4", "add --defect twice", "--shape l -s 4 -d 0,0 -d 0,1"),
        ("-s 4 -d 0,0", "add --defect twice", "-s 4 -d 0,0 -d 0,1 -d 1,0"),
        ("--shape l -s 4 -d 0,0", "add --defect,", "--shape l -s 4 -d 0,0 -d 0,1"),
    ] {
        let said = |board| Sandbox::new().run(&format!("batch {board} --format txt -o out"));
        assert!(said(board).stderr.contains(advice), "{:?}", said(board));
        let run = said(mended);
        assert!(run.status == Some(0) && !run.stderr.contains("warning"), "{run:?}");
    }
}
