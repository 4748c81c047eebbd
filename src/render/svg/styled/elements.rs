//! Turns the merged list of all frames into elements.

use std::time::Duration;

use svg::Node;
use svg::node::element::{ClipPath, Definitions, Element, Group, Path, Style, Use};

use super::super::path_data::{NumberCache, number};
use super::super::shapes::{LONGEST_DATA, painted_path};
use super::super::streamed::Sink;
use super::css::{self, Scope};
use super::stamps::{Form, Forms, Line, Paint, Stamp};
use crate::error::Result;
use crate::render::numbered::Numbered;
use crate::render::timeline::{Entry, Showing, Timeline};
use crate::scene::{Shape, Stroke};

/// All that a file draws.
pub struct Contents {
    pub forms: Forms,
    pub timeline: Timeline<Stamp>,
    /// The time at which each frame starts, and then the time at which the last one ends.
    pub starts: Vec<Duration>,
    /// Whether a page has so many pieces that identical ones share paths.
    pub shares_paths: bool,
}

/// Makes the elements of one file, and numbers its classes on the way.
pub struct Writer<'a> {
    contents: &'a Contents,
    scope: Scope,
    dark_paints: Numbered<Paint>,
    showings: Numbered<Showing>,
}

impl<'a> Writer<'a> {
    pub fn new(contents: &'a Contents, scope: Scope) -> Self {
        Self { contents, scope, dark_paints: Numbered::default(), showings: Numbered::default() }
    }

    /// Passes all the children of the root to a sink.
    pub fn write(mut self, sink: &mut Sink) -> Result<()> {
        let mut entries: Vec<_> = self.contents.timeline.entries().collect();
        if self.contents.shares_paths {
            // Copies may come in any order, and those that show together can share a path.
            for copies in entries.chunk_by_mut(|a, b| are_copies(a.item, b.item)) {
                copies.sort_by_key(|entry| entry.showing.first().map(|run| (run.start, run.end)));
            }
        }
        // The dark colours come first, so that a page which is still loading does not flash.
        for entry in &entries {
            self.dark_class(entry.item);
        }
        if !self.dark_paints.values.is_empty() {
            sink(Style::new(css::dark_rules(&self.dark_paints.values, self.scope)).into())?;
        }
        self.write_definitions(sink)?;
        for run in entries.chunk_by(|a, b| a.item.spot.clip == b.item.spot.clip) {
            self.write_clipped(run, sink)?;
        }
        // The animations come last, so that they all start together, however slowly a page loads.
        if !self.showings.values.is_empty() {
            let starts = &self.contents.starts;
            sink(
                Style::new(css::animation_rules(&self.showings.values, starts, self.scope)).into(),
            )?;
        }
        Ok(())
    }

    fn write_definitions(&self, sink: &mut Sink) -> Result<()> {
        let Forms { outlines, clips, .. } = &self.contents.forms;
        let path = |data: &str| Path::new().set("d", data);
        let mut definitions = Definitions::new();
        for (number, data) in outlines.values.iter().enumerate() {
            if !data.is_empty() {
                definitions.append(path(data).set("id", self.scope.outline(number)));
            }
        }
        for (number, data) in clips.values.iter().enumerate() {
            definitions.append(ClipPath::new().set("id", self.scope.clip(number)).add(path(data)));
        }
        sink(definitions.into())
    }

    /// Passes on some entries that have the same clip, or none.
    fn write_clipped(&mut self, entries: &[&Entry<Stamp>], sink: &mut Sink) -> Result<()> {
        let clip = entries[0].item.spot.clip.map(|clip| format!("url(#{})", self.scope.clip(clip)));
        let runs = entries.chunk_by(|a, b| a.showing == b.showing);
        let mut elements = runs.flat_map(|run| self.timed_elements(run));
        match clip {
            Some(clip) => {
                sink(elements.fold(Group::new().set("clip-path", clip), Group::add).into())
            }
            None => elements.try_for_each(|element| sink(element.into())),
        }
    }

