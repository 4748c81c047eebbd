//! Turns pages into stamps, which are small values that are quick to compare.
//!
//! A stamp is a form at a point, with its colours. Each form is stored once, however many frames
//! have it, and its text is made only the first time.

use std::sync::Arc;

use kurbo::{Affine, BezPath, Point, Rect, Shape as _};
use rustc_hash::FxHashMap;

use super::super::labels::digits_per_definition;
use super::super::path_data::{self, RelativePath, number};
use super::lowered_board::{Kind, LoweredBoard};
use crate::error::Result;
use crate::render::numbered::Numbered;
use crate::render::timeline::Timeline;
use crate::scene::text::{Face, Glyph};
use crate::scene::{Layer, Page, Primitive, Shape, Text};
use crate::style::Rgb;

/// One path or one line of text on a page.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stamp {
    pub spot: Spot,
    pub light: Paint,
    pub dark: Paint,
}

/// All of a stamp but its colours.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Spot {
    /// An index into [`Forms::forms`].
    pub form: usize,
    /// An index into [`Forms::clips`].
    pub clip: Option<usize>,
    /// The bits of the coordinates of the form's origin.
    origin: [u64; 2],
}

impl Spot {
    pub fn origin(self) -> Point {
        let [x, y] = self.origin.map(f64::from_bits);
        Point::new(x, y)
    }
}

/// The colours of a stamp in one theme. The default leaves no ink.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Paint {
    pub fill: Option<Rgb>,
    pub stroke: Option<Rgb>,
}

pub enum Form {
    /// A shape, whose own colours are not used.
    Path(Shape, RelativePath),
    Line(Arc<Line>),
}

/// A line of text that starts at the origin.
#[derive(PartialEq, Eq, Hash)]
pub struct Line {
    /// Indices into [`Forms::outlines`], each with the x and y that it stands at.
    pub outlines: Vec<(usize, [String; 2])>,
    /// The words for screen readers. A tile's number has none.
    pub words: Option<String>,
}

/// All that the stamps of one file refer to.
#[derive(Default)]
pub struct Forms {
    pub forms: Vec<Form>,
    /// The path data of each clip.
    pub clips: Numbered<String>,
    /// The path data of each glyph, group of digits, or set of a formula's bars.
    pub outlines: Numbered<String>,
    /// The form of each shape, by what [`Shape::write_form`] gives.
    of_shapes: FxHashMap<Vec<u64>, usize>,
    of_lines: FxHashMap<Arc<Line>, usize>,
    /// The outline of some glyphs, by the faces, ids, sizes and offsets of all of them.
    of_glyphs: FxHashMap<Vec<u64>, usize>,
    /// The faces that those keys name by address. Holding them keeps the addresses from being reused.
    faces: Vec<Arc<Face>>,
    /// Room for a key, so that looking one up allocates nothing.
    key: Vec<u64>,
    /// The boards of the latest page that are revisions, in the light theme and in the dark.
    revisions: [Vec<(Layer, LoweredBoard)>; 2],
}

/// The index of the light theme in [`Forms::revisions`].
const LIGHT: usize = 0;
/// The index of the dark theme there.
const DARK: usize = 1;

/// The board that some primitives belong to.
#[derive(Clone, Copy)]
struct Board {
    clip: Option<usize>,
    squares: u64,
}

impl Forms {
    /// The stamps of a page from back to front, with the colours of its dark twin if it has one.
    pub fn stamps(&mut self, page: &Page, dark_page: Option<&Page>) -> Result<Vec<Stamp>> {
        let light = self.painted_spots(page, LIGHT)?;
        Ok(match dark_page {
            Some(dark_page) => paired(&light, &self.painted_spots(dark_page, DARK)?),
            None => light.iter().map(|&(spot, light)| Stamp { spot, light, dark: light }).collect(),
        })
    }

    /// `theme` is [`LIGHT`] or [`DARK`].
    fn painted_spots(&mut self, page: &Page, theme: usize) -> Result<Vec<(Spot, Paint)>> {
        let mut spots = Vec::new();
        let mut earlier_boards = std::mem::take(&mut self.revisions[theme]).into_iter();
        // Batches that are never full come in the same order in every frame.
        page.lower(usize::MAX, &mut |primitive| match primitive {
            // A new piece of a batch belongs among the others, where only lowering can put it.
            Primitive::Layer(layer)
                if layer.mosaic.grid.revision().is_some() && !layer.is_batched() =>
            {
                let board = self.lower_revision(&layer, earlier_boards.next())?;
                board.append_to(&mut spots);
                self.revisions[theme].push((layer, board));
                Ok(())
            }
            other => self.add(other, None, &mut spots),
        })?;
        Ok(spots)
    }

    /// Lowers a board, or only what has changed if it is the next revision of an earlier one.
    fn lower_revision(
        &mut self,
        layer: &Layer,
        earlier: Option<(Layer, LoweredBoard)>,
    ) -> Result<LoweredBoard> {
        if let Some((earlier_layer, mut board)) = earlier
            && let Some(area) = layer.mosaic.revised_area(&earlier_layer.mosaic)
        {
            let after = self.lower_in(layer, area)?;
            // Only lowering it all can tell where the first of a kind belongs.
            if board.has_kinds_of(&after) {
                board.revise(&self.lower_in(&earlier_layer, area)?, &after);
                return Ok(board);
            }
        }
        self.lower_in(layer, layer.mosaic.clip())
    }

