//! Audits, checks and distance maps, as a client sees them. Their engines are held to an oracle in `src/solve`.

use serde_json::{Value, json};

use crate::levels::{request, rules};
use crate::service::Service;

#[test]
fn an_audit_shows_how_to_get_stuck_and_what_is_pointless() {
    let service = Service::start("");
    let audit = |rows| service.post("/audit/level", request(rows, json!({})).to_string()).answer();
    assert_eq!(
        audit("fDkSDE#k"),
        json!({
            "distance": 4, "moves": 4, "reachable": true, "can_get_stuck": true,
            "stuck": {
                "summary": "Move 2 spends 'key' on the door at [0, 1], and then the level cannot be finished.",
                "path": [[0, 3], [0, 2], [0, 1]], "directions": "LL",
                "events": [
                    {"step": 1, "kind": "pickup", "item": "key", "cell": [0, 2]},
                    {"step": 2, "kind": "open", "item": "key", "cell": [0, 1]},
                ],
            },
            "unreachable": [[0, 7]], "optional_pickups": [[0, 0]], "optional_items": ["flippers"],
        })
    );
    assert!(audit("kS>DE")["stuck"]["summary"].as_str().unwrap().contains("one-way tile at [0, 2]"));
    assert_eq!((&audit("SkDE")["can_get_stuck"], audit("SkDE").get("stuck")), (&json!(false), None));
    assert_eq!(audit("SDE"), service.post("/solve/level", request("SDE", json!({})).to_string()).answer());
}

