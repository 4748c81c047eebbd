//! The XML files inside a workbook.

use std::fmt::Display;
use std::io::{Cursor, Read};

use quick_xml::XmlVersion;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;
use zip::result::ZipError;

use crate::error::{Error, Result};
use crate::limits::WORKBOOK_XML_BYTES;
use crate::message::catalogued;
use crate::notation::text;

/// The zip archive that a workbook is.
pub struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// The bytes that may still be unpacked. An archive can lie about its sizes, so they are counted.
    bytes_left: u64,
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        Ok(Self { archive, bytes_left: WORKBOOK_XML_BYTES })
    }

    /// The text of a file in the archive, if it has one of that name.
    pub fn part(&mut self, name: &str) -> Result<Option<String>> {
        /// Opening a file costs about as much as unpacking this many bytes.
        const OPENING: u64 = 16 << 10;
        let file = match self.archive.by_name(name) {
            Err(ZipError::FileNotFound) => return Ok(None),
            file => file.map_err(damaged)?,
        };
        let mut bytes = Vec::new();
        file.take(self.bytes_left + 1).read_to_end(&mut bytes).map_err(damaged)?;
        let cost = OPENING.max(bytes.len() as u64);
        self.bytes_left = self.bytes_left.checked_sub(cost).ok_or_else(too_large)?;
        Ok(Some(text::decode(&bytes, None).map_err(damaged)?.into()))
    }
}

/// One step through an XML file. Names come without their namespace's prefix.
pub enum XmlEvent<'a> {
    Open(&'a str, Attributes<'a>),
    Close(&'a str),
    Text(&'a str),
}

/// The attributes of an XML element, which are found by their names without a prefix.
pub struct Attributes<'a>(&'a BytesStart<'a>);

impl Attributes<'_> {
    pub fn get(&self, name: &str) -> Option<String> {
        // The check for repeated attributes takes quadratic time.
        let mut all = self.0.attributes();
        let mut readable = all.with_checks(false).map_while(Result::ok);
        let found = readable.find(|attribute| attribute.key.local_name().into_inner() == name)?;
        found.normalized_value(XmlVersion::default()).ok().map(String::from)
    }

    /// An attribute as a whole number. One that is too large to hold counts as the largest.
    pub fn number(&self, name: &str) -> Option<usize> {
        let digits =
            self.get(name).filter(|text| text.bytes().all(|byte| byte.is_ascii_digit()))?;
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
    }

    pub fn is_set(&self, name: &str) -> bool {
        self.get(name).is_some_and(|value| value == "1" || value == "true")
    }
}

/// Parses an XML file, and calls `visit` for each of its events in order.
pub fn walk(xml: &str, mut visit: impl FnMut(XmlEvent) -> Result<()>) -> Result<()> {
    let mut reader = quick_xml::Reader::from_str(xml);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) => {
                visit(XmlEvent::Open(tag.local_name().into_inner(), Attributes(&tag)))?
            }
            Event::End(tag) => visit(XmlEvent::Close(tag.local_name().into_inner()))?,
            Event::Text(text) => visit(XmlEvent::Text(&text))?,
            Event::CData(text) => visit(XmlEvent::Text(&text))?,
            Event::GeneralRef(reference) => match reference.resolve_char_ref().map_err(damaged)? {
                Some(character) => visit(XmlEvent::Text(character.encode_utf8(&mut [0; 4])))?,
                None => {
                    let text = resolve_xml_entity(&reference);
                    visit(XmlEvent::Text(text.ok_or_else(|| damaged("an unknown entity"))?))?;
                }
            },
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

pub fn too_large() -> Error {
    let mebibytes = WORKBOOK_XML_BYTES >> 20;
    Error::limit(catalogued!("workbook-too-large", mebibytes))
        .hint(catalogued!("workbook-too-large-hint"))
}

pub fn damaged(error: impl Display) -> Error {
    Error::input(catalogued!("workbook-damaged", english_cause = error))
        .hint(catalogued!("save-without-password"))
}
