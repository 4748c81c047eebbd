//! What users have stored opens in every later release. Each module reads the folder of
//! `tests/data` that has its name.

mod v1;
mod v2;
