//! Settings, logs, metrics, and how the program starts and stops.

use std::net::TcpListener;

use serde_json::{Value, json};

use crate::service::{Service, command};
use crate::{KEYS, SMALL_MAZE};

#[test]
fn a_bad_setting_ends_the_program_with_one_line() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    for (flags, variable, cause) in [
        ("--workers 0", None, "--workers"),
        ("--max-cells 67108865", None, "67108864"),
        ("--cors-origins example.com/app", None, "https://example.com"),
        ("--port tcp://127.0.0.1:1", None, "--port"),
        ("--colour", None, "--colour"),
        ("", Some(("MAZE_LOG_FORMAT", "xml")), "--log-format"),
        ("", Some(("PORT", "http")), "PORT"),
        ("", Some(("PORT", port.as_str())), port.as_str()),
    ] {
        let output = command(flags).envs(variable).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success());
        assert!(message.lines().count() == 1 && message.contains(cause), "{message}");
    }
}

#[test]
fn a_flag_beats_its_variable() {
    let variables = [("PORT", "bad"), ("MAZE_PORT", "0"), ("MAZE_MEMORY_MIB", "3"), ("MAZE_MAX_CELLS", "4")];
    let service = Service::run(command("--memory-mib 5").envs(variables));
    assert_eq!(service.metric("memory_limit_bytes"), 5 << 20);
    service.post(KEYS, SMALL_MAZE).problem(413, "grid_too_large");
}

#[test]
fn the_address_that_kubernetes_puts_in_maze_port_is_ignored() {
    let link = ("MAZE_PORT", "tcp://127.0.0.1:1");
    let service = Service::run(command("").envs([link, ("PORT", "0")]));
    let port = ("PORT", service.address.split_once(':').unwrap().1);
    assert!(command("healthcheck").envs([link, port]).status().unwrap().success());
}

#[test]
fn healthcheck_exits_with_0_only_if_the_service_answers() {
    let status = |port: &str| command("healthcheck").env("PORT", port).output().unwrap().status.code();
    let service = Service::start("");
    assert_eq!(status(service.address.split_once(':').unwrap().1), Some(0));
    let mute = TcpListener::bind("127.0.0.1:0").unwrap();
    assert_eq!(status(&mute.local_addr().unwrap().port().to_string()), Some(1));
}

#[test]
fn a_request_is_one_log_line_without_its_maze() {
    for format in ["text", "json"] {
        let service = Service::start(&format!("--log-format {format}"));
        let (id, body) = ("X-Request-Id: odd\" status=999 \\", r#"["0secret?"]"#);
        let length = format!("Content-Length: {}", body.len());
        let reply = service.connect().head("POST /solve/keys?start=0,0", &[id, &length]).write(body).reply();
        reply.problem(422, "unknown_symbol");
        service.get("/healthz");
        service.log_line("/healthz");

        let [_listening, line, _health] = service.log().try_into().unwrap();
        assert!(!line.contains("secret") && !line.contains("start="), "{line}");
        assert!(line.contains(r#""odd\" status=999 \\""#) && line.contains("micros"), "{line}");
        if format == "json" {
            let line: Value = serde_json::from_str(&line).unwrap();
            assert_eq!(json!([line["span"]["path"], line["status"]]), json!([KEYS, 422]));
        }
    }
}

#[test]
fn a_path_cannot_steer_the_terminal_of_whoever_reads_the_log() {
    for format in ["text", "json"] {
        let service = Service::start(&format!("--log-format {format}"));
        service.get("/a\u{202e}b\u{9b}c");
        let line = service.log_line("/a");
        assert!(line.is_ascii() && line.contains("/a%E2%80%AEb%C2%9Bc"), "{line}");
    }
}

#[test]
fn metrics_count_requests_under_a_fixed_set_of_labels() {
    let service = Service::start("");
    for body in [SMALL_MAZE, SMALL_MAZE, "[]"] {
        service.post(KEYS, body);
    }
    for path in ["/made-up-1", "/made-up-2", "/assets/made-up-3"] {
        service.get(path);
    }
    service.get("/batch/made-up-4/made-up-5");
    service.connect().head("OPTIONS /solve/level", &[]).reply();
    for (series, count) in [
        (r#"requests_total{route="/solve/keys",status="200"}"#, 2),
        (r#"requests_total{route="/solve/keys",status="422"}"#, 1),
        (r#"requests_total{route="other",status="404"}"#, 2),
        (r#"requests_total{route="/assets",status="404"}"#, 1),
        (r#"requests_total{route="/batch",status="405"}"#, 1),
        (r#"requests_total{route="/solve/level",status="200"}"#, 1),
        (r#"request_duration_seconds_count{route="/solve/keys"}"#, 3),
        (r#"refusals_total{cause="empty_grid"}"#, 1),
    ] {
        assert_eq!(service.metric(series), count, "{series}");
    }
    assert!(!service.get("/metrics").body.contains("made-up"));
}

#[cfg(unix)]
#[test]
fn a_signal_stops_accepting_and_finishes_what_is_in_flight() {
    for signal in ["TERM", "INT"] {
        let mut service = Service::start("--stop-timeout-ms 600000");
        let headers = [&format!("Content-Length: {}", SMALL_MAZE.len()), "Expect: 100-continue"];
        let (mut idle, mut in_flight) =
            (service.connect().post(KEYS, SMALL_MAZE), service.connect().head("POST /solve/keys", &headers));
        assert_eq!((idle.reply().status, in_flight.reply().status), (200, 100));

        service.stop_by(signal);
        assert!(std::net::TcpStream::connect(&service.address).is_err());
        assert_eq!(idle.read_to_end(), 0);
        assert_eq!(in_flight.write(SMALL_MAZE).reply().answer()["distance"], 5);
        assert_eq!(service.exit_code(), Some(0));
    }
}

#[cfg(unix)]
#[test]
fn searches_that_outlast_the_stop_timeout_are_told_to_try_again() {
    let mut service = Service::start("--stop-timeout-ms 50 --workers 1");
    let clients = [(); 2].map(|()| service.connect().post(KEYS, crate::endless_maze()));
    service.until_searches(1, 1);
    service.stop_by("TERM");
    for mut client in clients {
        client.reply().problem(503, "overloaded");
    }
    assert_eq!(service.exit_code(), Some(0));
}

#[cfg(unix)]
#[test]
fn a_second_signal_does_not_wait_for_work_in_flight() {
    let mut service = Service::start("--stop-timeout-ms 600000");
    let _client = service.connect().post(KEYS, crate::endless_maze());
    service.until_searches(1, 0);
    service.stop_by("TERM");
    service.stop_by("INT");
    assert_eq!(service.exit_code(), Some(0));
}

#[cfg(unix)]
#[test]
fn it_stops_although_nobody_reads_its_log() {
    let (mut service, _unread) = Service::run_with_log_unread(&mut command("--port 0"));
    // These are more lines than the pipe and the log's own queue hold together.
    let mut connection = service.connect();
    for _ in 0..6000 {
        connection = connection.head("GET /healthz", &[]);
        assert_eq!(connection.reply().status, 200);
    }
    service.signal("TERM");
    assert_eq!(service.exit_code(), Some(0));
}

#[test]
fn the_debug_log_names_the_engine_beside_the_request() {
    let service = Service::run(command("--port 0").env("RUST_LOG", "maze_solver=debug"));
    service.post("/solve/break-wall?max_breaks=9", "010\n110\n").answer();
    let line = service.log_line("engine=\"straight\"");
    assert!(line.contains("verdict=\"found\"") && line.contains("path=\"/solve/break-wall\""), "{line}");
}
