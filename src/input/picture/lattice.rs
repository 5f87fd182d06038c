//! Finds evenly spaced lines along one axis of a picture, from how much the ink changes at each place.
//!
//! ```text
//! changes   █   ▅   ▃       ▆   █      There are five edges. The least gap between them is the pitch, so a sixth line
//! lines     │   │   │   │   │   │      lies where nothing shows.
//! ```

use std::iter;
use std::ops::Range;

/// Gaps of less than this many times the least one span a single cell.
const SINGLE_GAP: f32 = 1.45;
/// The place of an edge may be off by this many pixels.
const EDGE_ERROR: f32 = 0.5;

#[derive(Clone, Copy)]
pub struct Edge {
    /// To a fraction of a pixel.
    pub place: f32,
    /// Its change, as a share of the strongest edge's.
    pub share: f32,
}

/// Returns the edges that lie `within` some pixels, and have at least that share.
pub fn edges(changes: &[u32], within: &Range<usize>, min_share: f32) -> Vec<Edge> {
    let slack = 2.0 + within.len() as f32 / 100.0;
    let mut peaks = peaks(changes);
    peaks.retain(|&(place, _)| (within.start as f32 - slack..=within.end as f32 + slack).contains(&place));
    let strongest = peaks.iter().map(|&(_, change)| change).fold(0.0, f32::max);
    let edges = peaks.into_iter().map(|(place, change)| Edge { place, share: change / strongest });
    edges.filter(|edge| edge.share >= min_share).collect()
}

/// Returns the centre and the whole change of each peak. Two peaks are apart if a valley between them is less than half as
/// high as both.
fn peaks(changes: &[u32]) -> Vec<(f32, f32)> {
    let measure = |hill: Range<usize>, top: u32| {
        let slopes = hill
            .map(|place| (place as f64, f64::from(changes[place])))
            .filter(|&(_, change)| 8.0 * change >= top.into());
        let (moment, total) = slopes
            .fold((0.0, 0.0), |(moment, total), (place, change)| (moment + place * change, total + change));
        ((moment / total) as f32, total as f32)
    };
    let mut peaks = Vec::new();
    let (mut first, mut top, mut valley) = (0, 0, 0);
    for (place, &change) in changes.iter().enumerate() {
        if 2 * changes[valley] < top.min(change) {
            peaks.push(measure(first..valley + 1, top));
            first = valley + 1;
            top = 0;
        }
        if change > top {
            (top, valley) = (change, place);
        } else if change < changes[valley] {
            valley = place;
        }
    }
    peaks.extend((top > 0).then(|| measure(first..changes.len(), top)));
    peaks
}

/// Evenly spaced lines, as near as they were drawn.
pub struct Lattice {
    pub lines: Vec<f32>,
}

impl Lattice {
    /// Returns the coarsest lattice that has a line at each of the sorted `marks`. `slack` says how far a gap may be from a
    /// whole number of cells, at a pitch.
    pub fn through(marks: &[f32], slack: impl Fn(f32) -> f32) -> Option<Self> {
        let gaps = || marks.array_windows().map(|[from, to]| to - from);
        let least = gaps().reduce(f32::min).filter(|&least| least >= 1.5)?;
        let singles = || gaps().filter(|&gap| gap < SINGLE_GAP * least);
        let rough_pitch = singles().sum::<f32>() / singles().count() as f32;
        let counts = || gaps().map(|gap| (gap / rough_pitch).round());
        let pitch = gaps().sum::<f32>() / counts().sum::<f32>();

        // The few single gaps must give the pitch well enough to count the cells in a long one.
        let pitch_error = EDGE_ERROR / (singles().count() as f32).sqrt();
        let fits = |(gap, count): (f32, f32)| {
            (gap - count * pitch).abs() <= slack(pitch) && count * pitch_error < pitch / 2.0
        };
        if !iter::zip(gaps(), counts()).all(fits) {
            return None;
        }
        let mut lines = Vec::new();
        for (mark, (gap, count)) in iter::zip(marks, iter::zip(gaps(), counts())) {
            lines.extend((0..count as usize).map(|step| mark + gap * step as f32 / count));
        }
        lines.extend(marks.last());
        Some(Self { lines })
    }

    pub fn cell_count(&self) -> usize {
        self.lines.len() - 1
    }

    pub fn first(&self) -> f32 {
        self.lines[0]
    }

    pub fn pitch(&self) -> f32 {
        (self.lines[self.cell_count()] - self.first()) / self.cell_count() as f32
    }

    /// Returns the lattice with each cell cut into as many as make it most like a square, beside a pitch on the other axis.
    pub fn cut_to_suit(&self, other_pitch: f32) -> Self {
        let parts = (self.pitch() / other_pitch).round().max(1.0);
        let cut = |&[from, to]: &[f32; 2]| {
            (0..parts as usize).map(move |part| from + (to - from) * part as f32 / parts)
        };
        Self { lines: self.lines.array_windows().flat_map(cut).chain(self.lines.last().copied()).collect() }
    }

    /// Returns the pixel at the middle of each cell.
    pub fn middles(&self) -> Vec<u32> {
        self.lines.array_windows().map(|[from, to]| from.midpoint(*to) as u32).collect()
    }
}
