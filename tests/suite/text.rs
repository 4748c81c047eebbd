//! Tests of titles, labels, alt text and fonts.

use crate::support::Sandbox;
use crate::support::picture::*;

/// A title that is full of characters with a meaning in XML or TeX.
const AWKWARD: &str = r#"<b>&amp; 50% \relax $x_1^2$ #{a} ~"q" -- |"#;

/// A text as one word of a command line.
fn quoted(text: &str) -> String {
    shlex::try_quote(text).unwrap().into_owned()
}

#[test]
fn markup_in_an_svg_stays_text() {
    let sandbox = Sandbox::new();
    let alt = quoted("</title><script>\u{1}]]>");
    sandbox.ok(&format!("draw --title {} --alt {alt} -o a.svg", quoted(AWKWARD)));
    let svg = sandbox.text("a.svg");
    assert!(
        svg.contains("<title>&lt;/title&gt;&lt;script&gt; ]]&gt;</title>") && !svg.contains("<b>")
    );
    assert!(sandbox.image("a.svg").height() > 1024);
}

#[test]
#[ignore = "needs pdflatex and poppler"]
fn markup_in_pdf_and_tex_stays_text() {
    let sandbox = Sandbox::new();
    let alt = quoted("one\n\\undefined ^^M\\undefined");
    sandbox.ok(&format!(
        "draw -s 2x9 --title {} --alt {alt} -o a.pdf -o b.tex --standalone",
        quoted(AWKWARD)
    ));
    assert_eq!(sandbox.shell_ok("pdftotext a.pdf -").trim(), AWKWARD);
    let typeset = sandbox.shell_ok("pdflatex -halt-on-error b.tex > log; pdftotext b.pdf -");
    assert!(
        ["<b>&amp; 50% \\relax $x", "#{a}", "\"q\" -- |"].iter().all(|part| typeset.contains(part)),
        "{typeset}"
    );

    let letters: Vec<_> =
        ('À'..='ž').chain(['Ж', 'Ω', '…', '“', '−', '≥', '→', '⌊']).map(String::from).collect();
    for chunk in letters.chunks(25) {
        sandbox.ok(&format!(
            "draw --title {} --width 9cm -o b.tex --standalone",
            quoted(&chunk.join("\n"))
        ));
        sandbox.shell_ok("pdflatex -halt-on-error b.tex");
    }
}

#[test]
#[ignore = "needs Debian's fonts-noto-core, and poppler"]
fn another_font_sets_another_script_in_its_own_direction() {
    let sandbox = Sandbox::new();
    let font = "--font /usr/share/fonts/truetype/noto/NotoSansHebrew-Regular.ttf";
    sandbox.ok(&format!("draw --title 'שלום 8' {font} --labels number -o a.pdf"));
    let words = sandbox.shell_ok("pdftotext -bbox a.pdf - | grep '<word'");
    let left_of = |word: &str| -> f64 {
        let line = words.lines().find(|line| line.contains(word)).unwrap();
        line.split('"').nth(1).unwrap().parse().unwrap()
    };
    assert!(left_of(">8<") < left_of("ש"), "{words}");
}

#[test]
fn what_cannot_be_set_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("not.ttf", "no font at all");
    let font = include_bytes!("../../src/scene/text/fonts/NotoSans-Regular.ttf");
    sandbox.write("whole.ttf", font);
    sandbox.write("cut.ttf", &font[..400]);
    for (options, words) in [
        ("--title \u{10FFFD}", "no font has `\\u{10fffd}` (U+10FFFD)"),
        ("--title x --font not.ttf", "not.ttf: it is not a font"),
        ("--title x --font cut.ttf", "font"),
        ("--title x --font absent.ttf", "cannot use absent.ttf"),
        ("--title x --font whole.ttf#1", "no face #1"),
        ("--title x --font 'No Such Family'", "no file or installed font"),
        ("-s 6 --title {row}", "has none"),
        ("-s 32 --axes chess", "26 columns"),
        ("-k 7 --labels number", "too small to read"),
    ] {
        sandbox.refuses(&format!("draw {options} -o a.png"), words);
    }
}

#[test]
fn the_width_in_the_hint_makes_the_labels_readable() {
    let sandbox = Sandbox::new();
    for options in ["-s 64 -o a.png", "-s 32 --width 300 -o a.svg", "-s 32 -o a.pdf"] {
        let run = sandbox.run(&format!("draw --labels number {options}"));
        let width = run.stderr.split("--width ").nth(1).unwrap().lines().next().unwrap();
        sandbox.ok(&format!(
            "draw --labels number {} --width {width}",
            options.replace("--width 300", "")
        ));
    }
}

