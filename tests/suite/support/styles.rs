//! The ways in which programs print a tiling.

/// Tile numbers from 1, and 0 on the defect.
pub type Grid = Vec<Vec<usize>>;
pub type Style = fn(&Grid) -> String;

fn rows(grid: &Grid, between: &str, square: impl Fn(usize) -> String) -> Vec<String> {
    grid.iter()
        .map(|row| row.iter().map(|&n| square(n)).collect::<Vec<_>>().join(between))
        .collect()
}

pub fn lines(rows: impl IntoIterator<Item = String>) -> String {
    rows.into_iter().map(|row| row + "\n").collect()
}

pub fn table(grid: &Grid, between: &str, square: impl Fn(usize) -> String) -> String {
    lines(rows(grid, between, square))
}

pub fn numbers(grid: &Grid) -> Vec<String> {
    rows(grid, " ", |n| n.to_string())
}

pub fn or(defect: &str, n: usize, label: impl ToString) -> String {
    if n == 0 { defect.into() } else { label.to_string() }
}

/// A character of its own for each tile.
fn nth(first: char, n: usize) -> char {
    let beyond_ascii = || char::from_u32('一' as u32 + n as u32).unwrap();
    (first..='~')
        .filter(|c| first == '!' || c.is_ascii_alphabetic())
        .nth(n.max(1) - 1)
        .unwrap_or_else(beyond_ascii)
}

fn ruled(grid: &Grid, rule: &str) -> String {
    let rule = rule.repeat(6 * grid[0].len() + 1);
    let ruled =
        rows(grid, " | ", |n| format!("{n:3}")).into_iter().map(|row| format!("| {row} |\n{rule}"));
    format!("{rule}\n{}", lines(ruled))
}

fn numpy(grid: &Grid) -> String {
    let wrapped = |row: &Vec<usize>| {
        row.chunks(3)
            .map(|part| part.iter().map(|n| format!("{n:4}.")).collect::<String>())
            .collect::<Vec<_>>()
            .join("\n  ")
    };
    format!("[[{}]]", grid.iter().map(wrapped).collect::<Vec<_>>().join("]\n ["))
}

fn walls(grid: &Grid, [corner, level, upright, defect]: [&str; 4]) -> String {
    let at = |row: usize, col: usize| grid.get(row).and_then(|row| row.get(col));
    let blank = " ".repeat(level.chars().count());
    let mut text = String::new();
    for row in 0..=grid.len() {
        let above = (0..grid[0].len())
            .map(|col| if at(row, col) == at(row.wrapping_sub(1), col) { &*blank } else { level });
        text += &format!("{corner}{}{corner}\n", above.collect::<Vec<_>>().join(corner));
        for col in (0..=grid[0].len()).filter(|_| row < grid.len()) {
            text += if at(row, col) == at(row, col.wrapping_sub(1)) { " " } else { upright };
            text += if col == grid[0].len() {
                "\n"
            } else if at(row, col) == Some(&0) {
                defect
            } else {
                &blank
            };
        }
    }
    text
}

/// The squares of each tile, in the order of their numbers.
pub fn tiles(grid: &Grid) -> Vec<Vec<(usize, usize)>> {
    let mut tiles = vec![Vec::new(); grid.len() * grid[0].len() + 1];
    for (row, numbers) in grid.iter().enumerate() {
        numbers.iter().enumerate().for_each(|(col, &n)| tiles[n].push((row, col)));
    }
    tiles.into_iter().skip(1).filter(|squares| !squares.is_empty()).collect()
}

/// A tile's elbow, and the corner that it lacks, from 1.
pub fn elbow(squares: &[(usize, usize)]) -> (usize, usize, usize) {
    let (row, col) = (
        squares.iter().fold(0, |odd, at| odd ^ at.0),
        squares.iter().fold(0, |odd, at| odd ^ at.1),
    );
    let &(r, c) = squares.iter().find(|at| at.0 != row && at.1 != col).unwrap();
    (r + 1, c + 1, 1 + 2 * usize::from(row > r) + usize::from(col > c))
}

