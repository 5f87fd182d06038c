//! Which engines may run. Only a test or a benchmark switches any off.

/// An engine goes by its name in the list in `engines`.
#[derive(Clone, Copy, Debug)]
pub enum Engines {
    All,
    Without(&'static str),
    #[cfg(test)]
    Only(&'static str),
}

impl Engines {
    pub(super) fn has(self, name: &str) -> bool {
        match self {
            Self::All => true,
            Self::Without(off) => name != off,
            #[cfg(test)]
            Self::Only(on) => name == on,
        }
    }
}
