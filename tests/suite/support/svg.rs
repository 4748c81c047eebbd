//! What can be read off an SVG's source.

use kurbo::{BezPath, Size};

pub fn attribute<'a>(element: &'a str, name: &str) -> Option<&'a str> {
    element.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

pub fn size(svg: &str) -> Size {
    let sides = attribute(svg, "viewBox").unwrap().split(' ').map(|side| side.parse().unwrap());
    let [_, _, width, height] = *sides.collect::<Vec<_>>() else { panic!("{svg}") };
    Size::new(width, height)
}

/// Each line of text, and its outlines.
pub fn texts(svg: &str) -> Vec<(String, BezPath)> {
    let text = |element: &str| {
        let outline = BezPath::from_svg(attribute(element, "d")?).unwrap();
        Some((attribute(element, "aria-label")?.to_owned(), outline))
    };
    svg.lines().filter(|element| element.contains("aria-label")).filter_map(text).collect()
}
