//! The switches that tiles toggle, and that open and shut gates.

/// One of the switches that a palette names, by its place in that list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Switch(u8);

impl Switch {
    /// The most switches that a maze may name.
    pub const MAX_COUNT: usize = 16;

    pub const fn new(index: usize) -> Self {
        debug_assert!(index < Self::MAX_COUNT);
        Self(index as u8)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SwitchSet(pub(super) u16);

impl SwitchSet {
    pub const EMPTY: Self = Self(0);

    #[inline]
    pub fn contains(self, switch: Switch) -> bool {
        self.0 >> switch.0 & 1 == 1
    }

    /// Returns the set with the switch added if it was missing, and removed if it was not.
    #[must_use]
    pub fn toggled(self, switch: Switch) -> Self {
        Self(self.0 ^ 1 << switch.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Switch> {
        (0..Switch::MAX_COUNT).map(Switch::new).filter(move |&switch| self.contains(switch))
    }
}

impl FromIterator<Switch> for SwitchSet {
    fn from_iter<I: IntoIterator<Item = Switch>>(switches: I) -> Self {
        Self(switches.into_iter().fold(0, |bits, switch| bits | 1 << switch.0))
    }
}
