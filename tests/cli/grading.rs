//! `check` on many routes.

use crate::common::endless_maze;
use crate::folder::Folder;

const RUNS: &str = r#"{"grid": ["S.E"], "directions": ["right", "right"]}
{"grid": ["S.E"], "directions": "R1 L1 R2"}
{"grid": ["S.E"], "directions": "↑→→"}
{"grid": ["S#E"], "no_route": true}
{"grid": ["S.E"], "directions": "I give up"}
"#;

const TOTALS: &str = "\
Graded                 4 of 5   80.0%
Could not be read      1 of 5   20.0%
Legal                  3 of 5   60.0%
Finished               2 of 5   40.0%
Optimal                2 of 5   40.0%
Mean efficiency (SPL)  0.5000
";

#[test]
fn several_routes_end_with_totals_in_which_an_unreadable_one_fails() {
    let folder = Folder::with(&[("runs.jsonl", RUNS)]);
    let run = folder.run("check level runs.jsonl");
    assert!(run.status == 2 && run.out.ends_with(&format!(".\n\n{TOTALS}")), "{run:?}");

    let in_json = folder.run("check level --format json runs.jsonl");
    assert!(
        in_json.out.lines().all(|line| line.starts_with('{')) && in_json.errors.ends_with(TOTALS),
        "{in_json:?}"
    );

    let staying = folder.run("check level --on-illegal stay runs.jsonl");
    assert!(staying.out.ends_with("Mean efficiency (SPL)  0.6333\n"), "{staying:?}");
}

#[test]
fn an_error_fits_a_line_of_a_file() {
    let lines = "{\"grid\": [\"SE\"], \"model\": \"m\"}\n{\"grid\": [\"SE\"], \"directions\": \"go\"}\n";
    let errors = Folder::with(&[]).pipe(lines, "check level --batch -").errors;
    assert!(
        errors.contains("Data of your own may go in \"id\"")
            && errors.contains("-:2: error: The route has 'go'"),
        "{errors}"
    );
}

#[test]
fn a_maze_that_is_too_hard_is_not_called_unreadable() {
    let folder = Folder::with(&[("hard.json", &endless_maze()), ("easy.txt", "0#1\n")]);
    let run = folder.run("check keys --no-route --solve-timeout-ms 300 hard.json easy.txt");
    assert!(
        run.out.contains("Could not be read      0 of 2    0.0%\nPast a limit           1 of 2"),
        "{run:?}"
    );
}

#[test]
fn one_route_has_no_totals_and_its_path_may_be_text() {
    let folder = Folder::with(&[("maze.txt", "01\n"), ("0.txt", "\u{FEFF}0 0\r\n0 1\r\n")]);
    for path in ["(0,0)->(0,1)", "0,0->0,1", "0.txt"] {
        let run = folder.run(&format!("check keys --path {path} maze.txt"));
        assert_eq!(run.out, "maze.txt: The route is optimal: it takes 1 move and costs 1.\n", "{run:?}");
    }
}
