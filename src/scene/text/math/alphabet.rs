//! The alphabets that commands such as `\mathbb` choose, and where Unicode keeps their letters.

/// A style of letters that has a meaning of its own in mathematics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    Blackboard,
    Calligraphic,
    Fraktur,
    Bold,
    BoldItalic,
    Sans,
    Italic,
}

use Alphabet::*;

/// The command for each alphabet. Of two for one alphabet, the first is written as TeX.
pub const COMMANDS: &[(&str, Alphabet)] = &[
    ("mathbb", Blackboard),
    ("mathcal", Calligraphic),
    ("mathscr", Calligraphic),
    ("mathfrak", Fraktur),
    ("mathbf", Bold),
    ("boldsymbol", BoldItalic),
    ("bm", BoldItalic),
    ("mathsf", Sans),
    ("mathit", Italic),
];

impl Alphabet {
    /// The command that is written as TeX, without its backslash.
    pub fn command(self) -> &'static str {
        COMMANDS.iter().find(|(_, alphabet)| *alphabet == self).map_or("", |(name, _)| name)
    }

    /// Whether its letters are other symbols than the plain ones, even in plain text.
    pub fn has_own_symbols(self) -> bool {
        matches!(self, Blackboard | Calligraphic | Fraktur)
    }

    /// The plain letter and the alphabet of a character such as ℤ.
    pub fn of(character: char) -> Option<(char, Self)> {
        [Blackboard, Calligraphic, Fraktur].into_iter().find_map(|alphabet| {
            let plain = ('0'..='z').find(|&plain| alphabet.form_of(plain) == Some(character))?;
            Some((plain, alphabet))
        })
    }

    /// The character that draws a letter or a digit in this alphabet, if the alphabet has it. The
    /// bold ones are those without serifs, like the text around them.
    pub fn form_of(self, plain: char) -> Option<char> {
        let (irregular, forms) = self.irregular_forms();
        if let Some((_, form)) = irregular.chars().zip(forms.chars()).find(|&(c, _)| c == plain) {
            return Some(form);
        }
        let (first, first_form) = match (self, plain) {
            (Sans | Italic, _) => return plain.is_ascii_alphanumeric().then_some(plain),
            (Blackboard, 'A'..='Z') => ('A', '𝔸'),
            (Blackboard, 'a'..='z') => ('a', '𝕒'),
            (Blackboard, '0'..='9') => ('0', '𝟘'),
            (Calligraphic, 'A'..='Z') => ('A', '𝒜'),
            (Fraktur, 'A'..='Z') => ('A', '𝔄'),
            (Fraktur, 'a'..='z') => ('a', '𝔞'),
            (Bold, 'A'..='Z') => ('A', '𝗔'),
            (Bold, 'a'..='z') => ('a', '𝗮'),
            (BoldItalic, 'A'..='Z') => ('A', '𝘼'),
            (BoldItalic, 'a'..='z') => ('a', '𝙖'),
            (BoldItalic, 'α'..='ω') => ('α', '𝞪'),
            (Bold | BoldItalic, 'Α'..='Ω') => ('Α', '𝝖'),
            (Bold | BoldItalic, '0'..='9') => ('0', '𝟬'),
            _ => return None,
        };
        char::from_u32(u32::from(first_form) + u32::from(plain) - u32::from(first))
    }

    /// The letters that Unicode keeps out of their order, and their forms.
    fn irregular_forms(self) -> (&'static str, &'static str) {
        match self {
            Blackboard => ("CHNPQRZ", "ℂℍℕℙℚℝℤ"),
            Calligraphic => ("BEFHILMR", "ℬℰℱℋℐℒℳℛ"),
            Fraktur => ("CHIRZ", "ℭℌℑℜℨ"),
            BoldItalic => ("ϵϑϕ", "𝟄𝟅𝟇"),
            Bold | Sans | Italic => ("", ""),
        }
    }
}
