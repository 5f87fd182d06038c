//! A corridor that winds through a whole grid, which gives the longest routes.

/// Returns the corridor's cells in order, from the top left. It runs along the rows, with `gap` rows between two runs.
pub fn corridor(rows: usize, cols: usize, gap: usize) -> Vec<usize> {
    let mut cells = Vec::new();
    for row in 0..rows {
        let is_rightward = (row / (gap + 1)).is_multiple_of(2);
        let whole_row = row * cols..(row + 1) * cols;
        match (row.is_multiple_of(gap + 1), is_rightward) {
            (true, true) => cells.extend(whole_row),
            (true, false) => cells.extend(whole_row.rev()),
            (false, true) => cells.push(whole_row.end - 1),
            (false, false) => cells.push(whole_row.start),
        }
    }
    cells
}
