//! The options that set the size of a picture: `width`, `height`, `cell`, `margin` and `dpi`.

use proptest::prelude::*;
use triomino::{Figure, Length, Style};

use crate::support::picture::*;
use crate::support::tiling::recursive;
use crate::support::{Sandbox, seeded};

#[test]
fn the_default_is_about_1024_wide_and_never_under_a_pixel_a_square() {
    for order in 0..=11 {
        let (width, height) =
            Figure::new(&recursive(order, 0, 0)).to_rgba_image().unwrap().dimensions();
        let least = 1000.max(1 << order);
        assert!(
            width == height && (least..least * 11 / 10).contains(&width),
            "order {order}: {width}"
        );
    }
}

#[test]
fn lengths_on_paper_convert_by_the_dpi() {
    let sandbox = Sandbox::new();
    for (options, width) in [
        ("--width 8cm", 945),
        ("--width 2in --dpi 100", 200),
        ("--cell 72pt --margin 0 --dpi 30", 240),
        ("--cell 10px --margin 2.54mm --dpi 100", 100),
    ] {
        sandbox.ok(&format!("draw {options} -o a.png"));
        assert_eq!(sandbox.image("a.png").dimensions(), (width, width), "{options}");
    }
    assert!(sandbox.ok("draw --width 8cm --format svg").contains(r#"width="80mm""#));
    assert!(sandbox.ok("draw --cell 20mm --margin 0 --format svg").contains(r#"width="160mm""#));
}

#[test]
fn without_a_margin_squares_differ_by_a_pixel_at_most() {
    let sandbox = Sandbox::new();
    sandbox.ok("draw -d 7,7 --width 203 --margin 0 -o a.png");
    let image = sandbox.image("a.png");
    let is_wall = |&x: &u32| (0..203).filter(|&y| image[(x, y)] == WALL).count() > 40;
    let walls: Vec<u32> = (0..203).filter(is_wall).collect();
    assert_eq!(walls, [0, 25, 51, 76, 102, 127, 152, 178, 202]);
}

#[test]
fn a_vector_may_have_fewer_pixels_than_squares() {
    let sandbox = Sandbox::new();
    sandbox.ok("draw -k 8 --width 100 -o a.svg");
    assert_eq!(sandbox.image("a.svg").dimensions(), (100, 100));
    sandbox.refuses("draw -k 8 --width 100 -o a.png", "--window");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn width_and_height_are_met_and_the_board_is_centred(
        order in 0..=4u32,
        width in 40..500u32,
        height in 40..500u32,
        margin in proptest::option::of(0..12u32),
    ) {
        let mut style = Style::new().width(Length::px(width)).height(Length::px(height)).background(None);
        if let Some(margin) = margin {
            style = style.margin(Length::px(margin));
        }
        let image = Figure::new(&recursive(order, 0, 0)).style(style).to_rgba_image().unwrap();
        prop_assert_eq!(image.dimensions(), (width, height));
        let [left, top, right, bottom] = extent(&image, |pixel| pixel[3] > 0);
        prop_assert!(left.abs_diff(width - right) <= 1 && top.abs_diff(height - bottom) <= 1);
        prop_assert!(2 * (right - left) >= width.min(height) - 2 * margin.unwrap_or(0));
    }
}

#[test]
fn any_size_beside_a_style_file_replaces_the_size_in_it() {
    let sandbox = Sandbox::new();
    sandbox.write("wide.toml", "width = 900");
    for size in ["--height 200", "--cell 20"] {
        sandbox.ok(&format!("draw --style wide.toml {size} -o a.png"));
        sandbox.ok(&format!("draw {size} -o b.png"));
        assert!(sandbox.read("a.png") == sandbox.read("b.png"), "{size}");
    }
}
