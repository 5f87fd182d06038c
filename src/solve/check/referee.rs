//! What grading needs of a puzzle, and how the classic puzzles and levels each provide it.

use crate::budget::{Budget, Stop};
use crate::maze::level::{self, Geometry, Level, Move, Progress};
use crate::maze::{self, Cell, CellSet, Direction, Maze, State};
use crate::solve::level::{Route, cheapest};
use crate::solve::strategy::solve;

/// Why a move is illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Outside,
    Wall,
    Locked,
    OneWay,
    Corner,
    /// A diagonal or a jump where there is none, or a step to a cell that is no neighbour.
    NoSuchMove,
    Finished,
}

pub trait Referee {
    /// Where the player stands, and all that the moves so far have changed.
    type Player: Clone;

    fn first_player(&self) -> Self::Player;
    /// The most memory that a player holds after that many moves.
    fn player_bytes(&self, moves: usize) -> usize;
    fn cell(&self, player: &Self::Player) -> Cell;
    fn contains(&self, cell: Cell) -> bool;
    fn has_finished(&self, player: &Self::Player) -> bool;
    /// Makes a move, and gives the cost of the cell that it enters.
    fn play(&self, player: &mut Self::Player, way: Move) -> Result<u16, Fault>;
    /// A cheapest way on for a player who has not finished.
    fn best_from(&self, player: &Self::Player, budget: &Budget) -> Result<Option<Route>, Stop>;

    fn is_jump(&self, _from: Cell, _to: Cell) -> bool {
        false
    }

    fn diagonal_cost(&self) -> f64 {
        1.0
    }

    /// Two costs are equal if they differ by no more than this share.
    fn tolerance(&self) -> f64 {
        0.0
    }
}

impl Referee for Maze {
    /// With the doors that were opened and the walls that were broken.
    type Player = (State, CellSet);

    fn first_player(&self) -> Self::Player {
        (self.first_step().state, CellSet::default())
    }

    fn player_bytes(&self, _: usize) -> usize {
        CellSet::max_bytes(self.grid().cell_count())
    }

    fn cell(&self, (state, _): &Self::Player) -> Cell {
        state.cell
    }

    fn contains(&self, cell: Cell) -> bool {
        self.grid().contains(cell)
    }

    fn has_finished(&self, (state, _): &Self::Player) -> bool {
        self.is_finished(*state)
    }

    fn play(&self, (state, opened): &mut Self::Player, way: Move) -> Result<u16, Fault> {
        let direction = *Direction::ALL.get(way as usize).ok_or(Fault::NoSuchMove)?;
        let step = self.step(*state, direction, opened).map_err(|illegal| match illegal {
            maze::IllegalMove::Outside => Fault::Outside,
            maze::IllegalMove::Wall => Fault::Wall,
            maze::IllegalMove::Locked => Fault::Locked,
        })?;
        *state = step.state;
        if step.event.is_some_and(maze::EventKind::opens_cell) {
            opened.insert(self.grid().index(state.cell));
        }
        Ok(1)
    }

    fn best_from(&self, (state, opened): &Self::Player, budget: &Budget) -> Result<Option<Route>, Stop> {
        let solution = solve(self.resumed(*state, opened, budget)?, true, budget)?;
        let Some(route) = solution.route() else { return Ok(None) };
        budget.charge(route.moves.len())?;
        let moves = route.moves.iter().copied().map(Move::from).collect();
        Ok(Some(Route { moves, cost: route.moves.len() as f64 }))
    }
}

impl Referee for Level {
    type Player = (Cell, Progress);

    fn first_player(&self) -> Self::Player {
        (self.layout().cell(self.start()), self.begin().0)
    }

    fn player_bytes(&self, moves: usize) -> usize {
        moves.min(self.layout().features().len()) * Progress::BYTES_PER_CELL
    }

    fn cell(&self, (cell, _): &Self::Player) -> Cell {
        *cell
    }

    fn contains(&self, cell: Cell) -> bool {
        self.layout().contains(cell)
    }

    fn has_finished(&self, (cell, progress): &Self::Player) -> bool {
        self.is_finished(self.layout().index(*cell), progress)
    }

    fn play(&self, (cell, progress): &mut Self::Player, way: Move) -> Result<u16, Fault> {
        let step = self.step(*cell, way, progress).map_err(|illegal| match illegal {
            level::IllegalMove::Outside => Fault::Outside,
            level::IllegalMove::Wall => Fault::Wall,
            level::IllegalMove::Locked => Fault::Locked,
            level::IllegalMove::OneWay => Fault::OneWay,
            level::IllegalMove::Corner => Fault::Corner,
            level::IllegalMove::NoSuchMove => Fault::NoSuchMove,
        })?;
        *cell = step.cell;
        let index = self.layout().index(step.cell);
        if let Some(event) = step.event {
            progress.apply(event, index);
        }
        Ok(self.layout().tiles()[index].cost)
    }

    fn best_from(&self, (cell, progress): &Self::Player, budget: &Budget) -> Result<Option<Route>, Stop> {
        cheapest(&self.resumed(*cell, progress, budget)?, budget)
    }

    fn is_jump(&self, from: Cell, to: Cell) -> bool {
        let layout = self.layout();
        layout.other_end(layout.index(from)).is_some_and(|end| layout.cell(end) == to)
    }

    fn diagonal_cost(&self) -> f64 {
        self.setup().diagonal_cost
    }

    fn tolerance(&self) -> f64 {
        self.setup().tolerance()
    }
}
