//! A node that stands for more elements than memory should hold.

use std::hash::DefaultHasher;
use std::sync::Arc;
use std::{fmt, io};

use svg::Node;
use svg::node::NodeDefaultHash;

use crate::error::Result;

/// A function that takes whole elements, in order.
pub type Sink<'a> = dyn FnMut(Box<dyn Node>) -> Result<()> + 'a;

/// A function that makes elements, and passes them to a sink.
type Source = dyn Fn(&mut Sink) -> Result<()> + Send + Sync;

/// A node that makes its elements while the document is written, and drops each at once.
#[derive(Clone)]
pub struct Streamed(Arc<Source>);

impl Streamed {
    pub fn new(source: impl Fn(&mut Sink) -> Result<()> + Send + Sync + 'static) -> Self {
        Self(Arc::new(source))
    }
}

/// Only the underlying writer can fail. Its error is not lost in the bare `fmt::Error`, since
/// `write!` on an `io::Write` keeps it, and returns it to the caller.
impl fmt::Display for Streamed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        let written = (self.0)(&mut |element| {
            write!(f, "{separator}{element}").map_err(io::Error::other)?;
            separator = "\n";
            Ok(())
        });
        written.map_err(|_| fmt::Error)
    }
}

impl fmt::Debug for Streamed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.get_name())
    }
}

impl Node for Streamed {
    fn get_name(&self) -> &str {
        "streamed"
    }
}

impl NodeDefaultHash for Streamed {
    fn default_hash(&self, _: &mut DefaultHasher) {}
}
