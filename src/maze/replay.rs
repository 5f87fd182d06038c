//! Plays a list of moves by the rules, to learn what happens on the way.

use std::mem;

use super::cell::{Cell, Direction};
use super::cell_set::CellSet;
use super::definition::Maze;
use super::rules::{EventKind, IllegalMove, State, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// How many moves have been made.
    pub step: usize,
    pub cell: Cell,
    pub kind: EventKind,
}

/// The events of `moves`, played from the start. An illegal move is the last item.
///
/// It holds up to [`CellSet::max_bytes`] of memory.
pub fn replay<'a>(
    maze: &'a Maze,
    moves: &'a [Direction],
) -> impl Iterator<Item = Result<Event, IllegalMove>> {
    let Step { state, event } = maze.first_step();
    let at_start = event.map(|kind| Ok(Event { step: 0, cell: state.cell, kind }));
    at_start.into_iter().chain(Replay { maze, moves, made: 0, state, opened: CellSet::default() })
}

struct Replay<'a> {
    maze: &'a Maze,
    moves: &'a [Direction],
    made: usize,
    state: State,
    opened: CellSet,
}

impl Iterator for Replay<'_> {
    type Item = Result<Event, IllegalMove>;

    /// Plays on until something happens.
    fn next(&mut self) -> Option<Self::Item> {
        let made = mem::replace(&mut self.made, self.moves.len());
        let mut state = self.state;
        for (step, &direction) in (made + 1..).zip(&self.moves[made..]) {
            match self.maze.step(state, direction, &self.opened) {
                Err(illegal) => return Some(Err(illegal)),
                Ok(Step { state: after, event: None }) => state = after,
                Ok(Step { state, event: Some(kind) }) => {
                    if kind.opens_cell() {
                        self.opened.insert(self.maze.grid().index(state.cell));
                    }
                    self.made = step;
                    self.state = state;
                    return Some(Ok(Event { step, cell: state.cell, kind }));
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::definition::Goal;
    use crate::maze::grid::Grid;
    use crate::maze::key::Key;
    use crate::maze::puzzle::Puzzle;

    /// Plays on one row, from its first cell, with one break.
    fn play(puzzle: Puzzle, row: &str, moves: &str) -> Vec<Result<(usize, EventKind), IllegalMove>> {
        let start = Cell { row: 0, col: 0 };
        let maze = Maze::new(Grid::drawn(puzzle, &[row]), Some(start), Goal::Cell(start), 1).unwrap();
        let direction = |letter| Direction::ALL.into_iter().find(|way| way.letter() == letter).unwrap();
        let moves: Vec<Direction> = moves.bytes().map(direction).collect();
        replay(&maze, &moves).map(|event| event.map(|event| (event.step, event.kind))).collect()
    }

    #[test]
    fn a_key_and_a_door_are_each_one_event() {
        let a = Key::new(0);
        assert_eq!(
            play(Puzzle::Keys, "aAa", "RRLL"),
            [Ok((0, EventKind::Key(a))), Ok((1, EventKind::Door(a)))]
        );
    }

    #[test]
    fn a_broken_wall_stays_broken() {
        assert_eq!(play(Puzzle::BreakWall, "010", "RRL"), [Ok((1, EventKind::Break))]);
    }

    #[test]
    fn an_illegal_move_ends_the_replay() {
        assert_eq!(play(Puzzle::Keys, ".a", "UR"), [Err(IllegalMove::Outside)]);
        assert_eq!(play(Puzzle::Keys, ".#", "R"), [Err(IllegalMove::Wall)]);
        assert_eq!(play(Puzzle::Keys, ".Aa", "RR"), [Err(IllegalMove::Locked)]);
        assert_eq!(play(Puzzle::BreakWall, "011", "RR"), [Ok((1, EventKind::Break)), Err(IllegalMove::Wall)]);
    }
}
