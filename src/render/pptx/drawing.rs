//! A native shape: some paths with one fill and one line.

use kurbo::{BezPath, PathEl, Point, QuadBez, Rect, Shape as _};

use super::clip;
use super::xml::{Hex, Xml};
use crate::scene::{Shape, Stroke, TRANSLUCENT_OPACITY};
use crate::style::Rgb;

/// DrawingML's fractions count in parts of this.
const WHOLE: f64 = 100_000.0;
/// The widest line that DrawingML allows, in EMU.
const WIDEST_LINE: i64 = 20_116_800;

/// A shape that leaves some ink. Its lengths are the page's pixels.
pub struct Drawing {
    /// There is at least one.
    paths: Vec<(BezPath, Paint)>,
    /// Whether the only path is an upright rectangle, for which DrawingML has a shape of its own.
    is_rectangle: bool,
    fill: Option<Rgb>,
    is_translucent: bool,
    stroke: Option<Stroke>,
}

/// Which of a drawing's paints a path takes.
#[derive(Clone, Copy)]
enum Paint {
    Both,
    Fill,
    Line,
}

impl Drawing {
    /// The copies of a shape with their origins at some points, cut to a window if there is one.
    /// It is `None` if nothing of them is left to see.
    pub fn of_copies(shape: &Shape, at: &[Point], window: Option<Rect>) -> Option<Self> {
        let Shape { fill, is_translucent, mut stroke, .. } = *shape;
        let outline = shape.path();
        let mut paths = Vec::new();
        let mut is_cut = false;
        for origin in at.iter().filter(|_| shape.is_visible()) {
            let path = kurbo::Affine::translate(origin.to_vec2()) * &outline;
            match window.filter(|window| !window.contains_rect(path.bounding_box())) {
                Some(window) => {
                    is_cut = true;
                    if fill.is_some() {
                        add_area(clip::area(&path, window), Paint::Fill, &mut paths);
                    }
                    if stroke.is_some() {
                        paths.push((clip::line(&path, window), Paint::Line));
                    }
                }
                None if fill.is_some() => add_area(path, Paint::Both, &mut paths),
                None => paths.push((path, Paint::Line)),
            }
        }
        paths.retain(|(path, _)| !path.is_empty());
        if is_cut && let Some(stroke) = &mut stroke {
            // A round cap would reach past the cut.
            stroke.round = false;
        }
        // A preset rectangle would take the fill that is given to a whole group, even if it is
        // only a wall.
        let is_rectangle = shape.is_rectangle() && fill.is_some() && at.len() == 1 && !is_cut;
        (!paths.is_empty()).then_some(Self { paths, is_rectangle, fill, is_translucent, stroke })
    }

    /// Outlines in one colour that may overlap each other, such as the glyphs of a formula.
    pub fn of_outlines(outlines: impl Iterator<Item = BezPath>, colour: Rgb) -> Option<Self> {
        let mut paths = Vec::new();
        for outline in outlines {
            add_area(outline, Paint::Both, &mut paths);
        }
        let fill = Some(colour);
        let drawing =
            Self { paths, is_rectangle: false, fill, is_translucent: false, stroke: None };
        (!drawing.paths.is_empty()).then_some(drawing)
    }

    /// The rectangle around its paths, without the width of its line.
    pub fn bounds(&self) -> Rect {
        let boxes = self.paths.iter().map(|(path, _)| path.bounding_box());
        boxes.reduce(|all, one| all.union(one)).unwrap_or_default()
    }

    /// Writes the geometry, the fill and the line. `frame` is the bounds in EMU.
    pub fn write(&self, frame: Rect, xml: &mut Xml) {
        if self.is_rectangle {
            xml.push(r#"<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>"#);
        } else {
            xml.push("<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/>");
            xml.push(r#"<a:rect l="0" t="0" r="r" b="b"/><a:pathLst>"#);
            for (path, paint) in &self.paths {
                write_path(path, *paint, frame, xml);
            }
            xml.push("</a:pathLst></a:custGeom>");
        }
        match self.fill {
            Some(colour) if self.is_translucent => write!(
                xml,
                r#"<a:solidFill><a:srgbClr val="{}"><a:alpha val="{:.0}"/></a:srgbClr></a:solidFill>"#,
                Hex(colour),
                TRANSLUCENT_OPACITY * WHOLE
            ),
            Some(colour) => xml.solid_fill(colour),
            None => xml.push("<a:noFill/>"),
        }
        match self.stroke {
            Some(stroke) => write_stroke(stroke, xml),
            None => xml.push("<a:ln><a:noFill/></a:ln>"),
        }
    }
}

/// Adds a path that is filled by the non-zero rule.
///
/// Within one of its paths DrawingML fills by the even-odd rule, which makes a hole of an overlap.
/// So contours stay in one path only if they turn both ways, and some are meant as holes.
fn add_area(path: BezPath, paint: Paint, paths: &mut Vec<(BezPath, Paint)>) {
    let contours: Vec<_> = clip::contours(&path).collect();
    let turns = |sign: f64| contours.iter().any(|contour| contour.area() * sign > 0.0);
    if turns(1.0) && turns(-1.0) {
        paths.push((path, paint));
    } else {
        paths.extend(contours.into_iter().map(|contour| (contour, paint)));
    }
}

/// Writes a path in EMU from the corner of its shape's frame.
fn write_path(path: &BezPath, paint: Paint, frame: Rect, xml: &mut Xml) {
    let unpainted = match paint {
        Paint::Both => "",
        Paint::Fill => r#" stroke="0""#,
        Paint::Line => r#" fill="none""#,
    };
    let (width, height) = (frame.width() as i64, frame.height() as i64);
    write!(xml, r#"<a:path w="{width}" h="{height}"{unpainted}>"#);
    let step = |name: &str, points: &[Point], xml: &mut Xml| {
        write!(xml, "<a:{name}>");
        for &point in points {
            let offset = xml.placement.point(point) - frame.origin();
            write!(xml, r#"<a:pt x="{}" y="{}"/>"#, offset.x as i64, offset.y as i64);
        }
        write!(xml, "</a:{name}>");
    };
    let mut pen = Point::ORIGIN;
    for element in path {
        match element {
            PathEl::MoveTo(end) => step("moveTo", &[end], xml),
            PathEl::LineTo(end) => step("lnTo", &[end], xml),
            // PowerPoint itself writes only cubic curves, so those are what other programs expect.
            PathEl::QuadTo(control, end) => {
                let cubic = QuadBez::new(pen, control, end).raise();
                step("cubicBezTo", &[cubic.p1, cubic.p2, end], xml);
            }
            PathEl::CurveTo(first, second, end) => step("cubicBezTo", &[first, second, end], xml),
            PathEl::ClosePath => xml.push("<a:close/>"),
        }
        pen = element.end_point().unwrap_or(pen);
    }
    xml.push("</a:path>");
}

fn write_stroke(stroke: Stroke, xml: &mut Xml) {
    let (cap, join) =
        if stroke.round { ("rnd", "<a:round/>") } else { ("flat", r#"<a:miter lim="400000"/>"#) };
    let width = xml.placement.emu(stroke.width).clamp(1, WIDEST_LINE);
    write!(xml, r#"<a:ln w="{width}" cap="{cap}">"#);
    xml.solid_fill(stroke.colour);
    write!(xml, "{join}</a:ln>");
}
