//! Guesses where the lines of a maze of rooms lie, from the long strokes of its ink.
//!
//! ```text
//! strokes   █       ▅   ▃       █      Five rooms, or ten, put a line on each stroke. The fewest are tried first, and a
//! lines     │   │   │   │   │   │      line lies on its stroke if it has one.
//! ```

use std::ops::Range;

use super::ink::{Changes, Ink};
use super::lattice::{Edge, Lattice, edges};
use super::pixels::Area;

/// A stroke is strong if its edges have this share of the strongest one's change. With the first, a mark in a small maze is
/// none. The second is for a maze with few walls.
const STRONG_SHARES: [f32; 2] = [0.3, 0.1];
const WEAK_SHARE: f32 = 0.02;
const MAX_FAINT_EDGES: usize = 2;
/// Rooms are taken to be square if their sides differ by no more than this factor.
const SQUARE: f32 = 1.08;
const MAX_GUESSES_PER_SHARE: usize = 5;

/// The lines along one axis.
pub struct Axis {
    pub lattice: Lattice,
    /// The pixels of each line, and those beside it that its ink may have blurred into.
    pub lines: Vec<Range<usize>>,
}

/// Returns the likeliest pairs of axes, across and down, for a maze whose outer wall lies round the area.
pub fn guesses(ink: &Ink, area: &Area) -> impl Iterator<Item = (Axis, Axis)> {
    let all = [
        strokes(&ink.changes_across(area.ys.clone()), &area.xs),
        strokes(&ink.changes_down(area.xs.clone()), &area.ys),
    ];
    STRONG_SHARES.into_iter().flat_map(move |share| {
        let [across, down] = all
            .each_ref()
            .map(|all| Vec::from_iter(all.iter().copied().filter(|stroke| stroke.share >= share)));
        let [own_across, own_down] = [&across, &down].map(|strong| inner_thickness(strong));
        let across = Ruler::new(&across, &all[0], own_across.or(own_down), ink.width);
        let down = Ruler::new(&down, &all[1], own_down.or(own_across), ink.height());
        across.zip(down).map_or(Vec::new(), |(across, down)| pairs(&across, &down))
    })
}

/// The largest rooms of any shape come first, if most of their lines show. Then come square ones, the largest first.
fn pairs(across: &Ruler, down: &Ruler) -> Vec<(Axis, Axis)> {
    let (cols, rows) = (across.counts(), down.counts());
    let as_square = |&count: &usize| {
        let other = (down.length() / (across.length() / count as f32)).round() as usize;
        let ratio = (across.length() / count as f32) / (down.length() / other as f32);
        (rows.binary_search(&other).is_ok() && (1.0 / SQUARE..=SQUARE).contains(&ratio))
            .then_some((count, other))
    };
    let mut counts: Vec<_> = cols.iter().filter_map(as_square).take(MAX_GUESSES_PER_SHARE).collect();
    if let (Some(&cols), Some(&rows)) = (cols.first(), rows.first())
        && across.shows_most_lines(cols)
        && down.shows_most_lines(rows)
    {
        counts.retain(|&other| other != (cols, rows));
        counts.insert(0, (cols, rows));
    }
    counts.into_iter().filter_map(|(cols, rows)| across.axis(cols).zip(down.axis(rows))).collect()
}

/// Where the ink of a stroke begins and ends.
#[derive(Clone, Copy)]
struct Stroke {
    rise: f32,
    fall: f32,
    /// That of its weaker edge.
    share: f32,
}

impl Stroke {
    fn centre(self) -> f32 {
        self.rise.midpoint(self.fall)
    }

    fn width(self) -> f32 {
        self.fall - self.rise
    }
}

fn strokes(changes: &Changes, within: &Range<usize>) -> Vec<Stroke> {
    let falls = edges(&changes.falls, within, WEAK_SHARE);
    let rises = edges(&changes.rises, within, WEAK_SHARE);
    // Noise may show as a faint edge within a stroke, so a rise is closed only by a fall that is about as strong.
    let with_fall = |rise: &Edge| {
        let later = &falls[falls.partition_point(|fall| fall.place <= rise.place)..];
        let fall = later.iter().take(MAX_FAINT_EDGES + 1).find(|fall| 2.0 * fall.share >= rise.share)?;
        (fall.share <= 2.0 * rise.share).then_some(Stroke {
            rise: rise.place,
            fall: fall.place,
            share: rise.share.min(fall.share),
        })
    };
    rises.iter().filter_map(with_fall).collect()
}

