//! The Typst package, in the real compiler.
#![cfg(unix)]

use std::fs;

use crate::support::{Run, Sandbox, in_project, svg};

const IMPORT: &str = "#import \"@local/triomino:0.2.0\" as triomino: mark, part\n";

/// Runs the compiler, with the package that `bindings/typst/build` has put in `target/typst`.
fn typst(sandbox: &Sandbox, arguments: &str) -> Run {
    let packages = in_project("target/typst");
    sandbox.shell(&format!("TYPST_PACKAGE_PATH='{}' typst {arguments}", packages.display()))
}

/// Compiles a document, and returns the SVG, the width in points and the alt text of each picture.
fn pictures(sandbox: &Sandbox, body: &str) -> Vec<(String, f64, String)> {
    let spy = "#show image: it => metadata((str(it.source), it.width.length.pt(), it.alt))\n";
    sandbox.write("a.typ", [IMPORT, spy, body].concat());
    let run = typst(sandbox, "eval 'query(metadata).map(found => found.value)' --in a.typ");
    assert_eq!((run.status, &*run.stderr), (Some(0), ""), "{body}");
    serde_json::from_str(&run.stdout).unwrap()
}

#[test]
#[ignore = "needs Typst, and `bindings/typst/build target/typst`"]
fn a_picture_is_the_commands_in_the_documents_size_and_language() {
    let sandbox = Sandbox::new();
    sandbox.write("shape.txt", "--..\n--..\n....\n....\n");
    sandbox.write("look.toml", "theme = 'dark'\ntext-size = '7pt'");
    for (body, line) in [
        ("#triomino.draw(size: 8, defect: (0, 1))", "draw -d 0,1"),
        (
            "#set text(8pt, lang: \"de\")\n#triomino.explain(\"induction\", width: 15em)",
            "explain induction --width 120pt --text-size 8pt --lang de",
        ),
        (
            "#set text(lang: \"nl\")\n#block(width: 400pt, triomino.sheet(size: 2, width: 50% + 1in))",
            "sheet -s 2 --width 272pt --text-size 11pt",
        ),
        ("#set text(lang: \"zh\", region: \"cn\")\n#triomino.draw()", "draw --lang zh"),
        ("#set text(lang: \"zh\", region: \"tw\")\n#triomino.draw()", "draw"),
        ("#set text(lang: \"zh\", script: \"Hant\")\n#triomino.draw()", "draw"),
        ("#set text(lang: \"ru\", script: \"cyrl\")\n#triomino.draw()", "draw --lang ru"),
        ("#block(width: 100pt, triomino.draw(size: (4, 6)))", "draw -s 4x6 --width 100pt"),
        (
            "#triomino.draw(board: path(\"shape.txt\"), style: path(\"look.toml\"), title: [An L])",
            "draw --board shape.txt --style look.toml --title 'An L'",
        ),
        (
            "#triomino.draw(board: ((1, 1, none), (1, none, none)), ink-color: rgb(0, 0, 128), background: none)",
            "draw --board - --ink-colour navy --background none",
        ),
        (
            "#triomino.draw(mark: mark(\"arrow\", (0, 0), (3, 3), rgb(\"f00\"), text: \"P\"))",
            "draw --mark 'arrow 0,0 3,3 red: P' --text-size 11pt",
        ),
        ("#triomino.draw(shape: \"heart\")", "draw --shape heart"),
        (
            "#triomino.draw(unsolved: true, tile: \"0,1 1,0 1,1 gold: A\", mark: (mark(\"ghost\", (2, 2), (2, 3), (3, 2)), \"gap rows 4-5\"))",
            "draw --unsolved --tile '0,1 1,0 1,1 gold: A' --mark 'ghost 2,2 2,3 3,2' --mark 'gap rows 4-5' --text-size 11pt",
        ),
    ] {
        let expected =
            sandbox.shell_ok(&format!("printf '1 1 .\\n1 . .' | triomino {line} --format svg"));
        let [(source, _, alt)] = &pictures(&sandbox, body)[..] else { panic!("{body}") };
        assert!(*source == expected && alt.len() > 20, "{body}");
    }
    assert_eq!(pictures(&sandbox, "#triomino.draw(width: 2in)")[0].1, 144.0);
    let slide = "#set page(width: 800pt, height: 450pt, margin: 40pt)\n#set text(24pt)\n#triomino.lecture(\"hanoi\")";
    assert!(
        pictures(&sandbox, slide)[0].0
            == sandbox
                .ok("lecture hanoi --width 720pt --height 277.5pt --text-size 24pt --format svg")
    );
}

