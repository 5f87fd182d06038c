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
/// An edge with less than this share of its neighbour's change is noise.
const FAINT: f32 = 0.25;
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
        let pitch = across.length() / count as f32;
        let is_square =
            |&other: &usize| (1.0 / SQUARE..=SQUARE).contains(&(pitch / (down.length() / other as f32)));
        let next = rows.partition_point(|&other| (other as f32) < down.length() / pitch - 0.5);
        let mut nearest =
            [next, next.wrapping_sub(1)].into_iter().filter_map(|place| rows.get(place).copied());
        nearest.find(is_square).map(|other| (count, other))
    };
    let square: Vec<_> = cols.iter().filter_map(as_square).collect();
    // A long maze has several numbers of columns that suit one number of rows.
    let distortion = |&&(cols, rows): &&(usize, usize)| {
        (across.length() / down.length() * rows as f32 - cols as f32).abs()
    };
    let alike = square.chunk_by(|one, other| one.1 == other.1);
    let squarest = alike
        .filter_map(|alike| alike.iter().min_by(|one, other| distortion(one).total_cmp(&distortion(other))));
    let mut counts: Vec<_> = squarest.copied().take(MAX_GUESSES_PER_SHARE).collect();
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

/// Returns the strokes that lie `within` some pixels. There are none unless the first and the last lie at the ends of those.
fn strokes(changes: &Changes, within: &Range<usize>) -> Vec<Stroke> {
    let falls = edges(&changes.falls, within, WEAK_SHARE);
    let rises = edges(&changes.rises, within, WEAK_SHARE);
    let with_fall = |rise: &Edge| {
        let next = |edges: &[Edge]| {
            let later = &edges[edges.partition_point(|edge| edge.place <= rise.place)..];
            later.iter().take(4).copied().find(|edge| edge.share >= FAINT * rise.share)
        };
        let fall = next(&falls).filter(|fall| rise.share >= FAINT * fall.share)?;
        let stroke = Stroke { rise: rise.place, fall: fall.place, share: rise.share.min(fall.share) };
        next(&rises).is_none_or(|next| next.place > fall.place).then_some(stroke)
    };
    let mut strokes: Vec<Stroke> = rises.iter().filter_map(with_fall).collect();
    let is_at = |place: f32, end: usize| (place - end as f32).abs() <= 2.0 + within.len() as f32 / 200.0;
    let is_outer = |stroke: &Stroke| stroke.share >= STRONG_SHARES[1];
    let first = strokes.iter().position(is_outer).filter(|&first| is_at(strokes[first].rise, within.start));
    let last = strokes.iter().rposition(is_outer).filter(|&last| is_at(strokes[last].fall, within.end));
    let Some((first, last)) = first.zip(last) else { return Vec::new() };
    // The outer wall counts as strong, however wide its gaps are.
    (strokes[first].share, strokes[last].share) = (1.0, 1.0);
    strokes[first..=last].to_vec()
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
