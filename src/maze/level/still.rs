//! A level as it stands, for a distance map. Nothing is picked up or spent, and nothing ends it.

use super::definition::LevelError;
use super::layout::Layout;
use super::setup::{Geometry, Setup};
use super::tile::{ItemSet, Role};
use crate::maze::definition::MazeError;

/// Which way the costs of a distance map are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    FromStart,
    ToExit,
}

/// It may have several starts, and needs only the end that its heading names.
#[derive(Debug)]
pub struct StillLevel {
    layout: Layout,
    setup: Setup,
    heading: Heading,
    /// The start or the goal, if the request gave the one that the heading names.
    given_source: Option<usize>,
}

impl StillLevel {
    /// # Errors
    ///
    /// - The start or the goal lies outside the grid.
    /// - Costs are from the start, and there is none, or the one that is given counts as a wall.
    /// - Costs are to the exit, and there is none.
    pub fn new(layout: Layout, setup: Setup, heading: Heading) -> Result<Self, LevelError> {
        let [start, goal] = setup.ends(&layout)?;
        let given_source = if heading == Heading::FromStart { start } else { goal };
        let level = Self { layout, setup, heading, given_source };
        let first_end = level.ends().next();
        match (heading, first_end) {
            (Heading::FromStart, None) => Err(LevelError::MissingStart),
            (Heading::FromStart, Some(start)) if level.is_wall(start) => {
                Err(MazeError::StartOnWall(level.layout.name(level.layout.cell(start))).into())
            }
            (Heading::ToExit, None) => Err(LevelError::NoExitToMap),
            _ => Ok(level),
        }
    }

    pub fn heading(&self) -> Heading {
        self.heading
    }

    /// The starts or the exits, in reading order.
    fn ends(&self) -> impl Iterator<Item = usize> {
        let role = if self.heading == Heading::FromStart { Role::Start } else { Role::Exit };
        let marked = self.given_source.is_none().then(|| self.layout.find(role));
        self.given_source.into_iter().chain(marked.into_iter().flatten())
    }

    /// The cells at distance 0.
    pub fn sources(&self) -> impl Iterator<Item = usize> {
        self.ends().filter(|&index| !self.is_wall(index))
    }

    fn is_wall(&self, index: usize) -> bool {
        !self.setup.can_stand_on(self.layout.role(index))
    }

    /// The items whose doors are no walls.
    pub fn passable_items(&self) -> ItemSet {
        let roles = self.layout.features().map(|(_, role)| role);
        roles.filter(|&role| self.setup.can_stand_on(role)).filter_map(Role::door_item).collect()
    }
}

impl Geometry for StillLevel {
    fn layout(&self) -> &Layout {
        &self.layout
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }
}