    /// The elements of some entries that show in the same frames.
    fn timed_elements(&mut self, entries: &[&Entry<Stamp>]) -> Vec<Element> {
        let shares_paths = self.contents.shares_paths;
        let copies = entries.chunk_by(|a, b| shares_paths && are_copies(a.item, b.item));
        let elements: Vec<_> = copies.flat_map(|copies| self.painted_elements(copies)).collect();

        let showing = &entries[0].showing;
        let frames = self.contents.starts.len() - 1;
        if showing.first() == Some(&(0..frames)) {
            return elements;
        }
        let class = self.scope.showing(self.showings.number(showing));
        let mut element = match <[Element; 1]>::try_from(elements) {
            Ok([only]) => only,
            Err(several) => several.into_iter().fold(Group::new(), Group::add).into(),
        };
        add_class(&mut element, class);
        // Where nothing animates, the attributes alone give the last frame.
        if showing.last().is_some_and(|last| last.end < frames) {
            element.assign("visibility", "hidden");
        }
        vec![element]
    }

    /// The elements of some copies of one form, which have the same colours.
    fn painted_elements(&mut self, copies: &[&Entry<Stamp>]) -> Vec<Element> {
        let stamp = copies[0].item;
        let mut elements: Vec<Element> = Vec::new();
        match &self.contents.forms.forms[stamp.spot.form] {
            Form::Line(line) => {
                elements.extend(copies.iter().map(|copy| self.line(line, copy.item).into()));
            }
            Form::Path(shape, path) => {
                let mut origins = copies.iter().map(|copy| copy.item.spot.origin());
                while origins.len() > 0 {
                    let mut data = String::new();
                    while data.len() < LONGEST_DATA
                        && let Some(origin) = origins.next()
                    {
                        path.push_at(origin, &mut NumberCache::disabled(), &mut data);
                    }
                    elements.push(repainted_path(shape, stamp.light, data).into());
                }
            }
        }
        if let Some(class) = self.dark_class(stamp) {
            for element in &mut elements {
                add_class(element, class.clone());
            }
        }
        elements
    }

    /// A line of text, as references to the outlines of its glyphs.
    fn line(&self, line: &Line, stamp: Stamp) -> Group {
        let origin = stamp.spot.origin();
        let mut group = Group::new()
            .set("fill", stamp.light.fill.map_or("none".into(), |fill| fill.to_string()))
            .set("transform", format!("translate({} {})", number(origin.x), number(origin.y)));
        if let Some(words) = &line.words {
            group.assign("aria-label", &**words);
        }
        for (outline, offset) in &line.outlines {
            let target = format!("#{}", self.scope.outline(*outline));
            let mut reference = Use::new().set("xlink:href", target);
            for (axis, value) in ["x", "y"].into_iter().zip(offset) {
                if value != "0" {
                    reference.assign(axis, &**value);
                }
            }
            group.append(reference);
        }
        group
    }

    /// The class that gives a stamp its dark colours, if those are not its light ones.
    fn dark_class(&mut self, stamp: Stamp) -> Option<String> {
        (stamp.dark != stamp.light).then(|| self.scope.dark(self.dark_paints.number(&stamp.dark)))
    }
}

/// Whether two stamps differ in where they stand, and in nothing else.
fn are_copies(a: Stamp, b: Stamp) -> bool {
    let look = |stamp: Stamp| (stamp.spot.form, stamp.spot.clip, stamp.light, stamp.dark);
    look(a) == look(b) && a.spot != b.spot
}

/// A path element in the manner of a shape, but with other colours.
fn repainted_path(shape: &Shape, paint: Paint, data: String) -> Path {
    let repainted =
        |stroke: Stroke| Stroke { colour: paint.stroke.unwrap_or(stroke.colour), ..stroke };
    let shape = shape.clone().fill(paint.fill).stroke(shape.stroke.map(repainted));
    let path = painted_path(&shape, data);
    // A line that only the dark theme has still needs its width.
    if shape.stroke.is_some() && paint.stroke.is_none() { path.set("stroke", "none") } else { path }
}

fn add_class(element: &mut Element, class: String) {
    let classes = match element.get_attributes().get("class") {
        Some(other) => format!("{other} {class}"),
        None => class,
    };
    element.assign("class", classes);
}
