//! A map can make a door whose cells are different tiles. The tuned engines must treat it as the references do.

use fastrand::Rng;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::maps::{map, objects, tiles, with};
use crate::api::harness::{post, send};
use crate::api::{Call, Limits};
use crate::budget::Budget;
use crate::solve::Engines;
use crate::testing::{pick, seeded};

/// Three doors side by side on random ground, between a start with some keys and an exit.
fn random_map(rng: &mut Rng, ground: [u32; 12]) -> Value {
    let mut ids = [(); 28].map(|()| pick(rng, ground));
    for id in ids.iter_mut().step_by(7) {
        *id = pick(rng, [2, 2, 9]);
    }
    let door = |col: i32| json!({"x": col * 10, "y": rng.i32(0..2) * 20, "width": rng.i32(1..3) * 10, "height": rng.i32(2..5) * 20});
    let layers = json!([tiles("T", &ids), objects("door", [1, 3, 5].map(door).into_iter().collect())]);
    with(with(map(layers), "width", json!(7)), "height", json!(4))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_engines_agree_on_doors_over_mixed_ground(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let legend = json!({
            "1": "wall", "2": "floor", "3": {"cost": 5}, "4": {"walls": "RD"}, "5": {"one_way": "R"},
            "6": {"toggles": "red"}, "7": {"open_when": "red"}, "8": "exit", "9": {"gives": "key"},
            "10": {"needs": "key"}, "11": "ice", "door": {"spends": "key"},
        });
        let rare = pick(rng, [2, 2, 2, 8, 10, 11]);
        let mut map = random_map(rng, [1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 7, rare]);
        map["layers"][0]["data"][27] = json!(8);
        let diagonal = pick(rng, ["never", "never", "always"]);
        let query = format!(r#"allow_unused&start=0,0&diagonal={diagonal}&diagonal_cost=1&inventory={{"key":{}}}&legend={legend}"#, rng.u8(..3));
        let ask = |route: &str, engines| {
            let (body, budget) = (map.to_string(), Budget::unlimited());
            let call = Call { engines, ..Call::new("", body.as_bytes(), Limits::NONE, &budget) };
            send(&format!("{route}/level?{query}"), call)
        };

        let expected = ask("audit", Engines::Only("reference"));
        prop_assert!(expected["distance"].is_number(), "{expected}");
        let audit = ask("audit", Engines::Without("nearby"));
        let read_back = post("audit/level", ask("read", Engines::All).to_string());
        for field in ["distance", "can_get_stuck", "unreachable", "optional_pickups", "optional_items"] {
            prop_assert_eq!(&audit[field], &expected[field], "{} of {}", field, map);
            prop_assert_eq!(&read_back[field], &expected[field], "{} of {}", field, map);
        }
        // Only the references take ice beside a door, or a door whose cells need different things.
        if rare < 10 && expected["reachable"] == true {
            prop_assert_eq!(&ask("solve", Engines::Only("point_search"))["distance"], &expected["distance"]);
        }
    }
}
