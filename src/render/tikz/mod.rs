//! A TikZ picture to `\input`: coordinates in squares, colours by name, the document's own font.

mod escape;

use std::fmt::Write as _;
use std::io::Write;

use kurbo::{BezPath, PathEl, Point, Shape as _};

use crate::error::{Error, Result};
use crate::limits::TIKZ_POINTS;
use crate::scene::{Align, Page, Primitive, Shape, TRANSLUCENT_OPACITY, Text};
use crate::style::Rgb;
use crate::words::grouped;

/// Like pieces in one path, on a large board. TeX takes quadratic time over a long path.
const BATCH: usize = 8;
/// TeX cannot read a larger coordinate.
const LARGEST_NUMBER: f64 = 16_000.0;
/// TeX's points in one of ours.
const TEX_POINTS: f64 = 72.27 / 72.0;

struct TikzFile {
    pub source: String,
    /// What it costs TeX, as [`TIKZ_POINTS`] counts.
    pub points: u64,
}

/// Whether TeX sets a text in the document's font. Any other is drawn as outlines of ours.
pub fn can_set(text: &Text) -> bool {
    escape::prose(&text.line.prose).is_some()
}

pub fn cost(page: &Page) -> Result<u64> {
    Ok(source(page, false)?.points)
}

pub fn render(page: &Page, standalone: bool, out: &mut dyn Write) -> Result<()> {
    Ok(out.write_all(source(page, standalone)?.source.as_bytes())?)
}

/// The whole file. It is small by its limit, and only writing it tells whether it keeps to that.
fn source(page: &Page, standalone: bool) -> Result<TikzFile> {
    let fits = |unit: f64| page.extent.size.max_side() / unit < LARGEST_NUMBER;
    let grid = page.mosaics().next().filter(|mosaic| fits(mosaic.pitch));
    let (origin, unit) = grid
        .map_or((Point::ORIGIN, page.extent.size.max_side() / 100.0), |mosaic| {
            (mosaic.origin, mosaic.pitch)
        });
    let scale = page.extent.points().width / page.extent.size.width;
    let mut picture =
        TikzPicture { origin, unit, scale, colours: Vec::new(), body: String::new(), points: 0 };

    let corners =
        [Point::ORIGIN, page.extent.size.to_vec2().to_point()].map(|corner| picture.point(corner));
    picture.line(format!("\\useasboundingbox {} rectangle {};", corners[0], corners[1]))?;
    page.lower(BATCH, &mut |primitive| picture.draw(primitive))?;

    let mut source = String::new();
    if standalone {
        // Only `article` is in every TeX installation, so the page is cut to size by hand.
        let [width, height] = [page.extent.points().width, page.extent.points().height].map(number);
        source += "\\documentclass{article}\n\\usepackage{tikz}\n";
        source += "\\ifdefined\\pagewidth \\let\\pdfpagewidth\\pagewidth \\let\\pdfpageheight\\pageheight \\fi\n";
        source +=
            &format!("\\AtBeginDocument{{\\pdfpagewidth={width}bp \\pdfpageheight={height}bp}}\n");
        source += "\\begin{document}\n\\hoffset=-1in \\voffset=-1in \\shipout\\hbox{%\n";
    }
    source += &format!("% {}\n% Needs \\usepackage{{tikz}}.\n", page.alt);
    source += &format!("\\begin{{tikzpicture}}[x={0:.5}bp, y=-{0:.5}bp]\n", unit * scale);
    for (colour, name) in &picture.colours {
        source += &format!(
            "  \\definecolor{{{name}}}{{HTML}}{{{}}}\n",
            colour.to_string()[1..].to_uppercase()
        );
    }
    source += &picture.body;
    source += "\\end{tikzpicture}%\n";
    if standalone {
        source += "}\n\\end{document}\n";
    }
    Ok(TikzFile { source, points: picture.points })
}

struct TikzPicture {
    /// The point and the length, in pixels, that are TikZ's 0 and 1.
    origin: Point,
    unit: f64,
    /// Points to a pixel.
    scale: f64,
    colours: Vec<(Rgb, String)>,
    body: String,
    /// What the picture has cost TeX so far.
    points: u64,
}

