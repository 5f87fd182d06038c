//! A named function for each route, beside its part of `openapi.yaml`. `router` lists them.

pub mod batch;
pub mod check;
pub mod examine;
pub mod fallback;
pub mod pages;
pub mod read;
pub mod service;
pub mod solve;
