//! `lecture permutations`.

use std::sync::Arc;

use crate::error::Result;
use crate::figure::lecture::Topic;
use crate::figure::lecture::permutations::Permutations;
use crate::option::Key;
use crate::recipe::spec::Spec;
use crate::recipe::{Log, Plan};

pub fn spec() -> Spec {
    super::spec("permutations", "The tree of choices that arranges some letters", topic)
        .examples("Examples:\n  triomino lecture permutations --of abc --prefix d -o tree.png")
        .with(&[Key::OF, Key::PREFIX, Key::SQUARE_COLOUR])
}

fn topic(plan: &Plan, _: &mut Log) -> Result<Arc<dyn Topic>> {
    let options = &plan.recipe.figure;
    let topic = Permutations::new(options.prefix.as_deref().unwrap_or_default(), &options.of());
    Ok(Arc::new(topic.map_err(|error| error.about(Key::OF))?))
}