impl TikzPicture {
    fn draw(&mut self, primitive: Primitive) -> Result<()> {
        match primitive {
            Primitive::Copies { shapes, at, name } => shapes.iter().try_for_each(|shape| {
                let comment = name.map(|(kind, number)| format!(" % {kind} {number}"));
                self.shape(shape, at, &comment.unwrap_or_default())
            }),
            Primitive::Text(text) => self.text(text),
            Primitive::Layer(layer) => {
                let clip = layer.clip().map(|clip| {
                    format!(" \\clip {};", self.path(&clip.to_path(0.0), Point::ORIGIN))
                });
                self.line(format!("\\begin{{scope}}{}", clip.unwrap_or_default()))?;
                layer.lower(&mut |primitive| self.draw(primitive))?;
                self.line("\\end{scope}".into())
            }
        }
    }

    fn shape(&mut self, shape: &Shape, at: &[Point], comment: &str) -> Result<()> {
        let mut options =
            Vec::from_iter(shape.fill.map(|fill| format!("fill={}", self.name(fill))));
        options.extend(shape.is_translucent.then(|| format!("fill opacity={TRANSLUCENT_OPACITY}")));
        if let Some(stroke) = shape.stroke {
            options.push(format!(
                "draw={}, line width={}bp",
                self.name(stroke.colour),
                number(stroke.width * self.scale)
            ));
            options.extend(stroke.round.then(|| "line cap=round, line join=round".into()));
        }
        let paths = Vec::from_iter(at.iter().map(|&at| self.path(&shape.path(), at)));
        self.line(format!("\\path[{}] {};{comment}", options.join(", "), paths.join("\n    ")))
    }

    fn text(&mut self, text: &Text) -> Result<()> {
        let Some(escaped) = escape::prose(&text.line.prose) else {
            return self.shape(
                &text.outline(),
                &[Point::ORIGIN],
                " % text that pdflatex cannot set, as outlines",
            );
        };
        let anchor = match text.align {
            Align::Left => "base west",
            Align::Centre => "base",
            Align::Right => "base east",
        };
        // Scaling ten-point type works in every font; asking for another size does not.
        let (colour, scale) =
            (self.name(text.colour), number(text.size * self.scale * TEX_POINTS / 10.0));
        let options = format!(
            "anchor={anchor}, inner sep=0, text={colour}, font=\\fontsize{{10}}{{12}}\\selectfont, scale={scale}"
        );
        self.points += 8;
        let at = self.point(text.anchor);
        self.line(format!("\\node[{options}] at {at} {{{escaped}}};"))
    }

    fn path(&mut self, path: &BezPath, at: Point) -> String {
        let (mut text, mut pen) = (String::new(), Point::ORIGIN);
        for element in path {
            let mut point = |point: Point| self.point(point + at.to_vec2());
            let mut curve =
                |a, b, to| format!(" .. controls {} and {} .. {}", point(a), point(b), point(to));
            text += &match element {
                PathEl::QuadTo(a, to) => curve(pen.lerp(a, 2.0 / 3.0), to.lerp(a, 2.0 / 3.0), to),
                PathEl::CurveTo(a, b, to) => curve(a, b, to),
                PathEl::MoveTo(to) => format!(" {}", point(to)),
                PathEl::LineTo(to) => format!(" -- {}", point(to)),
                PathEl::ClosePath => " -- cycle".into(),
            };
            pen = element.end_point().unwrap_or(pen);
        }
        text.trim_start().to_owned()
    }

    fn point(&mut self, point: Point) -> String {
        self.points += 1;
        let at = (point - self.origin) / self.unit;
        format!("({},{})", number(at.x), number(at.y))
    }

    /// The nearest CSS name, made unique. It is defined inside the picture, so it clashes with nothing.
    fn name(&mut self, colour: Rgb) -> String {
        if let Some((_, name)) = self.colours.iter().find(|(known, _)| *known == colour) {
            return name.clone();
        }
        let mut name = format!("tri-{}", colour.nearest_name());
        if self.colours.iter().any(|(_, taken)| *taken == name) {
            name += &self.colours.len().to_string();
        }
        self.colours.push((colour, name.clone()));
        name
    }

    fn line(&mut self, line: String) -> Result<()> {
        self.points += 4;
        if self.points > TIKZ_POINTS {
            return Err(Error::limit(format!(
                "this figure is too much for pdflatex, which manages about {} coordinates",
                grouped(TIKZ_POINTS)
            ))
            .hint("write a pdf instead, and use \\includegraphics"));
        }
        writeln!(self.body, "  {line}").ok();
        Ok(())
    }
}

fn number(value: f64) -> String {
    ((value * 1e4).round() / 1e4 + 0.0).to_string()
}
