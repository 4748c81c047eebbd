//! A program that uses the boards, tilings, figures and errors of release 0.1.

use std::collections::{BTreeSet, HashSet};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;
use std::str::FromStr;

use triomino::{
    Board, Cell, Colouring, Error, ErrorKind, Figure, Format, Length, Orientation, Placement, Rgb,
    RgbaImage, Style, Tiling, Window,
};

#[test]
fn types_keep_their_traits() {
    fn plain<T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
    fn value<T: Copy + Eq>() {}
    fn key<T: Copy + Eq + Hash>() {}
    fn sorted<T: Ord>() {}
    fn spelled<T: Display + FromStr<Err = Error>>() {}
    fn error<T: std::error::Error + From<std::io::Error> + Send + Sync + 'static>() {}

    [plain::<Board>, plain::<Tiling>, plain::<Figure>, plain::<Style>, plain::<Length>]
        .into_iter()
        .chain([plain::<Cell>, plain::<Window>, plain::<Placement>, plain::<Orientation>])
        .chain([plain::<Colouring>, plain::<Format>, plain::<Rgb>, plain::<ErrorKind>])
        .chain([key::<Cell>, key::<Window>, key::<Orientation>, key::<Colouring>, key::<Format>])
        .chain([key::<Rgb>, key::<Placement>, value::<ErrorKind>, error::<Error>])
        .chain([sorted::<Cell>, sorted::<Orientation>, sorted::<Rgb>])
        .chain([spelled::<Format>, spelled::<Length>, spelled::<Rgb>])
        .for_each(|compiles| compiles());
    assert_eq!(Colouring::default(), Colouring::Four);
}

#[test]
fn boards_and_tilings() -> Result<(), Error> {
    const DEFECT: Cell = Cell::new(1, 2);
    const PLACE: (u32, u32) = (DEFECT.row(), DEFECT.col());
    let board = Board::new(4, 4)?.with_defect(DEFECT)?;
    assert_eq!(board, Board::of_order(2)?.with_defect(DEFECT)?);
    assert_eq!((board.rows(), board.cols(), board.defects()), (4, 4, &[DEFECT][..]));
    assert_eq!((PLACE, DEFECT.to_string()), ((1, 2), "1,2".into()));

    let tiling = Tiling::new(&board)?;
    let centre: Placement = tiling.tile_at(Cell::new(2, 2)).unwrap();
    assert_eq!((tiling.board(), tiling.tile_count()), (&board, 5u64));
    assert_eq!((centre.number(), centre.depth()), (1u64, Some(0u32)));
    assert_eq!(centre.cells(), [Cell::new(1, 1), Cell::new(2, 1), Cell::new(2, 2)]);
    let ways: BTreeSet<_> = tiling.placements().map(|tile| tile.orientation()).collect();
    assert!(ways.contains(&Orientation::NoTopRight) && ways.contains(&Orientation::NoBottomRight));
    assert!(ways.contains(&Orientation::NoTopLeft) && ways.contains(&Orientation::NoBottomLeft));
    let numbers: Vec<_> = tiling.row(1).map(|tile| tile.map(|tile| tile.number())).collect();
    assert_eq!(numbers, [Some(2), Some(1), None, Some(3)]);

    let shape = Board::read("......\n......\n......\n......".as_bytes())?;
    let mut text = Vec::new();
    Figure::new(&Tiling::shuffled(&shape, 3)?).write(Format::Txt, &mut text)?;
    assert_eq!(
        String::from_utf8_lossy(&text),
        "1\t2\t2\t3\t4\t4\n1\t1\t2\t3\t3\t4\n5\t5\t6\t7\t7\t8\n5\t6\t6\t7\t8\t8\n"
    );
    Ok(())
}

#[test]
fn figures_and_styles() -> Result<(), Box<dyn std::error::Error>> {
    const RED: Rgb = Rgb::new(255, 0, 0);
    const CHANNELS: [u8; 3] = RED.channels();
    const PART: Window = Window::new(Cell::new(0, 0), 2, 4);
    let tiling = Tiling::new(&Board::new(8, 8)?.with_defect(Cell::new(0, 1))?)?;
    let style = Style::default()
        .cell(Length::px(20))
        .margin(Length::px(0.0))
        .colouring(Colouring::Three)
        .palette(["tan".parse()?, "teal".parse()?, Rgb::new(0, 0, 200)])
        .defect_colour(RED)
        .background(None);
    let image: RgbaImage = Figure::new(&tiling).window(PART).style(style).to_rgba_image()?;
    assert_eq!((image.dimensions(), &image[(24, 10)].0[..3]), ((80, 40), &CHANNELS[..]));

    let style = Style::from_toml("theme = 'dark'")?.width(Length::mm(254)).dpi(50);
    let figure = Figure::new(&tiling).style(style.height("4in".parse()?).dpi(50.0));
    assert_eq!(figure.to_rgba_image()?.dimensions(), (500, 200));
    let folder = tempfile::tempdir()?;
    use Format::*;
    for format in HashSet::from([Png, Svg, Pdf, Tex, Gif, Jpeg, WebP, Txt, Json]) {
        let (path, mut bytes): (PathBuf, _) = (folder.path().join(format!("a.{format}")), vec![]);
        figure.save(&path)?;
        figure.write(format.to_string().parse()?, &mut bytes)?;
        assert!(!bytes.is_empty() && std::fs::read(path)? == bytes);
    }

    use Colouring::{Corners, Four, Level};
    for colouring in [Four, Corners, Level, Colouring::Orientation, Colouring::None] {
        let style = Style::new().colouring(colouring).background(Some(RED));
        assert_eq!(Figure::new(&tiling).style(style).to_rgba_image()?[(0, 0)].0, [255, 0, 0, 255]);
    }
    Ok(())
}

#[test]
fn errors() -> Result<(), Error> {
    let impossible = Tiling::new(&Board::new(5, 5)?.with_defect(Cell::new(1, 1))?).unwrap_err();
    let hints: &[String] = impossible.hints();
    assert!(!hints.is_empty() && impossible.to_string().contains("no tiling"));
    let unwritten = Figure::new(&Tiling::new(&Board::new(2, 3)?)?).write(Format::Txt, &mut [][..]);
    let errors = [Board::new(0, 1).unwrap_err(), Board::of_order(32).unwrap_err()];
    let errors = errors.into_iter().chain([unwritten.unwrap_err(), impossible]);
    let kinds: Vec<_> = errors.map(|error| error.kind()).collect();
    assert_eq!(kinds, [ErrorKind::Input, ErrorKind::Limit, ErrorKind::Io, ErrorKind::Impossible]);
    Ok(())
}
