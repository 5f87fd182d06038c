//! The oracle for levels. It reads a drawing's symbols.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use rustc_hash::FxHashSet;

use super::random_levels::{Drawing, ITEMS};
use crate::maze::{Cell, Diagonal, Event, EventKind, Item, Move};
use crate::solve::solution::Verdict;

/// Where the player stands, and the pickups, spending doors and targets that were entered.
pub type State = (usize, BTreeSet<usize>);

const MOVES: [(u8, isize, isize); 9] = [
    (b'U', -1, 0),
    (b'D', 1, 0),
    (b'L', 0, -1),
    (b'R', 0, 1),
    (b'7', -1, -1),
    (b'9', -1, 1),
    (b'1', 1, -1),
    (b'3', 1, 1),
    (b'J', 0, 0),
];

#[derive(Debug)]
pub enum Expected {
    Cost(f64),
    NoRoute { entered: BTreeSet<usize> },
}

pub struct Oracle<'a> {
    drawing: &'a Drawing,
    pub exits: Vec<usize>,
    targets: Vec<usize>,
}

impl<'a> Oracle<'a> {
    pub fn new(drawing: &'a Drawing) -> Self {
        let goal = drawing.setup.goal_cell().map(|goal| vec![goal.row * drawing.cols + goal.col]);
        Self { drawing, exits: goal.unwrap_or_else(|| drawing.find(b'E')), targets: drawing.find(b'c') }
    }

    fn shifted(&self, index: usize, down: isize, right: isize) -> Option<usize> {
        let cols = self.drawing.cols;
        let col = (index % cols).checked_add_signed(right).filter(|&col| col < cols)?;
        Some((index / cols).checked_add_signed(down)? * cols + col)
            .filter(|&next| next < self.drawing.symbols.len())
    }

    fn arrive(&self, index: usize, mut entered: BTreeSet<usize>) -> State {
        if b"kDo%fbc".contains(&self.drawing.symbols[index]) {
            entered.insert(index);
        }
        (index, entered)
    }

    pub fn first_state(&self) -> State {
        let given = self.drawing.setup.start.map(|start| start.row * self.drawing.cols + start.col);
        self.arrive(given.unwrap_or_else(|| self.drawing.find(b'S')[0]), BTreeSet::new())
    }

    pub fn is_finished(&self, (index, entered): &State) -> bool {
        self.targets.iter().all(|target| entered.contains(target))
            && (self.exits.is_empty() || self.exits.contains(index))
    }

    /// The state after a move and its cost, if it is legal.
    fn step(
        &self,
        (from, entered): &State,
        (letter, down, right): (u8, isize, isize),
    ) -> Option<(State, f64)> {
        let Drawing { symbols, setup, .. } = self.drawing;
        let to = match symbols[*from] {
            portal @ (b't' | b'u') if letter == b'J' => {
                self.drawing.find(portal).into_iter().find(|end| end != from)?
            }
            _ if letter == b'J' => return None,
            _ => self.shifted(*from, down, right)?,
        };
        let is_against = |index: usize| {
            b"^v<>".iter().zip(b"UDLR").any(|(arrow, only)| symbols[index] == *arrow && letter != *only)
        };
        let count = |symbol| entered.iter().filter(|&&index| symbols[index] == symbol).count();
        let is_locked = ITEMS.iter().zip(&setup.inventory).any(|(&[pickup, door], &inventory)| {
            symbols[to] == door && !entered.contains(&to) && inventory as usize + count(pickup) == count(door)
        });
        if symbols[to] == b'#' || is_locked || is_against(*from) || is_against(to) {
            return None;
        }
        let mut step_cost = f64::from(self.drawing.cost(symbols[to]));
        if down != 0 && right != 0 {
            let sides = [self.shifted(*from, down, 0)?, self.shifted(*from, 0, right)?];
            let [one, other] = sides.map(|side| !b"#D%wB^v<>".contains(&symbols[side]));
            match setup.diagonal {
                Diagonal::Always => {}
                Diagonal::OneSideOpen if one || other => {}
                Diagonal::BothSidesOpen if one && other => {}
                _ => return None,
            }
            step_cost *= setup.diagonal_cost;
        }
        Some((self.arrive(to, entered.clone()), step_cost))
    }

