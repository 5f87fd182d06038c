//! What a move depends on besides its cell: the player's heading, and the switches that are on.
//!
//! The nodes that share a heading and switches are a *layer*, which is a copy of the grid. The nodes of one cell follow
//! each other in the numbering, so that they share a line of the cache.
//!
//! ```text
//!                 S i i . s r E
//! red off         S · · . · ╳        A move onto ice enters the layer of its slide, unless it cannot go on. A move
//! sliding right     i i              onto the switch enters the layer in which that is flipped.
//! red on                  s r E
//! ```

use std::{array, iter};

use super::move_table::{MoveTable, bit};
use crate::budget::{Budget, Stop};
use crate::maze::{Heading, Lookup, Move, Switch, SwitchSet, Tile};

/// The [`Layers::heading_code`] of every slide, and the greatest.
const SLIDING_CODE: u8 = 9;

pub struct Layers<'a> {
    table: &'a MoveTable<'a>,
    pub count: usize,
    /// The low bits of a layer's number are its switches. The others are the place of its heading here.
    headings: Vec<Heading>,
    /// By move: the place in `headings` after it, and the place if it begins a slide.
    walking: [usize; 8],
    sliding: [usize; 8],
    switch_count: usize,
    effects: Lookup<'a, Effect>,
    /// What an eighth of a full turn costs.
    pub eighth_cost: f64,
    pub start: Place,
}

/// What a tile has to do with layers. The switches that some tile toggles and some gate asks for are bits of a number.
#[derive(Clone, Copy)]
struct Effect {
    is_ice: bool,
    /// It is a gate that no tile of the grid opens.
    is_always_shut: bool,
    toggles: u16,
    open_when: u16,
    shut_when: u16,
}

impl Effect {
    #[inline(always)]
    fn is_shut(self, switches: u16) -> bool {
        self.is_always_shut | (self.open_when & !switches != 0) | (self.shut_when & switches != 0)
    }
}

/// The moves that leave a cell, as sets of directions.
#[derive(Clone, Copy)]
pub struct SortedMoves {
    pub all: u8,
    /// Those that end in a slide, unless they are `switched`.
    pub sliding: u8,
    /// Those that flip a switch, or that a gate may stop at once or one cell on.
    pub switched: u8,
}

/// A node, taken apart.
#[derive(Clone, Copy)]
pub struct Place {
    pub cell: usize,
    heading: usize,
    switches: u16,
}

impl<'a> Layers<'a> {
    /// Returns `None` if moves depend on nothing but their cells.
    pub(super) fn new(table: &'a MoveTable<'a>, turn_cost: f64) -> Option<Self> {
        let (grid, setup) = (table.maze.grid(), table.maze.setup());
        let directions = &Move::ALL[..setup.direction_count()];
        let mut headings = vec![Heading::Any];
        if turn_cost > 0.0 {
            headings.extend(directions.iter().copied().map(Heading::Facing));
        }
        if grid.tiles().any(|tile| tile.is_ice) {
            headings.extend(directions.iter().copied().map(Heading::Sliding));
        }
        if headings.len() == 1 && !grid.tiles().any(Tile::is_gate) {
            return None;
        }

        let toggled: SwitchSet = grid.tiles().filter_map(|tile| tile.toggles).collect();
        let asked: SwitchSet =
            grid.tiles().flat_map(|tile| [tile.open_when, tile.shut_when]).flatten().collect();
        let switches: Vec<Switch> = toggled.iter().filter(|&switch| asked.contains(switch)).collect();
        let bit_of = |switch: Option<Switch>| {
            switches.iter().position(|&other| Some(other) == switch).map_or(0, |place| 1 << place)
        };
        let effects = grid.lookup(|tile| {
            let if_fixed = |switch: Option<Switch>| switch.filter(|&switch| !toggled.contains(switch));
            let fixed_part =
                Tile { open_when: if_fixed(tile.open_when), shut_when: if_fixed(tile.shut_when), ..*tile };
            Effect {
                is_ice: tile.is_ice,
                is_always_shut: fixed_part.is_shut(setup.switches_on),
                toggles: bit_of(tile.toggles),
                open_when: bit_of(tile.open_when),
                shut_when: bit_of(tile.shut_when),
            }
        });

        // A heading that the graph does not keep counts as the first, which is any.
        let place_of = |heading| headings.iter().position(|&other| other == heading).unwrap_or(0);
        Some(Self {
            table,
            count: headings.len() << switches.len(),
            walking: array::from_fn(|direction| place_of(Heading::Facing(Move::ALL[direction]))),
            sliding: array::from_fn(|direction| place_of(Heading::Sliding(Move::ALL[direction]))),
            start: Place {
                cell: table.maze.start(),
                heading: place_of(setup.heading),
                switches: setup.switches_on.iter().map(|switch| bit_of(Some(switch))).sum(),
            },
            headings,
            switch_count: switches.len(),
            effects,
            eighth_cost: turn_cost / 2.0,
        })
    }

