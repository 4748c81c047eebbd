//! Turns a page's primitives into TikZ commands, and counts what they will cost TeX.

use kurbo::{BezPath, PathEl, Point, Shape as _, Size};

use super::escape;
use crate::error::{Error, Result};
use crate::limits::TIKZ_POINTS;
use crate::scene::{Align, Layer, Page, Primitive, Shape, TRANSLUCENT_OPACITY, Text};
use crate::style::Rgb;
use crate::words::grouped;

/// The most identical pieces in one path, on a large board. TeX takes quadratic time over a path.
const MOST_COPIES: usize = 8;
/// TeX cannot read a larger coordinate.
const LARGEST_COORDINATE: f64 = 16_000.0;
/// How many of TeX's points (`pt`) make one PostScript point (`bp`).
const PT_PER_BP: f64 = 72.27 / 72.0;
/// What a command costs beyond its coordinates, each of which costs 1.
const COMMAND_COST: u64 = 4;
/// What a text node costs beyond being a command.
const NODE_COST: u64 = 8;
/// The bounding box is a command with two coordinates.
const BOUNDING_BOX_COST: u64 = COMMAND_COST + 2;

/// Draws the pages of one `tikzpicture`, which share their coordinates and their colours.
pub struct Commands {
    /// Each colour that the pages so far use, with its name in them.
    pub colours: Vec<(Rgb, String)>,
    /// What the latest page costs TeX, in the unit of [`TIKZ_POINTS`].
    pub page_cost: u64,
    /// What all the pages so far cost together.
    pub total_cost: u64,
    /// The commands of the page that is being drawn.
    drawn: Vec<String>,
    /// The size of each page, in pixels.
    size: Size,
    /// The point on the page that is TikZ's (0,0).
    origin: Point,
    /// The length in pixels that is TikZ's 1.
    unit: f64,
    /// The size of a pixel, in PostScript points.
    points_per_pixel: f64,
}

impl Commands {
    /// Chooses coordinates that suit a page, and draws nothing yet.
    pub fn for_page(page: &Page) -> Self {
        let size = page.extent.size;
        // Coordinates count the squares of the first board, or else hundredths of the page.
        let (origin, unit) = match page.mosaics().next() {
            Some(board) if size.max_side() / board.pitch < LARGEST_COORDINATE => {
                (board.origin, board.pitch)
            }
            _ => (Point::ORIGIN, size.max_side() / 100.0),
        };
        Self {
            colours: Vec::new(),
            page_cost: 0,
            total_cost: 0,
            drawn: Vec::new(),
            size,
            origin,
            unit,
            points_per_pixel: page.extent.points().width / size.width,
        }
    }

    /// The commands that draw a page. It fails as soon as the page's cost passes the limit.
    pub fn draw_page(&mut self, page: &Page) -> Result<Vec<String>> {
        self.page_cost = BOUNDING_BOX_COST;
        page.lower(MOST_COPIES, &mut |primitive| self.draw(primitive))?;
        self.total_cost += self.page_cost;
        Ok(std::mem::take(&mut self.drawn))
    }

    /// The command that gives the picture the size of a page, whatever is drawn in it.
    pub fn bounding_box(&self) -> String {
        let top_left = self.spell(Point::ORIGIN);
        let bottom_right = self.spell(Point::new(self.size.width, self.size.height));
        format!("\\useasboundingbox {top_left} rectangle {bottom_right};")
    }

    /// The length of TikZ's 1, in PostScript points.
    pub fn unit_in_points(&self) -> f64 {
        self.unit * self.points_per_pixel
    }

    fn draw(&mut self, primitive: Primitive) -> Result<()> {
        match primitive {
            Primitive::Copies { shapes, at, name } => {
                let comment = name.map(|(kind, number)| format!("{kind} {number}"));
                for shape in shapes {
                    self.draw_shape(shape, at, comment.as_deref())?;
                }
                Ok(())
            }
            Primitive::Text(text) => self.draw_text(text),
            Primitive::Layer(layer) => self.draw_layer(&layer),
        }
    }

