//! Titles, labels and fonts.

use crate::support::Sandbox;
use crate::support::picture::*;

const AWKWARD: &str = r#"<b>&amp; 50% \relax $x_1^2$ #{a} ~"q" -- |"#;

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

    let letters = String::from_iter(
        ('À'..='ž')
            .chain(['Ж', 'Ω', '…', '“', '−', '≥', '→', '⌊'])
            .map(|letter| format!("{letter}\n")),
    );
    for chunk in Vec::from_iter(letters.lines()).chunks(25) {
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
    sandbox.refuses("draw --title שלום -o a.png", "`ש` (U+05E9)");
    sandbox.ok(&format!("draw --title 'שלום 8' {font} --labels number -o a.pdf"));
    let words = sandbox.shell_ok("pdftotext -bbox a.pdf -");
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
    let font = include_bytes!("../../src/scene/text/NotoSans-Regular.ttf");
    sandbox.write("cut.ttf", &font[..400]);
    for (options, words) in [
        ("--title 棋盘", "the font has no `棋` (U+68CB)"),
        ("--title x --font not.ttf", "not.ttf: it is not a font"),
        ("--title x --font cut.ttf", "font"),
        ("--title x --font absent.ttf", "cannot use absent.ttf"),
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