    /// It divides in 32 bits, which is quicker.
    #[inline(always)]
    pub fn place(&self, node: usize) -> Place {
        let (cell, layer) = (node as u32 / self.count as u32, node as u32 % self.count as u32);
        Place {
            cell: cell as usize,
            heading: (layer >> self.switch_count) as usize,
            switches: (layer & ((1 << self.switch_count) - 1)) as u16,
        }
    }

    #[inline(always)]
    pub fn node(&self, place: Place) -> usize {
        place.cell * self.count + (place.heading << self.switch_count) + usize::from(place.switches)
    }

    #[inline(always)]
    pub fn heading(&self, place: Place) -> Heading {
        self.headings[place.heading]
    }

    /// Returns the node at which a move of the table arrives, unless a gate forbids it. In a slide it must be the forced
    /// move.
    #[inline(always)]
    pub fn enter(&self, from: Place, direction: Move, cell: usize) -> Option<usize> {
        let table = self.table;
        let effect = self.effects.at(cell);
        if effect.is_shut(from.switches) {
            return None;
        }
        let switches = from.switches ^ effect.toggles;
        let can_go_on = || {
            table.moves[cell] & bit(direction) != 0
                && !self
                    .effects
                    .at(cell.wrapping_add_signed(table.offsets[direction as usize]))
                    .is_shut(switches)
        };
        let heading = match direction {
            Move::Jump => from.heading,
            _ if effect.is_ice && can_go_on() => self.sliding[direction as usize],
            _ => self.walking[direction as usize],
        };
        Some(self.node(Place { cell, heading, switches }))
    }

    /// Sorts the moves of each cell, so that most need no call of [`Self::enter`].
    pub fn sort_moves(&self, budget: &Budget) -> Result<Vec<SortedMoves>, Stop> {
        let (table, scope) = (self.table, budget.scope());
        let all_where = |test: fn(&Tile) -> bool| {
            let mut directions = scope.vec(0, table.moves.len())?;
            table
                .maze
                .grid()
                .lookup(|tile| if test(tile) { u8::MAX } else { 0 })
                .copy_from(0, &mut directions);
            Ok(directions)
        };
        // These two are about the moves into each cell: which begin or continue a slide, and which depend on switches.
        let mut sliding = all_where(|tile| tile.is_ice)?;
        let mut switched = all_where(|tile| tile.is_gate() || tile.toggles.is_some())?;
        iter::zip(&mut sliding, &table.moves).for_each(|(sliding, moves)| *sliding &= moves);
        let switched_next = table.of_neighbours(&switched, &scope)?;
        for (switched, (sliding, next)) in iter::zip(&mut switched, iter::zip(&sliding, switched_next)) {
            *switched |= sliding & next;
        }

        let mut sorted = Vec::new();
        budget.reserve(&mut sorted, table.moves.len())?;
        let kinds =
            iter::zip(table.of_neighbours(&sliding, &scope)?, table.of_neighbours(&switched, &scope)?);
        sorted.extend(iter::zip(&table.moves, kinds).map(|(&all, (sliding, switched))| SortedMoves {
            all,
            sliding,
            switched,
        }));
        Ok(sorted)
    }

    /// Returns, for each direction, what a move that does not depend on switches adds to [`Self::without_heading`].
    pub fn steps(&self, is_sliding: bool) -> [isize; 8] {
        let headings = if is_sliding { self.sliding } else { self.walking };
        array::from_fn(|direction| {
            self.table.offsets[direction] * self.count as isize
                + (headings[direction] << self.switch_count) as isize
        })
    }

    /// How many layers are not those of slides, which are nearly empty unless most of the grid is ice.
    pub fn count_at_rest(&self) -> usize {
        self.headings.iter().filter(|heading| !matches!(heading, Heading::Sliding(_))).count()
            << self.switch_count
    }

    /// Returns the node of the same cell and switches that has any heading.
    #[inline(always)]
    pub fn without_heading(&self, place: Place) -> usize {
        self.node(Place { heading: 0, ..place })
    }

    /// Returns a number up to [`SLIDING_CODE`] that tells the heading, to whoever knows the next move.
    #[inline(always)]
    pub fn heading_code(&self, place: Place) -> u8 {
        if matches!(self.heading(place), Heading::Sliding(_)) { SLIDING_CODE } else { place.heading as u8 }
    }

    /// Returns the node that a move to this one has left, which must not be on a warp.
    pub fn before(&self, node: usize, direction: Move, heading_code: u8) -> usize {
        let place = self.place(node);
        self.node(Place {
            cell: self.table.before(place.cell, direction),
            heading: if heading_code == SLIDING_CODE {
                self.sliding[direction as usize]
            } else {
                heading_code.into()
            },
            switches: place.switches ^ self.effects.at(place.cell).toggles,
        })
    }
}
