//! Palettes: the colours that tiles are filled with.

use std::str::FromStr;

use super::Rgb;
use crate::colour::Colouring;
use crate::error::{Error, Result};
use crate::message::catalogued;
use crate::option::{Key, Setting, Value};

/// The fills of the tiles. It parses from a name or a list of colours. A list may have any length
/// at first, since the colouring decides how many are needed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette(pub Vec<Rgb>);

/// The palettes that have names. The first is the default. With the default colouring, the fourth
/// colour of each goes to the centre tiles of the recursion's larger squares.
pub(super) const NAMED: [(&str, [u32; 4]); 6] = [
    ("classic", [0xE8962E, 0x8FD6D0, 0xFCEFC0, 0x4C84C4]),
    ("bold", [0xF08A00, 0x7FD0FF, 0xFFF06A, 0x1F7FC9]),
    ("ocean", [0x3FB4C4, 0xF5C77E, 0xEAF7FB, 0x3F78C8]),
    ("orchard", [0x8DB13F, 0xF4BCD2, 0xFFF8CF, 0x8470C4]),
    ("pastel", [0xFAC68C, 0x86B2EC, 0xF2FBF2, 0xAE7C92]),
    ("grey", GREYS),
];
const GREYS: [u32; 4] = [0xA8A8A8, 0xCDCDCD, 0xF6F6F6, 0x878787];

impl Palette {
    fn from_hex(colours: [u32; 4]) -> Self {
        Self(colours.map(Rgb::hex).into())
    }

    /// The names of the built-in palettes. The first is the default.
    pub fn names() -> Vec<&'static str> {
        NAMED.map(|(name, _)| name).into()
    }

    /// The palette of the theme `print`.
    pub fn grey() -> Self {
        Self::from_hex(GREYS)
    }

    /// The fill for each of the `count` colours that a colouring uses.
    pub fn fills(&self, colouring: Colouring, count: u8) -> Result<Vec<Rgb>> {
        let by_lightness = |a: &Rgb, b: &Rgb| a.lightness().total_cmp(&b.lightness());
        let darkest = self.0.iter().copied().min_by(by_lightness);
        let lightest = self.0.iter().copied().max_by(by_lightness);
        let (Some(darkest), Some(lightest)) = (darkest, lightest) else {
            return Err(self.wrong_length());
        };
        if self.0.len() > 4 {
            return Err(self.wrong_length());
        }
        match colouring {
            Colouring::None => Ok(vec![lightest]),
            Colouring::Level => {
                let last = f64::from(count.max(2) - 1);
                let shade = |level| darkest.towards(lightest, f64::from(level) / last);
                Ok((0..count).map(shade).collect())
            }
            Colouring::Four | Colouring::Three | Colouring::Corners | Colouring::Orientation => {
                let fills = self.0.get(..count.into()).ok_or_else(|| self.wrong_length())?;
                Ok(fills.to_vec())
            }
        }
    }

    fn wrong_length(&self) -> Error {
        Error::input(catalogued!("palette-length", count = self.0.len()))
            .hint(catalogued!("palette-length-hint"))
            .hint(catalogued!("palette-of-three"))
            .about(Key::PALETTE)
    }
}

impl Default for Palette {
    fn default() -> Self {
        Self::from_hex(NAMED[0].1)
    }
}

impl FromStr for Palette {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        if let Some(&(_, colours)) = named {
            return Ok(Self::from_hex(colours));
        }
        // A name such as `light blue` may hold a space, but only in a list that has commas.
        let colours: Vec<&str> = if text.contains([',', ';']) {
            text.split([',', ';']).collect()
        } else {
            text.split_whitespace().collect()
        };
        let palette = colours.iter().map(|colour| colour.parse()).collect::<Result<_>>().map(Self);
        // One word that is no colour was probably meant as the name of a palette.
        if palette.is_err() && colours.len() == 1 {
            let names = Self::names().join(", ");
            return Err(Error::input(catalogued!("no-such-palette", text))
                .hint(catalogued!("the-names-are", names))
                .hint(catalogued!("or-four-colours")));
        }
        palette
    }
}

impl Setting for Palette {
    fn read(value: &Value) -> Result<Self> {
        value.to_string().parse()
    }

    fn write(&self) -> Value {
        match NAMED.iter().find(|(_, colours)| *self == Self::from_hex(*colours)) {
            Some((name, _)) => Value::text(name),
            None => Value::List(self.0.iter().map(Rgb::write).collect()),
        }
    }
}
