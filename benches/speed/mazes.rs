//! Seeded square mazes, drawn with `.` and `#`.

use fastrand::Rng;

#[derive(Clone, Copy)]
pub enum Rules {
    /// From the first corner to the last, with so many breaks.
    Breaks(u32),
    Exit,
    AllKeys,
}

impl Rules {
    /// What the rules add to a maze's name.
    pub fn suffix(self) -> String {
        if let Self::Breaks(max_breaks) = self { format!(", k = {max_breaks}") } else { String::new() }
    }
}

#[derive(Clone)]
pub struct Maze {
    pub side: usize,
    pub cells: Vec<u8>,
}

impl Maze {
    /// Walls at random, but for a clearing in the first and the last corner.
    pub fn noise(side: usize, walls: f64) -> Self {
        let mut rng = Rng::with_seed(side as u64);
        let in_clearing = |index: usize| !(8..2 * side - 10).contains(&(index / side + index % side));
        let cell = |index| if rng.f64() < walls && !in_clearing(index) { b'#' } else { b'.' };
        Self { side, cells: (0..side * side).map(cell).collect() }
    }

    /// Depth-first corridors with one way between any two cells. The side is made odd.
    pub fn corridors(side: usize) -> Self {
        let side = side | 1;
        let mut rng = Rng::with_seed(side as u64);
        let mut maze = Self { side, cells: vec![b'#'; side * side] };
        maze.cells[0] = b'.';
        let mut trail = vec![0];
        while let Some(&here) = trail.last() {
            let solid: Vec<usize> =
                maze.at_distance(here, 2).filter(|&next| maze.cells[next] == b'#').collect();
            match rng.choice(solid) {
                Some(next) => {
                    (maze.cells[next], maze.cells[usize::midpoint(here, next)]) = (b'.', b'.');
                    trail.push(next);
                }
                None => _ = trail.pop(),
            }
        }
        maze
    }

    /// One corridor that winds to and fro along every second row.
    pub fn switchbacks(side: usize) -> Self {
        let side = side | 1;
        let is_wall = |row: usize, col: usize| row % 2 == 1 && col != if row % 4 == 1 { side - 1 } else { 0 };
        let cell = |index: usize| if is_wall(index / side, index % side) { b'#' } else { b'.' };
        Self { side, cells: (0..side * side).map(cell).collect() }
    }

    /// Square rooms, one for every `pitch` cells. `doorway` gives the cell in the middle of each wall.
    pub fn rooms(side: usize, pitch: usize, mut doorway: impl FnMut() -> u8) -> Self {
        let wall = pitch - 1;
        let cell = |index: usize| match [index / side % pitch, index % side % pitch] {
            place if !place.contains(&wall) => b'.',
            place if place.contains(&(wall / 2)) => doorway(),
            _ => b'#',
        };
        Self { side, cells: (0..side * side).map(cell).collect() }
    }

    /// Opens `count` of the walls between corridors.
    pub fn open_loops(&mut self, count: usize, rng: &mut Rng) {
        // The side is odd, so these walls are the ones with an odd index.
        let walls = (1..self.cells.len()).step_by(2).filter(|&index| self.cells[index] == b'#');
        for wall in rng.choose_multiple(walls, count) {
            self.cells[wall] = b'.';
        }
    }

    /// Puts each symbol on a cell of floor.
    pub fn strew(&mut self, symbols: &[u8], rng: &mut Rng) {
        for &symbol in symbols {
            let mut places = std::iter::repeat_with(|| rng.usize(..self.cells.len()));
            let place = places.find(|&index| self.cells[index] == b'.').unwrap();
            self.cells[place] = symbol;
        }
    }

    /// Each cell that ends a corridor, with the one that leads into it.
    pub fn dead_ends(&self) -> Vec<(usize, usize)> {
        let is_open = |index: &usize| self.cells[*index] != b'#';
        let with_entrance = |end: usize| match Vec::from_iter(self.at_distance(end, 1).filter(is_open))[..] {
            [entrance] => Some((end, entrance)),
            _ => None,
        };
        (0..self.cells.len()).filter(is_open).filter_map(with_entrance).collect()
    }

    /// Walls up the last corner, five cells thick.
    pub fn sealed(mut self) -> Self {
        self.ring_last_corner(b"#####");
        self
    }

    /// A start in the first corner, `copies` of `keys` letters strewn about, and an exit in the last corner
    /// behind one ring of doors for each of the first `needed` letters.
    pub fn with_keys(mut self, keys: u8, copies: usize, needed: u8) -> Self {
        let mut rng = Rng::with_seed(keys.into());
        self.ring_last_corner(&(b'A'..b'A' + needed).collect::<Vec<u8>>());
        (self.cells[0], self.cells[self.side * self.side - 1]) = (b'0', b'1');
        let mut spots = self.floor_joined_to_start();
        rng.shuffle(&mut spots);
        let letters = (b'a'..b'a' + keys).flat_map(|key| [key].repeat(copies));
        let decoy_doors = b'A' + needed..b'A' + keys;
        for (symbol, spot) in letters.chain(decoy_doors.filter(|_| needed > 0)).zip(spots) {
            self.cells[spot] = symbol;
        }
        self
    }

    fn at_distance(&self, index: usize, step: usize) -> impl Iterator<Item = usize> + use<> {
        let (side, row, col) = (self.side, index / self.side, index % self.side);
        let near = [
            (row.wrapping_sub(step), col),
            (row + step, col),
            (row, col.wrapping_sub(step)),
            (row, col + step),
        ];
        near.into_iter()
            .filter(move |&(row, col)| row < side && col < side)
            .map(move |(row, col)| row * side + col)
    }

    pub fn rows(&self) -> Vec<&str> {
        self.cells.chunks(self.side).map(|row| str::from_utf8(row).unwrap()).collect()
    }

    fn ring_last_corner(&mut self, rings: &[u8]) {
        let last = self.side - 1;
        for (index, cell) in self.cells.iter_mut().enumerate() {
            let away = (last - index / self.side) + (last - index % self.side);
            *cell = *rings.get(away.wrapping_sub(1)).unwrap_or(cell);
        }
    }

    fn floor_joined_to_start(&self) -> Vec<usize> {
        let mut unvisited = self.cells.clone();
        let mut found = Vec::new();
        let mut stack = vec![0];
        while let Some(here) = stack.pop() {
            for next in self.at_distance(here, 1) {
                if std::mem::replace(&mut unvisited[next], b'#') == b'.' {
                    found.push(next);
                    stack.push(next);
                }
            }
        }
        found
    }
}
