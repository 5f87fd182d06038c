//! The rules for Tiled maps. Each is tried on a map in XML and on the same map in JSON.

mod data;
mod fences;
mod maps;
mod mixed_doors;
mod names;
mod objects;
mod rules;
mod stacks;
