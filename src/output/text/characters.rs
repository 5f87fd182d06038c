//! A character for each kind of cell that is more than floor or wall, and what it stands for.

use std::collections::BTreeMap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::budget::{Budget, Stop};
use crate::maze::{Link, Maze, Tile};
use crate::output::items::Letters;
use crate::output::look::{Look, Mark};

const ICE: char = '░';
const ONE_WAYS: [char; 4] = ['▲', '▼', '◄', '►'];
/// For a kind whose usual character another has taken.
const SPARES: &str = "%=^§£¥¶ΔΘΛΞΠΣΦΨΩαβγδεζηθλμξπσφψω";
/// For all the kinds that are left when the spares have run out.
const UNTOLD: char = '?';

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Kind {
    look: Look,
    is_start: bool,
    is_exit: bool,
}

pub struct Characters<'a> {
    maze: &'a Maze,
    by_kind: FxHashMap<Kind, char>,
    /// The key's entry for each character. Keys and their doors have none.
    entries: BTreeMap<char, Option<String>>,
}

/// Whether the tile has a character here, wherever it lies.
pub fn is_special(tile: &Tile) -> bool {
    tile.is_ice || Look::of(tile).has_marks()
}

impl<'a> Characters<'a> {
    pub fn new(maze: &'a Maze, budget: &Budget) -> Result<Self, Stop> {
        let letters = Letters::new(maze.grid());
        let mut spares = SPARES.chars();
        let mut by_kind = FxHashMap::default();
        let mut entries = BTreeMap::from([(UNTOLD, Some(format!("{UNTOLD} other special tiles")))]);
        for index in examples(maze, &budget.scope())? {
            let kind = Kind::at(index, maze);
            let usual =
                Some(kind.usual_character(maze, &letters)).filter(|usual| !entries.contains_key(usual));
            if let Some(character) = usual.or_else(|| spares.next()) {
                by_kind.insert(kind, character);
                entries.insert(character, kind.entry(character, index, maze));
            }
            budget.spend(16)?;
        }
        Ok(Self { maze, by_kind, entries })
    }

    /// The cell must be the start, an exit, or [special](is_special).
    pub fn at(&self, index: usize) -> char {
        self.by_kind.get(&Kind::at(index, self.maze)).copied().unwrap_or(UNTOLD)
    }

    pub fn entry(&self, character: char) -> Option<&str> {
        self.entries.get(&character)?.as_deref()
    }
}

/// Returns a cell of each kind, the simplest kinds first.
fn examples(maze: &Maze, budget: &Budget) -> Result<Vec<usize>, Stop> {
    let grid = maze.grid();
    let mut seen = FxHashMap::default();
    for index in grid.find(is_special).chain(maze.exits()).chain([maze.start()]) {
        let kind = Kind::at(index, maze);
        budget.spend(8)?;
        if let Entry::Vacant(entry) = seen.entry(kind) {
            budget.charge(4 * size_of::<Kind>())?;
            budget.spend(64)?;
            entry.insert((kind.look.complexity(grid), index));
        }
    }
    let mut examples: Vec<_> = seen.into_values().collect();
    examples.sort_unstable();
    Ok(examples.into_iter().map(|(_, index)| index).collect())
}

impl Kind {
    fn at(index: usize, maze: &Maze) -> Self {
        let tile = maze.grid().tile_at(index);
        // A warp's entry names the cell of its landing, so landings need not be told apart.
        let look = match tile.link {
            Some(Link::Landing(_)) => Look::of(tile).without_link_number(),
            _ => Look::of(tile),
        };
        Self { look, is_start: index == maze.start(), is_exit: maze.is_exit(index) }
    }

    fn usual_character(self, maze: &Maze, letters: &Letters) -> char {
        match self.look.marks(maze.grid()).first() {
            _ if self.is_start => '@',
            _ if self.is_exit => '$',
            None => ICE,
            Some(&Mark::Gives(item, _)) => letters.pickup(item),
            Some(&(Mark::Needs(item, _) | Mark::Spends(item, _))) => letters.door(item),
            Some(&Mark::Toggles(switch)) => letters.switch(switch),
            Some(&(Mark::OpenWhen(switch) | Mark::ShutWhen(switch))) => letters.gate(switch),
            Some(Mark::Target) => '*',
            Some(&Mark::OneWay(direction)) => ONE_WAYS[direction as usize],
            Some(Mark::Link(Link::Portal(_))) => '&',
            Some(Mark::Link(Link::Warp(_))) => '!',
            Some(Mark::Link(Link::Landing(_))) => '○',
            Some(Mark::Other) => UNTOLD,
        }
    }

    /// `example` is a cell of this kind.
    fn entry(self, character: char, example: usize, maze: &Maze) -> Option<String> {
        let grid = maze.grid();
        if ONE_WAYS.contains(&character) && self.look.complexity(grid) == 1 {
            return Some("▲ ▼ ◄ ► one way".into());
        }
        let landing = grid.name(grid.cell(grid.jump_from(example).unwrap_or(example)));
        let mut phrases = Vec::new();
        phrases.extend(self.is_start.then(|| "start".to_owned()));
        phrases.extend(self.is_exit.then(|| maze.preset().vocabulary().goal_name.to_owned()));
        phrases.extend(self.look.phrases(grid, landing));
        (!phrases.is_empty()).then(|| format!("{character} {}", phrases.join(", ")))
    }
}