#[test]
fn labels_are_black_or_white_by_contrast_and_stay_in_their_square() {
    let sandbox = Sandbox::new();
    for (fill, ink) in [("navy", WHITE), ("gold", rgb(0))] {
        let draw = "draw -k 20 --window 0,2,2x2 --labels number --cell 200 --margin 0 -o a.png";
        sandbox.ok(&format!("{draw} --palette {fill},{fill},{fill},{fill} -q"));
        let top_right =
            image::imageops::crop_imm(&sandbox.image("a.png"), 200, 0, 200, 200).to_image();
        let [left, top, right, bottom] = extent(&top_right, |pixel| pixel == ink);
        assert!(left > 8 && right < 192 && left < right && (top + bottom).abs_diff(200) < 4);
    }
}

#[test]
fn a_long_title_is_never_cut_off() {
    let sandbox = Sandbox::new();
    for title in ["Word ".repeat(30), "W".repeat(40)] {
        sandbox.ok(&format!("draw -s 9x2 --title '{title}' --background none -o a.png"));
        let image = sandbox.image("a.png");
        let [left, top, right, _] = extent(&image, |pixel| pixel[3] > 0);
        assert!(left > 4 && top > 4 && right < image.width() - 4);
    }
}

#[test]
fn alt_text_names_the_defect_as_the_axes_do() {
    let svg = Sandbox::new().ok("draw -d 2,2 --axes chess --format svg");
    assert!(svg.contains("The missing square is at c6."));
}

#[test]
fn placeholders_name_the_defect() {
    let svg = Sandbox::new()
        .ok("draw -d 2,3 --one-based --alt '{row}/{col:03}/{chess}/{other}' --format svg");
    assert!(svg.contains("<title>2/003/c7/{other}</title>"));
}

#[test]
fn parts_are_numbered_and_an_unknown_placeholder_gets_a_warning() {
    let sandbox = Sandbox::new();
    let run =
        sandbox.run("steps -s 2 --captions 'Step {n:02}' --title '{n} {colour}' --format svg");
    assert!(run.stdout.contains("(a) Step 00") && run.stdout.contains("(b) Step 01"));
    assert!(["{n} is not filled in", "{colour} is not"].iter().all(|w| run.stderr.contains(w)));
    let run = sandbox.run("steps -s 2 --title 'At {n}' --alt 'No. {n}' -o {n}.svg");
    assert!(
        ["\"At 1\"", "<title>No. 1<"].iter().all(|words| sandbox.text("1.svg").contains(words))
    );
    assert_eq!(run.stderr, "");
    sandbox.ok("handout -d 2,2 --alt 'Without {chess}' -o a.pdf");
    assert!(String::from_utf8_lossy(&sandbox.read("a.pdf")).contains("Without c6"));
}

#[test]
fn in_memory_no_font_is_taken_from_the_system() {
    use triomino::{Command, Host, Recipe, Style};
    let recipe = Recipe::new(Command::Draw).style(Style::new().title("王")).output("a.png");
    assert_eq!(recipe.run(&Host::memory()).unwrap_err().to_string(), "no font has `王` (U+738B)");
}

/// The names of the fonts in a PDF that is drawn with some options, without their subset prefixes.
fn fonts_in(options: &str, sandbox: &Sandbox) -> Vec<String> {
    sandbox.ok(&format!("draw {options} -o a.pdf"));
    let listing =
        sandbox.shell_ok("pdffonts a.pdf | tail -n +3 | cut -d ' ' -f 1 | cut -d + -f 2 | sort");
    listing.lines().map(|name| name.replace("-Identity-H", "")).collect()
}

