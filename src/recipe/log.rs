//! The notes and warnings of a run.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use super::Plan;
use super::spec::Work;
use crate::error::Place;
use crate::host::{Host, Remark};
use crate::message::{Message, catalogued};
use crate::option::{Options, Scope, Syntax};

pub struct Log<'a> {
    host: &'a Host,
    /// The recipe's file. Warnings name it, since many recipes may be run together.
    file: Option<PathBuf>,
    /// The part of the recipe that is being made, from 0.
    pub part: Option<usize>,
    /// Whether remarks are dropped for now.
    pub is_muted: bool,
    remarks: Vec<Remark>,
    /// The text of each remark so far. None is made twice, however many outputs give rise to it.
    said: BTreeSet<String>,
    /// The first reason why each idle option is idle, by its part and its key.
    idle: BTreeMap<(Option<usize>, &'static str), Message>,
}

impl<'a> Log<'a> {
    pub fn new(host: &'a Host, file: Option<PathBuf>) -> Self {
        Self {
            host,
            file,
            part: None,
            is_muted: false,
            remarks: Vec::new(),
            said: BTreeSet::new(),
            idle: BTreeMap::new(),
        }
    }

    pub fn into_remarks(self) -> Vec<Remark> {
        self.remarks
    }

    pub fn note(&mut self, message: impl Into<Message>) {
        self.add(Remark::note(message));
    }

    pub fn warn(&mut self, message: impl Into<Message>) {
        self.add(Remark::warning(message));
    }

    pub fn add_all(&mut self, remarks: impl IntoIterator<Item = Remark>) {
        for remark in remarks {
            self.add(remark);
        }
    }

    pub fn add(&mut self, mut remark: Remark) {
        if let Some(nth) = self.part {
            remark = remark.at(Place::Part(nth));
        }
        if let Some(file) = &self.file
            && remark.is_warning()
        {
            remark = remark.at(Place::Other(file.display().into()));
        }
        if !self.is_muted && self.said.insert(remark.to_string()) {
            self.host.tell(&remark);
            self.remarks.push(remark);
        }
    }

    /// Reports that some options can have no effect on a plan. Each that the user asks for gets one
    /// warning, and none is ever refused.
    ///
    /// An option that parts inherit is judged by [`Self::idle_in_every_part`], since another part
    /// may use it.
    pub fn idle(&mut self, plan: &Plan, keys: &[&'static str], why: impl Into<Message>) {
        let why = why.into();
        for option in &plan.asked {
            let key = option.key.as_str();
            let is_for_parts = !plan.parts.is_empty() && plan.spec().scope(option) == Scope::Shared;
            if !keys.contains(&key) || plan.spec().always_uses(key) {
                continue;
            }
            if self.idle.contains_key(&(self.part, key)) {
                continue;
            }
            self.idle.insert((self.part, key), why.clone());
            if !is_for_parts && !plan.inherits(key) {
                self.warn_of_idle(plan, key, &why);
            }
        }
    }

    /// Once all parts are made, warns of the options of the whole that none of them has used.
    pub fn idle_in_every_part(&mut self, whole: &Plan) {
        if whole.parts.is_empty() {
            return;
        }
        for option in &whole.asked {
            let key = option.key.as_str();
            if whole.spec().scope(option) != Scope::Shared {
                continue;
            }
            // A composed figure has a title and captions of its own, which may use the option.
            let is_drawn_by_whole = matches!(whole.spec().work, Work::Compose)
                && whole.spec().uses(key)
                && !self.idle.contains_key(&(None, key));
            if is_drawn_by_whole {
                continue;
            }
            let heirs = (0..whole.parts.len()).filter(|&nth| whole.parts[nth].inherits(key));
            let reasons: Option<Vec<_>> =
                heirs.map(|nth| self.idle.get(&(Some(nth), key)).cloned()).collect();
            match reasons.as_deref() {
                Some([why, ..]) => self.warn_of_idle(whole, key, why),
                Some([]) if !whole.spec().uses(key) => {
                    self.warn_of_idle(whole, key, &catalogued!("idle-no-heir"));
                }
                Some([]) | None => {}
            }
        }
    }

    fn warn_of_idle(&mut self, plan: &Plan, key: &str, why: &Message) {
        // `labels = "none"` and its like ask for nothing, and so need no warning.
        let asks_for_nothing = plan.recipe.given().iter().any(|(option, value)| {
            option.key == key && option.syntax != Syntax::Text && value.is("none")
        });
        if !asks_for_nothing {
            let warning = catalogued!("idle", option = Message::option(key), why);
            self.warn(warning.translated_only_with(why));
        }
    }
}