#[test]
fn a_route_is_graded_alike_in_every_spelling() {
    let service = Service::start("");
    let expected = json!({
        "optimal": false, "legal": false, "finished": false, "moves": 4, "cost": 4, "best_cost": 3, "efficiency": 0,
        "first_detour": {"step": 0, "cell": [0, 0], "better": "R"},
        "first_illegal": {"step": 4, "cell": [0, 2], "reason": "outside"},
        "summary": "Move 5, right from [0, 2], is illegal: it leaves the grid. The best route costs 3. \
                    The first detour is move 1: down from [0, 0], where right is better.",
    });
    let path = "[[0,0],[1,0],[0,0],[0,1],[0,2],[0,3]]";
    for (query, fields) in [
        ("", r#", "directions": "DURRR""#.to_owned()),
        ("", format!(r#", "path": {path}"#)),
        ("directions=D,U,R3", r#", "directions": ["D", "U", "R3"], "no_route": false"#.to_owned()),
        ("", r#", "path": "(0,0) -> (1,0) -> (0,0) -> (0,1) -> (0,2) -> (0,3)""#.to_owned()),
        ("path=[(0,0),(1,0),(0,0),(0,1),(0,2),(0,3)]", String::new()),
        ("directions=south,Up,r+east+R", String::new()),
        (&format!("path={path}"), format!(r#", "path": {path}"#)),
    ] {
        let body = format!(r#"{{"grid": ["000", "010"]{fields}}}"#);
        assert_eq!(service.post(&format!("/check/break-wall?max_breaks=0&{query}"), body).answer(), expected);
    }
}

#[test]
fn a_path_may_jump_leave_the_grid_and_be_longer_than_any_option() {
    let service = Service::start("");
    let check = |rows: &str, path: Value| {
        service.post("/check/level", request(rows, json!({"path": path})).to_string())
    };
    assert_eq!(check("St#tE", json!([[0, 0], [0, 1], [0, 3], [0, 4]])).answer()["optimal"], true);
    for cell in [json!([-1, 0]), json!([0, 1u64 << 32 | 1]), json!([i64::MIN, 0])] {
        assert_eq!(check("S.E", json!([[0, 0], cell])).answer()["first_illegal"]["reason"], "outside");
    }
    let path: Vec<[usize; 2]> = (0..200_002).map(|col| [0, col]).collect();
    assert_eq!(check(&format!("S{}E", ".".repeat(200_000)), json!(path)).answer()["optimal"], true);
}

#[test]
fn the_claim_that_there_is_no_route_is_graded() {
    let service = Service::start("");
    let claim = |maze| service.post("/check/break-wall?no_route", maze).answer();
    assert_eq!(
        claim("0110\n"),
        json!({
            "optimal": true, "legal": true, "finished": false, "moves": 0, "cost": 0, "best_cost": -1, "efficiency": 1,
            "summary": "The answer is right: the maze has no route.",
        })
    );
    for (maze, best_cost) in [("010\n", 2), ("0\n", 0)] {
        assert_eq!(
            claim(maze),
            json!({
                "optimal": false, "legal": true, "finished": false, "moves": 0, "cost": 0, "best_cost": best_cost, "efficiency": 0,
                "summary": format!("The answer is that there is no route, but there is one that costs {best_cost}."),
            })
        );
    }
}

#[test]
fn a_path_wastes_only_a_repeated_cell() {
    let service = Service::start("");
    let check =
        |path| service.post(&format!("/check/level?on_illegal=stay&path={path}"), "S..\n##E\n").answer();
    assert_eq!(
        check("0,0;0,1;0,1;0,2;1,2;1,2"),
        json!({
            "optimal": false, "legal": false, "finished": true, "moves": 4, "cost": 4, "best_cost": 3, "efficiency": 0.75,
            "first_illegal": {"step": 1, "cell": [0, 1], "reason": "no_such_move"},
            "summary": "Move 2, from [0, 1], is illegal: the next cell is no neighbour. \
                        With 1 move wasted, the route finishes, and costs 4. The best route costs 3.",
        })
    );
    let through_a_wall = check("0,0;0,0;0,1;1,1;1,2");
    assert_eq!((&through_a_wall["moves"], &through_a_wall["finished"]), (&json!(2), &json!(false)));
}

#[test]
fn a_route_that_cannot_be_read_is_refused() {
    let service = Service::start("");
    for (query, code, field) in [
        ("", "invalid_field", "directions"),
        ("directions=RX", "invalid_field", "directions"),
        ("directions=R&path=[[0,0]]", "conflicting_options", "path"),
        ("directions=R&no_route", "conflicting_options", "no_route"),
        ("path=[[0,0]]&no_route", "conflicting_options", "no_route"),
        ("no_route=false", "invalid_field", "directions"),
        ("path=(0,0),then", "invalid_field", "path"),
        ("path=[[0,1]]", "invalid_field", "path"),
        ("path=[]", "invalid_field", "path"),
        ("path=[[0,0,0]]", "invalid_field", "path"),
        ("directions=R&include_path", "invalid_field", "include_path"),
        ("directions=R&format=text", "invalid_field", "format"),
    ] {
        assert_eq!(
            service.post(&format!("/check/keys?{query}"), "01\n").problem(422, code)["field"],
            field,
            "{query}"
        );
    }
}

#[test]
fn a_distance_map_takes_the_level_as_it_stands() {
    let service = Service::start("");
    let map = |rows, options| service.post("/distances/level", request(rows, options).to_string());
    assert_eq!(map("SkD.w.S~c", json!({})).body, r#"{"distances":[[0,1,-1,-1,-1,1,0,3,4]]}"#);
    let swimming = json!({"inventory": {"flippers": 1, "key": 1}, "max_cost": 3});
    assert_eq!(map("SD..wSE~", swimming).answer()["distances"], json!([[0, -1, -1, 3, 2, 0, 1, -1]]));
    assert_eq!(
        map("t#t_E>.", json!({"direction": "to_exit"})).answer(),
        json!({"distances": [[2, -1, 1, 1, 0, -1, -1]], "next": ["J#RR*##"]})
    );
    let slanted = map("S. ..", json!({"diagonal": "always", "diagonal_cost": 1.5}));
    assert_eq!(slanted.body, r#"{"distances":[[0,1],[1,1.5]]}"#);

    map(".E", json!({})).problem(422, "missing_start");
    map("S.", json!({"direction": "to_exit"})).problem(422, "missing_exit");
    map("SD", json!({"start": [0, 1]})).problem(422, "start_on_wall");
    map("S.", json!({"max_cost": -1})).problem(422, "invalid_field");
}

#[test]
fn a_distance_map_obeys_thin_walls_warps_and_gates_and_refuses_ice_and_turning() {
    let service = Service::start("");
    let map = |rows, options| service.post("/distances/level", rules::request(rows, options).to_string());
    assert_eq!(map("S|. ...", json!({})).answer()["distances"], json!([[0, 1, 4], [1, 2, 3]]));
    assert_eq!(map("Sw.#l.", json!({})).answer()["distances"], json!([[0, 1, -1, -1, 2, 3]]));
    assert_eq!(map(".ArSrB.", json!({})).answer()["distances"], json!([[-1, -1, 1, 0, 1, 2, 3]]));
    assert_eq!(map(".w#lE", json!({"direction": "to_exit"})).answer()["next"], json!(["RJ#R*"]));

    assert_eq!(map("Si", json!({})).problem(422, "invalid_field")["cell"], json!([0, 1]));
    assert_eq!(map("S.", json!({"turn_cost": 1})).problem(422, "invalid_field")["field"], "turn_cost");
}

#[test]
fn a_check_names_the_rule_that_a_move_breaks() {
    let service = Service::start("");
    for (rows, directions, step, reason) in [
        ("SiiE", "RL", 1, "forced"),
        ("Sw.lE", "RR", 1, "forced"),
        ("S|E", "RR", 1, "wall"),
        ("rSAE", "R", 0, "locked"),
        ("SrBE", "RR", 1, "locked"),
        ("SgX", "RR", 1, "locked"),
    ] {
        let request = rules::request(rows, json!({"directions": directions}));
        let illegal = &service.post("/check/level", request.to_string()).answer()["first_illegal"];
        assert_eq!(json!([illegal["step"], illegal["reason"]]), json!([step, reason]), "{rows}");
    }
}

#[test]
fn an_audit_finds_the_traps_of_ice_warps_gates_and_shops() {
    let service = Service::start("");
    for (rows, losing_play) in [
        ("ESw#l", json!("R")),
        ("ESBr", json!("RR")),
        ("McSME", json!("LL")),
        ("SiiE", json!(null)),
        // The start is ice too, so no slide stops on it again.
        ("#E# isi", json!("L")),
    ] {
        let audit = service.post("/audit/level", rules::request(rows, json!({})).to_string()).answer();
        assert_eq!(audit["stuck"]["directions"], losing_play, "{rows}");
    }
}

#[test]
fn views_match_their_snapshots() {
    let service = Service::start("");
    for (name, target, rows) in [
        ("audit_trap", "/audit/level?", "fDkSDE#k"),
        ("audit_safe", "/audit/level?include_path", "kSkDE"),
        ("distances", "/distances/level?direction=to_exit&diagonal=always", ".~#E k... ##D."),
    ] {
        for format in ["text", "svg"] {
            let reply =
                service.post(&format!("{target}&format={format}"), request(rows, json!({})).to_string());
            insta::assert_snapshot!(format!("{name}_{format}"), reply.body, &format!("{target}\n{rows}"));
        }
    }
}
