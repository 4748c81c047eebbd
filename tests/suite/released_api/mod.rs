//! Programs that were written for a release. Each must compile and pass unchanged.

mod v1;
mod v2;