#[test]
#[ignore = "needs Typst, and `bindings/typst/build target/typst`"]
fn frames_are_an_array() {
    let sandbox = Sandbox::new();
    sandbox.ok("steps -s 4 --height 90pt --text-size 11pt -o {n}.svg");
    let frames = pictures(
        &sandbox,
        "#triomino.steps(size: 4, layout: \"frames\", height: 90pt).rev().join()",
    );
    assert!(
        frames
            .into_iter()
            .map(|frame| frame.0)
            .eq((0..6).rev().map(|n| sandbox.text(&format!("{n}.svg"))))
    );
}

#[test]
#[ignore = "needs Typst, and `bindings/typst/build target/typst`"]
fn a_web_page_has_every_figure_with_its_alt_text() {
    let sandbox = Sandbox::new();
    let body = "#set page(width: 160mm, height: 247mm, margin: 0pt)
        #figure(triomino.draw(size: 4, width: 50%), caption: [A board])
        #triomino.explain(\"induction\", alt: \"The step\")
        #triomino.steps(size: 2, layout: \"frames\", height: 1in).join()";
    let on_paper = pictures(&sandbox, body);
    sandbox.write("a.typ", [IMPORT, body].concat());
    let run = typst(&sandbox, "compile --features html --format html a.typ");
    assert!(run.status == Some(0) && !run.stderr.contains("layout was ignored"), "{run:?}");

    let page = sandbox.text("a.html");
    let images: Vec<_> = page.split("<img").skip(1).collect();
    assert_eq!((images.len(), on_paper.len()), (4, 4));
    for (image, (source, _, alt)) in images.into_iter().zip(on_paper) {
        assert_eq!(svg::attribute(image, "alt"), Some(&*alt));
        let data = svg::attribute(image, "src").unwrap().strip_prefix("data:image/svg+xml;base64,");
        sandbox.write("data", data.unwrap());
        assert!(sandbox.shell_ok("base64 -d < data") == source, "{alt}");
    }
}

#[test]
#[ignore = "needs Typst, and `bindings/typst/build target/typst`"]
fn a_mistake_is_an_error_with_its_hint() {
    let sandbox = Sandbox::new();
    for (call, status, words) in [
        ("draw(size: 5, defect: (1, 1))", 1, "hint: the nearest defect that works is 0,0"),
        ("draw(size: 5, defect: (1, 1))", 1, "`unsolved: true` draws it"),
        ("draw(widht: 3cm)", 1, "did you mean `width`"),
        ("draw(8)", 1, "name each option"),
        ("draw(title: $x$)", 1, "math: true"),
        ("draw(board: \"shape.txt\")", 1, "path("),
        ("draw(seed: 3)", 0, "`seed` changes nothing"),
    ] {
        sandbox.write("a.typ", format!("{IMPORT}#triomino.{call}"));
        let run = typst(&sandbox, "compile a.typ");
        assert!(run.status == Some(status) && run.stderr.contains(words), "{run:?}");
    }
}

#[test]
#[ignore = "needs Typst, poppler, and `bindings/typst/build target/typst`"]
fn the_article_and_the_manual_compile() {
    let sandbox = Sandbox::new();
    let read = |name| fs::read_to_string(in_project(name)).unwrap();
    let manual = read("docs/front-ends.md");
    sandbox.write(
        "manual.typ",
        manual.split("```typst\n").nth(1).unwrap().split("```").next().unwrap(),
    );
    sandbox.write("article.typ", read("bindings/typst/example/article.typ"));
    // The standard PDF/UA-1 demands alt text.
    sandbox.write("tagged.typ", format!("{IMPORT}#set document(title: \"T\")\n#triomino.draw()"));
    for arguments in ["manual.typ", "article.typ", "--pdf-standard ua-1 tagged.typ"] {
        let run = typst(&sandbox, &format!("compile {arguments}"));
        assert_eq!((run.status, &*run.stderr), (Some(0), ""));
    }
    assert!(sandbox.shell_ok("pdftotext article.pdf -").contains("Figure 10"));
}
