//! Replays a route by the rules, and finds its first detour.
//!
//! A route is *on course* for as long as its cost so far, plus the best way on from there, is the least cost of all.
//! Once it is off course it stays so, and the first move that takes it off can be found by bisection. Each probe is one
//! search. Moves that a route shares with a known best way need none.

use crate::budget::{Budget, Stop};
use crate::maze::{Cell, Cost, IllegalMove, Maze, Move, State};
use crate::solve::engines::cheapest;
use crate::solve::switches::Engines;

/// The work of making one move by the rules.
const MOVE_WORK: usize = 3;

/// A route to be graded, as a client gives it.
pub enum Attempt {
    Moves(Vec<Move>),
    /// The cells after the start.
    Cells(Vec<Cell>),
}

#[derive(Debug, PartialEq)]
pub struct Grade {
    /// Whether the legal part ends the maze.
    pub is_finished: bool,
    pub is_optimal: bool,
    /// The moves and the cost of the legal part, and the cell on which it ends.
    pub moves: usize,
    pub cost: f64,
    pub last_cell: Cell,
    /// `None` if the maze has no route.
    pub best_cost: Option<f64>,
    pub first_detour: Option<Detour>,
    /// It follows the legal part.
    pub first_illegal: Option<Illegal>,
}

#[derive(Debug, PartialEq)]
pub struct Detour {
    /// How many moves come before it, and the cell that it leaves.
    pub step: usize,
    pub cell: Cell,
    pub taken: Move,
    /// A move from there that keeps to a best route.
    pub better: Move,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Illegal {
    /// `None` for a step to a cell that no move leads to.
    pub direction: Option<Move>,
    pub reason: IllegalMove,
}

/// # Errors
///
/// If the budget stops the work.
pub fn grade(maze: &Maze, attempt: &Attempt, engines: Engines, budget: &Budget) -> Result<Grade, Stop> {
    let len = match attempt {
        Attempt::Moves(moves) => moves.len(),
        Attempt::Cells(cells) => cells.len(),
    };
    // The bisection keeps two states beside the one that has made every move.
    budget.charge(3 * maze.state_bytes(len) + len)?;
    let start = Walker { maze, engines, state: maze.first_state(|_| {}), moves: 0, cost: Cost::default() };
    let best = start.best_way_on(budget)?;
    // The best way on is kept, and a probe finds another. Each may have room for half as many moves again.
    budget.charge(3 * best.as_ref().map_or(0, |best| best.moves.len()))?;
    let best_cost = best.as_ref().map(|best| best.cost);

    let mut end = start.clone();
    let mut legal = Vec::with_capacity(len);
    let mut first_illegal = None;
    while legal.len() < len && first_illegal.is_none() {
        budget.spend(MOVE_WORK)?;
        match end.try_next(attempt) {
            Ok(direction) => legal.push(direction),
            Err(illegal) => first_illegal = Some(illegal),
        }
    }
    let is_finished = maze.is_finished(&end.state);
    let is_best = is_finished && best_cost.is_some_and(|best_cost| end.can_meet(best_cost, 0.0));
    let first_detour = match best {
        Some(best) if !is_best => first_detour(start, &legal, best, budget)?,
        _ => None,
    };
    Ok(Grade {
        is_finished,
        is_optimal: is_best && first_illegal.is_none(),
        moves: end.moves,
        cost: end.cost(),
        last_cell: end.state.cell,
        best_cost,
        first_detour,
        first_illegal,
    })
}

fn first_detour(
    mut on_course: Walker,
    moves: &[Move],
    best: WayOn,
    budget: &Budget,
) -> Result<Option<Detour>, Stop> {
    let mut way_on = best.moves;
    // The route is off course after this many moves. At first that is one more than it has.
    let mut off_course = moves.len() + 1;
    let mut is_first_probe = true;
    loop {
        let shared =
            moves[on_course.moves..].iter().zip(&way_on).take_while(|(own, best)| own == best).count();
        on_course.follow(moves, on_course.moves + shared, budget)?;
        way_on.drain(..shared);
        let step = on_course.moves;
        if off_course == step + 1 {
            let cell = on_course.state.cell;
            return Ok(moves.get(step).map(|&taken| Detour { step, cell, taken, better: way_on[0] }));
        }
        // Where best routes are few, as in a maze, the first move that differs is the detour.
        let probe = if is_first_probe { step + 1 } else { step.midpoint(off_course) };
        is_first_probe = false;
        let mut walker = on_course.clone();
        walker.follow(moves, probe, budget)?;
        let could_meet = walker.can_meet(best.cost, 0.0);
        let rest = if could_meet { walker.best_way_on(budget)? } else { None };
        match rest {
            Some(rest) if walker.can_meet(best.cost, rest.cost) => {
                way_on = rest.moves;
                on_course = walker;
            }
            _ => off_course = probe,
        }
    }
}

/// A cheapest way from some state to the end.
struct WayOn {
    moves: Vec<Move>,
    cost: f64,
}

/// A player, with what its moves have cost.
#[derive(Clone)]
struct Walker<'a> {
    maze: &'a Maze,
    engines: Engines,
    state: State<'static>,
    moves: usize,
    cost: Cost,
}

