//! Tests that every figure looks the same in every format, as other people's programs read it, and
//! that each format keeps to its limits.

use image::RgbaImage;
use image::imageops::thumbnail;

use crate::support::Sandbox;
use crate::support::picture::share_differing;

/// Command lines that between them draw every kind of figure, and use every part of the scene.
const FIGURES: &[&str] = &[
    "draw -d 2,5 --labels number --axes chess --title 'Café <b> & 50% {chess}'",
    "draw -s 9x12 --shuffle --gap 4 --round 8 --theme dark --grid",
    "draw -s 16 --window 3,3,6x9 --hatch --labels number --axes index",
    "draw --chequer --step 9 --highlight 1,3 --quadrants --theme print",
    "draw -k 7 -d 90,30 --depth 5",
    r"draw -s 2x9 --math --title '$T(n) = 4T(n/2) + \Theta(1)$, $\frac{4^k - 1}{\sqrt{x_i}}$'",
    "steps --by level",
    "steps -s 4 --labels number",
    "explain pieces",
    "explain base-cases --theme dark",
    "explain induction -d 1,5",
    "explain rep-tile",
    "explain tree",
    "explain recurrence",
    "explain blocks -s 20x23 -d 9,8",
    "draw --unsolved --mark 'region 4,4,4x4 dashed shaded: A' --mark 'brace top: 8' --mark 'arrow 0,0 3,3' \
     --mark 'dot 6,1: P' --mark 'block 0,4,2x3 gold'",
    "explain why",
    "explain why -s 5x8 -d 2,1",
    "sheet -s 5 --map",
    "lecture merge-sort",
    "lecture hanoi --moves AB,AC,CB",
    "lecture permutations --prefix d",
    "lecture queens -s 4 --search",
    "lecture queens --placement 0,1,3,1",
    "sheet -s 7 --map count",
];

/// Draws a figure as `a.png`, and as any outputs in `options`.
///
/// The figure is 1200 by 900 pixels, which at 300 DPI is 4 by 3 inches.
fn draw(figure: &str, options: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let layout = if figure.starts_with("draw") || figure.starts_with("sheet") {
        ""
    } else {
        "--layout panels"
    };
    // The default text is one size on paper and another on a screen.
    let size = "--width 1200 --height 900 --text-size 26";
    sandbox.ok(&format!("{figure} {layout} {size} -o a.png {options}"));
    sandbox
}

/// Readers soften edges in their own ways, so pictures are compared at a quarter of their size.
#[track_caller]
fn assert_alike(png: &RgbaImage, other: &RgbaImage, allowed: f64, what: &str) {
    assert_eq!(png.dimensions(), other.dimensions(), "{what}");
    let share = share_differing(&thumbnail(png, 300, 225), &thumbnail(other, 300, 225), 72);
    assert!(share <= allowed, "{what}: {share}");
}

/// Compares the files that [`READ_IN_RUST`] names with the PNG.
fn compare_in_rust(sandbox: &Sandbox, figure: &str) {
    let png = sandbox.image("a.png");
    assert!(png == sandbox.image("a.webp"), "{figure}");
    assert_eq!(share_differing(&png, &sandbox.image("a.gif"), 40), 0.0, "{figure}");
    for name in ["a.svg", "a.jpg"] {
        assert_alike(&png, &sandbox.image(name), 0.0, &format!("{figure}: {name}"));
    }
}

/// The outputs that the tests can decode without another program.
const READ_IN_RUST: &str = "-o a.svg -o a.gif -o a.jpg -o a.webp";

