//! The oracle for levels. It reads a drawing's symbols and their descriptions.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use rustc_hash::FxHashSet;

use super::drawing::{Amounts, Drawing, ITEM_NAMES, NOTHING};
use crate::maze::{Cell, Diagonal, Event, EventKind, Heading, Item, Move, Switch};
use crate::solve::solution::Verdict;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct State {
    pub cell: usize,
    /// The pickups, spending doors and targets that were entered. A joined door is known by its first cell.
    pub used: BTreeSet<usize>,
    pub switches_on: [bool; 2],
    /// The letter of the latest move that was no jump, if turning costs something.
    pub facing: Option<u8>,
    /// The letter of the only move that may follow.
    pub forced: Option<u8>,
}

const CLOCKWISE: &[u8] = b"U9R3D1L7";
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
        let exits = goal.unwrap_or_else(|| drawing.find(|spec| spec.exit));
        Self { drawing, exits, targets: drawing.find(|spec| spec.target) }
    }

    fn shifted(&self, index: usize, down: isize, right: isize) -> Option<usize> {
        let cols = self.drawing.cols;
        let col = (index % cols).checked_add_signed(right).filter(|&col| col < cols)?;
        Some((index / cols).checked_add_signed(down)? * cols + col)
            .filter(|&next| next < self.drawing.symbols.len())
    }

    /// The first cell of the joined door that a cell belongs to, or else the cell itself.
    fn first_cell(&self, index: usize) -> usize {
        let mut door = BTreeSet::from([index]);
        let mut unexplored = Vec::from_iter(self.drawing.spec(index).joined.then_some(index));
        while let Some(cell) = unexplored.pop() {
            let beside = MOVES[..4].iter().filter_map(|&(_, down, right)| self.shifted(cell, down, right));
            let alike = beside.filter(|&next| self.drawing.symbols[next] == self.drawing.symbols[index]);
            unexplored.extend(alike.filter(|&next| door.insert(next)));
        }
        door.pop_first().unwrap()
    }

    fn holds(&self, state: &State, wanted: Amounts) -> bool {
        let held = |item: usize| {
            let gain = |&cell| {
                i64::from(self.drawing.spec(cell).gives[item])
                    - i64::from(self.drawing.spec(cell).spends[item])
            };
            self.drawing.setup.inventory[item] as i64 + state.used.iter().map(gain).sum::<i64>()
        };
        (0..wanted.len()).all(|item| wanted[item] == 0 || held(item) >= wanted[item].into())
    }

    /// Whether a thin wall stands between two cells that share a side.
    fn are_parted(&self, one: usize, other: usize) -> bool {
        let has_wall_to = |from: usize, to: usize| {
            let mut walls =
                MOVES.iter().filter(|side| self.drawing.spec(from).walls.as_bytes().contains(&side.0));
            walls.any(|&(_, down, right)| self.shifted(from, down, right) == Some(to))
        };
        has_wall_to(one, other) || has_wall_to(other, one)
    }

    /// The state on entering a cell. The start is entered with no `direction`.
    fn arrive(&self, cell: usize, before: &State, direction: Option<(u8, isize, isize)>) -> State {
        let spec = self.drawing.spec(cell);
        let mut state = State { cell, forced: None, ..before.clone() };
        if spec.works_once() {
            state.used.insert(self.first_cell(cell));
        }
        if let (Some(switch), Some(_)) = (spec.toggles, direction) {
            state.switches_on[switch] ^= true;
        }
        if let Some(walk) = direction.filter(|direction| direction.0 != b'J') {
            state.facing = (self.drawing.setup.turn_cost > 0.0).then_some(walk.0);
            state.forced = (spec.ice && self.destination(&state, walk).is_some()).then_some(walk.0);
        }
        state.forced = spec.warps_to.map(|_| b'J').or(state.forced);
        state
    }

    pub fn first_state(&self) -> State {
        let Drawing { setup, cols, .. } = self.drawing;
        let given = setup.start.map(|start| start.row * cols + start.col);
        let facing = match setup.heading {
            Heading::Facing(direction) if setup.turn_cost > 0.0 => Some(direction.letter()),
            _ => None,
        };
        let start = given.unwrap_or_else(|| self.drawing.find(|spec| spec.start)[0]);
        self.arrive(start, &State { facing, ..State::default() }, None)
    }

    pub fn is_finished(&self, state: &State) -> bool {
        self.targets.iter().all(|target| state.used.contains(target))
            && (self.exits.is_empty() || self.exits.contains(&state.cell))
            && state.forced.is_none()
    }

    /// The cell that a move enters, if it is legal.
    fn destination(&self, state: &State, (letter, down, right): (u8, isize, isize)) -> Option<usize> {
        let drawing = self.drawing;
        let (from, here) = (state.cell, drawing.spec(state.cell));
        let to = match letter {
            _ if state.forced.is_some_and(|forced| forced != letter) => return None,
            b'J' if here.portal.is_some() => {
                drawing.find(|spec| spec.portal == here.portal).into_iter().find(|&end| end != from)?
            }
            b'J' => here.warps_to.map(|name| drawing.find(|spec| spec.landing == Some(name))[0])?,
            _ => self.shifted(from, down, right)?,
        };
        let there = drawing.spec(to);
        let is_against = [here, there].iter().any(|spec| spec.one_way.is_some_and(|only| only != letter));
        let is_shut = there.open_when.is_some_and(|switch| !state.switches_on[switch])
            || there.shut_when.is_some_and(|switch| state.switches_on[switch]);
        let can_pay = self.holds(state, there.spends) || state.used.contains(&self.first_cell(to));
        if there.wall || is_against || is_shut || !can_pay || !self.holds(state, there.needs) {
            return None;
        }
        if down == 0 || right == 0 {
            return (letter == b'J' || !self.are_parted(from, to)).then_some(to);
        }
        let sides = [self.shifted(from, down, 0)?, self.shifted(from, 0, right)?];
        let clear =
            sides.into_iter().filter(|&side| !self.are_parted(from, side) && !self.are_parted(side, to));
        let open = clear.clone().map(|side| drawing.spec(side)).filter(|side| {
            let is_door = side.needs != NOTHING || side.spends != NOTHING;
            !side.wall && !is_door && side.one_way.is_none() && side.open_when.or(side.shut_when).is_none()
        });
        let is_allowed = match drawing.setup.diagonal {
            Diagonal::Never => false,
            Diagonal::Always => clear.count() > 0,
            Diagonal::OneSideOpen => open.count() > 0,
            Diagonal::BothSidesOpen => open.count() == 2,
        };
        is_allowed.then_some(to)
    }

    /// The state after a move and its cost, if it is legal.
    fn step(
        &self,
        state: &State,
        direction @ (letter, down, right): (u8, isize, isize),
    ) -> Option<(State, f64)> {
        let setup = &self.drawing.setup;
        let to = self.destination(state, direction)?;
        let mut cost = f64::from(self.drawing.spec(to).cost);
        if down != 0 && right != 0 {
            cost *= setup.diagonal_cost;
        }
        let bearing = |letter| CLOCKWISE.iter().position(|&other| other == letter);
        if let (Some(before), Some(after)) = (state.facing.and_then(bearing), bearing(letter)) {
            cost += setup.turn_cost * before.abs_diff(after).min(8 - before.abs_diff(after)) as f64 / 2.0;
        }
        Some((self.arrive(to, state, Some(direction)), cost))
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
        Expected::NoRoute { entered: settled.into_iter().map(|state| state.cell).collect() }
    }

    /// Walks a route, which must end the level with its last move and no sooner. Gives its cost and its events.
    pub fn walk(&self, moves: &[Move]) -> (f64, Vec<Event>) {
        let mut state = self.first_state();
        let mut total = 0.0;
        let mut events = self.events(0, &State::default(), &state, false);
        for (step, direction) in (1..).zip(moves) {
            assert!(!self.is_finished(&state), "the route goes on after the level has ended");
            let (next, cost) = self.play(&state, direction.letter()).expect("every move is legal");
            events.extend(self.events(step, &state, &next, direction.letter() == b'J'));
            state = next;
            total += cost;
        }
        assert!(self.is_finished(&state), "the route does not end the level");
        (total, events)
    }

    /// What happens between two states.
    fn events(&self, step: usize, before: &State, after: &State, is_jump: bool) -> Vec<Event> {
        let spec = self.drawing.spec(after.cell);
        let mut kinds = Vec::from_iter(is_jump.then_some(EventKind::Jump));
        if after.used != before.used {
            let by_name = |amounts: Amounts| {
                let mut items: Vec<usize> = (0..amounts.len()).filter(|&item| amounts[item] > 0).collect();
                items.sort_by_key(|&item| ITEM_NAMES[item]);
                items.into_iter().map(move |item| (Item::new(item), amounts[item]))
            };
            kinds.extend(by_name(spec.spends).map(|(item, count)| EventKind::Open(item, count)));
            kinds.extend(by_name(spec.gives).map(|(item, count)| EventKind::Pickup(item, count)));
            kinds.extend(spec.target.then_some(EventKind::Target));
        }
        if let Some(switch) = spec.toggles.filter(|_| step > 0) {
            kinds.push(EventKind::Toggle { switch: Switch::new(switch), is_on: after.switches_on[switch] });
        }
        let cell = Cell::at_index(after.cell, self.drawing.cols);
        kinds.into_iter().map(|kind| Event { step, cell, kind }).collect()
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
