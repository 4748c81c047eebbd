//! Chooses among the variants of a message by ICU's plural rules.
//!
//! A selector is wrapped in a call, which also gets the keys that are numbers:
//!
//! ```text
//! { $count ->             {SELECT( $count , 0)->
//!     [0] no tile             [0] no tile
//!    *[other] tiles          *[other] tiles
//! }                       }
//! ```
//!
//! The call gives the key that Fluent is to look for: one of those numbers, or a word such as `few`.

use fluent_bundle::types::{FluentNumber, FluentNumberType};
use fluent_bundle::{FluentArgs, FluentValue};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use icu_locale_core::Locale;
use icu_plurals::{PluralCategory, PluralRules, PluralRulesPreferences};
use unic_langid::LanguageIdentifier;

use super::{Count, FluentFile};

/// The name of [`function`] in a file.
pub const FUNCTION: &str = "SELECT";

/// The function that selectors are wrapped in, for a language.
pub fn function(
    language: &LanguageIdentifier,
) -> impl for<'a> Fn(&[FluentValue<'a>], &FluentArgs) -> FluentValue<'a> + use<> {
    let locale: Locale = language.to_string().parse().unwrap_or(Locale::UNKNOWN);
    let preferences = PluralRulesPreferences::from(&locale);
    move |arguments, _| match arguments {
        [selector, numbers @ ..] => key(selector, numbers, preferences),
        [] => FluentValue::Error,
    }
}

/// The key for a selector's value. `numbers` are the keys that are numbers.
fn key<'a>(
    selector: &FluentValue<'a>,
    numbers: &[FluentValue<'a>],
    language: PluralRulesPreferences,
) -> FluentValue<'a> {
    let Some(count) = Count::of(selector) else {
        let is_fraction = matches!(selector, FluentValue::Number(_));
        let is_key = numbers.contains(selector);
        return if is_fraction && !is_key { "other".into() } else { selector.clone() };
    };
    let is_equal = |key: &&FluentValue| Count::of(key).is_some_and(|key| key.value == count.value);
    match numbers.iter().find(is_equal) {
        Some(number) => number.clone(),
        None => plural_form(count, language).map_or_else(|| left_to_fluent(count), Into::into),
    }
}

/// The name of a count's form, or `None` if ICU knows only one form in the language.
fn plural_form(count: Count, language: PluralRulesPreferences) -> Option<&'static str> {
    let rules = if count.is_ordinal {
        PluralRules::try_new_ordinal(language)
    } else {
        PluralRules::try_new_cardinal(language)
    };
    let rules = rules.ok().filter(|rules| rules.categories().count() > 1)?;
    Some(match rules.category_for(count.value) {
        PluralCategory::Zero => "zero",
        PluralCategory::One => "one",
        PluralCategory::Two => "two",
        PluralCategory::Few => "few",
        PluralCategory::Many => "many",
        PluralCategory::Other => "other",
    })
}

/// A count for Fluent's own rules to judge. They cover the small languages that ICU's data leave
/// out, and take an unknown one for English.
fn left_to_fluent(count: Count) -> FluentValue<'static> {
    let Ok(value) = u32::try_from(count.value) else { return "other".into() };
    let mut number = FluentNumber::from(value);
    if count.is_ordinal {
        number.options.r#type = FluentNumberType::Ordinal;
    }
    number.into()
}

/// The text of a file with every selector wrapped in a call of [`FUNCTION`].
pub fn with_wrapped_selectors(file: &FluentFile) -> String {
    let mut wrapper = Wrapper { file, insertions: Vec::new() };
    for entry in &file.tree.body {
        let (value, attributes) = match entry {
            Entry::Message(message) => (message.value.as_ref(), &message.attributes),
            Entry::Term(term) => (Some(&term.value), &term.attributes),
            _ => continue,
        };
        for pattern in value.into_iter().chain(attributes.iter().map(|each| &each.value)) {
            wrapper.add_pattern(pattern);
        }
    }

    let mut text = String::new();
    let mut copied = 0;
    for (offset, insertion) in wrapper.insertions {
        text += &file.source[copied..offset];
        text += &insertion;
        copied = offset;
    }
    text + &file.source[copied..]
}

/// Finds the selectors of a file, in the order of its text.
struct Wrapper<'a> {
    file: &'a FluentFile<'a>,
    /// Each text to insert, after the number of bytes that come before it.
    insertions: Vec<(usize, String)>,
}

impl Wrapper<'_> {
    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Select { selector, variants } => {
                self.insertions.extend(self.call_around(selector, variants).into_iter().flatten());
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
            Expression::Inline(InlineExpression::Placeable { expression }) => {
                self.add_expression(expression);
            }
            Expression::Inline(_) => {}
        }
    }

    /// The two ends of the call. The tree has no places, but a selector lies between the last brace
    /// before its first word and the last arrow before the first key.
    fn call_around(
        &self,
        selector: &InlineExpression<&str>,
        variants: &[Variant<&str>],
    ) -> Option<[(usize, String); 2]> {
        let first_word = match selector {
            InlineExpression::StringLiteral { value }
            | InlineExpression::NumberLiteral { value } => value,
            InlineExpression::VariableReference { id }
            | InlineExpression::FunctionReference { id, .. }
            | InlineExpression::TermReference { id, .. }
            | InlineExpression::MessageReference { id, .. } => id.name,
            InlineExpression::Placeable { .. } => return None,
        };
        let (VariantKey::Identifier { name: first_key }
        | VariantKey::NumberLiteral { value: first_key }) = variants.first()?.key;
        let start = self.file.text_before(first_word).rfind('{')? + 1;
        let end = self.file.text_before(first_key).rfind("->")?;

        let mut numbers = String::new();
        for variant in variants {
            if let VariantKey::NumberLiteral { value } = variant.key {
                numbers += &format!(", {value}");
            }
        }
        Some([(start, format!("{FUNCTION}(")), (end, format!("{numbers})"))])
    }
}
