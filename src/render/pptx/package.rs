//! The zip archive of a deck: its parts, their content types, and the relationships between them.
//!
//! The parts that are the same in every deck are the files in `parts/`. Every entry has the same
//! fixed date, and no part has one, so a deck always gives the same bytes.

use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{System, ZipWriter};

use super::slide::Slide;
use super::xml::{Hex, SLIDE, escaped};
use crate::style::Rgb;

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
/// The namespaces of every part in PresentationML.
const NAMESPACES: &str = concat!(
    r#"xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" "#,
    r#"xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" "#,
    r#"xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main""#,
);
/// What every tree of objects starts with.
const TREE_START: &str = concat!(
    r#"<p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>"#,
    r#"<p:grpSpPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="0" cy="0"/>"#,
    r#"<a:chOff x="0" y="0"/><a:chExt cx="0" cy="0"/></a:xfrm></p:grpSpPr>"#,
);
/// The least id that a slide may have.
const FIRST_SLIDE_ID: usize = 256;

/// A file in the archive.
#[derive(Clone, Copy)]
enum Part {
    Presentation,
    Master,
    Layout(Layout),
    /// The slide with this number, from 1.
    Slide(usize),
    Theme,
    PresentationProperties,
    ViewProperties,
    TableStyles,
    CoreProperties,
    AppProperties,
}

/// The layouts that the master offers. The one with a body is for slides that the user adds.
#[derive(Clone, Copy)]
enum Layout {
    TitleOnly = 1,
    Blank,
    TitleAndContent,
}

/// The layouts, in the order in which `master.xml` refers to them.
const LAYOUTS: [Part; 3] = [
    Part::Layout(Layout::TitleOnly),
    Part::Layout(Layout::Blank),
    Part::Layout(Layout::TitleAndContent),
];
/// What the archive as a whole refers to.
const ROOTS: [Part; 3] = [Part::Presentation, Part::CoreProperties, Part::AppProperties];
/// What the presentation refers to after its master and its slides.
const SETTINGS: [Part; 4] =
    [Part::PresentationProperties, Part::ViewProperties, Part::Theme, Part::TableStyles];

impl Part {
    fn path(self) -> String {
        match self {
            Self::Presentation => "ppt/presentation.xml".into(),
            Self::Master => "ppt/slideMasters/slideMaster1.xml".into(),
            Self::Layout(layout) => format!("ppt/slideLayouts/slideLayout{}.xml", layout as u8),
            Self::Slide(number) => format!("ppt/slides/slide{number}.xml"),
            Self::Theme => "ppt/theme/theme1.xml".into(),
            Self::PresentationProperties => "ppt/presProps.xml".into(),
            Self::ViewProperties => "ppt/viewProps.xml".into(),
            Self::TableStyles => "ppt/tableStyles.xml".into(),
            Self::CoreProperties => "docProps/core.xml".into(),
            Self::AppProperties => "docProps/app.xml".into(),
        }
    }

    /// The word that the standard has for its kind.
    fn kind(self) -> &'static str {
        match self {
            Self::Presentation => "officeDocument",
            Self::Master => "slideMaster",
            Self::Layout(_) => "slideLayout",
            Self::Slide(_) => "slide",
            Self::Theme => "theme",
            Self::PresentationProperties => "presProps",
            Self::ViewProperties => "viewProps",
            Self::TableStyles => "tableStyles",
            Self::CoreProperties => "core-properties",
            Self::AppProperties => "extended-properties",
        }
    }

    fn content_type(self) -> String {
        let kind = self.kind();
        let name = match self {
            Self::Presentation => "officedocument.presentationml.presentation.main".into(),
            Self::CoreProperties => format!("package.{kind}"),
            Self::Theme | Self::AppProperties => format!("officedocument.{kind}"),
            _ => format!("officedocument.presentationml.{kind}"),
        };
        format!("application/vnd.openxmlformats-{name}+xml")
    }

    /// The type of a relationship that leads to it.
    fn relationship_type(self) -> String {
        let family = match self {
            Self::CoreProperties => "package/2006/relationships/metadata",
            _ => "officeDocument/2006/relationships",
        };
        format!("http://schemas.openxmlformats.org/{family}/{}", self.kind())
    }
}

/// What is true of a deck as a whole.
pub struct Properties<'a> {
    pub title: &'a str,
    pub description: &'a str,
    pub language: &'a str,
    /// The master's background, which new slides get too.
    pub background: Rgb,
    pub slides: usize,
}

/// A deck that lacks only its remaining slides.
///
/// It is built in memory, so that each entry's size can stand before it as Office writes it.
pub struct Package {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    /// The number of slides so far.
    slides: usize,
}