    fn draw_layer(&mut self, layer: &Layer) -> Result<()> {
        let mut opening = String::from("\\begin{scope}");
        if let Some(clip) = layer.clip() {
            opening += &format!(" \\clip {};", self.path(&clip.to_path(0.0), Point::ORIGIN));
        }
        self.push(&opening)?;
        layer.lower(&mut |primitive| self.draw(primitive))?;
        self.push("\\end{scope}")
    }

    /// Draws a shape at each of some points, as one `\path`.
    fn draw_shape(&mut self, shape: &Shape, at: &[Point], comment: Option<&str>) -> Result<()> {
        let mut options = Vec::new();
        if let Some(fill) = shape.fill {
            options.push(format!("fill={}", self.colour_name(fill)));
        }
        if shape.is_translucent {
            options.push(format!("fill opacity={TRANSLUCENT_OPACITY}"));
        }
        if let Some(stroke) = shape.stroke {
            options.push(format!("draw={}", self.colour_name(stroke.colour)));
            options.push(format!("line width={}bp", number(stroke.width * self.points_per_pixel)));
            if stroke.round {
                options.push("line cap=round, line join=round".into());
            }
        }
        let outline = shape.path();
        let copies: Vec<_> = at.iter().map(|&origin| self.path(&outline, origin)).collect();
        let mut command = format!("\\path[{}] {};", options.join(", "), copies.join("\n    "));
        if let Some(comment) = comment {
            command += &format!(" % {comment}");
        }
        self.push(&command)
    }

    /// Draws a line of text as a `\node`, or as outlines if TeX cannot set it.
    fn draw_text(&mut self, text: &Text) -> Result<()> {
        let Some(escaped) = escape::prose(&text.line.prose) else {
            let comment = "text that pdflatex cannot set, as outlines";
            return self.draw_shape(&text.outline(), &[Point::ORIGIN], Some(comment));
        };
        let anchor = match text.align {
            Align::Left => "base west",
            Align::Centre => "base",
            Align::Right => "base east",
        };
        let colour = self.colour_name(text.colour);
        // Scaling ten-point type works in every font; asking for another size does not.
        let scale = number(text.size * self.points_per_pixel * PT_PER_BP / 10.0);
        let font = "\\fontsize{10}{12}\\selectfont";
        let options =
            format!("anchor={anchor}, inner sep=0, text={colour}, font={font}, scale={scale}");
        let at = self.coordinate(text.anchor);
        self.page_cost += NODE_COST;
        self.push(&format!("\\node[{options}] at {at} {{{escaped}}};"))
    }

    /// A path in TikZ's notation, with its origin moved to a point.
    fn path(&mut self, path: &BezPath, origin: Point) -> String {
        let mut text = String::new();
        let mut pen = Point::ORIGIN;
        for element in path {
            let mut point = |point: Point| self.coordinate(point + origin.to_vec2());
            let mut curve =
                |a, b, to| format!(" .. controls {} and {} .. {}", point(a), point(b), point(to));
            text += &match element {
                // TikZ has only cubic curves, so a quadratic one is raised to a cubic.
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

    /// Spells a point of a command, and adds it to the cost.
    fn coordinate(&mut self, point: Point) -> String {
        self.page_cost += 1;
        self.spell(point)
    }

    /// A point of the page in TikZ's notation.
    fn spell(&self, point: Point) -> String {
        let at = (point - self.origin) / self.unit;
        format!("({},{})", number(at.x), number(at.y))
    }

    /// The name for a colour: the nearest CSS name, with a number if another colour has that too.
    /// Colours are defined inside the picture, so they cannot clash with the document's.
    fn colour_name(&mut self, colour: Rgb) -> String {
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

    /// Appends a command, unless the picture would then be too much for TeX.
    fn push(&mut self, command: &str) -> Result<()> {
        self.page_cost += COMMAND_COST;
        if self.page_cost > TIKZ_POINTS {
            return Err(Error::limit(format!(
                "this figure is too much for pdflatex, which manages about {} coordinates",
                grouped(TIKZ_POINTS)
            ))
            .hint("write a pdf instead, and use \\includegraphics"));
        }
        self.drawn.push(command.into());
        Ok(())
    }
}

/// A number with at most four decimals.
pub fn number(value: f64) -> String {
    let rounded = (value * 1e4).round() / 1e4;
    // Adding zero turns −0 into 0.
    (rounded + 0.0).to_string()
}