impl Walker<'_> {
    fn cost(&self) -> f64 {
        self.cost.total(self.maze.setup())
    }

    /// Whether the route is still a best one if the rest of it costs that much.
    fn can_meet(&self, best_cost: f64, rest: f64) -> bool {
        self.cost() + rest <= best_cost * (1.0 + self.maze.setup().tolerance())
    }

    /// Solves what is left of the maze as a maze of its own.
    fn best_way_on(&self, budget: &Budget) -> Result<Option<WayOn>, Stop> {
        if self.maze.is_finished(&self.state) {
            return Ok(Some(WayOn { moves: Vec::new(), cost: 0.0 }));
        }
        let budget = budget.scope();
        let route = cheapest(&self.maze.resumed(&self.state, &budget)?, self.engines, &budget)?;
        Ok(route.map(|route| WayOn { moves: route.moves.expect("the path was asked for"), cost: route.cost }))
    }

    fn play(&mut self, direction: Move) -> Result<(), IllegalMove> {
        self.cost += self.maze.step(&mut self.state, direction, |_| {})?;
        self.moves += 1;
        Ok(())
    }

    /// Goes on along legal `moves` until it has made `count` of them.
    fn follow(&mut self, moves: &[Move], count: usize, budget: &Budget) -> Result<(), Stop> {
        for &direction in &moves[self.moves..count] {
            budget.spend(MOVE_WORK)?;
            self.play(direction).expect("the move was legal before");
        }
        Ok(())
    }

    /// Makes the attempt's next move, if that is legal.
    fn try_next(&mut self, attempt: &Attempt) -> Result<Move, Illegal> {
        let direction = match attempt {
            Attempt::Moves(moves) => moves[self.moves],
            Attempt::Cells(cells) => {
                self.move_to(cells[self.moves]).map_err(|reason| Illegal { direction: None, reason })?
            }
        };
        self.play(direction).map_err(|reason| Illegal { direction: Some(direction), reason })?;
        Ok(direction)
    }

    /// Returns the move that a step of a path stands for. A forced move comes first, and then a jump.
    fn move_to(&self, to: Cell) -> Result<Move, IllegalMove> {
        let from = self.state.cell;
        let mut preferred = self.maze.forced_move(&self.state).into_iter().chain([Move::Jump]);
        if let Some(direction) = preferred.find(|&direction| self.maze.destination(from, direction) == Ok(to))
        {
            return Ok(direction);
        }
        match Move::ALL
            .into_iter()
            .find(|&direction| direction != Move::Jump && from.neighbour(direction) == to)
        {
            Some(direction) => Ok(direction),
            None if self.maze.is_finished(&self.state) => Err(IllegalMove::Finished),
            None if self.maze.grid().contains(to) => Err(IllegalMove::NoSuchMove),
            None => Err(IllegalMove::Outside),
        }
    }
}
