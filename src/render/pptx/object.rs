//! The things on a slide that can be picked up, and groups of them.

use kurbo::Rect;

use super::drawing::Drawing;
use super::text_box::TextBox;
use super::xml::{Placement, Xml};

/// One entry in a slide's list of objects.
pub struct Object {
    /// What the selection pane and the list of animations call it.
    pub name: String,
    pub alt: Option<String>,
    pub content: Content,
}

pub enum Content {
    Drawing(Drawing),
    Text(TextBox),
    /// At least one object, from back to front.
    Group(Vec<Object>),
}

impl Object {
    pub fn drawing(name: impl Into<String>, drawing: Drawing) -> Self {
        Self { name: name.into(), alt: None, content: Content::Drawing(drawing) }
    }

    pub fn text(name: impl Into<String>, text: TextBox) -> Self {
        Self { name: name.into(), alt: None, content: Content::Text(text) }
    }

    /// A group, unless there is nothing to put in it.
    pub fn group(name: impl Into<String>, members: Vec<Self>) -> Option<Self> {
        let has_members = !members.is_empty();
        has_members.then(|| Self { name: name.into(), alt: None, content: Content::Group(members) })
    }

    /// One object that stands for several. It is a group only if there is more than one.
    pub fn united(name: String, mut members: Vec<Self>) -> Option<Self> {
        if members.len() > 1 {
            return Self::group(name, members);
        }
        members.pop().map(|only| Self { name, ..only })
    }

    pub fn described(self, alt: String) -> Self {
        Self { alt: Some(alt), ..self }
    }

    /// The rectangle that its handles stand on, in EMU.
    fn frame(&self, placement: Placement) -> Rect {
        match &self.content {
            Content::Drawing(drawing) => placement.rect(drawing.bounds()),
            Content::Text(text) => placement.rect(text.bounds(placement)),
            Content::Group(members) => {
                let frames = members.iter().map(|member| member.frame(placement));
                frames.reduce(|all, one| all.union(one)).unwrap_or_default()
            }
        }
    }

    pub fn write(&self, xml: &mut Xml) {
        let frame = self.frame(xml.placement);
        match &self.content {
            Content::Drawing(drawing) => {
                self.open_shape("<p:cNvSpPr/><p:nvPr/>", frame, xml);
                drawing.write(frame, xml);
                xml.push("</p:spPr></p:sp>");
            }
            Content::Text(text) => {
                let kind = if text.is_title {
                    r#"<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph type="title"/></p:nvPr>"#
                } else {
                    r#"<p:cNvSpPr txBox="1"/><p:nvPr/>"#
                };
                self.open_shape(kind, frame, xml);
                xml.push(r#"<a:prstGeom prst="rect"><a:avLst/></a:prstGeom><a:noFill/></p:spPr>"#);
                text.write(xml);
                xml.push("</p:sp>");
            }
            Content::Group(members) => {
                xml.push("<p:grpSp><p:nvGrpSpPr>");
                xml.identify(&self.name, self.alt.as_deref());
                xml.push("<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr><a:xfrm>");
                // The same rectangle twice leaves the members in the slide's coordinates.
                xml.corner_and_size(["off", "ext"], frame);
                xml.corner_and_size(["chOff", "chExt"], frame);
                xml.push("</a:xfrm></p:grpSpPr>");
                for member in members {
                    member.write(xml);
                }
                xml.push("</p:grpSp>");
            }
        }
    }

    /// Writes a shape up to its geometry. `kind` is the markup that says what sort of shape it is.
    fn open_shape(&self, kind: &str, frame: Rect, xml: &mut Xml) {
        xml.push("<p:sp><p:nvSpPr>");
        xml.identify(&self.name, self.alt.as_deref());
        write!(xml, "{kind}</p:nvSpPr><p:spPr>");
        xml.transform(frame);
    }
}
