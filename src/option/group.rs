//! Structs whose fields are options, and the macro that declares them.

use super::{Declaration, Field, Value};
use crate::error::Result;

/// The key of every option, as a constant: `Key::TEXT_SIZE` is `"text-size"`.
///
/// Each [`options!`] block adds the constants of its own fields.
pub enum Key {}

/// A struct of options, which can be reached by their keys as well as by their fields.
pub trait Options: Default {
    /// Each option with its field, in the order of the help.
    fn entries(&self) -> Vec<(&'static Declaration, &dyn Field)>;

    fn entries_mut(&mut self) -> Vec<(&'static Declaration, &mut dyn Field)>;

    /// Copies the `wanted` options that `layer` gives. Each replaces the value that is here, unless
    /// the option's values add up.
    fn overlay(&mut self, layer: &Self, wanted: &dyn Fn(&Declaration) -> bool);

    fn declarations() -> Vec<&'static Declaration> {
        Self::default().entries().into_iter().map(|(option, _)| option).collect()
    }

    /// The option with a name, in British or American spelling and in any letter case.
    fn find(name: &str) -> Option<&'static Declaration> {
        let name = name.to_lowercase().replace('_', "-");
        let key = name.replace("color", "colour").replace("checker", "chequer");
        Self::declarations().into_iter().find(|option| option.key == key)
    }

    /// The options that have a value.
    fn given_options(&self) -> Vec<&'static Declaration> {
        let given = self.entries().into_iter().filter(|(_, field)| field.count() > 0);
        given.map(|(option, _)| option).collect()
    }

    /// The options that ask for something: those that have a value, but for switches that are off.
    fn asked_options(&self) -> Vec<&'static Declaration> {
        let fields = self.entries().into_iter();
        let asked = fields.filter(|(_, field)| field.count() > 0 && !field.is_off());
        asked.map(|(option, _)| option).collect()
    }

    /// The options that have a value, each with that value as a file would hold it.
    fn given(&self) -> Vec<(&'static Declaration, Value)> {
        let fields = self.entries().into_iter();
        fields
            .filter_map(|(option, field)| Some((option, option.simplified(field.get()?))))
            .collect()
    }

    /// Reads a value into an option's field. A repeatable option keeps the values that it has.
    fn put(&mut self, option: &'static Declaration, value: &Value) -> Result<()> {
        match self.entries_mut().into_iter().find(|(other, _)| other.key == option.key) {
            Some((_, field)) => option.fill(field, value),
            None => Ok(()),
        }
    }

    /// Clears every option that is not to be kept.
    fn retain(&mut self, is_kept: impl Fn(&Declaration) -> bool) {
        for (option, field) in self.entries_mut() {
            if field.count() > 0 && !is_kept(option) {
                field.clear();
            }
        }
    }

    /// Checks every value by the rules that hold for one in a file.
    fn validate(&self) -> Result<()> {
        for (option, field) in self.entries() {
            option.validate(field).map_err(|error| error.in_option(&option.key))?;
        }
        Ok(())
    }
}

