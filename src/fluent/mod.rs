//! Formats the messages of a [Fluent](https://projectfluent.org) file, with the right plural forms.
//!
//! `fluent-bundle` does the work, but its plural rules are wrong for some numbers in Arabic,
//! Belarusian, Lithuanian, Latvian and Maltese, among others, and it has no way to take others. So
//! each selector is wrapped in a call of [`selection`]'s function, which asks ICU instead.

mod count;
mod file;
mod selection;

pub use count::{Count, NUMBER, NUMBER_OPTIONS};
pub use file::FluentFile;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use unic_langid::LanguageIdentifier;

/// The messages of one file, ready to be formatted.
pub struct Bundle(FluentBundle<FluentResource>);

impl Bundle {
    pub fn new(file: &FluentFile, language: &LanguageIdentifier) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.clone()]);
        // Fluent's marks of direction around variables would show in a terminal and in TeX.
        bundle.set_use_isolating(false);
        // Adding a function fails only if its name is taken.
        bundle.add_function(NUMBER, count::number).ok();
        bundle.add_function(selection::FUNCTION, selection::function(language)).ok();
        let source = selection::with_wrapped_selectors(file);
        let resource = FluentResource::try_new(source).unwrap_or_else(|(valid, _)| valid);
        bundle.add_resource_overriding(resource);
        Self(bundle)
    }

    /// The text of a message. It is `None` if the file lacks the message, or if the message refers
    /// to a variable, a term or another message that is missing.
    pub fn format(&self, id: &str, variables: &FluentArgs) -> Option<String> {
        let pattern = self.0.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(variables), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    /// The bytes of a message once its references are filled in, though not its variables.
    pub fn expanded_length(&self, id: &str) -> Option<usize> {
        let pattern = self.0.get_message(id)?.value()?;
        Some(self.0.format_pattern(pattern, None, &mut Vec::new()).len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FORMS: &str = "[zero] zero\n[one] one\n[two] two\n[few] few\n[many] many\n*[other] other";

    /// The text of the message `a`, whose `$n` is a count.
    fn text(source: &str, language: &str, count: u64) -> String {
        let bundle = Bundle::new(&FluentFile::parse(source), &language.parse().unwrap());
        let variables = [("n", Count::new(count, Some(',')))].into_iter().collect();
        bundle.format("a", &variables).unwrap()
    }

    /// The expected forms are those of the Unicode CLDR's plural rules.
    #[test]
    fn a_count_takes_the_plural_form_of_its_language() {
        let source = format!("a = {{ $n ->\n{FORMS}\n}}");
        for (language, count, form) in [
            ("ar", 0, "zero"),
            ("ar", 2, "two"),
            ("ar", 100, "other"),
            ("ar", 102, "other"),
            ("ar", 104, "few"),
            ("ar", 341, "many"),
            ("ar-EG", 1_003, "few"),
            ("be", 22, "few"),
            ("be", 27, "many"),
            ("lt", 25, "few"),
            ("lt", 111, "other"),
            ("lv", 112, "zero"),
            ("mt", 111, "many"),
            ("ro", 102, "few"),
            ("ru", 1_537_228_672_809_129_301, "one"),
            ("pt", 0, "one"),
            ("pt-PT", 0, "other"),
            ("zh", 1, "other"),
            ("se", 2, "two"),
            ("tlh", 1, "one"),
            ("tlh", u64::MAX, "other"),
        ] {
            assert_eq!(text(&source, language, count), form, "{count} in {language}");
        }
    }

    #[test]
    fn any_selector_still_chooses_its_variant() {
        let source = "\
-tile = { $case ->\r
    [of] tile's\r
   *[plain] tile\r
}\r
    .gender = { \"{\" ->
        [x] male
       *[y] neuter
    }
a = { $n ->
    [0] no -> { -tile(case: \"of\") }
    [one] { -tile.gender ->
        [neuter] its
       *[male] his
    }
   *[other] { 0.000000000000000000000001 ->
        [one] whole
       *[other] { NUMBER($n, type: \"ordinal\") ->
            [two] { $n }nd
           *[other] { $n }th
        }
    }
}";
        let texts = [0, 1, 12, 1_022].map(|count| text(source, "en", count));
        assert_eq!(texts, ["no -> tile's", "its", "12th", "1,022nd"]);
    }

    #[test]
    fn number_takes_options_and_leaves_text_alone() {
        for (call, expected) in [
            ("NUMBER($n)", "1,024"),
            ("NUMBER($n, useGrouping: \"false\")", "1024"),
            ("NUMBER($n, minimumIntegerDigits: 7)", "0,001,024"),
            ("NUMBER($n, maximumFractionDigits: 0)", "1,024"),
            ("NUMBER(7, minimumIntegerDigits: 2)", "07"),
            ("NUMBER(\"c6\")", "c6"),
            ("1.5", "1.5"),
        ] {
            assert_eq!(text(&format!("a = {{ {call} }}"), "en", 1_024), expected);
        }
    }
}
