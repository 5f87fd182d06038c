//! The edges of a directed graph, in compressed sparse rows: one list of all their ends, sorted by where they begin.

use crate::budget::{Budget, Stop};

pub struct Adjacency {
    /// Where each vertex's edges begin in `ends`, and where those of the last one end.
    bounds: Vec<u32>,
    ends: Vec<u32>,
}

impl Adjacency {
    /// Turns round the edges of a graph of `count` vertices. `edges` gives a vertex's successors.
    pub fn reversed<I: Iterator<Item = usize>>(
        count: usize,
        edges: impl Fn(usize) -> I,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let mut bounds = budget.vec(0, count + 1)?;
        (0..count).flat_map(&edges).for_each(|next| bounds[next] += 1);
        for vertex in 0..count {
            bounds[vertex + 1] += bounds[vertex];
        }
        // Each bound is now the end of its row, and comes down to the beginning as the row is filled.
        let mut ends = budget.vec(0, bounds[count] as usize)?;
        for vertex in (0..count).rev() {
            budget.spend(4)?;
            for next in edges(vertex) {
                bounds[next] -= 1;
                ends[bounds[next] as usize] = vertex as u32;
            }
        }
        Ok(Self { bounds, ends })
    }

    /// The ends of the edges that begin at a vertex.
    #[inline]
    pub fn of(&self, vertex: usize) -> impl Iterator<Item = usize> {
        self.ends[self.bounds[vertex] as usize..self.bounds[vertex + 1] as usize]
            .iter()
            .map(|&end| end as usize)
    }
}
