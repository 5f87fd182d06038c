//! A cost, as an answer writes it.

use std::fmt;

use serde::{Serialize, Serializer};

/// A whole one is written without a decimal point.
pub struct Distance(pub f64);

impl Distance {
    /// -1 stands for no route.
    pub fn or_none(cost: Option<f64>) -> Self {
        Self(cost.unwrap_or(-1.0))
    }

    /// Rounds to four decimals, for a person.
    pub fn rounded(cost: f64) -> Self {
        Self(if cost.fract() == 0.0 { cost } else { (cost * 1e4).round() / 1e4 })
    }
}

impl Serialize for Distance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_i64(self.0 as i64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

impl fmt::Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0)
    }
}
