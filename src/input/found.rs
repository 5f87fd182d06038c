//! The distinct symbols of a grid, each as a key that a legend could use for it.

/// No more are kept, so that a photograph or a random file gives a short list.
const MAX_SYMBOLS: usize = 200;
const MAX_KEY_BYTES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    Character,
    Number,
    Colour,
    Layer,
    Class,
    Property,
    Object,
}

/// In the order in which they were first met.
#[derive(Debug, Default)]
pub struct Found(Vec<(SymbolKind, String)>);

impl Found {
    pub fn is_full(&self) -> bool {
        self.0.len() == MAX_SYMBOLS
    }

    pub fn add(&mut self, kind: SymbolKind, key: impl ToString) {
        if self.is_full() {
            return;
        }
        let key = key.to_string();
        if key.len() <= MAX_KEY_BYTES && self.0.iter().all(|(_, known)| *known != key) {
            self.0.push((kind, key));
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (SymbolKind, &str)> {
        self.0.iter().map(|(kind, key)| (*kind, key.as_str()))
    }
}