/// Declares a struct of options. Each field gives:
///
/// - its help, as the doc comment;
/// - its key and a constant of [`Key`], from its name, or else from `#[key("...")]`;
/// - its rules, in `#[option(...)]`, which are methods of [`Declaration`];
/// - a public builder on the struct's owner, which takes the field's type, or else the parameters
///   in `#[builder(PARAMETERS => FIELD)]`;
/// - with `= DEFAULT`, a method that gives the value or that default.
macro_rules! options {
    (
        $(#[doc = $about:literal])+
        #[at($owner:ident.$place:ident), heading($heading:ident)]
        pub struct $group:ident {$(
            $(#[doc = $help:literal])+
            $(#[key($key:literal)])?
            $(#[option($($rule:ident($($rule_argument:expr),*)),+)])*
            $(#[builder($($parameter:ident: $parameter_type:ty),+ => $built:expr)])?
            $field:ident: $container:ident<$setting:ident> $(= $default:expr)?,
        )+}
    ) => {
        $(#[doc = $about])+
        #[derive(Clone, Debug, Default)]
        pub struct $group {
            $(pub $field: $container<$setting>,)+
        }

        impl $group {$($(
            pub fn $field(&self) -> $setting {
                self.$field.clone().unwrap_or_else(|| $default)
            }
        )?)+}

        impl $owner {$(
            $crate::option::options! {
                @builder $(#[doc = $help])+ $place.$field: $setting
                $(, ($($parameter: $parameter_type),+) => $built)?
            }
        )+}

        impl $crate::option::Key {$(
            pastey::paste! {
                pub const [<$field:upper>]: &'static str =
                    $crate::option::options!(@key $field $($key)?);
            }
        )+}

        const _: () = {
            use std::sync::LazyLock;

            use $crate::option::{Declaration, Field, Heading, Key, Options, TypedField};

            static DECLARED: LazyLock<Vec<Declaration>> = LazyLock::new(|| {
                let blank = $group::default();
                vec![$({
                    let key = pastey::paste!(Key::[<$field:upper>]);
                    let help = concat!($($help),+);
                    let default = None $(.or(Some($crate::option::Setting::write(&$default))))?;
                    Declaration::new(key, help, Heading::$heading, &blank.$field, default)
                        $($(.$rule($($rule_argument),*))+)*
                }),+]
            });

            impl Options for $group {
                fn entries(&self) -> Vec<(&'static Declaration, &dyn Field)> {
                    DECLARED.iter().zip([$(&self.$field as &dyn Field),+]).collect()
                }

                fn entries_mut(&mut self) -> Vec<(&'static Declaration, &mut dyn Field)> {
                    DECLARED.iter().zip([$(&mut self.$field as &mut dyn Field),+]).collect()
                }

                fn overlay(&mut self, layer: &Self, wanted: &dyn Fn(&Declaration) -> bool) {
                    let mut options = DECLARED.iter();
                    $(
                        if let Some(option) = options.next()
                            && Field::count(&layer.$field) > 0
                            && wanted(option)
                        {
                            if !option.adds_up {
                                Field::clear(&mut self.$field);
                            }
                            TypedField::add_all(&mut self.$field, &layer.$field);
                        }
                    )+
                }
            }
        };
    };
    (@key $field:ident) => { const_str::replace!(stringify!($field), "_", "-") };
    (@key $field:ident $key:literal) => { $key };
    (@builder $(#[$doc:meta])+ $place:ident.$field:ident: $setting:ident) => {
        $(#[$doc])+
        pub fn $field(mut self, value: $crate::option::argument!($setting)) -> Self {
            $crate::option::TypedField::add(&mut self.$place.$field, Into::<$setting>::into(value));
            self
        }
    };
    (
        @builder $(#[$doc:meta])+ $place:ident.$field:ident: $setting:ident,
        ($($parameter:ident: $parameter_type:ty),+) => $built:expr
    ) => {
        $(#[$doc])+
        pub fn $field(mut self, $($parameter: $parameter_type),+) -> Self {
            self.$place.$field = $built;
            self
        }
    };
}

/// The type that a builder takes. Whole numbers are taken as they are, so that a literal needs no
/// suffix.
macro_rules! argument {
    (String) => { impl Into<String> };
    (PathBuf) => { impl Into<PathBuf> };
    (Defect) => { impl Into<Defect> };
    (f64) => { impl Into<f64> };
    ($other:ident) => { $other };
}

/// Implements [`Options`] for a struct whose fields are themselves structs of options.
macro_rules! gather {
    ($owner:ident { $($group:ident),+ }) => {
        const _: () = {
            use $crate::option::{Declaration, Field, Options};

            impl Options for $owner {
                fn entries(&self) -> Vec<(&'static Declaration, &dyn Field)> {
                    let mut fields = Vec::new();
                    $(fields.extend(self.$group.entries());)+
                    fields
                }

                fn entries_mut(&mut self) -> Vec<(&'static Declaration, &mut dyn Field)> {
                    let mut fields = Vec::new();
                    $(fields.extend(self.$group.entries_mut());)+
                    fields
                }

                fn overlay(&mut self, layer: &Self, wanted: &dyn Fn(&Declaration) -> bool) {
                    $(self.$group.overlay(&layer.$group, wanted);)+
                }
            }
        };
    };
}

pub(crate) use {argument, gather, options};
