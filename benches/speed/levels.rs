//! Seeded levels: terrain, dungeons, coins to collect, and kinds that do not suit the engines.

use fastrand::Rng;
use serde_json::{Value, json};

use crate::mazes::Maze;

const ROOM: usize = 8;

pub struct Level {
    pub side: usize,
    /// `k` and `o` give what `D` and `%` spend, `b` gives what `B` needs, `c` is a target, and a digit is its cost.
    /// `i` is ice, `]`, `_` and `L` have thin walls, and `s` toggles the gates `r` and `R`.
    pub cells: Vec<u8>,
    pub bombs: u32,
    /// The cost of a diagonal move, if there are any.
    pub diagonal: Option<f64>,
    pub turn_cost: f64,
}

impl Level {
    /// From the first corner to the last.
    pub fn across(Maze { side, mut cells }: Maze) -> Self {
        cells[0] = b'S';
        cells[side * side - 1] = b'E';
        Self { side, cells, bombs: 0, diagonal: None, turn_cost: 0.0 }
    }

    /// Costs from 1 to 9, in square patches.
    pub fn terrain(side: usize, patch: usize) -> Self {
        let cost = |index| {
            Rng::with_seed((index / side / patch * side + index % side / patch) as u64).u8(b'1'..=b'9')
        };
        Self::across(Maze { side, cells: (0..side * side).map(cost).collect() })
    }

    pub fn with_diagonals(self, cost: f64) -> Self {
        Self { diagonal: Some(cost), ..self }
    }

    pub fn with_turns(self, turn_cost: f64) -> Self {
        Self { turn_cost, ..self }
    }

    /// Turns that share of the floor into ice.
    pub fn with_ice(mut self, share: f64, rng: &mut Rng) -> Self {
        self.cells
            .iter_mut()
            .filter(|cell| **cell == b'.' && rng.f64() < share)
            .for_each(|cell| *cell = b'i');
        self
    }

    /// Corridors between thin walls.
    pub fn thin_corridors(side: usize) -> Self {
        let plan = Maze::corridors(2 * side - 1);
        let is_wall =
            |row: usize, col: usize| row.max(col) < plan.side && plan.cells[row * plan.side + col] == b'#';
        let cell = |index: usize| {
            let (row, col) = (index / side * 2, index % side * 2);
            b".]_L"[usize::from(is_wall(row, col + 1)) + 2 * usize::from(is_wall(row + 1, col))]
        };
        let mut cells: Vec<u8> = (0..side * side).map(cell).collect();
        // The ends lose their own walls, which only adds a few ways.
        (cells[0], cells[side * side - 1]) = (b'S', b'E');
        Self { side, cells, bombs: 0, diagonal: None, turn_cost: 0.0 }
    }

    /// Turns every second wall into one that a bomb opens.
    pub fn with_bombs(mut self, bombs: u32) -> Self {
        self.cells.iter_mut().filter(|cell| **cell == b'#').step_by(2).for_each(|cell| *cell = b'%');
        Self { bombs, ..self }
    }

    /// Turns that share of the walls into ones that a bomb opens.
    pub fn with_cracks(mut self, share: f64, bombs: u32, rng: &mut Rng) -> Self {
        self.cells
            .iter_mut()
            .filter(|cell| **cell == b'#' && rng.f64() < share)
            .for_each(|cell| *cell = b'%');
        Self { bombs, ..self }
    }

    /// Puts each of the `symbols` on floor, anywhere.
    pub fn scatter(mut self, symbols: &str, rng: &mut Rng) -> Self {
        for symbol in symbols.bytes() {
            let floor = std::iter::repeat_with(|| rng.usize(..self.cells.len()))
                .find(|&index| self.cells[index] == b'.');
            self.cells[floor.unwrap()] = symbol;
        }
        self
    }

    /// Turns each cell with that symbol into floor.
    pub fn without(mut self, symbol: u8) -> Self {
        self.cells.iter_mut().filter(|cell| **cell == symbol).for_each(|cell| *cell = b'.');
        self
    }

    /// Open ground that is strewn with keys and doors, with the exit a few moves from the start.
    pub fn crowded(rng: &mut Rng) -> Self {
        let mut level = Self::across(Maze::noise(200, 0.0)).without(b'E');
        level.cells[12] = b'E';
        level.scatter(&"kD".repeat(1000), rng)
    }

    /// Corridors with some loops, and targets.
    pub fn coins(side: usize, count: usize, rng: &mut Rng) -> Self {
        let mut level = Self::across(Maze::corridors(side));
        for _ in 0..side {
            level.cells[(2 * rng.usize(..side / 2) + 1) * side + 2 * rng.usize(..side / 2)] = b'.';
        }
        level.scatter(&"c".repeat(count), rng)
    }

