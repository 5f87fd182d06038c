//! A maze of rooms, for the tests of pictures and of drawings.

use fastrand::Rng;
use serde_json::Value;

/// Whether each place is wall. Even rows and columns are lines, and odd ones are rooms.
#[derive(Debug, PartialEq)]
pub struct Plan(pub Vec<Vec<bool>>);

impl Plan {
    fn closed(rows: usize, cols: usize) -> Vec<Vec<bool>> {
        (0..=2 * rows).map(|row| (0..=2 * cols).map(|col| row % 2 == 0 || col % 2 == 0).collect()).collect()
    }

    /// Has one way between any two rooms, and two gaps in opposite sides.
    pub fn random(rows: usize, cols: usize, rng: &mut Rng) -> Self {
        let mut places = Self::closed(rows, cols);
        let mut is_seen = vec![vec![false; 2 * cols]; 2 * rows];
        let mut way = vec![(1usize, 1usize)];
        while let Some(&(row, col)) = way.last() {
            is_seen[row][col] = true;
            let around =
                [(row.wrapping_sub(2), col), (row + 2, col), (row, col.wrapping_sub(2)), (row, col + 2)];
            let unseen: Vec<_> = around
                .into_iter()
                .filter(|&(row, col)| row < 2 * rows && col < 2 * cols && !is_seen[row][col])
                .collect();
            match rng.choice(unseen) {
                Some(next) => {
                    places[row.midpoint(next.0)][col.midpoint(next.1)] = false;
                    way.push(next);
                }
                None => _ = way.pop(),
            }
        }
        let is_upright = rng.bool();
        for side in 0..2 {
            let (row, col) = if is_upright {
                (2 * rows * side, 2 * rng.usize(..cols) + 1)
            } else {
                (2 * rng.usize(..rows) + 1, 2 * cols * side)
            };
            places[row][col] = false;
        }
        Self(places)
    }

    /// Takes the thin walls from an answer of `/read/level`.
    pub fn of_rooms(answer: &Value) -> Self {
        let symbols: Vec<Vec<char>> = rows_in(answer).map(|row| row.chars().collect()).collect();
        let mut places = Self::closed(symbols.len(), symbols[0].len());
        for (row, col) in (0..symbols.len()).flat_map(|row| (0..symbols[0].len()).map(move |col| (row, col)))
        {
            let walls = answer["legend"][symbols[row][col].to_string()]["walls"].as_str().unwrap_or_default();
            let (y, x) = (2 * row + 1, 2 * col + 1);
            places[y - 1][x] = walls.contains('U') || (row > 0 && places[y - 1][x]);
            places[y][x - 1] = walls.contains('L') || (col > 0 && places[y][x - 1]);
            places[y + 1][x] = walls.contains('D');
            places[y][x + 1] = walls.contains('R');
        }
        Self(places)
    }

    /// Takes the walls from an answer of `/read/level` that has a cell for each place.
    pub fn of_squares(answer: &Value) -> Self {
        Self(rows_in(answer).map(|row| row.chars().map(|symbol| symbol == '#').collect()).collect())
    }

    /// Draws it in text. `style` has the characters of a post, a wall across and a wall down.
    pub fn drawing(&self, style: &str, room_width: usize) -> String {
        let style: Vec<char> = style.chars().collect();
        let piece = |row: usize, col: usize| match (row % 2, col % 2, self.0[row][col]) {
            (0, 0, _) => style[0].to_string(),
            (0, _, true) => style[1].to_string().repeat(room_width),
            (_, 0, true) => style[2].to_string(),
            (_, 0, false) => " ".into(),
            _ => " ".repeat(room_width),
        };
        let line = |row: usize| (0..self.0[row].len()).map(|col| piece(row, col)).collect::<String>() + "\n";
        (0..self.0.len()).map(line).collect()
    }
}

fn rows_in(answer: &Value) -> impl Iterator<Item = &str> {
    answer["grid"].as_array().unwrap_or_else(|| panic!("{answer}")).iter().map(|row| row.as_str().unwrap())
}