#[test]
#[ignore = "needs Debian's fonts-noto-core and fonts-noto-cjk, and poppler"]
fn each_script_gets_a_face_that_is_made_for_it() {
    let sandbox = Sandbox::new();
    let noto = "/usr/share/fonts/truetype/noto";
    let cjk = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc";
    for (options, fonts) in [
        ("--title 棋盘覆盖".into(), &["NotoSansCJKsc-Regular"][..]),
        ("--title 盤を覆う".into(), &["NotoSansCJKjp-Regular"]),
        (format!("--title 棋盘覆盖 --font {cjk}"), &["NotoSansCJKsc-Regular"]),
        (format!("--title 棋盘覆盖 --font {cjk}#3"), &["NotoSansCJKtc-Regular"]),
        ("--math --title '$n$' --font 'noto serif'".into(), &["NotoSerif-Italic"]),
        (
            format!("--title 'aש' --font 'Noto Serif' --font {noto}/NotoSerifHebrew-Regular.ttf"),
            &["NotoSerif-Regular", "NotoSerifHebrew-Regular"],
        ),
        // The named font lacks the last letter, so the whole name is set in another face.
        (format!("--title Иванѣ --font {cjk}"), &["NotoSans-Regular"]),
    ] {
        assert_eq!(fonts_in(&options, &sandbox), fonts, "{options}");
    }
    assert!(sandbox.run("draw --title 国王 -o a.png").stderr.contains("fonts: Noto Sans CJK SC;"));
}

/// The outlines of each line of text.
fn outlines(options: &str) -> Vec<kurbo::BezPath> {
    let svg = Sandbox::new().ok(&format!("{options} --format svg"));
    crate::support::svg::texts(&svg).into_iter().map(|(_, outline)| outline).collect()
}

#[test]
#[ignore = "needs Debian's fonts-noto-core"]
fn a_word_is_shaped_alike_beside_any_script() {
    use kurbo::PathEl;
    let last_strokes = |title: &str, count: usize| {
        let font = "--font /usr/share/fonts/truetype/noto/NotoSansDevanagari-Regular.ttf";
        let outline = &outlines(&format!("draw --title '{title}' {font}"))[0];
        let points: Vec<_> =
            outline.elements().iter().rev().filter_map(PathEl::end_point).collect();
        points.iter().take(count).map(|&point| (point - points[0]).round()).collect::<Vec<_>>()
    };
    let alone = last_strokes("किताब", usize::MAX);
    let beside = last_strokes("L किताब", alone.len());
    assert!(alone.iter().zip(&beside).all(|(a, b)| (*a - *b).length() < 1.5));
}

#[test]
#[ignore = "needs Debian's fonts-inter-variable, and poppler"]
fn a_variable_font_is_regular_whatever_its_default_is() {
    let sandbox = Sandbox::new();
    let mut font = std::fs::read(
        sandbox
            .shell_ok("dpkg -L fonts-inter-variable | grep -v -i ital | grep 'ttf$' | tail -n 1")
            .trim(),
    )
    .unwrap();
    sandbox.write("regular.ttf", &font);
    // Once its default outlines claim to be thin, the regular weight is bolder than they are.
    let axis = font.windows(10).position(|bytes| bytes == b"wght\x00\x64\x00\x00\x01\x90").unwrap();
    font[axis + 8..axis + 10].copy_from_slice(&100_u16.to_be_bytes());
    sandbox.write("thin.ttf", font);
    let ink = |font: &str| {
        sandbox.ok(&format!(
            "draw -s 2x3 --cell 1 --title llll --text-size 200 --font {font} -o a.png -o a.pdf"
        ));
        sandbox.shell_ok("pdftoppm -r 300 -png -singlefile a.pdf pdf");
        ["a.png", "pdf.png"]
            .map(|name| sandbox.image(name).pixels().filter(|pixel| pixel[0] < 128).count() as f64)
    };
    let (regular, thin) = (ink("regular.ttf"), ink("thin.ttf"));
    assert!((0..2).all(|format| thin[format] > 1.2 * regular[format]), "{regular:?} {thin:?}");
}

#[test]
#[ignore = "needs Debian's fonts-noto-core, and poppler"]
fn a_paragraph_has_one_direction_and_its_panel_letter_comes_first() {
    let sandbox = Sandbox::new();
    sandbox.ok("steps -s 2 --captions 'שלום|עולם' --title 'שלום שלום שלום שלום Lisp אב' --width 4.5cm -o a.pdf");
    let words = sandbox.shell_ok("pdftotext -bbox a.pdf - | grep '<word'");
    let place = |word: &str| -> (f64, f64) {
        let line = words.lines().rfind(|line| line.contains(word)).expect(word);
        let number = |nth| line.split('"').nth(nth).unwrap().parse().unwrap();
        (number(1), number(3))
    };
    assert!(place("ע").0 < place("b").0, "{words}");
    assert!(place("א").0 < place("Lisp").0, "{words}");
}