    /// Rooms joined as a tree, with a few loops. Each door of the tree has its key or bomb in an earlier room, and the
    /// last room needs the boss key.
    pub fn dungeon(rooms_across: usize, keys: usize, rng: &mut Rng) -> Self {
        let side = rooms_across * ROOM + 1;
        let mut level =
            Self { side, cells: vec![b'#'; side * side], bombs: 0, diagonal: None, turn_cost: 0.0 };
        let centre = |room: usize| {
            (room / rooms_across * ROOM + ROOM / 2) * side + room % rooms_across * ROOM + ROOM / 2
        };
        let are_beside =
            |one: usize, other: usize| [ROOM, ROOM * side].contains(&centre(one).abs_diff(centre(other)));
        let mut rooms = vec![0];
        let mut ways = Vec::new();
        while rooms.len() < rooms_across.pow(2) * 3 / 5 {
            let recent = if rng.f64() < 0.8 { rooms.len().saturating_sub(4) } else { 0 };
            let (old, new) = (rooms[rng.usize(recent..rooms.len())], rng.usize(..rooms_across.pow(2)));
            if are_beside(old, new) && !rooms.contains(&new) {
                rooms.push(new);
                ways.push(usize::midpoint(centre(old), centre(new)));
            }
        }
        let inside = |room: usize, place: usize| centre(room) - 3 * side - 3 + place / 7 * side + place % 7;
        for &room in &rooms {
            let water = if rng.f64() < 0.3 { 0.6 } else { 0.0 };
            (0..49).for_each(|place| {
                level.cells[inside(room, place)] = if rng.f64() < water { b'3' } else { b'.' }
            });
        }
        let mut doors = [b"D".repeat(keys), b"%".repeat(keys / 4)].concat();
        doors.resize(ways.len() - 1, b'.');
        rng.shuffle(&mut doors);
        doors.push(b'B');
        for (count, (way, door)) in (1..).zip(ways.into_iter().zip(doors)) {
            level.cells[way] = door;
            if let Some(place) = b"D%B".iter().position(|&other| other == door) {
                level.cells[inside(rooms[rng.usize(..count)], rng.usize(..49))] = b"kob"[place];
            }
        }
        let last = rooms.pop().unwrap();
        for _ in 0..rooms_across * rooms.len() / 6 {
            let [one, other] = [(); 2].map(|()| rooms[rng.usize(..rooms.len())]);
            let way = usize::midpoint(centre(one), centre(other));
            if are_beside(one, other) && level.cells[way] == b'#' {
                level.cells[way] = b"D%."[rng.usize(..3)];
            }
        }
        level.cells[centre(0)] = b'S';
        level.cells[centre(last)] = b'E';
        level
    }

    /// Picks open ways between the rooms of a dungeon.
    fn open_ways(&self, count: usize, rng: &mut Rng) -> Vec<usize> {
        let side = self.side;
        let is_floor = |&index: &usize| self.cells[index] == b'.';
        let is_in_a_wall =
            |index: &usize| (index / side).is_multiple_of(ROOM) || (index % side).is_multiple_of(ROOM);
        rng.choose_multiple((0..side * side).filter(is_floor).filter(is_in_a_wall), count)
    }

    /// Turns open ways of a dungeon into ledges that lead right or down.
    pub fn with_ledges(mut self, count: usize, rng: &mut Rng) -> Self {
        for way in self.open_ways(count, rng) {
            self.cells[way] = if (way / self.side).is_multiple_of(ROOM) { b'v' } else { b'>' };
        }
        self
    }

    /// Turns open ways of a dungeon into gates with a switch on each side, and the water amid its rooms into ice.
    pub fn with_gates_and_ice(mut self, count: usize, rng: &mut Rng) -> Self {
        let side = self.side;
        for (number, way) in self.open_ways(count, rng).into_iter().enumerate() {
            self.cells[way] = b"rR"[number % 2];
            for switch in [way - 2 * side - 2, way + 2 * side + 2] {
                if b".3".contains(&self.cells[switch]) {
                    self.cells[switch] = b's';
                }
            }
        }
        let is_amid = |line: usize| (2..ROOM - 1).contains(&(line % ROOM));
        for (index, cell) in self.cells.iter_mut().enumerate() {
            if *cell == b'3' && is_amid(index / side) && is_amid(index % side) {
                *cell = b'i';
            }
        }
        self
    }

    /// A hall with one key, a door before its exit, and closets that each hold a key for each of their doors. No play loses.
    /// With one door the closets are interchangeable. With more, only trying every set of doors shows that.
    pub fn closets(count: usize, doors: usize) -> Self {
        let width = 2 * count * doors;
        let side = width + 4;
        let closet = vec!["k"; doors].join(".") + "#";
        let rows = [closet.repeat(count), "D#".repeat(count * doors), format!("Sk{}DE", ".".repeat(width))];
        let mut cells: Vec<u8> = rows.iter().flat_map(|row| format!("{row:#<side$}").into_bytes()).collect();
        cells.resize(side * side, b'#');
        Self { side, cells, bombs: 0, diagonal: None, turn_cost: 0.0 }
    }

    pub fn request(&self) -> Value {
        let rows: Vec<&str> = self.cells.chunks(self.side).map(|row| str::from_utf8(row).unwrap()).collect();
        let mut request = json!({
            "grid": rows,
            "legend": {
                "1-9": "cost", "c": "target",
                "k": {"gives": "key"}, "D": {"spends": "key"},
                "o": {"gives": "bomb"}, "%": {"spends": "bomb"},
                "b": {"gives": "boss key"}, "B": {"needs": "boss key"},
                ">": {"one_way": "R"}, "v": {"one_way": "D"},
                "i": "ice", "]": {"walls": "R"}, "_": {"walls": "D"}, "L": {"walls": "RD"},
                "s": {"toggles": "red"}, "r": {"open_when": "red"}, "R": {"shut_when": "red"},
            },
            "inventory": {"bomb": self.bombs},
            "diagonal": if self.diagonal.is_some() { "always" } else { "never" },
            "diagonal_cost": self.diagonal,
            "include_path": true,
        });
        // A distance map does not take the field at all.
        if self.turn_cost > 0.0 {
            request["turn_cost"] = self.turn_cost.into();
        }
        request
    }
}