    /// The state after the move with that letter and its cost, if it is legal.
    pub fn play(&self, state: &State, letter: u8) -> Option<(State, f64)> {
        self.step(state, MOVES.into_iter().find(|direction| direction.0 == letter).unwrap())
    }

    /// The states that one move leads to. There are none once the level has ended.
    pub fn successors(&self, state: &State) -> Vec<State> {
        let directions = MOVES.into_iter().filter(|_| !self.is_finished(state));
        directions.filter_map(|direction| Some(self.step(state, direction)?.0)).collect()
    }

    pub fn solve(&self) -> Expected {
        self.solve_from(self.first_state())
    }

    pub fn solve_from(&self, first: State) -> Expected {
        let mut settled = FxHashSet::default();
        let mut open = BinaryHeap::from([Reverse((0, first))]);
        while let Some(Reverse((bits, state))) = open.pop() {
            let cost = f64::from_bits(bits);
            if self.is_finished(&state) {
                return Expected::Cost(cost);
            }
            if settled.insert(state.clone()) {
                let steps = MOVES.into_iter().filter_map(|direction| self.step(&state, direction));
                let new = steps.filter(|(next, _)| !settled.contains(next));
                open.extend(new.map(|(next, more)| Reverse(((cost + more).to_bits(), next))));
            }
        }
        Expected::NoRoute { entered: settled.into_iter().map(|state| state.0).collect() }
    }

    /// Walks a route, which must end the level with its last move and no sooner. Gives its cost and its events.
    pub fn walk(&self, moves: &[Move]) -> (f64, Vec<Event>) {
        let mut state = self.first_state();
        let mut total = 0.0;
        let mut events = Vec::from_iter(self.event(0, &state, !state.1.is_empty(), false));
        for (step, direction) in (1..).zip(moves) {
            assert!(!self.is_finished(&state), "the route goes on after the level has ended");
            let (next, cost) = self.play(&state, direction.letter()).expect("every move is legal");
            events.extend(self.event(step, &next, next.1 != state.1, direction.letter() == b'J'));
            state = next;
            total += cost;
        }
        assert!(self.is_finished(&state), "the route does not end the level");
        (total, events)
    }

    /// What happens on coming to a state, whose cell `is_new` if it has not been entered before.
    fn event(&self, step: usize, &(index, _): &State, is_new: bool, is_jump: bool) -> Option<Event> {
        let symbol = self.drawing.symbols[index];
        let item = |side: usize| ITEMS.iter().position(|pair| pair[side] == symbol).map(Item::new);
        let kind = match (item(0), item(1)) {
            _ if is_jump => EventKind::Jump,
            _ if !is_new => return None,
            (Some(item), _) => EventKind::Pickup(item),
            (_, Some(item)) => EventKind::Open(item),
            (None, None) => EventKind::Target,
        };
        Some(Event { step, cell: Cell::at_index(index, self.drawing.cols), kind })
    }

    /// A route must have its moves.
    pub fn check(&self, verdict: &Verdict, expected: &Expected) {
        match (verdict, expected) {
            (Verdict::Found(route), &Expected::Cost(least)) => {
                let moves = route.moves.as_ref().unwrap();
                let (cost, events) = self.walk(moves);
                for cost in [cost, route.cost] {
                    assert!(
                        (cost - least).abs() <= 1e-12 * least,
                        "the route costs {cost}, and the cheapest {least}"
                    );
                }
                assert_eq!(route.len, moves.len());
                assert_eq!(self.drawing.maze().unwrap().replay(moves).collect::<Vec<_>>(), events);
            }
            (Verdict::NoRoute(None), Expected::NoRoute { .. }) => {}
            (Verdict::NoRoute(Some(cells)), Expected::NoRoute { entered }) => {
                assert_eq!(&cells.ones().collect::<BTreeSet<_>>(), entered);
            }
            (verdict, expected) => panic!("{verdict:?}, but the oracle gives {expected:?}"),
        }
    }
}
