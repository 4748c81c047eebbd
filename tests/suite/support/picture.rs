//! Pictures through readers that we did not write.

use image::{Rgba, RgbaImage};
use resvg::{tiny_skia, usvg};

pub const FILLS: [Rgba<u8>; 4] = [rgb(0xE8962E), rgb(0x8FD6D0), rgb(0xFCEFC0), rgb(0x4C84C4)];
pub const WALL: Rgba<u8> = rgb(0x1F2733);
pub const DEFECT: Rgba<u8> = rgb(0xAE1029);
pub const WHITE: Rgba<u8> = rgb(0xFFFFFF);

pub const fn rgb(hex: u32) -> Rgba<u8> {
    Rgba((hex << 8 | 0xFF).to_be_bytes())
}

pub fn rasterise(svg: &[u8], zoom: f32) -> RgbaImage {
    let tree = usvg::Tree::from_data(svg, &Default::default(), &Default::default()).unwrap();
    let size = tree.size().to_int_size().scale_by(zoom).unwrap();
    let mut pixmap = tiny_skia::Pixmap::new(size.width(), size.height()).unwrap();
    resvg::render(&tree, tiny_skia::Transform::from_scale(zoom, zoom), &mut pixmap.as_mut());
    RgbaImage::from_vec(size.width(), size.height(), pixmap.take_demultiplied()).unwrap()
}

/// The share of pixels that differ by more than `tolerance` in some channel.
#[track_caller]
pub fn share_differing(a: &RgbaImage, b: &RgbaImage, tolerance: u8) -> f64 {
    assert_eq!(a.dimensions(), b.dimensions());
    let differ = |(a, b): &(&Rgba<u8>, &Rgba<u8>)| {
        a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > tolerance)
    };
    a.pixels().zip(b.pixels()).filter(differ).count() as f64 / a.pixels().len() as f64
}

/// The left, top, right and bottom of the pixels that pass a test, the last two exclusive.
pub fn extent(image: &RgbaImage, wanted: impl Fn(Rgba<u8>) -> bool) -> [u32; 4] {
    let found = image.enumerate_pixels().filter(|&(_, _, &pixel)| wanted(pixel));
    found.fold([u32::MAX, u32::MAX, 0, 0], |[left, top, right, bottom], (x, y, _)| {
        [left.min(x), top.min(y), right.max(x + 1), bottom.max(y + 1)]
    })
}

/// What was expected, the pixels that differ in red, and what came, side by side.
#[cfg(unix)]
pub fn three_panels(expected: &RgbaImage, actual: &RgbaImage) -> RgbaImage {
    let (width, height) =
        (expected.width().max(actual.width()), expected.height().max(actual.height()));
    RgbaImage::from_fn(3 * width, height, |x, y| {
        let [was, is] =
            [expected, actual].map(|image| image.get_pixel_checked(x % width, y).copied());
        match x / width {
            0 => was.unwrap_or(WHITE),
            1 if was == is => rgb(0xEEEEEE),
            1 => rgb(0xFF0000),
            _ => is.unwrap_or(WHITE),
        }
    })
}
