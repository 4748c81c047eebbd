//! Tilings read back from JSON, and judged by plain code that shares nothing with the product.

use std::collections::HashMap;

use serde_json::Value;
use triomino::{Board, Cell, Colouring, Figure, Format, Style, Tiling};

pub type Square = (i64, i64);

pub fn recursive(order: u32, row: u32, col: u32) -> Tiling {
    let board = Board::of_order(order).unwrap().with_defect(Cell::new(row, col)).unwrap();
    Tiling::new(&board).unwrap()
}

pub fn bytes(figure: &Figure, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    figure.write(format, &mut bytes).unwrap();
    bytes
}

pub struct Laid {
    pub rows: i64,
    pub cols: i64,
    /// The defects and the squares outside the shape.
    pub holes: Vec<Square>,
    /// The id and the colour of the tile on each square.
    pub squares: HashMap<Square, (u64, usize)>,
}

impl Laid {
    pub fn of(tiling: &Tiling, colouring: Colouring) -> Self {
        let figure = Figure::new(tiling).style(Style::new().colouring(colouring));
        Self::parse(bytes(&figure, Format::Json))
    }

    /// Also checks that every tile is an L, and that no two overlap.
    pub fn parse(json: impl AsRef<[u8]>) -> Self {
        let json: Value = serde_json::from_slice(json.as_ref()).unwrap();
        let list = |value: &Value| serde_json::from_value::<Vec<Square>>(value.clone()).unwrap();
        let mut squares = HashMap::new();
        for tile in json["tiles"].as_array().unwrap() {
            let (id, colour) = (tile["id"].as_u64().unwrap(), tile["colour"].as_u64().unwrap());
            let cells = list(&tile["cells"]);
            let near =
                |a: &Square| cells.iter().all(|b| (a.0 - b.0).abs().max((a.1 - b.1).abs()) < 2);
            assert!(cells.len() == 3 && cells.iter().all(near), "not an L: {tile}");
            for cell in cells {
                assert_eq!(squares.insert(cell, (id, colour as usize)), None, "overlap: {tile}");
            }
        }
        let [rows, cols] = ["rows", "cols"].map(|key| json[key].as_i64().unwrap());
        Self {
            rows,
            cols,
            holes: [list(&json["defects"]), list(&json["outside"])].concat(),
            squares,
        }
    }

    #[track_caller]
    pub fn assert_exact_cover(&self) {
        assert_eq!(self.squares.len() + self.holes.len(), (self.rows * self.cols) as usize);
        for &(row, col) in self.squares.keys() {
            assert!((0..self.rows).contains(&row) && (0..self.cols).contains(&col));
        }
        assert!(self.holes.iter().all(|hole| !self.squares.contains_key(hole)));
    }

    /// Whether tiles that meet across any of these steps always differ in colour.
    pub fn keeps_apart(&self, steps: &[Square]) -> bool {
        self.squares.iter().all(|(&(row, col), &(id, colour))| {
            let beside = steps.iter().map(|(down, right)| (row + down, col + right));
            let mut others = beside.filter_map(|square| self.squares.get(&square));
            others.all(|&(other, shade)| other == id || shade != colour)
        })
    }

    pub fn neighbours_differ(&self) -> bool {
        self.keeps_apart(&[(0, 1), (1, 0)])
    }

    /// How many tiles have each of the four colours. A fifth colour panics.
    pub fn colour_counts(&self) -> [usize; 4] {
        let mut counts = [0; 4];
        self.squares.values().for_each(|&(_, colour)| counts[colour] += 1);
        counts.map(|squares| squares / 3)
    }
}
