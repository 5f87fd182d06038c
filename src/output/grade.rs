//! The grade of a route, in a few sentences for a person.

use super::level::json::Distance;
use super::summary::count;
use crate::maze::level::Move;
use crate::maze::{Notation, Vocabulary};
use crate::solve::check::{Detour, Fault, Grade, Illegal};

/// Moves are counted from 1 here, as people count them.
pub fn summary(grade: &Grade, vocabulary: &Vocabulary, notation: Notation) -> String {
    let last_cell = notation.name(grade.last_cell);
    let cost = Distance::rounded(grade.cost);
    let moves = count(grade.moves, "move");
    let mut sentences = vec![match grade.first_illegal {
        Some(illegal) => {
            let way = illegal.way.map(|way| format!("{} ", name(way))).unwrap_or_default();
            let reason = why_illegal(illegal, vocabulary);
            format!("Move {}, {way}from {last_cell}, is illegal: {reason}.", grade.moves + 1)
        }
        None if grade.is_optimal => format!("The route is optimal: it takes {moves} and costs {cost}."),
        None if grade.is_finished => format!("The route is legal, and costs {cost}."),
        None => {
            format!("The route is legal, but stops at {last_cell} after {moves}, before the end.")
        }
    }];
    match grade.best_cost {
        None => sentences.push("The maze has no route at all.".into()),
        Some(_) if grade.is_optimal => {}
        Some(best) => sentences.push(format!("The best route costs {}.", Distance::rounded(best))),
    }
    if let Some(Detour { step, cell, taken, better }) = grade.first_detour {
        let cell = notation.name(cell);
        let [taken, better] = [taken, better].map(name);
        sentences.push(format!(
            "The first detour is move {}: {taken} from {cell}, where {better} is better.",
            step + 1
        ));
    }
    sentences.join(" ")
}

fn why_illegal(Illegal { way, fault }: Illegal, vocabulary: &Vocabulary) -> &'static str {
    match (fault, way) {
        (Fault::Outside, _) => "it leaves the grid",
        (Fault::Wall, _) if vocabulary.has_breakable_walls => "it enters a wall with no breaks left",
        (Fault::Wall, _) => "it enters a wall",
        (Fault::Locked, _) if vocabulary.has_keys => "it enters a door without its key",
        (Fault::Locked, _) => "it enters a tile without the item that this asks for",
        (Fault::OneWay, _) => "it goes against a one-way tile",
        (Fault::Corner, _) => "the cells beside it forbid the diagonal",
        (Fault::NoSuchMove, None) => "the next cell is no neighbour",
        (Fault::NoSuchMove, Some(Move::Jump)) => "there is no portal there",
        (Fault::NoSuchMove, Some(_)) => "this maze allows no diagonals",
        (Fault::Finished, _) => "the maze has already ended",
    }
}

fn name(way: Move) -> &'static str {
    ["up", "down", "left", "right", "up-left", "up-right", "down-left", "down-right", "a jump"][way as usize]
}
