//! A player who follows an attempt by the rules, and can ask for the best way on from where it stands.

use super::attempt::{Attempt, Illegal};
use crate::budget::{Budget, Stop};
use crate::maze::{Cell, Cost, IllegalMove, Maze, Move, State};
use crate::solve::engines::cheapest;
use crate::solve::switches::Engines;

/// The work of making one move by the rules.
pub const MOVE_WORK: usize = 3;

/// A cheapest way from some state to the end.
pub struct WayOn {
    pub moves: Vec<Move>,
    pub cost: f64,
}

/// A player, with what its moves have cost.
#[derive(Clone)]
pub struct Walker<'a> {
    maze: &'a Maze,
    engines: Engines,
    pub state: State<'static>,
    pub moves: usize,
    cost: Cost,
}

impl<'a> Walker<'a> {
    pub fn new(maze: &'a Maze, engines: Engines) -> Self {
        Self { maze, engines, state: maze.first_state(|_| {}), moves: 0, cost: Cost::default() }
    }

    pub fn cost(&self) -> f64 {
        self.cost.total(self.maze.setup())
    }

    /// Whether the route is still a best one if the rest of it costs that much.
    pub fn can_meet(&self, best_cost: f64, rest: f64) -> bool {
        self.cost() + rest <= best_cost * (1.0 + self.maze.setup().tolerance())
    }

    /// Solves what is left of the maze as a maze of its own.
    pub fn best_way_on(&self, budget: &Budget) -> Result<Option<WayOn>, Stop> {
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
    pub fn follow(&mut self, moves: &[Move], count: usize, budget: &Budget) -> Result<(), Stop> {
        for &direction in &moves[self.moves..count] {
            budget.spend(MOVE_WORK)?;
            self.play(direction).expect("the move was legal before");
        }
        Ok(())
    }

    /// Makes the attempt's move of that number, if it is legal.
    pub fn try_move(&mut self, attempt: &Attempt, step: usize) -> Result<Move, Illegal> {
        let cell = self.state.cell;
        let illegal = |direction, reason| Illegal { step, cell, direction, reason };
        let direction = match attempt {
            Attempt::Moves(moves) => moves[step],
            Attempt::Cells(cells) => self.move_to(cells[step]).map_err(|reason| illegal(None, reason))?,
            Attempt::NoRoute => unreachable!("the claim has no moves"),
        };
        self.play(direction).map_err(|reason| illegal(Some(direction), reason))?;
        Ok(direction)
    }

    /// Goes on from the attempt's first illegal move, and stays in place at each. Returns how many moves are wasted.
    pub fn play_on_wasting(&mut self, attempt: &Attempt, budget: &Budget) -> Result<usize, Stop> {
        let mut wasted = 0;
        for step in self.moves..attempt.len() {
            budget.spend(MOVE_WORK)?;
            let Err(illegal) = self.try_move(attempt, step) else { continue };
            // After any other fault, the rest of a path would go on from a cell where the player is not.
            let leaves_the_player = matches!(attempt, Attempt::Cells(cells) if cells[step] != illegal.cell);
            if illegal.reason == IllegalMove::Finished || leaves_the_player {
                break;
            }
            wasted += 1;
        }
        Ok(wasted)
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
