//! Holds each engine alone, and `solve` as a whole, to the oracles.

mod alone;
mod classic;
mod levels;
