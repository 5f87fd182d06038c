//! Gives each distinct value a small number, so that a search's states can share what they have in common.

use std::hash::Hash;
use std::ops::Index;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::budget::{Budget, Stop};

/// What the two collections and the `Rc` take for each value, just after they have grown.
const OVERHEAD_BYTES: usize = 96;

pub struct Interner<T> {
    values: Vec<Rc<T>>,
    numbers: FxHashMap<Rc<T>, u32>,
}

impl<T: Eq + Hash> Interner<T> {
    pub fn new() -> Self {
        Self { values: Vec::new(), numbers: FxHashMap::default() }
    }

    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn contains(&self, value: &T) -> bool {
        self.numbers.contains_key(value)
    }

    /// A new value gets the next number. `bytes` is the memory that it holds.
    pub fn intern(&mut self, value: T, bytes: usize, budget: &Budget) -> Result<u32, Stop> {
        budget.spend(10 + bytes / 16)?;
        if let Some(&number) = self.numbers.get(&value) {
            return Ok(number);
        }
        budget.charge(bytes + OVERHEAD_BYTES)?;
        budget.spend(20)?;
        let number = self.values.len() as u32;
        let value = Rc::new(value);
        self.values.push(Rc::clone(&value));
        self.numbers.insert(value, number);
        Ok(number)
    }
}

impl<T> Index<u32> for Interner<T> {
    type Output = Rc<T>;

    fn index(&self, number: u32) -> &Rc<T> {
        &self.values[number as usize]
    }
}
