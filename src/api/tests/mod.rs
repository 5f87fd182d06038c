//! Reading requests, from bytes to a typed request or an error.

mod cases;
mod forms;
mod harness;
mod properties;
