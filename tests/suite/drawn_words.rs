//! Tests of text that no font has, which a browser draws for the studio.

use std::sync::Mutex;

use triomino::front::{Letterer, Word, WordOutline};
use triomino::{Host, Recipe, Report};

use crate::support::Sandbox;
use crate::support::picture::{extent, rasterise};

/// A character that no [`Blocks`] can draw.
const UNKNOWN: char = '𓀀';

/// Draws any word as a block that is some ems wide and one high, and remembers what it was asked.
struct Blocks {
    width: f64,
    asked: Mutex<Vec<Word>>,
}

impl Blocks {
    fn new(width: f64) -> &'static Self {
        Box::leak(Box::new(Self { width, asked: Mutex::default() }))
    }

    fn run(&'static self, recipe: &str) -> Result<Report, triomino::Error> {
        Recipe::from_toml(recipe).unwrap().run(&Host::memory().with_letterer(self))
    }

    fn texts(&self) -> Vec<String> {
        self.asked.lock().unwrap().iter().map(|word| word.text.clone()).collect()
    }
}

impl Letterer for Blocks {
    fn draw(&self, word: &Word) -> Option<WordOutline> {
        self.asked.lock().unwrap().push(word.clone());
        let block = vec![(0.0, 0.0), (0.0, -1.0), (self.width, -1.0), (self.width, 0.0)];
        let outline = WordOutline { advance: self.width, contours: vec![block] };
        (!word.text.contains(UNKNOWN)).then_some(outline)
    }
}

fn titled(title: &str, output: &str) -> String {
    format!("command = 'draw'\ntitle = '{title}'\noutput = '{output}'\n")
}

#[test]
fn each_word_and_each_han_character_is_asked_for_once() {
    let blocks = Blocks::new(1.0);
    let report = blocks.run(&titled("Amy, สมชาย ใจดี 12, 王翀王, שרה", "a.pdf")).unwrap();
    assert_eq!(blocks.texts(), ["สมชาย", "ใจดี", "王", "翀", "שרה"]);
    let asked = blocks.asked.lock().unwrap();
    assert_eq!((asked[0].script, asked[0].is_rtl, asked[0].language), ("Thai", false, None));
    assert_eq!((asked[2].script, asked[2].language), ("Han", Some("zh")));
    assert!(asked[4].is_rtl);
    let notes = report.remarks().iter().filter(|remark| remark.to_string().contains("browser"));
    assert_eq!(notes.count(), 1);
}

#[test]
fn text_that_the_bundled_fonts_have_keeps_its_bytes() {
    let blocks = Blocks::new(1.0);
    let recipe = titled("Zoë → Жанна, ليلى, 方格 $x^2$", "a.pdf");
    let plain = Recipe::from_toml(&recipe).unwrap().run(&Host::memory()).unwrap();
    let report = blocks.run(&recipe).unwrap();
    assert_eq!(report.file("a.pdf").unwrap(), plain.file("a.pdf").unwrap());
    assert_eq!(report.remarks(), plain.remarks());
    assert!(blocks.texts().is_empty());
}

#[test]
fn a_name_is_drawn_whole_though_the_bundled_fonts_have_some_of_it() {
    let blocks = Blocks::new(1.0);
    blocks.run(&titled("方翀", "a.svg")).unwrap();
    assert_eq!(blocks.texts(), ["方", "翀"]);
}

#[test]
fn a_formula_and_a_long_word_are_drawn() {
    let blocks = Blocks::new(1.0);
    blocks.run(&titled(&format!("$翀^2$ {}", "ก".repeat(20)), "a.svg")).unwrap();
    assert_eq!(blocks.texts(), ["翀".into(), "ก".repeat(16), "ก".repeat(4)]);
}

#[test]
fn the_error_names_the_character_that_cannot_be_drawn() {
    let error = Blocks::new(1.0).run(&titled(&format!("翀 𓀁{UNKNOWN}"), "a.svg")).unwrap_err();
    assert_eq!(error.message().id(), Some("missing-glyph"));
    assert!(error.to_string().contains("U+13000"), "{error}");
}

#[test]
fn an_outline_that_no_font_can_hold_is_a_missing_glyph() {
    for width in [f64::NAN, f64::INFINITY, -1.0, 1e3] {
        let error = Blocks::new(width).run(&titled("翀", "a.pdf")).unwrap_err();
        assert_eq!(error.message().id(), Some("missing-glyph"), "{width}");
    }
}

#[test]
fn a_word_has_the_shape_that_was_drawn() {
    let recipe = titled("שרה", "a.svg") + "ink-colour = '#ff00ff'";
    let report = Blocks::new(3.0).run(&recipe).unwrap();
    let image = rasterise(report.file("a.svg").unwrap(), 1.0);
    // The board is square, and the title stands above it.
    let (width, height) = image.dimensions();
    let title = image::imageops::crop_imm(&image, 0, 0, width, height - width).to_image();
    let [left, top, right, bottom] = extent(&title, |pixel| pixel.0 == [255, 0, 255, 255]);
    let aspect = f64::from(right - left) / f64::from(bottom - top);
    assert!((aspect - 3.0).abs() < 0.2, "{aspect}");
    assert!((left + right).abs_diff(width) <= 3);
}

#[test]
#[ignore = "needs poppler"]
fn drawn_words_stay_text_in_a_pdf() {
    let sandbox = Sandbox::new();
    for name in ["王翀", "สมศักดิ์ ใจดี", "שרה כהן", "김민준", "அருண்"]
    {
        let report = Blocks::new(1.0).run(&titled(name, "a.pdf")).unwrap();
        std::fs::write(sandbox.path("a.pdf"), report.file("a.pdf").unwrap()).unwrap();
        let mut pdftotext = std::process::Command::new("pdftotext");
        let output = pdftotext.arg(sandbox.path("a.pdf")).arg("-").output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(text.contains(name) && output.stderr.is_empty(), "{name}: {text}");
    }
}
