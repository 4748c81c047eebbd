//! Reads the pages of a handout from their previews, which needs no program but this one.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::{BezPath, Point, Rect, Shape};
use triomino::front::{Preview, Rehearsal};
use triomino::{Host, Recipe};

use super::tiling::Square;
use super::{Sandbox, svg};

/// The previews have this many pixels to a millimetre.
const PIXELS_PER_MM: f64 = 20.0;
/// The side of a square in a worksheet's example, in millimetres.
const EXAMPLE_SQUARE: f64 = 4.5;

/// A rehearsal of a handout, with its key and its guide.
pub struct Lesson(Rehearsal);

/// One page of a document.
#[derive(Debug)]
pub struct Page {
    /// Each line of text.
    pub lines: Vec<String>,
    /// The boards and blocks of pieces, without those of the example.
    pub boards: Vec<PrintedBoard>,
    /// Where every board is, with those of the example, in pixels.
    pub places: Vec<Rect>,
    pub svg: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PrintedBoard {
    pub rows: i64,
    pub cols: i64,
    /// The side of a square, in millimetres.
    pub square: f64,
    pub defects: BTreeSet<Square>,
    /// The squares of each tile, in the order of the tiles' numbers.
    pub tiles: Vec<BTreeSet<Square>>,
    /// The numbers that are written on squares.
    pub numbers: BTreeMap<u32, Square>,
}

impl Lesson {
    /// The lesson for the arguments of `handout`.
    #[track_caller]
    pub fn new(arguments: &str) -> Self {
        Self::with_list(arguments, "")
    }

    /// The same, for a class list.
    #[track_caller]
    pub fn with_list(arguments: &str, list: &str) -> Self {
        let names = if list.is_empty() { "" } else { "--names list" };
        let guide = if arguments.contains("--book") { "" } else { "--guide g.pdf" };
        let outputs = format!("-o a.pdf --key k.pdf {guide} --print-recipe");
        let recipe = Sandbox::new().ok(&format!("handout {arguments} {names} {outputs}"));
        Self::of_recipe(&recipe, list)
    }

    /// The lesson of a recipe, which may name the file `list`.
    #[track_caller]
    pub fn of_recipe(recipe: &str, list: &str) -> Self {
        let host = Host::memory().with_file("list", list);
        Self(Recipe::from_toml(recipe).unwrap().rehearse(&host).unwrap())
    }

    pub fn sheets(&self) -> Vec<Page> {
        self.pages(0)
    }

    pub fn key(&self) -> Vec<Page> {
        self.pages(1)
    }

    pub fn guide(&self) -> Vec<Page> {
        self.pages(2)
    }

    /// The notes and warnings, one to a line.
    pub fn remarks(&self) -> String {
        self.0.report.remarks().iter().map(|remark| format!("{remark}\n")).collect()
    }