pub const STYLES: &[(&str, Style)] = &[
    ("spaces", |grid| lines(numbers(grid))),
    ("tabs", |grid| table(grid, "\t", |n| n.to_string())),
    ("semicolons, a blank", |grid| table(grid, ";", |n| or("", n, n))),
    ("minus one", |grid| table(grid, " ", |n| or("-1", n, n))),
    ("a dot", |grid| table(grid, " ", |n| or(".", n, n))),
    ("letters, a star", |grid| table(grid, "", |n| or("*", n, nth('A', n)))),
    ("tuples", |grid| {
        lines(rows(grid, ", ", |n| n.to_string()).iter().map(|row| format!("({row})")))
    }),
    ("two digits", |grid| table(grid, "", |n| format!("{n:02}"))),
    ("a rule of stars", |grid| {
        format!("{}\n{}", "* ".repeat(grid[0].len()), table(grid, " ", |n| or("X", n, n)))
    }),
    ("zero for both", |grid| table(grid, " ", |n| format!("{:2}", n.saturating_sub(1)))),
    ("zero for both, with tabs", |grid| table(grid, "", |n| format!("{}\t", n.saturating_sub(1)))),
    ("from zero", |grid| table(grid, ", ", |n| or("-1", n, n.max(1) - 1))),
    ("aligned, a blank", |grid| table(grid, "", |n| format!("{:>4}", or("", n, n)))),
    ("aligned left, a blank", |grid| table(grid, "", |n| format!("{:<4}", or("", n, n)))),
    ("ragged, a blank", |grid| table(grid, " ", |n| or(" ", n, n))),
    ("letters, a blank", |grid| table(grid, "", |n| or(" ", n, nth('A', n)))),
    ("small letters, spaced, a blank", |grid| table(grid, " ", |n| or(" ", n, nth('a', n)))),
    ("symbols, a blank", |grid| {
        table(grid, "", |n| or(" ", n, nth(if grid.len() > 2 { '!' } else { 'a' }, n)))
    }),
    ("dashes", |grid| ruled(grid, "-")),
    ("underscores", |grid| ruled(grid, "_")),
    ("own bars", |grid| table(grid, "", |n| format!("|{:^7}|", or("-1", n, n)))),
    ("own bars, apart, a blank", |grid| table(grid, " ", |n| format!("|{:>3}|", or("", n, n)))),
    ("NumPy", numpy),
    ("a comment's sign", |grid| lines(numbers(grid).into_iter().map(|row| format!("# {row}")))),
    ("a log", |grid| lines(numbers(grid).into_iter().map(|row| format!("INFO main {row}")))),
    ("row names", |grid| {
        lines(
            (1..).zip(rows(grid, ";", |n| n.to_string())).map(|(n, row)| format!("ROW {n}: {row}")),
        )
    }),
    ("times of day", |grid| lines(numbers(grid).into_iter().map(|row| format!("12:00:01 {row}")))),
    ("arrows before rows", |grid| {
        lines((0..).zip(numbers(grid)).map(|(n, row)| format!("row {n} -> {row}")))
    }),
    ("a prompt before letters", |grid| {
        format!("Result: {}", table(grid, "", |n| or("*", n, nth('A', n))))
    }),
    ("hexadecimal", |grid| table(grid, " ", |n| format!("{n:2x}"))),
    ("indented JSON", |grid| serde_json::to_string_pretty(grid).unwrap()),
    ("a judge's one line", |grid| format!("1 {} 1\n{}", grid.len(), lines(numbers(grid)))),
    ("a prompt", |grid| format!("Enter the size: {}", lines(numbers(grid)))),
    ("a prompt with no colon", |grid| format!("Size? {}", lines(numbers(grid)))),
    ("words", |grid| {
        format!("The tiling\n{}", table(grid, " ", |n| or("HOLE", n, format!("T{n}"))))
    }),
    ("words with commas", |grid| table(grid, ",", |n| or("missing", n, format!("tile_{n}")))),
    ("a word for the defect", |grid| table(grid, "\t", |n| or("hole", n, n))),
    ("a judge", |grid| format!("1\n{} {}\n{}", grid.len(), grid[0].len(), lines(numbers(grid)))),
    ("a judge's order and defect", |grid| {
        format!("{} 1 1\n{}", grid.len().ilog2(), lines(numbers(grid)))
    }),
    ("touching numbers", |grid| table(grid, "", |n| format!("{n:2}"))),
    ("walls", |grid| walls(grid, ["+", "--", "|", "##"])),
    ("walls, a blank", |grid| format!("Result\n{}", walls(grid, ["+", "---", "|", "   "]))),
    ("box walls", |grid| walls(grid, ["┼", "─", "│", "x"])),
    ("squares of tiles", |grid| {
        lines((1..).zip(tiles(grid)).map(|(n, squares)| format!("Tile {n}: {squares:?}")))
    }),
];
