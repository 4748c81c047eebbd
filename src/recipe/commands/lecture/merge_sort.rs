//! `lecture merge-sort`.

use std::sync::Arc;

use crate::error::Result;
use crate::figure::lecture::Topic;
use crate::option::Key;
use crate::recipe::spec::Spec;
use crate::recipe::{Log, Plan};

pub fn spec() -> Spec {
    super::spec("merge-sort", "The splitting and the merging of a list", topic)
        .examples("Examples:\n  triomino lecture merge-sort --values -3,8,1,8 -o sort.png")
        .with(&[Key::VALUES])
}

fn topic(plan: &Plan, _: &mut Log) -> Result<Arc<dyn Topic>> {
    Ok(Arc::new(plan.recipe.figure.values()))
}
