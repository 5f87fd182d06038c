//! Replays a route by the rules, and finds its first detour.
//!
//! A route is *on course* for as long as its cost so far, plus the best way on from there, is the least cost of all.
//! Once it is off course it stays so, and the first move that takes it off can be found by bisection. Each probe is one
//! search. Moves that a route shares with a known best way need none.

use super::referee::{Fault, Referee};
use crate::budget::{Budget, Stop};
use crate::maze::Cell;
use crate::maze::level::Move;
use crate::solve::level::Route;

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
    pub way: Option<Move>,
    pub fault: Fault,
}

/// # Errors
///
/// If the budget stops the work.
pub fn grade<R: Referee>(referee: &R, attempt: &Attempt, budget: &Budget) -> Result<Grade, Stop> {
    let len = match attempt {
        Attempt::Moves(moves) => moves.len(),
        Attempt::Cells(cells) => cells.len(),
    };
    // The bisection keeps two players beside the one that has made every move.
    budget.charge(3 * referee.player_bytes(len) + len)?;
    let start = Walker { referee, player: referee.first_player(), moves: 0, costs: [0; 2] };
    let best = start.best_way_on(budget)?;
    let best_cost = best.as_ref().map(|best| best.cost);

    let mut end = start.clone();
    let mut legal = Vec::with_capacity(len);
    let mut first_illegal = None;
    while legal.len() < len && first_illegal.is_none() {
        budget.spend(MOVE_WORK)?;
        match end.try_next(attempt) {
            Ok(way) => legal.push(way),
            Err(illegal) => first_illegal = Some(illegal),
        }
    }
    let is_finished = referee.has_finished(&end.player);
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
        last_cell: referee.cell(&end.player),
        best_cost,
        first_detour,
        first_illegal,
    })
}

fn first_detour<R: Referee>(
    mut on_course: Walker<R>,
    moves: &[Move],
    best: Route,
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
            let cell = on_course.referee.cell(&on_course.player);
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

/// A player, with what its moves have cost.
struct Walker<'a, R: Referee> {
    referee: &'a R,
    player: R::Player,
    moves: usize,
    /// The costs of the cells that straight and diagonal moves entered, summed apart so that no error builds up.
    costs: [u64; 2],
}

impl<R: Referee> Clone for Walker<'_, R> {
    fn clone(&self) -> Self {
        Self { player: self.player.clone(), ..*self }
    }
}

impl<R: Referee> Walker<'_, R> {
    fn cost(&self) -> f64 {
        let [straight, diagonal] = self.costs.map(|sum| sum as f64);
        straight + diagonal * self.referee.diagonal_cost()
    }

    /// Whether the route is still a best one if the rest of it costs that much.
    fn can_meet(&self, best_cost: f64, rest: f64) -> bool {
        self.cost() + rest <= best_cost * (1.0 + self.referee.tolerance())
    }

    fn best_way_on(&self, budget: &Budget) -> Result<Option<Route>, Stop> {
        if self.referee.has_finished(&self.player) {
            return Ok(Some(Route { moves: Vec::new(), cost: 0.0 }));
        }
        let bytes = |route: &Option<Route>| route.as_ref().map_or(0, |route| route.moves.capacity());
        budget.scope(|| self.referee.best_from(&self.player, budget), bytes)
    }

    fn play(&mut self, way: Move) -> Result<(), Fault> {
        let cost = self.referee.play(&mut self.player, way)?;
        self.costs[usize::from(way.is_diagonal())] += u64::from(cost);
        self.moves += 1;
        Ok(())
    }

    /// Goes on along legal `moves` until it has made `count` of them.
    fn follow(&mut self, moves: &[Move], count: usize, budget: &Budget) -> Result<(), Stop> {
        for &way in &moves[self.moves..count] {
            budget.spend(MOVE_WORK)?;
            self.play(way).expect("the move was legal before");
        }
        Ok(())
    }

    /// Makes the attempt's next move, if that is legal.
    fn try_next(&mut self, attempt: &Attempt) -> Result<Move, Illegal> {
        let way = match attempt {
            Attempt::Moves(moves) => Ok(moves[self.moves]),
            Attempt::Cells(cells) => self.move_to(cells[self.moves]),
        };
        let illegal = |fault| Illegal { way: way.ok(), fault };
        if self.referee.has_finished(&self.player) {
            return Err(illegal(Fault::Finished));
        }
        way.and_then(|way| self.play(way).map(|()| way)).map_err(illegal)
    }

    fn move_to(&self, to: Cell) -> Result<Move, Fault> {
        let from = self.referee.cell(&self.player);
        if self.referee.is_jump(from, to) {
            return Ok(Move::Jump);
        }
        let way = Move::ALL.into_iter().find(|&way| way != Move::Jump && from.shifted(way.offset()) == to);
        way.ok_or(if self.referee.contains(to) { Fault::NoSuchMove } else { Fault::Outside })
    }
}
