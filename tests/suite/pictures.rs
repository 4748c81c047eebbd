//! PNG and SVG, decoded by `image` and `resvg` and checked square by square.

use image::{RgbaImage, imageops};
use proptest::prelude::*;
use triomino::{Colouring, Figure, Format, Length, Style};

use crate::support::picture::*;
use crate::support::tiling::{Laid, bytes, recursive};
use crate::support::{Sandbox, seeded};

fn exact(cell: u32) -> Style {
    Style::new().cell(Length::px(cell)).margin(Length::px(0))
}

/// Every tile has its colour, and a wall of one width stands exactly where two pieces meet.
#[track_caller]
pub fn assert_shows(image: &RgbaImage, laid: &Laid, cell: u32) {
    assert_eq!(image.dimensions(), (laid.cols as u32 * cell, laid.rows as u32 * cell));
    let mut widths = std::collections::BTreeSet::new();
    for (&(row, col), &(id, colour)) in &laid.squares {
        let (x, y) = (col as u32 * cell + cell / 2, row as u32 * cell + cell / 2);
        assert_eq!(image[(x, y)], FILLS[colour], "square {row},{col}");
        for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
            let across =
                (0..cell as i64).map(|step| (x as i64 + step * right, y as i64 + step * down));
            let pixels = across.filter_map(|(x, y)| image.get_pixel_checked(x as u32, y as u32));
            let wall = pixels.filter(|&&pixel| pixel == WALL).count();
            match laid.squares.get(&(row + down, col + right)) {
                Some(&(other, _)) if other == id => assert_eq!(wall, 0, "square {row},{col}"),
                _ => drop(widths.insert(wall)),
            }
        }
    }
    assert!(widths.len() == 1 && !widths.contains(&0), "wall widths: {widths:?}");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn png_svg_and_image_show_the_tiling(order in 1..=4u32, at in any::<[u32; 2]>(), cell in 6..70u32) {
        let tiling = recursive(order, at[0] >> (32 - order), at[1] >> (32 - order));
        let figure = Figure::new(&tiling).style(exact(cell));
        let png = image::load_from_memory(&bytes(&figure, Format::Png)).unwrap().to_rgba8();
        let svg = rasterise(&bytes(&figure, Format::Svg), 1.0);
        let laid = Laid::of(&tiling, Colouring::Four);
        assert_shows(&png, &laid, cell);
        assert_shows(&svg, &laid, cell);
        prop_assert_eq!(share_differing(&png, &svg, 70), 0.0);
        prop_assert!(png == figure.to_rgba_image().unwrap());
    }
}

#[test]
fn wide_pictures_and_merged_paths_show_the_tiling() {
    let sandbox = Sandbox::new();
    sandbox.ok("draw -k 7 -d 100,3 --cell 41 --margin 0 -o a.png -o a.json");
    sandbox.ok("draw -k 7 -d 100,3 --cell 12 --margin 0 -o b.svg");
    let laid = Laid::parse(sandbox.read("a.json"));
    assert_shows(&sandbox.image("a.png"), &laid, 41);
    assert_shows(&sandbox.image("b.svg"), &laid, 12);
    let svg = sandbox.text("b.svg");
    assert!(svg.lines().count() < 100 && svg.lines().all(|line| line.len() < 4200));
}

#[test]
fn squares_too_large_for_sprites_show_the_tiling() {
    let tiling = recursive(1, 0, 1);
    let image = Figure::new(&tiling).style(exact(3700)).to_rgba_image().unwrap();
    assert_shows(&image, &Laid::of(&tiling, Colouring::Four), 3700);
}

#[test]
fn tiny_squares_are_plain_blocks_of_colour() {
    let tiling = recursive(4, 3, 12);
    let laid = Laid::of(&tiling, Colouring::Four);
    for cell in 1..6 {
        let figure = Figure::new(&tiling).style(exact(cell));
        for image in [figure.to_rgba_image().unwrap(), rasterise(&bytes(&figure, Format::Svg), 1.0)]
        {
            for (x, y, &pixel) in image.enumerate_pixels() {
                let tile = laid.squares.get(&((y / cell).into(), (x / cell).into()));
                assert_eq!(pixel, tile.map_or(DEFECT, |&(_, colour)| FILLS[colour]));
            }
        }
    }
}

#[test]
fn the_defect_has_its_colour_and_a_mark_that_contrasts() {
    let sandbox = Sandbox::new();
    for (colour, fill, mark) in [("AE1029", DEFECT, WHITE), ("yellow", rgb(0xFFFF00), rgb(0))] {
        sandbox.ok(&format!("draw -d 2,5 --cell 50 --margin 0 --defect-colour {colour} -o a.png"));
        let image = sandbox.image("a.png");
        assert_eq!(extent(&image, |pixel| pixel == fill), [251, 101, 299, 149]);
        assert_eq!(image[(275, 125)], mark);
    }
}

