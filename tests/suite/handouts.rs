//! `handout`. What is on the pages is measured from poppler's rendering of them.

use std::collections::{BTreeMap, BTreeSet};

use image::GrayImage;
use kurbo::{BezPath, PathSeg};

use crate::support::tiling::Square;
use crate::support::{Sandbox, record};

/// Pixels to a millimetre, at 254 DPI.
pub const MM: f64 = 10.0;

pub fn pages(sandbox: &Sandbox, pdf: &str) -> Vec<GrayImage> {
    sandbox.shell_ok(&format!(
        "qpdf --check {pdf}; rm -f page-*; pdftoppm -r 254 -gray -png {pdf} page"
    ));
    let names = sandbox.files().into_iter().filter(|name| name.starts_with("page-"));
    names.map(|name| image::open(sandbox.path(&name)).unwrap().to_luma8()).collect()
}

/// A board or a block of pieces: a large connected drawing. Lengths are pixels.
pub struct Drawing<'a> {
    page: &'a GrayImage,
    /// Between the middles of its outer walls.
    pub left: f64,
    pub top: f64,
    pub width: f64,
    height: f64,
}

/// The drawings that are at least 15 mm each way, in reading order.
pub fn drawings(page: &GrayImage) -> Vec<Drawing<'_>> {
    let (mut seen, mut found) = (page.clone(), Vec::new());
    for (x, y) in (0..page.height()).flat_map(|y| (0..page.width()).map(move |x| (x, y))) {
        let (mut stack, mut low, mut high) = (vec![(x, y)], (x, y), (x, y));
        while let Some((x, y)) = stack.pop() {
            if std::mem::replace(&mut seen[(x, y)][0], 255) < 250 {
                (low, high) = ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)));
                stack.extend([(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]);
            }
        }
        if high.0 - low.0 > 150 && high.1 - low.1 > 150 {
            let thickness =
                |x| (low.1..high.1).take_while(|&y| page[(x, y)][0] < 100 || y == low.1).count();
            // Most columns cross only the top wall.
            let mut runs = Vec::from_iter((low.0..high.0).map(thickness));
            runs.sort_unstable();
            let wall = runs[runs.len() / 2] as f64;
            let [left, top, width, height] =
                [low.0, low.1, high.0 - low.0 + 1, high.1 - low.1 + 1].map(f64::from);
            found.push(Drawing {
                page,
                left: left + wall / 2.0,
                top: top + wall / 2.0,
                width: width - wall,
                height: height - wall,
            });
        }
    }
    found
}

/// What a drawing shows, square by square.
#[derive(Debug, Default)]
pub struct Seen {
    pub white: BTreeSet<Square>,
    pub black: BTreeSet<Square>,
    /// Shaded squares with no wall between them, and their shade.
    pub pieces: BTreeMap<BTreeSet<Square>, u8>,
}

impl Drawing<'_> {
    pub fn read(&self, cols: i64) -> Seen {
        let cell = self.width / cols as f64;
        let at = |row: f64, col: f64| {
            self.page[((self.left + col * cell) as u32, (self.top + row * cell) as u32)][0]
        };
        let shade = |(row, col): Square| at(row as f64 + 0.5, col as f64 + 0.15);
        let rows = (self.height / cell).round() as i64;
        let mut left = BTreeSet::from_iter((0..rows * cols).map(|at| (at / cols, at % cols)));
        let mut seen = Seen::default();
        while let Some(first) = left.pop_first() {
            let (mut piece, mut next) = (vec![first], 0);
            while let Some(&(row, col)) =
                piece.get(next).filter(|_| (50..253).contains(&shade(first)))
            {
                for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
                    let along = |step: i32| (f64::from(step) / 40.0, down as f64, right as f64);
                    let is_open = left.contains(&(row + down, col + right))
                        && (0..40).map(along).all(|(t, down, right)| {
                            at(row as f64 + 0.5 + t * down, col as f64 + 0.5 + t * right)
                                == shade(first)
                        });
                    piece.extend(is_open.then(|| left.take(&(row + down, col + right))).flatten());
                }
                next += 1;
            }
            match shade(first) {
                ..50 => seen.black.extend(piece),
                253.. => seen.white.extend(piece),
                shade => drop(seen.pieces.insert(piece.into_iter().collect(), shade)),
            }
        }
        let is_l = |piece: &BTreeSet<Square>| {
            piece.len() == 3 && crate::solver::backtrack(&mut piece.clone(), 1) == 1
        };
        assert!(seen.pieces.keys().all(is_l), "{seen:?}");
        seen
    }
}

