//! The fields that hold options: an `Option`, or a `Vec` if the option is repeatable.

use super::{Setting, Syntax, Value};
use crate::error::Result;

/// A field of any type, as files and front ends reach it.
pub trait Field {
    /// The field's content, or `None` if the option is not given.
    fn get(&self) -> Option<Value>;

    /// Reads a value into the field. A repeatable option keeps the values that it has.
    fn put(&mut self, value: &Value) -> Result<()>;

    fn clear(&mut self);

    /// The number of values in the field.
    fn count(&self) -> usize;

    /// Whether the field holds a switch that is off, which asks for nothing.
    fn is_off(&self) -> bool;

    /// Checks the values that a builder has put in the field, since a builder cannot refuse one.
    fn validate(&self) -> Result<()>;

    fn syntax(&self) -> Syntax;

    fn is_repeatable(&self) -> bool;
}

/// A field whose type is known, as builders and merging reach it.
pub trait TypedField<T> {
    /// Sets the field, or adds to it if the option is repeatable.
    fn add(&mut self, setting: T);

    /// Takes over the values of another field, after any of its own.
    fn add_all(&mut self, other: &Self);
}

impl<T: Setting> Field for Option<T> {
    fn get(&self) -> Option<Value> {
        self.as_ref().map(T::write)
    }

    fn put(&mut self, value: &Value) -> Result<()> {
        *self = Some(T::read(value)?);
        Ok(())
    }

    fn clear(&mut self) {
        *self = None;
    }

    fn count(&self) -> usize {
        usize::from(self.is_some())
    }

    fn is_off(&self) -> bool {
        self.as_ref().is_some_and(T::is_off)
    }

    fn validate(&self) -> Result<()> {
        self.as_ref().map_or(Ok(()), T::validate)
    }

    fn syntax(&self) -> Syntax {
        T::syntax()
    }

    fn is_repeatable(&self) -> bool {
        false
    }
}

impl<T: Setting> Field for Vec<T> {
    fn get(&self) -> Option<Value> {
        if self.is_empty() {
            return None;
        }
        Some(Value::List(self.iter().map(T::write).collect()))
    }

    fn put(&mut self, value: &Value) -> Result<()> {
        let values = match value {
            Value::List(items) if !T::is_one(items) => items,
            one => std::slice::from_ref(one),
        };
        for value in values {
            self.push(T::read(value)?);
        }
        Ok(())
    }

    fn clear(&mut self) {
        Vec::clear(self);
    }

    fn count(&self) -> usize {
        self.len()
    }

    fn is_off(&self) -> bool {
        false
    }

    fn validate(&self) -> Result<()> {
        self.iter().try_for_each(T::validate)
    }

    fn syntax(&self) -> Syntax {
        T::syntax()
    }

    fn is_repeatable(&self) -> bool {
        true
    }
}

impl<T: Clone> TypedField<T> for Option<T> {
    fn add(&mut self, setting: T) {
        *self = Some(setting);
    }

    fn add_all(&mut self, other: &Self) {
        if other.is_some() {
            self.clone_from(other);
        }
    }
}

impl<T: Clone> TypedField<T> for Vec<T> {
    fn add(&mut self, setting: T) {
        self.push(setting);
    }

    fn add_all(&mut self, other: &Self) {
        self.extend_from_slice(other);
    }
}
