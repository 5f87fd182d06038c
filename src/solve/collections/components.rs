//! The strongly connected components of a directed graph, by Tarjan's algorithm with a stack of its own.

use crate::budget::{Budget, Stop};

const UNSEEN: u32 = u32::MAX;

/// Returns, for each of `count` vertices, the one that stands for its component. `edges` gives a vertex's successors.
pub fn strong_components<I: Iterator<Item = usize>>(
    count: usize,
    edges: impl Fn(usize) -> I,
    budget: &Budget,
) -> Result<Vec<u32>, Stop> {
    let mut components = budget.vec(UNSEEN, count)?;
    let budget = budget.scope();
    // The vertices that have been met but have no component yet.
    let mut waiting: Vec<u32> = Vec::new();
    // For each of those, the lowest place in `waiting` that it is known to lead to.
    let mut lowest = budget.vec(UNSEEN, count)?;
    // The way of the depth-first search: each vertex's place in `waiting`, and its edges that are still to be tried.
    let mut way: Vec<(u32, I)> = Vec::new();
    for root in 0..count {
        let mut next = Some(root).filter(|&root| lowest[root] == UNSEEN);
        loop {
            if let Some(vertex) = next.take() {
                lowest[vertex] = waiting.len() as u32;
                budget.push(&mut way, (lowest[vertex], edges(vertex)))?;
                budget.push(&mut waiting, vertex as u32)?;
            }
            let Some((place, untried)) = way.last_mut() else { break };
            let (place, vertex) = (*place, waiting[*place as usize] as usize);
            budget.spend(1)?;
            match untried.next() {
                Some(other) if lowest[other] == UNSEEN => next = Some(other),
                Some(other) if components[other] == UNSEEN => {
                    lowest[vertex] = lowest[vertex].min(lowest[other])
                }
                Some(_) => {}
                None => {
                    way.pop();
                    if lowest[vertex] == place {
                        waiting
                            .drain(place as usize..)
                            .for_each(|member| components[member as usize] = vertex as u32);
                    } else if let Some(&(parent_place, _)) = way.last() {
                        let parent = waiting[parent_place as usize] as usize;
                        lowest[parent] = lowest[parent].min(lowest[vertex]);
                    }
                }
            }
        }
    }
    Ok(components)
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    #[test]
    fn two_vertices_share_a_component_if_each_leads_to_the_other() {
        const COUNT: usize = 12;
        for seed in 0..500 {
            let mut rng = Rng::with_seed(seed);
            let edges: Vec<Vec<usize>> =
                (0..COUNT).map(|_| (0..rng.usize(..4)).map(|_| rng.usize(..COUNT)).collect()).collect();
            let mut leads_to: Vec<u16> = (0..COUNT).map(|vertex| 1 << vertex).collect();
            for vertex in (0..COUNT).cycle().take(COUNT * COUNT) {
                leads_to[vertex] |= edges[vertex].iter().fold(0, |all, &next| all | leads_to[next]);
            }
            let components =
                strong_components(COUNT, |vertex| edges[vertex].iter().copied(), &Budget::unlimited())
                    .unwrap();
            for (one, other) in (0..COUNT * COUNT).map(|pair| (pair / COUNT, pair % COUNT)) {
                assert_eq!(
                    components[one] == components[other],
                    leads_to[one] == leads_to[other],
                    "{edges:?}"
                );
            }
        }
    }
}
