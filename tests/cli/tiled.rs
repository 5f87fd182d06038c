//! Tiled maps, and the files that they refer to.

use crate::common::service::Service;
use crate::folder::Folder;

/// A row of four cells: the start, `tile`, `object` and the exit.
fn tiled_map(tileset: &str, tile: u32, object: &str) -> String {
    format!(
        r#"<map width="4" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="{tileset}"/>
        <layer><data encoding="csv">1,{tile},1,1</data></layer>
        <objectgroup><object name="in"/><object {object} x="16"/><object name="out" x="24"/></objectgroup></map>"#
    )
}

const TILESET: &str = r#"<tileset><tile id="0" type="grass"/><tile id="1" type="key"/></tileset>"#;

#[test]
fn a_folder_of_maps_shares_its_tileset_and_one_legend() {
    let legend =
        r#"{"in":"start","out":"exit","grass":"floor","key":{"gives":"key"},"gate":{"spends":"key"}"#;
    let folder = Folder::with(&[
        ("maps/open.tmx", &tiled_map("../art/a.tsx", 1, "")),
        ("maps/locked.tmx", &tiled_map("../art/a.tsx", 1, r#"template="../art/gate.tx""#)),
        ("art/a.tsx", TILESET),
        ("art/gate.tx", r#"<template><object type="gate"/></template>"#),
    ]);
    let run = folder.run(&format!("audit level --legend {legend}}} maps/open.tmx maps/locked.tmx"));
    assert_eq!((run.status, run.errors.as_str()), (1, ""));
    assert!(
        run.out.contains("open.tmx: No player can get stuck")
            && run.out.contains("locked.tmx: The level cannot"),
        "{run:?}"
    );

    // A key is at fault only if no map has it, and then no map gets a verdict.
    let run = folder
        .run(&format!(r#"audit level --legend {legend},"lava":"wall"}} maps/open.tmx maps/locked.tmx"#));
    assert_eq!(
        (run.status, run.out.as_str(), run.errors.matches("key 'lava' matches nothing").count()),
        (2, "", 2),
        "{run:?}"
    );
    assert!(
        folder
            .run(&format!("audit level --legend {legend}}} maps/open.tmx"))
            .errors
            .contains("'gate' matches nothing")
    );
    assert_eq!(
        folder.run(&format!("audit level --legend {legend}}} --allow-unused maps/open.tmx")).status,
        0
    );
}

#[test]
fn a_file_that_a_map_refers_to_is_within_the_limits_and_the_service_opens_none() {
    let folder = Folder::with(&[
        ("large.tmx", &tiled_map("large.tsx", 2, "")),
        ("large.tsx", &(TILESET.to_owned() + &" ".repeat(2 << 20))),
        ("device.tmx", &tiled_map("/dev/zero", 2, "")),
    ]);
    let legend = r#"{"in":"start","out":"exit","grass":"floor","key":"wall"}"#;
    assert_eq!(folder.run(&format!("solve level --legend {legend} large.tmx")).status, 1);
    assert!(
        folder
            .run(&format!("solve level --legend {legend} --memory-mib 1 large.tmx"))
            .errors
            .contains("--memory-mib")
    );
    assert!(
        folder
            .run(&format!("solve level --legend {legend} device.tmx"))
            .errors
            .contains("'/dev/zero' is missing")
    );

    let map = tiled_map(folder.0.join("large.tsx").to_str().unwrap(), 2, "");
    let request = format!(r#"{{"legend": {legend}, "grid": {}}}"#, serde_json::Value::from(map));
    assert!(Service::start("").post("/solve/level", &request).body.contains("large.tsx' is missing"));
}