impl Package {
    pub fn new(properties: &Properties) -> io::Result<Self> {
        let mut package = Self { zip: ZipWriter::new(Cursor::new(Vec::new())), slides: 0 };
        let slides = (1..=properties.slides).map(Part::Slide);
        let contents: Vec<_> = [Part::Master].into_iter().chain(slides).chain(SETTINGS).collect();
        package.add_entry("[Content_Types].xml", &content_types(&[&ROOTS, &LAYOUTS, &contents]))?;
        package.add_entry("_rels/.rels", &relationships("", &ROOTS))?;
        package.add(Part::CoreProperties, &core_properties(properties), &[])?;
        package.add(Part::AppProperties, &app_properties(properties.slides), &[])?;
        package.add(Part::Presentation, &presentation(properties), &contents)?;
        let of_master = [&LAYOUTS[..], &[Part::Theme]].concat();
        package.add(Part::Master, &master(properties.background), &of_master)?;
        for (layout, template) in LAYOUTS.into_iter().zip([
            include_str!("parts/title_only.xml"),
            include_str!("parts/blank.xml"),
            include_str!("parts/title_and_content.xml"),
        ]) {
            package.add(layout, &filled(template), &[Part::Master])?;
        }
        for (part, template) in SETTINGS.into_iter().zip([
            "<p:presentationPr {namespaces}/>",
            "<p:viewPr {namespaces}/>",
            include_str!("parts/theme.xml"),
            include_str!("parts/table_styles.xml"),
        ]) {
            package.add(part, &filled(template), &[])?;
        }
        Ok(package)
    }

    pub fn add_slide(&mut self, slide: &Slide) -> io::Result<()> {
        self.slides += 1;
        let xml = format!(
            "<p:sld {NAMESPACES}><p:cSld>{}<p:spTree>{TREE_START}{}</p:spTree></p:cSld>\
             <p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr></p:sld>",
            slide.background.map(background).unwrap_or_default(),
            slide.objects
        );
        let layout = if slide.has_title { Layout::TitleOnly } else { Layout::Blank };
        self.add(Part::Slide(self.slides), &xml, &[Part::Layout(layout)])
    }

    /// The bytes of the whole file.
    pub fn finish(self) -> io::Result<Vec<u8>> {
        Ok(self.zip.finish()?.into_inner())
    }

    /// Adds a part, and its relationships to some others. Their ids count from `rId1`.
    fn add(&mut self, part: Part, xml: &str, targets: &[Part]) -> io::Result<()> {
        let path = part.path();
        self.add_entry(&path, xml)?;
        match path.rsplit_once('/') {
            Some((folder, name)) if !targets.is_empty() => self
                .add_entry(&format!("{folder}/_rels/{name}.rels"), &relationships(folder, targets)),
            _ => Ok(()),
        }
    }

    fn add_entry(&mut self, path: &str, xml: &str) -> io::Result<()> {
        // The archive would otherwise name the system that it was written on.
        self.zip.start_file(path, SimpleFileOptions::default().system(System::Dos))?;
        self.zip.write_all(DECLARATION.as_bytes())?;
        self.zip.write_all(xml.as_bytes())
    }
}

/// A template with the markup that many parts share filled in.
fn filled(template: &str) -> String {
    template.replace("{namespaces}", NAMESPACES).replace("{tree_start}", TREE_START)
}

fn content_types(parts: &[&[Part]]) -> String {
    let entry = |part: Part| {
        format!(r#"<Override PartName="/{}" ContentType="{}"/>"#, part.path(), part.content_type())
    };
    let overrides: String = parts.concat().into_iter().map(entry).collect();
    include_str!("parts/content_types.xml").replace("{overrides}", &overrides)
}

/// The relationships that lead from a part in a folder to some others.
fn relationships(folder: &str, targets: &[Part]) -> String {
    let entry = |(target, number): (&Part, usize)| {
        let path = target.path();
        let relative = match (folder, path.strip_prefix("ppt/")) {
            ("", _) | (_, None) => path.clone(),
            ("ppt", Some(within)) => within.into(),
            (_, Some(within)) => format!("../{within}"),
        };
        let kind = target.relationship_type();
        format!(r#"<Relationship Id="rId{number}" Type="{kind}" Target="{relative}"/>"#)
    };
    let entries: String = targets.iter().zip(1..).map(entry).collect();
    let namespace = "http://schemas.openxmlformats.org/package/2006/relationships";
    format!(r#"<Relationships xmlns="{namespace}">{entries}</Relationships>"#)
}

fn core_properties(properties: &Properties) -> String {
    let [title, description, language] =
        [properties.title, properties.description, properties.language].map(escaped);
    format!(
        include_str!("parts/core.xml"),
        title = title,
        description = description,
        language = language
    )
}

fn app_properties(slides: usize) -> String {
    format!(include_str!("parts/app.xml"), slides = slides)
}

fn presentation(properties: &Properties) -> String {
    // The first relationship leads to the master, and those after it to the slides.
    let entry =
        |nth: usize| format!(r#"<p:sldId id="{}" r:id="rId{}"/>"#, FIRST_SLIDE_ID + nth, nth + 2);
    format!(
        include_str!("parts/presentation.xml"),
        namespaces = NAMESPACES,
        slides = (0..properties.slides).map(entry).collect::<String>(),
        width = SLIDE.width,
        height = SLIDE.height,
        language = escaped(properties.language)
    )
}

/// The master. On a dark background, the text that the user adds is light.
fn master(colour: Rgb) -> String {
    let (ground, ink) = if colour.is_dark() { ("dk", "lt") } else { ("lt", "dk") };
    format!(
        include_str!("parts/master.xml"),
        namespaces = NAMESPACES,
        background = background(colour),
        tree_start = TREE_START,
        ground = ground,
        ink = ink
    )
}

fn background(colour: Rgb) -> String {
    let fill = format!(r#"<a:solidFill><a:srgbClr val="{}"/></a:solidFill>"#, Hex(colour));
    format!("<p:bg><p:bgPr>{fill}<a:effectLst/></p:bgPr></p:bg>")
}