/// The usual width of the strokes between the outer two, which may be thicker.
fn inner_thickness(strokes: &[Stroke]) -> Option<f32> {
    let [_, inner @ .., _] = strokes else { return None };
    let mut widths: Vec<f32> = inner.iter().map(|stroke| stroke.width()).collect();
    widths.sort_unstable_by(f32::total_cmp);
    let median = *widths.get(widths.len().checked_sub(1)? / 2)?;
    widths.retain(|width| (width - median).abs() <= 1.0);
    Some(widths.iter().sum::<f32>() / widths.len() as f32)
}

/// The strokes along one axis.
struct Ruler {
    outer: [Stroke; 2],
    strong: Vec<Stroke>,
    /// All that are as wide as a line.
    weak: Vec<Stroke>,
    thickness: f32,
    /// The picture's size along the axis.
    size: usize,
}

impl Ruler {
    fn new(strong: &[Stroke], all: &[Stroke], thickness: Option<f32>, size: usize) -> Option<Self> {
        let &[first, ref inner @ .., last] = strong else { return None };
        let thickness = thickness.unwrap_or(first.width());
        let mut weak = all.to_vec();
        weak.retain(|stroke| (stroke.width() - thickness).abs() <= 1.0 + thickness / 3.0);
        weak.sort_unstable_by(|one, other| one.centre().total_cmp(&other.centre()));
        Some(Self { outer: [first, last], strong: inner.to_vec(), weak, thickness, size })
    }

    /// The centre of the first line, if that is as thin as the others.
    fn first(&self) -> f32 {
        self.outer[0].fall - self.thickness / 2.0
    }

    fn length(&self) -> f32 {
        self.outer[1].rise + self.thickness / 2.0 - self.first()
    }

    /// How far a stroke may be from its line. A thick outer wall leaves the place of its own line open.
    fn slack(&self, pitch: f32) -> f32 {
        let extra = (self.outer[0].width() - self.thickness).max(0.0) / 2.0;
        (0.9 + pitch / 16.0 + extra).min(pitch / 4.0)
    }

    /// Returns the numbers of rooms that put a line on each strong stroke, and leave ways wide enough for rooms.
    fn counts(&self) -> Vec<usize> {
        // Smoothing makes a line look a little thicker than it was drawn.
        let min_pitch = (2.5 * self.thickness - 0.45).max(2.9);
        let fits = |&count: &usize| {
            let pitch = self.length() / count as f32;
            let is_on_line = |stroke: &Stroke| {
                let place = (stroke.centre() - self.first()) / pitch;
                (place - place.round()).abs() * pitch <= self.slack(pitch)
            };
            self.strong.iter().all(is_on_line)
        };
        (2..=(self.length() / min_pitch) as usize).filter(fits).collect()
    }

    fn shows_most_lines(&self, count: usize) -> bool {
        3 * self.strong.len() >= 2 * (count - 1) && count > 2
    }

    /// Returns `None` if blur would leave nothing of a way.
    fn axis(&self, count: usize) -> Option<Axis> {
        let pitch = self.length() / count as f32;
        let stroke_of = |number: usize| {
            let centre = self.first() + number as f32 * pitch;
            let next = self.weak.partition_point(|stroke| stroke.centre() < centre - self.slack(pitch));
            let seen = self.weak.get(next).filter(|stroke| stroke.centre() <= centre + self.slack(pitch));
            seen.copied().unwrap_or(Stroke {
                rise: centre - self.thickness / 2.0,
                fall: centre + self.thickness / 2.0,
                share: 0.0,
            })
        };
        let inner: Vec<Stroke> = (1..count).map(stroke_of).collect();
        let centres = inner.iter().map(|stroke| stroke.centre());
        let lattice = Lattice {
            lines: [self.first()].into_iter().chain(centres).chain([self.first() + self.length()]).collect(),
        };

        let blur = ((pitch - self.thickness + 1.0) / 4.0).min(1.8 + self.thickness / 5.0) as usize;
        let pixels_of = |stroke: Stroke, before: usize, after: usize| {
            let first = (stroke.rise.round() as usize).min(self.size - 1);
            let end = (stroke.fall.round() as usize).max(first + 1);
            first.saturating_sub(before)..self.size.min(end + after)
        };
        let mut lines = vec![pixels_of(self.outer[0], 0, blur)];
        lines.extend(inner.iter().map(|&stroke| pixels_of(stroke, blur, blur)));
        lines.push(pixels_of(self.outer[1], blur, 0));
        lines.array_windows().all(|[one, next]| one.end < next.start).then_some(Axis { lattice, lines })
    }
}

impl Axis {
    /// The pixels between a line and the next.
    pub fn way(&self, number: usize) -> Range<usize> {
        self.lines[number].end..self.lines[number + 1].start
    }
}