pub fn read_all(pages: &[GrayImage], cols: i64) -> Vec<Seen> {
    pages.iter().flat_map(drawings).map(|drawing| drawing.read(cols)).collect()
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn board_pieces_and_ruler_are_true_to_scale_and_the_pieces_are_all_there() {
    let sandbox = Sandbox::new();
    for (options, cell, count, sheets) in
        [("--cell 20mm --spares 2", 20.0, 23, 2), ("--cell 12mm --paper letter", 12.0, 21, 1)]
    {
        sandbox.ok(&format!("handout {options} -d 2,5 -o a.pdf"));
        let pages = pages(&sandbox, "a.pdf");
        let all = Vec::from_iter(pages.iter().flat_map(drawings));
        let squares = |length: f64| (length / MM / cell).round();
        for length in all.iter().flat_map(|drawing| [drawing.width, drawing.height]) {
            assert!((length / MM - squares(length) * cell).abs() < 0.2, "{length} px");
        }
        let board = all[0].read(8);
        assert_eq!((board.white.len(), board.black, pages.len()), (63, [(2, 5)].into(), sheets));
        assert_eq!(
            all[1..]
                .iter()
                .map(|block| block.read(squares(block.width) as i64).pieces.len())
                .sum::<usize>(),
            count
        );

        let dark =
            |page: &GrayImage, y| (0..page.width()).filter(|&x| page[(x, y)][0] < 128).count();
        assert!(pages.iter().all(|page| {
            (page.height() - 330..page.height()).any(|y| dark(page, y).abs_diff(1001) <= 2)
        }));
    }
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn nothing_enters_the_margins_and_long_text_is_all_there() {
    let sandbox = Sandbox::new();
    let (title, name) = (
        "A title that runs on ".repeat(9) + "END",
        "Wolfeschlegelsteinhausen ".repeat(4) + "Ωmega",
    );
    sandbox.write("names", &name);
    for (kind, paper, size) in ["cutout", "pencil", "unique", "which", "ladder"]
        .into_iter()
        .zip([("a4", (2100, 2970)), ("letter", (2159, 2794))].into_iter().cycle())
        .map(|(kind, (paper, size))| (kind, paper, size))
    {
        sandbox.ok(&format!(
            "handout {kind} --paper {paper} --title '{title}' --names names -o a.pdf --key k.pdf"
        ));
        for page in [pages(&sandbox, "a.pdf"), pages(&sandbox, "k.pdf")].concat() {
            assert!(page.width().abs_diff(size.0) <= 1 && page.height().abs_diff(size.1) <= 1);
            let is_inside =
                |x, y| (130..size.0 - 130).contains(&x) && (130..size.1 - 130).contains(&y);
            assert!(
                page.enumerate_pixels().all(|(x, y, pixel)| pixel[0] == 255 || is_inside(x, y)),
                "{kind}"
            );
        }
        let text = sandbox.shell_ok("pdftotext a.pdf -");
        assert!(
            ["END", "Ωmega", "Name", "Date", "#1", "1 / 1"]
                .iter()
                .all(|word| text.contains(word) || text.contains(&word.replace(' ', ""))),
            "{text}"
        );
    }
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn each_key_solves_its_own_puzzle_and_unique_ones_have_no_other_solution() {
    let sandbox = Sandbox::new();
    for (options, side, boards) in [
        ("unique --difficulty easy --copies 4", 8, 4),
        ("unique --copies 2 --per-page 4", 8, 8),
        ("unique --difficulty hard --copies 4", 8, 4),
        ("pencil -s 5 --copies 2", 5, 12),
    ] {
        sandbox.ok(&format!("handout {options} -o a.pdf --key k.pdf"));
        let (tasks, answers) =
            (read_all(&pages(&sandbox, "a.pdf"), side), read_all(&pages(&sandbox, "k.pdf"), side));
        assert_eq!((tasks.len(), answers.len()), (boards, boards), "{options}");
        for (mut task, answer) in tasks.into_iter().zip(answers) {
            assert!(answer.white.is_empty() && answer.black == task.black && task.black.len() == 1);
            assert!(task.pieces.keys().all(|given| answer.pieces.contains_key(given)));
            assert!(
                !options.starts_with("unique") || crate::solver::backtrack(&mut task.white, 2) == 1
            );
        }
    }
}

/// Keys get reprinted. Each recorded line starts with the columns of its boards.
#[test]
#[ignore = "needs poppler and qpdf"]
fn a_seed_gives_the_puzzles_and_answers_that_it_gave_in_the_release() {
    let spelled = |seen: Seen| {
        let names = |squares: &BTreeSet<Square>| {
            Vec::from_iter(squares.iter().map(|(row, col)| format!("{row},{col}"))).join("+")
        };
        let tiles = Vec::from_iter(seen.pieces.keys().map(names)).join(" ");
        format!("missing {}; tiles {tiles}", names(&seen.black)).trim_end().to_owned()
    };
    record::assert_kept("puzzles.txt", |line| {
        let (sandbox, (cols, options)) = (Sandbox::new(), line.split_once(' ').unwrap());
        sandbox.ok(&format!("handout {options} -o a.pdf --key k.pdf"));
        let (tasks, cols) = (pages(&sandbox, "a.pdf"), cols.parse().unwrap());
        let on_each_page = |pick: fn(Vec<Drawing>) -> Option<Drawing>| {
            Vec::from_iter(tasks.iter().map(|page| pick(drawings(page)).unwrap().read(cols)))
        };
        let boards = match options.split(' ').next().unwrap() {
            "cutout" => on_each_page(|all| all.into_iter().next()),
            "ladder" => on_each_page(|all| all.into_iter().next_back()),
            _ => [tasks.clone(), pages(&sandbox, "k.pdf")]
                .iter()
                .flat_map(|pages| read_all(pages, cols))
                .collect(),
        };
        boards.into_iter().map(spelled).collect()
    });
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn duplex_leaves_every_back_blank() {
    let sandbox = Sandbox::new();
    sandbox.ok("handout --cell 20mm --duplex --copies 2 -o a.pdf");
    let blank = Vec::from_iter(
        pages(&sandbox, "a.pdf").iter().map(|page| page.iter().all(|&pixel| pixel == 255)),
    );
    assert_eq!(blank, [false, true].repeat(4));
}

#[test]
#[ignore = "needs poppler"]
fn the_words_are_the_teachers_own() {
    let sandbox = Sandbox::new();
    sandbox.write("class.csv", "Klasse 7b\r\nNr;Nachname;Vorname\r\n1;Müller;Zoë\r\n2;Ng;Ana\r\n");
    let words =
        "--fields Имя,Класс,Дата --instructions 'Покройте доску' --instructions 'первый шаг'";
    let run = sandbox.run(&format!("handout ladder --names class.csv {words} --seed 5 -o a.pdf"));
    assert!(run.stderr.contains("from Zoë Müller to Ana Ng") && run.stderr.contains("five times"));
    let text = sandbox.shell_ok("pdftotext a.pdf -");
    assert!(
        [
            "Zoë Müller",
            "Ana Ng",
            "Дата",
            "Покройте доску",
            "первый шаг",
            "#2",
            "Класс",
            "seed 5",
            "heavy lines"
        ]
        .iter()
        .all(|word| text.contains(word)),
        "{text}"
    );
    assert!(!text.contains("An L covers") && !text.contains("Cover each small board"));
    let key = sandbox
        .shell_ok("triomino handout which -o a.pdf --key k.pdf; pdftotext k.pdf - | tr '\\n' ' '");
    assert!(
        key.contains("can be on 9 squares") && key.contains("9 dots") && key.contains("only 8 Ls"),
        "{key}"
    );
}

#[test]
#[ignore = "needs poppler"]
fn instructions_speak_only_of_what_is_on_the_page() {
    let text = |options| {
        Sandbox::new().shell_ok(&format!(
            "triomino handout {options} -o a.pdf; pdftotext a.pdf - | tr '\\n' ' '"
        ))
    };
    let mentions =
        |options| ["shaded", "crossed", "boards"].map(|word| text(options).contains(word));
    assert_eq!(mentions("unique"), [true, true, false]);
    assert_eq!(mentions("unique -s 4"), [false, true, false]);
    assert_eq!(mentions("pencil"), [false, true, true]);
    assert_eq!(mentions("pencil -s 6"), [false, false, false]);
}

#[test]
fn a_class_list_reads_the_same_however_it_was_saved() {
    let sandbox = Sandbox::new();
    let pdf = |list: &[u8]| {
        sandbox.write("list", list);
        sandbox.ok("handout pencil -s 4 --names list -o a.pdf");
        sandbox.read("a.pdf")
    };
    let plain = pdf("Zoë Müller\nAna Ng\n".as_bytes());
    let wide = Vec::from_iter(
        "\u{FEFF}Name\tClass\r\nZoë Müller\t7b\r\nAna Ng\t7b\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    for list in [
        "\u{FEFF}\r\n  Zoë  Müller \r\n\r\nAna Ng".as_bytes(),
        "Zoë Müller\rAna Ng\r".as_bytes(),
        "Name\n\"Zoë Müller\"\nAna Ng\n".as_bytes(),
        "ID,Last Name,First Name,Email\n1,Müller,Zoë,z@example.org\n2,Ng,Ana,a@example.org\n,,,\n"
            .as_bytes(),
        "sep=;\nClasse 5e;;\nNom;Prénom;Note\nMüller;Zoë;12,5\nNg;Ana;14,0\n".as_bytes(),
        "Name,Surname\nZoë,Müller\nAna,Ng\n".as_bytes(),
        "Élèves\nZoë Müller\nAna Ng\n".as_bytes(),
        "Class 6B\nZoë Müller\nAna Ng\n".as_bytes(),
        &wide,
    ] {
        assert!(pdf(list) == plain, "{}", String::from_utf8_lossy(list));
    }
    assert!(
        pdf(b"Ng, Ana\n") == pdf(b"Student\n\"Ng, Ana\"\n") && pdf(b"Ng, Ana\n") != pdf(b"Ng\n")
    );
}

#[test]
fn puzzles_follow_the_seed_and_run_out_with_a_note() {
    let sandbox = Sandbox::new();
    let pdf = |options: &str| {
        let run = sandbox.run(&format!("handout {options} -o a.pdf"));
        (sandbox.read("a.pdf"), run.stderr)
    };
    let first = pdf("unique --copies 5 --seed 1 -j 1");
    assert!(
        first == pdf("unique --copies 5 --seed 1 -j 3")
            && first != pdf("unique --copies 5 --seed 2")
    );
    assert_eq!(pdf("cutout -s 5 --copies 9").1, "");
    assert_eq!(
        pdf("cutout -s 5 --copies 10").1,
        "note: this board has only 9 puzzles, so pupils share\n"
    );
    assert_eq!(pdf("cutout -d 1,1 --copies 10").1, "");
    assert!(pdf("cutout --cell 20mm").1.contains("each pupil gets 2 sheets"));
}

#[test]
fn the_laser_file_is_in_millimetres_with_each_edge_once() {
    let sandbox = Sandbox::new();
    sandbox.ok("handout -d 2,5 --cell 10mm -o a.svg");
    let svg = sandbox.text("a.svg");
    assert!(svg.contains(r#"width="90mm""#) && svg.contains(r#"viewBox="0 0 90 "#));
    let paths = svg
        .split(" d=\"")
        .skip(1)
        .map(|rest| BezPath::from_svg(rest.split('"').next().unwrap()).unwrap());
    let mut middles = BTreeSet::new();
    let lengths = Vec::from_iter(paths.map(|path| {
        let lines = path
            .segments()
            .map(|segment| if let PathSeg::Line(line) = segment { line } else { panic!() });
        let straight = lines.filter(|line| line.p0.x == line.p1.x || line.p0.y == line.p1.y);
        let units = straight.flat_map(|line| {
            (0..line.length() as u32 / 10).map(move |nth| {
                line.p0.lerp(line.p1, (f64::from(nth) + 0.5) * 10.0 / line.length())
            })
        });
        units
            .inspect(|middle| {
                assert!(middles.insert((middle.x.round() as u32, middle.y.round() as u32)))
            })
            .count()
    }));
    // The 21 pieces have 8 edges each, and those not on the rim of their block are shared.
    assert_eq!(lengths, [2 * 7 * 8, 4 * 8, (21 * 8 + 34) / 2]);
}

#[test]
fn what_cannot_be_printed_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("table", "1;Ana;7b\n2;Zoe;7b\n");
    sandbox.write("two", "Ana\nA\u{10FFFD}\n");
    for (options, words) in [
        ("--cell 30mm", "the largest that fits is --cell 22.8mm"),
        ("--cell 20", "needs a unit"),
        ("pencil --cell 20mm", "a page of 6 boards does not fit"),
        ("-s 100", "under 3 mm"),
        ("-k 31 -d 0,0", "under 3 mm"),
        ("unique -s 17", "256 squares"),
        ("unique -s 2 --difficulty hard", "found no puzzle"),
        ("which -s 6", "multiple of 3"),
        ("ladder -s 4", "would use --size"),
        ("pencil --spares 1", "would use --spares"),
        ("pencil -o b.svg", "pdf files"),
        ("--key a.pdf", "would replace"),
        ("--names table", "no header"),
        ("--names two", "in `Name A\u{10FFFD}`"),
        ("--fields a,b,c,d", "room for 3"),
        ("-o class", "class.pdf"),
        ("--fields none --names two", "needs a field"),
        (
            "--margin 40mm --fields 'Name of the pupil,Class and its teacher,Date'",
            "no room to write",
        ),
        ("--names two --copies 1", "2 names"),
        ("--copies 99999", "10,000 pages"),
    ] {
        sandbox.refuses(&format!("handout {options} -o a.pdf"), words);
    }
    sandbox.fails(1, "handout -s 5 -d 1,1 -o a.pdf", "no tiling");
    sandbox.fails(1, "handout pencil -s 3x7 -o a.pdf", "no tiling");
}