#[test]
fn a_lost_defect_gets_a_whole_ring() {
    let sandbox = Sandbox::new();
    for (row, col) in [(0, 0), (700, 300)] {
        sandbox.ok(&format!("draw -k 10 -d {row},{col} -o a.png"));
        let image = sandbox.image("a.png");
        let margin = (image.width() - 1024) / 2;
        let [left, top, right, bottom] = extent(&image, |pixel| pixel == DEFECT);
        assert!(right - left > 40 && right - left == bottom - top);
        assert_eq!(((left + right) / 2, (top + bottom) / 2), (margin + col, margin + row));
    }
}

#[test]
fn a_window_is_a_crop_of_the_whole_picture() {
    let sandbox = Sandbox::new();
    let draw = "draw -k 5 -d 12,9 --cell 40 --margin 0";
    sandbox.ok(&format!("{draw} -o whole.png"));
    let whole = sandbox.image("whole.png");
    for (row, col) in [(9, 5), (0, 0), (25, 22)] {
        sandbox.ok(&format!("{draw} --window {row},{col},7x10 -o part.png -o part.svg"));
        let crop = imageops::crop_imm(&whole, col * 40, row * 40, 400, 280).to_image();
        assert_eq!(share_differing(&sandbox.image("part.png"), &crop, 20), 0.0);
        assert_eq!(share_differing(&sandbox.image("part.svg"), &crop, 70), 0.0);
    }
    sandbox.ok("draw -k 31 --window 1000000,2000000,9x16 -o part.png -o part.svg");
    assert!(sandbox.image("part.png") == sandbox.image("part.svg"));
}

#[test]
fn no_background_shows_between_tiles_at_any_zoom() {
    for cell in [3, 20] {
        let figure = Figure::new(&recursive(4, 0, 0)).style(exact(cell).background(None));
        for zoom in [0.77, 1.37, 5.3] {
            let image = rasterise(&bytes(&figure, Format::Svg), zoom);
            let inner = imageops::crop_imm(&image, 0, 0, image.width() - 2, image.height() - 2);
            assert!(inner.to_image().pixels().all(|pixel| pixel[3] == 255), "{cell} px at {zoom}");
        }
    }
}

#[test]
fn colours_can_be_chosen() {
    let sandbox = Sandbox::new();
    let draw = "draw -s 4 -d 0,3 --cell 20 --margin 10 -o a.png -o a.svg";
    for (background, corner) in [("123", rgb(0x112233)), ("none", image::Rgba([0; 4]))] {
        sandbox.ok(&format!("{draw} --palette 'Red,#0f0,0000FF,gold' --background {background}"));
        for image in ["a.png", "a.svg"].map(|name| sandbox.image(name)) {
            let seen = [(0, 0), (20, 20), (60, 20), (80, 80), (40, 40)].map(|at| image[at]);
            assert_eq!(seen, [corner, rgb(0xFF0000), rgb(0x00FF00), rgb(0x0000FF), rgb(0xFFD700)]);
        }
    }
}

#[test]
fn a_png_is_indexed_and_carries_its_dpi_and_description() {
    let sandbox = Sandbox::new();
    sandbox.ok("draw -d 1,2 --one-based --dpi 254 -o a.png");
    let reader =
        png::Decoder::new(std::io::Cursor::new(sandbox.read("a.png"))).read_info().unwrap();
    let info = reader.info();
    assert_eq!((info.color_type, info.bit_depth), (png::ColorType::Indexed, png::BitDepth::Four));
    assert_eq!(info.pixel_dims.unwrap().xppu, 10_000);
    assert!(info.utf8_text[0].get_text().unwrap().contains("row 1, column 2"));
}

#[test]
fn a_small_svg_has_alt_text_and_an_element_for_each_tile() {
    let svg = Sandbox::new().ok("draw -d 0,1 --format svg");
    assert!(svg.contains("<title>Board of 8 by 8 squares, with 21 L-shaped tiles."));
    assert!((1..=21).all(|number| svg.contains(&format!("id=\"tile-{number}\""))));
    assert!(!svg.contains("style") && !svg.contains("<rect"));
}

#[test]
fn the_bytes_do_not_depend_on_the_threads() {
    let sandbox = Sandbox::new();
    for options in ["-k 8 --cell 24", "-k 10 -d 300,300"] {
        let outputs = [1, 2, 5].map(|jobs| {
            sandbox.ok(&format!("draw {options} --jobs {jobs} -o a.png"));
            sandbox.read("a.png")
        });
        assert!(outputs[0] == outputs[1] && outputs[1] == outputs[2]);
    }
}
