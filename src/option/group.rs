//! Structs whose fields are options, and the macro that declares them.

use super::{Declaration, Setting, Syntax, Value};
use crate::error::Result;

/// A field that holds an option: an `Option`, or a `Vec` if the option is repeatable.
pub trait Slot {
    fn get(&self) -> Option<Value>;
    fn put(&mut self, value: &Value) -> Result<()>;
    fn clear(&mut self);
    /// How many values it holds.
    fn count(&self) -> usize;
    fn syntax(&self) -> Syntax;
    fn is_repeatable(&self) -> bool;
}

impl<T: Setting> Slot for Option<T> {
    fn get(&self) -> Option<Value> {
        self.as_ref().map(T::write)
    }

    fn put(&mut self, value: &Value) -> Result<()> {
        T::read(value).map(|setting| *self = Some(setting))
    }

    fn clear(&mut self) {
        *self = None;
    }

    fn count(&self) -> usize {
        self.iter().len()
    }

    fn syntax(&self) -> Syntax {
        T::syntax()
    }

    fn is_repeatable(&self) -> bool {
        false
    }
}

impl<T: Setting> Slot for Vec<T> {
    fn get(&self) -> Option<Value> {
        (!self.is_empty()).then(|| Value::List(self.iter().map(T::write).collect()))
    }

    fn put(&mut self, value: &Value) -> Result<()> {
        let values = match value {
            Value::List(items) if !T::is_one(items) => items,
            one => std::slice::from_ref(one),
        };
        values.iter().try_for_each(|value| T::read(value).map(|setting| self.push(setting)))
    }

    fn clear(&mut self) {
        Vec::clear(self);
    }

    fn count(&self) -> usize {
        self.len()
    }

    fn syntax(&self) -> Syntax {
        T::syntax()
    }

    fn is_repeatable(&self) -> bool {
        true
    }
}

/// How a builder gives a [`Slot`] a value that has its type already.
pub trait Keeps<T> {
    fn keep(&mut self, setting: T);
}

impl<T> Keeps<T> for Option<T> {
    fn keep(&mut self, setting: T) {
        *self = Some(setting);
    }
}

impl<T> Keeps<T> for Vec<T> {
    fn keep(&mut self, setting: T) {
        self.push(setting);
    }
}

/// Options that can be reached by name as well as by field.
pub trait Options: Default {
    fn slots(&self) -> Vec<(&'static Declaration, &dyn Slot)>;

    fn slots_mut(&mut self) -> Vec<(&'static Declaration, &mut dyn Slot)>;

    fn declarations() -> Vec<&'static Declaration> {
        Self::default().slots().into_iter().map(|(option, _)| option).collect()
    }

    /// The option with a name, in British or American spelling and in any letter case.
    fn find(name: &str) -> Option<&'static Declaration> {
        let name = name.to_lowercase().replace('_', "-");
        let key = name.replace("color", "colour").replace("checker", "chequer");
        Self::declarations().into_iter().find(|option| option.key == key)
    }

    /// Those that have a value.
    fn given(&self) -> Vec<(&'static Declaration, Value)> {
        let slots = self.slots().into_iter();
        slots.filter_map(|(option, slot)| Some((option, option.simplified(slot.get()?)))).collect()
    }

    fn put(&mut self, option: &'static Declaration, value: &Value) -> Result<()> {
        let mut slots = self.slots_mut().into_iter();
        let found = slots.find(|(other, _)| other.key == option.key);
        found.map_or(Ok(()), |(_, slot)| option.fill(slot, value))
    }

    /// Like [`Self::put`], but it first drops the old values, unless those of this option add up.
    fn replace(&mut self, option: &'static Declaration, value: &Value) -> Result<()> {
        for (other, slot) in self.slots_mut() {
            if other.key == option.key && !option.adds_up {
                slot.clear();
            }
        }
        self.put(option, value)
    }
}

/// Declares a struct of options. Each field gives:
///
/// - its help, as the doc comment;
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
            $(#[option($($rule:ident($($rule_argument:expr),*)),+)])+
            $(#[builder($($parameter:ident: $parameter_type:ty),+ => $built:expr)])?
            $field:ident: $slot:ident<$setting:ident> $(= $default:expr)?,
        )+}
    ) => {
        $(#[doc = $about])+
        #[derive(Clone, Debug, Default)]
        pub struct $group {
            $(pub $field: $slot<$setting>,)+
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

        const _: () = {
            use std::sync::LazyLock;

            use $crate::option::{Declaration, Heading, Options, Slot};

            static DECLARED: LazyLock<Vec<Declaration>> = LazyLock::new(|| {
                let blank = $group::default();
                vec![$({
                    let default = None $(.or(Some($crate::option::Setting::write(&$default))))?;
                    let (field, help) = (stringify!($field), concat!($($help),+));
                    Declaration::new(field, help, Heading::$heading, &blank.$field, default)
                        $($(.$rule($($rule_argument),*))+)+
                }),+]
            });

            impl Options for $group {
                fn slots(&self) -> Vec<(&'static Declaration, &dyn Slot)> {
                    DECLARED.iter().zip([$(&self.$field as &dyn Slot),+]).collect()
                }

                fn slots_mut(&mut self) -> Vec<(&'static Declaration, &mut dyn Slot)> {
                    DECLARED.iter().zip([$(&mut self.$field as &mut dyn Slot),+]).collect()
                }
            }
        };
    };
    (@builder $(#[$doc:meta])+ $place:ident.$field:ident: $setting:ident) => {
        $(#[$doc])+
        pub fn $field(mut self, value: $crate::option::argument!($setting)) -> Self {
            $crate::option::Keeps::keep(&mut self.$place.$field, Into::<$setting>::into(value));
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

/// What a builder takes. Whole numbers are taken as they are, so that a literal needs no suffix.
macro_rules! argument {
    (String) => { impl Into<String> };
    (PathBuf) => { impl Into<PathBuf> };
    (Defect) => { impl Into<Defect> };
    (f64) => { impl Into<f64> };
    ($other:ident) => { $other };
}

/// Makes the options of some fields those of the struct that has them.
macro_rules! gather {
    ($owner:ident { $($group:ident),+ }) => {
        impl $crate::option::Options for $owner {
            fn slots(&self) -> Vec<(&'static $crate::option::Declaration, &dyn $crate::option::Slot)> {
                [$(self.$group.slots()),+].into_iter().flatten().collect()
            }

            fn slots_mut(
                &mut self,
            ) -> Vec<(&'static $crate::option::Declaration, &mut dyn $crate::option::Slot)> {
                [$(self.$group.slots_mut()),+].into_iter().flatten().collect()
            }
        }
    };
}

pub(crate) use {argument, gather, options};