/// A report without the padding that lines up its columns.
fn with_single_spaces(report: &str) -> String {
    report.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn every_figure_is_the_same_in_the_formats_that_rust_reads() {
    for figure in FIGURES {
        compare_in_rust(&draw(figure, READ_IN_RUST), figure);
    }
}

#[test]
#[ignore = "needs pngcheck, rsvg-convert, poppler, qpdf and pdflatex"]
fn every_figure_is_the_same_in_every_format() {
    for figure in FIGURES {
        let sandbox = draw(figure, &format!("{READ_IN_RUST} -o a.pdf -o b.tex --standalone"));
        compare_in_rust(&sandbox, figure);
        sandbox.shell_ok(
            "pngcheck a.png; qpdf --check a.pdf; rsvg-convert a.svg -o svg.png
             pdflatex -halt-on-error -interaction=batchmode b.tex
             pdftoppm -r 300 -W 1200 -H 900 -png -singlefile a.pdf pdf
             pdftoppm -r 300 -W 1200 -H 900 -png -singlefile b.pdf tex",
        );
        // TeX sets the text in its own font.
        for (name, allowed) in [("svg.png", 0.0), ("pdf.png", 0.002), ("tex.png", 0.04)] {
            assert_alike(
                &sandbox.image("a.png"),
                &sandbox.image(name),
                allowed,
                &format!("{figure}: {name}"),
            );
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_pdf_is_cropped_vector_art_of_the_size_asked() {
    let report = Sandbox::new().shell_ok(
        "triomino draw --labels number -o a.pdf; pdfinfo a.pdf; pdfimages -list a.pdf | wc -l; pdffonts a.pdf
         triomino draw -s 4x12 --width 8cm -o b.pdf; pdfinfo b.pdf
         triomino steps --layout frames -o c.pdf; pdfinfo c.pdf",
    );
    let words = with_single_spaces(&report);
    for expected in [
        "size: 168.48 x 168.48 pts",
        "1.5 2 name",
        "NotoSans-Regular CID TrueType",
        "size: 226.772 x",
        "Pages: 22",
        "Title: Board of 8 by 8",
        "Tagged: yes",
    ] {
        assert!(words.contains(expected), "{expected}: {report}");
    }
}

#[test]
#[ignore = "needs pdflatex"]
fn the_largest_tikz_that_is_allowed_compiles_inside_a_document() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "main.tex",
        r"\documentclass{article}\usepackage{tikz}\begin{document}\input{a}\end{document}",
    );
    sandbox.refuses("draw -s 217 -o a.tex", "pdflatex");
    for figure in ["draw -s 211 -o a.tex", "draw -s 115 --labels number --cell 5mm -o a.tex"] {
        sandbox.shell_ok(&format!(
            "triomino {figure}; pdflatex -halt-on-error -interaction=batchmode main.tex"
        ));
    }
}

#[test]
fn tikz_is_readable() {
    let source = Sandbox::new().ok("draw -s 2 -d 0,1 --format tex");
    assert!(source.contains(r"\definecolor{tri-darkorange}{HTML}{E8962E}"), "{source}");
    assert!(
        source.contains("(0,0) -- (1,0) -- (1,1) -- (2,1) -- (2,2) -- (0,2) -- cycle; % tile 1")
    );
    assert!(!source.contains("documentclass"));
}

#[test]
fn each_format_has_its_limits() {
    let sandbox = Sandbox::new();
    for (options, words) in [
        ("--width 9000 -o a.gif", "67,108,864 px in all"),
        ("-s 2x3000 --cell 6 -o a.webp", "16,383 px a side"),
        ("-s 2x30000 --cell 3 -o a.jpg", "65,500 px a side"),
        ("--width 600cm -o a.pdf", "14,400 pt"),
        ("-k 12 -o a.pdf", "4,194,304 squares"),
        ("--background none -o a.jpg", "clear background"),
    ] {
        sandbox.refuses(&format!("draw {options} -o fine.svg"), words);
    }
}

#[test]
#[ignore = "needs pdflatex with Beamer, and poppler"]
fn tikz_keeps_to_one_page_and_to_what_was_typed() {
    let sandbox = Sandbox::new();
    let report = sandbox
        .shell_ok("triomino draw -s 2x90 --standalone -o a.tex; pdflatex a.tex; pdfinfo a.pdf");
    assert!(with_single_spaces(&report).contains("Pages: 1 "));

    sandbox.ok("draw --title '!` ?` $5' -o a.tex");
    let wrapped = |class: &str, body: &str| {
        format!(
            r"\documentclass{{{class}}}\usepackage{{tikz}}\begin{{document}}{body}\end{{document}}"
        )
    };
    sandbox.write("main.tex", wrapped("article", r"\itshape\input{a}"));
    let text = sandbox.shell_ok("pdflatex -halt-on-error main.tex > log; pdftotext main.pdf -");
    assert!(text.contains('$') && text.contains('!') && !text.contains(['£', '¡', '¿']), "{text}");

    assert!(sandbox.run("draw -s 212 -o a.tex").stderr.contains("in Beamer"));
    assert_eq!(sandbox.run("draw -s 175 -o a.tex").stderr, "");
    sandbox.write("main.tex", wrapped("beamer", r"\begin{frame}\input{a}\end{frame}"));
    sandbox.shell_ok("pdflatex -halt-on-error -interaction=batchmode main.tex");
}

#[test]
fn tikz_warns_of_a_second_typeface() {
    let warnings = |options: &str| Sandbox::new().run(&format!("draw {options} -o a.tex")).stderr;
    assert!(warnings("--title Ωμέγα --axes chess").contains("another typeface"));
    assert!(warnings("--title Ωμέγα --labels number").contains("another typeface"));
    assert_eq!([warnings("--title Ωμέγα"), warnings("--title Omega --axes chess")], ["", ""]);
}

#[test]
fn two_svgs_in_one_page_do_not_clip_each_other() {
    let clip = |options: &str| {
        let svg = Sandbox::new().ok(&format!("draw {options} --format svg"));
        let id = svg.split("url(#").nth(1).unwrap().split(')').next().unwrap().to_owned();
        assert!(svg.contains(&format!("<clipPath id=\"{id}\"")) && svg.contains("id=\"tile-1\""));
        id
    };
    let ids = ["--window 2,2,3x5", "--window 2,2,5x3", "--window 3,3,3x5"].map(clip);
    assert!(ids[0] != ids[1] && ids[0] != ids[2]);
}
