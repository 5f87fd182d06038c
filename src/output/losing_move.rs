//! The sentence that names the move with which a player gets stuck, in the words of the rule that it sets off.

use super::items;
use crate::maze::{EventKind, Heading, Maze, Move, State};

/// The last of the `moves` is the one that loses.
pub fn of_losing_play(maze: &Maze, moves: &[Move]) -> String {
    let (&last, earlier) = moves.split_last().expect("a level that can be finished is not lost at its start");
    let mut state = maze.first_state(|_| {});
    earlier.iter().for_each(|&direction| _ = maze.step(&mut state, direction, |_| {}));
    let mut events = Vec::new();
    _ = maze.step(&mut state, last, |event| events.push(event));

    let mut deeds = vec![deed(maze, &state, &events)];
    if let Heading::Sliding(direction) = state.heading {
        while state.heading == Heading::Sliding(direction) && maze.step(&mut state, direction, |_| {}).is_ok()
        {
        }
        deeds.push(format!("slides to {}", maze.grid().name(state.cell)));
    }
    if maze.forced_move(&state) == Some(Move::Jump) {
        deeds.push(match maze.step(&mut state, Move::Jump, |_| {}) {
            Ok(_) => format!("is sent to {}", maze.grid().name(state.cell)),
            Err(_) => "is stranded by a locked landing".into(),
        });
    }
    format!("Move {} {}, and then the level cannot be finished.", moves.len(), deeds.join(" and "))
}

/// Says what the move did that led to `state`, and had these `events`.
fn deed(maze: &Maze, state: &State, events: &[EventKind]) -> String {
    let grid = maze.grid();
    let tile = grid.tile(state.cell);
    let place = grid.name(state.cell);
    let has_paid = events.iter().any(|event| matches!(event, EventKind::Open(..)));
    let has_taken = events.iter().any(|event| matches!(event, EventKind::Pickup(..)));
    let [price, gift] = [tile.spends, tile.gives].map(|bundle| items::bundle(grid, bundle));
    match events.last() {
        _ if has_paid && has_taken => format!("spends {price} on {gift} at {place}"),
        _ if has_paid => format!("spends {price} on the door at {place}"),
        Some(&EventKind::Toggle { switch, is_on }) => {
            format!("{} at {place}", items::flip(grid, switch, is_on, "turns"))
        }
        _ if tile.is_warp() => format!("steps on the warp at {place}"),
        _ if tile.one_way.is_some() => format!("enters the one-way tile at {place}"),
        _ if matches!(state.heading, Heading::Sliding(_)) => format!("steps onto the ice at {place}"),
        _ if has_taken => format!("takes {gift} at {place}"),
        _ => format!("enters {place}"),
    }
}
