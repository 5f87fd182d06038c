//! Finds the best order of keys by filling a flat table, when doors put the keys into a few chains.
//!
//! In a chain, each key is a prerequisite of the next. A set of keys is then only a count for each chain, and
//! those counts are the digits of a row number. A row holds, for each chain, the fewest moves that collect the set
//! and end on that chain's latest key. Taking a key leads to a later row, so one pass fills the table.
//!
//! ```text
//! b A a 0 c      The chains are a → b and c. The rows are {} {a} {a, b} {c} {a, c} {a, b, c}.
//! ```
//!
//! The heuristic of `a_star` ignores doors, so on such mazes it rules out little, and a row here costs far less.

use super::key::{Key, KeySet};
use super::key_edges::EXIT_TARGET;
use super::key_graph::KeyGraph;
use super::point_graph::{EXIT, START};
use crate::budget::{Budget, Stop};

/// The table may have this many entries. Past that, the heuristic of `a_star` tends to save more than it costs.
const MAX_ENTRIES: usize = 1 << 19;
/// No route is as long, and two of these still add up.
const UNREACHED: u32 = u32::MAX / 2;

/// The keys of a maze, sorted into chains.
pub struct Chains<'a> {
    graph: &'a KeyGraph,
    chains: Vec<Chain>,
    rows: usize,
}

struct Chain {
    /// Each key with its point, in the order in which they have to be taken.
    links: Vec<(Key, usize)>,
    /// What taking one of them adds to the row number.
    step: usize,
}

/// The fewest moves to a state, and the chain of the key before.
#[derive(Clone, Copy)]
struct Entry {
    moves: u32,
    previous_chain: u32,
}

/// A state to go on from.
#[derive(Clone, Copy)]
struct End {
    point: usize,
    chain: u32,
    moves: u32,
}

impl<'a> Chains<'a> {
    /// Sorts the keys into chains, if every key is required, each lies in one place, and the table fits.
    pub fn new(graph: &'a KeyGraph) -> Option<Self> {
        if graph.required != graph.keys || !graph.has_single_keys() {
            return None;
        }

        // A key has more prerequisites than any of its own has, so this order never puts it before them.
        let mut links: Vec<_> = graph.key_points().collect();
        links.sort_by_key(|&(key, _)| graph.prerequisites.of(key).len());
        let mut chains: Vec<Chain> = Vec::new();
        for (key, point) in links {
            let leads_to_key = |chain: &&mut Chain| {
                chain.links.last().is_some_and(|&(last, _)| graph.prerequisites.of(key).contains(last))
            };
            match chains.iter_mut().filter(leads_to_key).max_by_key(|chain| chain.links.len()) {
                Some(chain) => chain.links.push((key, point)),
                None => chains.push(Chain { links: vec![(key, point)], step: 0 }),
            }
        }

        let mut rows = 1;
        for chain in &mut chains {
            chain.step = rows;
            rows *= chain.links.len() + 1;
        }
        (rows * chains.len() <= MAX_ENTRIES).then_some(Self { graph, chains, rows })
    }

    /// Whether chains have two keys or more on average. With freer keys, `a_star` is quicker.
    pub fn are_long(&self) -> bool {
        self.graph.keys.len() >= 2 * self.chains.len()
    }

    /// The points that a shortest route goes to, in order. It must exist.
    pub fn search(&self, budget: &Budget) -> Result<Vec<usize>, Stop> {
        let width = self.chains.len();
        let mut table = budget.vec(Entry { moves: UNREACHED, previous_chain: 0 }, self.rows * width)?;
        let mut counts = vec![0; width];
        let mut held = KeySet::EMPTY;
        let mut ends = vec![End { point: START, chain: 0, moves: 0 }];
        for row in 0..self.rows - 1 {
            for (number, (chain, &count)) in self.chains.iter().zip(&counts).enumerate() {
                if let Some(&(key, _)) = chain.links.get(count) {
                    table[(row + chain.step) * width + number] = self.best_way(&ends, key.index(), held);
                }
            }
            budget.spend(width * (1 + ends.len()))?;
            self.count_on(&mut counts, &mut held);
            self.list_ends(&table[(row + 1) * width..][..width], &counts, &mut ends);
        }

        let mut points = Vec::new();
        let mut chain = if self.graph.ends_at_exit {
            points.push(EXIT);
            self.best_way(&ends, EXIT_TARGET, held).previous_chain
        } else {
            ends.iter().min_by_key(|end| end.moves).expect("a route exists").chain
        } as usize;
        let mut row = self.rows - 1;
        while row > 0 {
            counts[chain] -= 1;
            points.push(self.chains[chain].links[counts[chain]].1);
            let entry = table[row * width + chain];
            row -= self.chains[chain].step;
            chain = entry.previous_chain as usize;
        }
        points.reverse();
        Ok(points)
    }

    /// Steps to the next row like an odometer.
    fn count_on(&self, counts: &mut [usize], held: &mut KeySet) {
        for (chain, count) in self.chains.iter().zip(counts) {
            if let Some(&(key, _)) = chain.links.get(*count) {
                *count += 1;
                *held |= key.into();
                return;
            }
            *count = 0;
            *held = *held - chain.links.iter().map(|&(key, _)| key).collect();
        }
    }

    /// Fills `ends` with the states of a row that have been reached.
    fn list_ends(&self, row: &[Entry], counts: &[usize], ends: &mut Vec<End>) {
        ends.clear();
        for (chain, entry) in row.iter().enumerate().filter(|(_, entry)| entry.moves < UNREACHED) {
            let (_, point) = self.chains[chain].links[counts[chain] - 1];
            ends.push(End { point, chain: chain as u32, moves: entry.moves });
        }
    }

    /// The shortest way on to `target` from any of `ends`.
    #[inline]
    fn best_way(&self, ends: &[End], target: usize, held: KeySet) -> Entry {
        let direction = |end: &End| {
            let mut edges = self.graph.edges[end.point].to(target).iter();
            let edge_moves =
                edges.find(|edge| edge.needs.is_subset(held)).map_or(UNREACHED, |edge| edge.moves);
            Entry { moves: end.moves + edge_moves, previous_chain: end.chain }
        };
        let best = ends.iter().map(direction).min_by_key(|entry| entry.moves);
        best.unwrap_or(Entry { moves: UNREACHED, previous_chain: 0 })
    }
}
