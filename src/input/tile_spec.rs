//! One value of a level's legend, as the client writes it.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::error::TileFault;
use crate::maze::level::Move;

const MAX_NAME_CHARS: usize = 64;

/// A tile, with its item or its portal still a name.
#[derive(Debug, PartialEq)]
pub enum TileSpec {
    /// Floor, wall, start or exit, by the symbol that a level has for it.
    Symbol(u8),
    /// Floor whose cost is its own number.
    OwnCost,
    Object {
        cost: Option<u16>,
        effect: Option<Effect>,
    },
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Start,
    Exit,
    Target,
    Gives(String),
    Needs(String),
    Spends(String),
    OneWay(Move),
    Portal(String),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Fields {
    cost: Option<u16>,
    #[serde(default)]
    start: bool,
    #[serde(default)]
    exit: bool,
    #[serde(default)]
    target: bool,
    gives: Option<String>,
    needs: Option<String>,
    spends: Option<String>,
    one_way: Option<String>,
    portal: Option<String>,
}

impl TileSpec {
    pub fn parse(json: &RawValue) -> Result<Self, TileFault> {
        if json.get().starts_with('{') {
            return Self::from_fields(serde_json::from_str(json.get()).map_err(|_| TileFault::BadField)?);
        }
        match serde_json::from_str::<String>(json.get()).as_deref() {
            Ok("floor") => Ok(Self::Symbol(b'.')),
            Ok("wall") => Ok(Self::Symbol(b'#')),
            Ok("start") => Ok(Self::Symbol(b'S')),
            Ok("exit") => Ok(Self::Symbol(b'E')),
            Ok("target") => Ok(Self::Object { cost: None, effect: Some(Effect::Target) }),
            Ok("cost") => Ok(Self::OwnCost),
            _ => Err(TileFault::UnknownWord),
        }
    }

    fn from_fields(
        Fields { cost, start, exit, target, gives, needs, spends, one_way, portal }: Fields,
    ) -> Result<Self, TileFault> {
        let is_bad_name = |name: &String| !(1..=MAX_NAME_CHARS).contains(&name.chars().count());
        if [&gives, &needs, &spends, &portal].into_iter().flatten().any(is_bad_name) {
            return Err(TileFault::NameLength);
        }
        let one_way = one_way.as_deref().map(straight_move).transpose()?;
        let effects = [
            start.then_some(Effect::Start),
            exit.then_some(Effect::Exit),
            target.then_some(Effect::Target),
            gives.map(Effect::Gives),
            needs.map(Effect::Needs),
            spends.map(Effect::Spends),
            one_way.map(Effect::OneWay),
            portal.map(Effect::Portal),
        ];
        let mut effects = effects.into_iter().flatten();
        let effect = effects.next();
        if effects.next().is_some() || (effect.is_none() && cost.is_none()) {
            return Err(TileFault::FieldCount);
        }
        Ok(Self::Object { cost, effect })
    }
}

fn straight_move(letter: &str) -> Result<Move, TileFault> {
    let straight = &Move::ALL[..4];
    straight.iter().copied().find(|way| letter.as_bytes() == [way.letter()]).ok_or(TileFault::Direction)
}
