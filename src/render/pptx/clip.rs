//! Cuts paths to a rectangle, since DrawingML has no clipping.

use kurbo::{BezPath, Line, ParamCurve, PathEl, Point, Rect};

use crate::scene::mosaic::Polygon;

/// How far a cut curve may stray from the true one, in pixels.
const FLATNESS: f64 = 0.05;

/// The subpaths of a path, each of which starts with a move.
pub fn contours(path: &BezPath) -> impl Iterator<Item = BezPath> {
    let runs = path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)));
    runs.filter(|run| run.len() > 1).map(|run| run.iter().copied().collect())
}

/// The part of a path's inside that lies in a rectangle. Each contour keeps its direction.
pub fn area(path: &BezPath, window: Rect) -> BezPath {
    contours(path).flat_map(|contour| Polygon::new(&contour).clipped_to(window)).collect()
}

/// The parts of a path's line that lie in a rectangle, as open polylines.
pub fn line(path: &BezPath, window: Rect) -> BezPath {
    let mut kept = BezPath::new();
    for contour in contours(path) {
        let mut flat = BezPath::new();
        kurbo::flatten(&contour, FLATNESS, |element| flat.push(element));
        let edges = flat.segments().map(|segment| Line::new(segment.start(), segment.end()));
        let mut polylines: Vec<Vec<Point>> = Vec::new();
        for Line { p0, p1 } in edges.filter_map(|edge| part_within(edge, window)) {
            match polylines.last_mut() {
                Some(polyline) if polyline.last() == Some(&p0) => polyline.push(p1),
                _ => polylines.push(vec![p0, p1]),
            }
        }
        // The corner at which a closed contour starts keeps its join.
        if let [first, .., last] = &mut polylines[..]
            && last.last() == first.first()
        {
            last.extend(first.drain(..).skip(1));
        }
        for (start, rest) in polylines.iter().filter_map(|polyline| polyline.split_first()) {
            kept.move_to(*start);
            for point in rest {
                kept.line_to(*point);
            }
            if rest.last() == Some(start) {
                kept.close_path();
            }
        }
    }
    kept
}

/// The part of an edge in a rectangle, by Liang and Barsky's method. An end that lies in the
/// rectangle is kept exactly, so that edges which met still do.
fn part_within(Line { p0, p1 }: Line, window: Rect) -> Option<Line> {
    let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
    for (start, end, low, high) in
        [(p0.x, p1.x, window.x0, window.x1), (p0.y, p1.y, window.y0, window.y1)]
    {
        if start == end {
            if start < low || start > high {
                return None;
            }
            continue;
        }
        let [at_low, at_high] = [low, high].map(|side| (side - start) / (end - start));
        enter = enter.max(at_low.min(at_high));
        leave = leave.min(at_low.max(at_high));
    }
    let end = if leave < 1.0 { p0.lerp(p1, leave) } else { p1 };
    (enter < leave).then(|| Line::new(p0.lerp(p1, enter), end))
}

#[cfg(test)]
mod tests {
    use kurbo::Shape;

    use super::*;

    const AN_L: &str = "M0,0 L10,0 L10,10 L20,10 L20,20 L0,20 Z";

    #[test]
    fn a_cut_line_is_open_at_the_cut_and_nowhere_else() {
        let cut = line(&BezPath::from_svg(AN_L).unwrap(), Rect::new(-1.0, -1.0, 15.0, 30.0));
        assert_eq!(cut, BezPath::from_svg("M15,20 L0,20 L0,0 L10,0 L10,10 L15,10").unwrap());
    }

    #[test]
    fn a_cut_area_keeps_its_hole() {
        let ring = BezPath::from_svg("M0,0 H30 V30 H0 Z M10,10 V20 H20 V10 Z").unwrap();
        assert_eq!(area(&ring, Rect::new(-5.0, -5.0, 15.0, 35.0)).area(), 450.0 - 50.0);
    }
}