    /// The part of a board that may leave ink in an area.
    fn lower_in(&mut self, layer: &Layer, area: Rect) -> Result<LoweredBoard> {
        let board = self.board(layer);
        let mut lowered = LoweredBoard::default();
        layer.lower_in(area, &mut |primitive| {
            let spots = lowered.spots_of(Kind::of(&primitive));
            self.add(primitive, Some(board), spots)
        })?;
        Ok(lowered)
    }

    fn board(&mut self, layer: &Layer) -> Board {
        let clip = layer.clip().map(|clip| path_data::of(&clip.to_path(0.0)));
        let clip = clip.map(|data| self.clips.number(&data));
        Board { clip, squares: layer.mosaic.window.area() }
    }

    fn add(
        &mut self,
        primitive: Primitive,
        board: Option<Board>,
        spots: &mut Vec<(Spot, Paint)>,
    ) -> Result<()> {
        let clip = board.and_then(|board| board.clip);
        let spot = |form, at: Point| Spot { form, clip, origin: [at.x, at.y].map(f64::to_bits) };
        match primitive {
            Primitive::Copies { shapes, at, .. } => {
                for shape in shapes {
                    let form = self.form_of_shape(shape);
                    let stroke = shape.stroke.map(|stroke| stroke.colour);
                    let paint = Paint { fill: shape.fill, stroke };
                    spots.extend(at.iter().map(|&at| (spot(form, at), paint)));
                }
            }
            Primitive::Text(text) => {
                let form = self.form_of_text(text, board);
                let paint = Paint { fill: Some(text.colour), stroke: None };
                spots.push((spot(form, text.origin()), paint));
            }
            Primitive::Layer(layer) => {
                let board = self.board(&layer);
                layer.lower(&mut |primitive| self.add(primitive, Some(board), spots))?;
            }
        }
        Ok(())
    }

    fn form_of_shape(&mut self, shape: &Shape) -> usize {
        shape.write_form(&mut self.key);
        if let Some(&form) = self.of_shapes.get(&self.key) {
            return form;
        }
        self.of_shapes.insert(self.key.clone(), self.forms.len());
        self.forms.push(Form::Path(shape.clone(), RelativePath::new(&shape.path())));
        self.forms.len() - 1
    }

    /// Text on a board is a tile's number.
    fn form_of_text(&mut self, text: &Text, board: Option<Board>) -> usize {
        let group_length = board.map_or(1, |board| digits_per_definition(board.squares));
        let mut outlines = Vec::new();
        for glyphs in text.line.glyphs.rchunks(group_length).rev() {
            let offset = glyphs[0].at * text.size;
            outlines.push((self.outline_of(text, glyphs), [offset.x, offset.y].map(number)));
        }
        let bars = Affine::translate(-text.origin().to_vec2()) * text.shapes().path();
        outlines.push((self.outline_number(&bars), [0.0; 2].map(number)));
        outlines.retain(|&(outline, _)| !self.outlines.values[outline].is_empty());

        let words = board.is_none().then(|| text.line.prose.plain_text());
        *self.of_lines.entry(Arc::new(Line { outlines, words })).or_insert_with_key(|line| {
            self.forms.push(Form::Line(line.clone()));
            self.forms.len() - 1
        })
    }

    /// The outline of some glyphs, of which the first stands at the origin.
    fn outline_of(&mut self, text: &Text, glyphs: &[Glyph]) -> usize {
        let placed =
            |glyph: &Glyph| (text.size * glyph.scale, (glyph.at - glyphs[0].at) * text.size);
        self.key.clear();
        for glyph in glyphs {
            let (size, offset) = placed(glyph);
            self.key.extend([Arc::as_ptr(&glyph.face).addr() as u64, glyph.id.into()]);
            self.key.extend([size, offset.x, offset.y].map(f64::to_bits));
        }
        if let Some(&outline) = self.of_glyphs.get(&self.key) {
            return outline;
        }
        let mut path = BezPath::new();
        for glyph in glyphs {
            let (size, offset) = placed(glyph);
            path.extend(Affine::scale(size).then_translate(offset) * glyph.face.outline(glyph.id));
            self.faces.push(glyph.face.clone());
        }
        let outline = self.outline_number(&path);
        self.of_glyphs.insert(self.key.clone(), outline);
        outline
    }

    /// The index of a path among the outlines. An empty one, such as a space, has no data.
    fn outline_number(&mut self, path: &BezPath) -> usize {
        let data = if path.is_empty() { String::new() } else { path_data::of(path) };
        self.outlines.number(&data)
    }
}

/// Joins the light and the dark version of a page. What only one of them has leaves no ink in the
/// other.
fn paired(light: &[(Spot, Paint)], dark: &[(Spot, Paint)]) -> Vec<Stamp> {
    let spots = [light, dark].map(|all| all.iter().map(|&(spot, _)| spot).collect::<Vec<_>>());
    // Mostly the two differ in their colours alone.
    if spots[0] == spots[1] {
        let both = light.iter().zip(dark);
        return both.map(|(&(spot, light), &(_, dark))| Stamp { spot, light, dark }).collect();
    }
    let mut themes = Timeline::new();
    for spots in &spots {
        themes.add_frame(spots);
    }
    let mut paints = [light, dark].map(|all| all.iter().map(|&(_, paint)| paint));
    let mut stamps = Vec::new();
    for entry in themes.entries() {
        let [light, dark] = [0, 1].map(|theme| {
            let shows = entry.showing.iter().any(|themes| themes.contains(&theme));
            if shows { paints[theme].next().unwrap_or_default() } else { Paint::default() }
        });
        stamps.push(Stamp { spot: entry.item, light, dark });
    }
    stamps
}
