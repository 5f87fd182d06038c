//! How a grid stores its cells. A cell's *kind* is the place of its tile in the grid's palette.

use std::iter;

use memchr::{memchr, memchr_iter, memchr2, memchr3};

use crate::budget::{Budget, Stop};

/// How many kinds a byte can tell apart.
const NARROW_KINDS: usize = 256;

/// The kind of each cell, in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kinds {
    Narrow(Vec<u8>),
    /// For a palette of more than 256 tiles.
    Wide(Vec<u32>),
}

impl Kinds {
    /// Stores `cells`, which are all below `kind_count`, in the smaller form that holds them.
    pub fn collect(
        cells: impl Iterator<Item = u32>,
        cell_count: usize,
        kind_count: usize,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        fn filled<T>(cells: impl Iterator<Item = T>, len: usize, budget: &Budget) -> Result<Vec<T>, Stop> {
            let mut all = Vec::new();
            budget.reserve(&mut all, len)?;
            budget.spend(len / 4)?;
            all.extend(cells);
            Ok(all)
        }
        if kind_count <= NARROW_KINDS {
            filled(cells.map(|kind| kind as u8), cell_count, budget).map(Self::Narrow)
        } else {
            filled(cells, cell_count, budget).map(Self::Wide)
        }
    }

    pub(super) fn len(&self) -> usize {
        match self {
            Self::Narrow(cells) => cells.len(),
            Self::Wide(cells) => cells.len(),
        }
    }

    #[inline]
    pub(super) fn at(&self, index: usize) -> usize {
        match self {
            Self::Narrow(cells) => cells[index].into(),
            Self::Wide(cells) => cells[index] as usize,
        }
    }

    /// Returns a copy that has room for `kind_count` kinds.
    pub(super) fn copy_for(&self, kind_count: usize, budget: &Budget) -> Result<Self, Stop> {
        match self {
            Self::Narrow(cells) if kind_count <= NARROW_KINDS => {
                budget.charge(cells.len())?;
                budget.spend(cells.len() / 16)?;
                Ok(self.clone())
            }
            _ => {
                let cells = (0..self.len()).map(|index| self.at(index) as u32);
                Self::collect(cells, self.len(), kind_count, budget)
            }
        }
    }

    pub(super) fn set(&mut self, index: usize, kind: usize) {
        match self {
            Self::Narrow(cells) => cells[index] = kind.try_into().expect("the kind fits in a byte"),
            Self::Wide(cells) => cells[index] = kind as u32,
        }
    }

    /// Returns those of the `candidates` that some cell has. Every cell has one of them.
    pub(super) fn present(&self, candidates: impl Iterator<Item = usize> + Clone) -> Vec<usize> {
        /// Up to this many, a vectorised search for each is quicker than one plain pass.
        const FEW: usize = 6;
        let mut is_present = vec![false; NARROW_KINDS];
        match self {
            Self::Narrow(cells) if candidates.clone().nth(FEW).is_none() => {
                return candidates.filter(|&kind| memchr(kind as u8, cells).is_some()).collect();
            }
            Self::Narrow(cells) => {
                let is_present = &mut is_present[..NARROW_KINDS];
                cells.iter().for_each(|&kind| is_present[usize::from(kind)] = true);
            }
            Self::Wide(cells) => {
                is_present.resize(candidates.clone().max().map_or(0, |last| last + 1), false);
                cells.iter().for_each(|&kind| is_present[kind as usize] = true);
            }
        }
        candidates.filter(|&kind| is_present[kind]).collect()
    }

    /// Returns the cells that have one of the `wanted` kinds, which are sorted.
    pub(super) fn find(&self, wanted: Vec<usize>) -> impl Iterator<Item = usize> + Clone {
        let mut is_wanted = Vec::new();
        if let (Self::Wide(_), [.., last]) | (_, [_, _, _, .., last]) = (self, &wanted[..]) {
            is_wanted.resize(NARROW_KINDS.max(last + 1), false);
            wanted.iter().for_each(|&kind| is_wanted[kind] = true);
        }
        let mut next = 0;
        iter::from_fn(move || {
            let offset = match (self, &wanted[..]) {
                (_, []) => None,
                (Self::Narrow(cells), &[a]) => memchr(a as u8, &cells[next..]),
                (Self::Narrow(cells), &[a, b]) => memchr2(a as u8, b as u8, &cells[next..]),
                (Self::Narrow(cells), &[a, b, c]) => memchr3(a as u8, b as u8, c as u8, &cells[next..]),
                (Self::Narrow(cells), _) => {
                    let is_wanted = &is_wanted[..NARROW_KINDS];
                    cells[next..].iter().position(|&kind| is_wanted[usize::from(kind)])
                }
                (Self::Wide(cells), _) => {
                    cells[next..].iter().position(|&kind| is_wanted.get(kind as usize) == Some(&true))
                }
            };
            next += offset? + 1;
            Some(next - 1)
        })
    }

    /// Counts the cells that [`Self::find`] would give.
    pub(super) fn count(&self, wanted: Vec<usize>) -> usize {
        match self {
            Self::Narrow(cells) if wanted.len() <= 8 => {
                wanted.iter().map(|&kind| memchr_iter(kind as u8, cells).count()).sum()
            }
            _ => self.find(wanted).count(),
        }
    }
}

/// A value for each cell, which is worked out once for each kind.
#[derive(Clone)]
pub struct Lookup<'a, T> {
    kinds: &'a Kinds,
    /// By kind. There are at least 256, so that a byte needs no bounds check.
    values: Vec<T>,
}

impl<'a, T: Copy> Lookup<'a, T> {
    /// Works out the values. `present` is sorted, and has each kind that a cell has.
    pub(super) fn new(kinds: &'a Kinds, present: &[usize], value_of: impl Fn(usize) -> T) -> Self {
        let last = *present.last().expect("a grid has a cell");
        let mut values = vec![value_of(last); NARROW_KINDS.max(last + 1)];
        present.iter().for_each(|&kind| values[kind] = value_of(kind));
        Self { kinds, values }
    }

    #[inline]
    pub fn at(&self, index: usize) -> T {
        self.values[self.kinds.at(index)]
    }

    /// Fills `copy` with the values of the cells from `first` on, as far as both go.
    pub fn copy_from(&self, first: usize, copy: &mut [T]) {
        match self.kinds {
            Kinds::Narrow(cells) => {
                let values = &self.values[..NARROW_KINDS];
                iter::zip(copy, &cells[first..])
                    .for_each(|(value, &kind)| *value = values[usize::from(kind)]);
            }
            Kinds::Wide(cells) => {
                iter::zip(copy, &cells[first..])
                    .for_each(|(value, &kind)| *value = self.values[kind as usize]);
            }
        }
    }
}