    fn pages(&self, document: usize) -> Vec<Page> {
        let preview = |page| self.0.preview(document, page, &Host::memory()).unwrap();
        let count = serde_json::json!(preview(0))["pages"].as_u64().unwrap() as usize;
        (0..count).map(|page| Page::read(&preview(page))).collect()
    }
}

/// All the words on some pages, with single spaces between them.
pub fn text_of(pages: &[Page]) -> String {
    let lines = pages.iter().flat_map(|page| &page.lines);
    lines.flat_map(|line| line.split_whitespace()).collect::<Vec<_>>().join(" ")
}

impl Page {
    fn read(preview: &Preview) -> Self {
        let svg = String::from_utf8(preview.bytes.clone()).unwrap();
        let labels = svg.lines().filter_map(|element| svg::attribute(element, "aria-label"));
        let lines = labels.map(String::from).collect();
        let outlines = |name: &str| -> Vec<BezPath> {
            let is_named =
                |element: &&str| svg::attribute(element, "id").is_some_and(|id| id.contains(name));
            let paths = svg.lines().filter(is_named).filter_map(|path| svg::attribute(path, "d"));
            paths.map(|path| BezPath::from_svg(path).unwrap()).collect()
        };
        let (defects, tiles) = (outlines("defect-"), outlines("tile-"));

        let place_of = |(text, outline): (String, BezPath)| {
            Some((text.parse::<u32>().ok()?, outline.bounding_box().center()))
        };
        let numbers: Vec<_> = svg::texts(&svg).into_iter().filter_map(place_of).collect();

        let mut boards = Vec::new();
        let mut places = Vec::new();
        for place in serde_json::json!(preview)["boards"].as_array().unwrap() {
            let [x, y, pitch, rows, cols] =
                ["x", "y", "pitch", "rows", "cols"].map(|key| place[key].as_f64().unwrap());
            places.push(Rect::new(x, y, x + cols * pitch, y + rows * pitch));
            let (rows, cols) = (rows as i64, cols as i64);
            let squares_in = |outline: &BezPath| -> BTreeSet<Square> {
                let centre = |&(row, col): &Square| {
                    Point::new(x + (col as f64 + 0.5) * pitch, y + (row as f64 + 0.5) * pitch)
                };
                let all = (0..rows * cols).map(|at| (at / cols, at % cols));
                let bounds = outline.bounding_box();
                all.filter(|at| bounds.contains(centre(at)) && outline.contains(centre(at)))
                    .collect()
            };
            let square = pitch / PIXELS_PER_MM;
            if (square - EXAMPLE_SQUARE).abs() > 0.06 {
                let defects = defects.iter().flat_map(squares_in).collect();
                let tiles = tiles.iter().map(squares_in).filter(|tile| !tile.is_empty()).collect();
                let on_board = |&(number, at): &(u32, Point)| {
                    let [row, col] = [at.y - y, at.x - x].map(|way| (way / pitch).floor() as i64);
                    let is_inside = (0..rows).contains(&row) && (0..cols).contains(&col);
                    is_inside.then_some((number, (row, col)))
                };
                let numbers = numbers.iter().filter_map(on_board).collect();
                boards.push(PrintedBoard { rows, cols, square, defects, tiles, numbers });
            }
        }
        Self { lines, boards, places, svg }
    }

    pub fn text(&self) -> String {
        text_of(std::slice::from_ref(self))
    }

    /// Every code on an English page, in order.
    pub fn codes(&self) -> Vec<String> {
        let is_code = |code: &&str| code.bytes().all(|byte| byte.is_ascii_digit());
        let text = self.text();
        let starts = text.split("code ").skip(1).filter_map(|rest| rest.get(..5));
        starts.filter(is_code).map(String::from).collect()
    }

    /// The boards of the page, one to a line, without their scale.
    pub fn puzzle(&self) -> String {
        self.boards.iter().map(PrintedBoard::describe).collect::<Vec<_>>().join("\n")
    }
}

impl PrintedBoard {
    /// The board as one line of text.
    pub fn describe(&self) -> String {
        let names = |squares: &BTreeSet<Square>| {
            let names: Vec<_> = squares.iter().map(|(row, col)| format!("{row},{col}")).collect();
            names.join("+")
        };
        let tiles: Vec<_> =
            self.tiles.iter().collect::<BTreeSet<_>>().into_iter().map(names).collect();
        let Self { rows, cols, defects, .. } = self;
        let line = format!("{rows}x{cols}; missing {}; tiles {}", names(defects), tiles.join(" "));
        line.trim_end().to_owned()
    }

    /// The squares of a rectangular board that are neither missing nor under a tile.
    pub fn free(&self) -> BTreeSet<Square> {
        let all = (0..self.rows * self.cols).map(|at| (at / self.cols, at % self.cols));
        let is_taken = |at: &Square| {
            self.defects.contains(at) || self.tiles.iter().any(|tile| tile.contains(at))
        };
        all.filter(|at| !is_taken(at)).collect()
    }
}
