//! A PowerPoint deck, unzipped and parsed.

use std::collections::BTreeMap;
use std::io::{self, Cursor};

use kurbo::Rect;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

/// Every file of the archive, by its path.
pub struct Deck(pub BTreeMap<String, Element>);

/// An XML element. Its name has its prefix, as in `p:sp`.
#[derive(Default, Debug)]
pub struct Element {
    pub name: String,
    pub attributes: BTreeMap<String, String>,
    pub children: Vec<Element>,
    text: String,
}

impl Deck {
    pub fn new(bytes: &[u8]) -> Self {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).unwrap();
        let count = zip.len();
        let part = |index| {
            let file = zip.by_index(index).unwrap();
            let path = file.enclosed_name().unwrap().to_str().unwrap().replace('\\', "/");
            (path, Element::parse(&io::read_to_string(file).unwrap()))
        };
        Self((0..count).map(part).collect())
    }

    pub fn slides(&self) -> Vec<&Element> {
        let count = self.0["ppt/presentation.xml"].all("p:sldId").len();
        (1..=count).map(|number| &self.0[&format!("ppt/slides/slide{number}.xml")]).collect()
    }
}

impl Element {
    fn parse(xml: &str) -> Self {
        let mut reader = quick_xml::Reader::from_str(xml);
        let mut open = vec![Self::default()];
        loop {
            let start = reader.buffer_position() as usize;
            let event = reader.read_event().unwrap();
            let source = &xml[start..reader.buffer_position() as usize];
            let finished = match event {
                Event::Start(tag) => {
                    open.push(Self::of_tag(&tag));
                    continue;
                }
                Event::Text(_) | Event::GeneralRef(_) => {
                    open.last_mut().unwrap().text += &unescape(source).unwrap();
                    continue;
                }
                Event::Decl(_) => continue,
                Event::Empty(tag) => Self::of_tag(&tag),
                Event::End(_) => open.pop().unwrap(),
                Event::Eof => return open.pop().unwrap().children.pop().unwrap(),
                other => panic!("a deck has no {other:?}"),
            };
            open.last_mut().unwrap().children.push(finished);
        }
    }

    fn of_tag(tag: &BytesStart) -> Self {
        let attributes = tag.attributes().map(Result::unwrap).map(|attribute| {
            (attribute.key.0.to_owned(), unescape(&attribute.value).unwrap().into_owned())
        });
        Self { name: tag.name().0.to_owned(), attributes: attributes.collect(), ..Self::default() }
    }

    pub fn get(&self, attribute: &str) -> Option<&str> {
        self.attributes.get(attribute).map(String::as_str)
    }

    pub fn number(&self, attribute: &str) -> f64 {
        self.attributes[attribute].parse::<i64>().unwrap() as f64
    }

    /// This element and all within it, in the order of the file.
    pub fn descendants(&self) -> Vec<&Self> {
        [self].into_iter().chain(self.children.iter().flat_map(Self::descendants)).collect()
    }

    /// The descendants with a name.
    pub fn all(&self, name: &str) -> Vec<&Self> {
        self.descendants().into_iter().filter(|element| element.name == name).collect()
    }

    #[track_caller]
    pub fn first(&self, name: &str) -> &Self {
        self.all(name)[0]
    }

    /// The shapes and groups, at any depth, whose names start with some word.
    pub fn objects(&self, word: &str) -> Vec<&Self> {
        let is_object = |element: &&Self| ["p:sp", "p:grpSp"].contains(&&*element.name);
        let objects = self.descendants().into_iter().filter(is_object);
        objects.filter(|object| object.object_name().starts_with(word)).collect()
    }

    pub fn object_name(&self) -> &str {
        &self.first("p:cNvPr").attributes["name"]
    }

    pub fn alt(&self) -> Option<&str> {
        self.first("p:cNvPr").get("descr")
    }

    /// An object's rectangle on its slide, in EMU.
    pub fn frame(&self) -> Rect {
        let (corner, size) = (self.first("a:off"), self.first("a:ext"));
        let corner = (corner.number("x"), corner.number("y"));
        Rect::from_origin_size(corner, (size.number("cx"), size.number("cy")))
    }

    /// The text within it, with a newline between lines.
    pub fn words(&self) -> String {
        let words = self.descendants().into_iter().map(|element| match &*element.name {
            "a:t" | "dc:title" => element.text.as_str(),
            "a:br" | "a:endParaRPr" => "\n",
            _ => "",
        });
        words.collect::<String>().trim_end_matches('\n').into()
    }
}
