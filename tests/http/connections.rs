//! Clients that are slow, silent or many.

use std::io::Write;
use std::thread;
use std::time::Duration;

use crate::service::{Service, until};
use crate::{KEYS, MIB, SMALL_MAZE, padded_maze};

fn impatient_service() -> Service {
    Service::start("--read-timeout-ms 1000")
}

#[test]
fn silent_half_written_and_idle_connections_are_closed() {
    let service = impatient_service();
    let mut idle = service.connect().post(KEYS, SMALL_MAZE);
    assert_eq!(idle.reply().status, 200);
    for mut connection in [service.connect(), service.connect().write("POST /solve/keys HT"), idle] {
        assert_eq!(connection.read_to_end(), 0);
    }
    service.until_memory_is_free();
}

#[test]
fn a_body_that_stalls_or_drips_is_a_408() {
    let service = impatient_service();
    let mut stalled = service.connect().announce(KEYS, 100).write("{");
    let mut dripping = service.connect().announce(KEYS, 60_000);
    let mut tap = dripping.0.try_clone().unwrap();
    thread::spawn(move || {
        while tap.write_all(b" ").is_ok() {
            thread::sleep(Duration::from_millis(20));
        }
    });
    stalled.reply().problem(408, "request_timeout");
    dripping.reply().problem(408, "request_timeout");
}

#[test]
fn an_answer_that_is_never_read_is_dropped() {
    let service = impatient_service();
    let mut deaf = service.connect().post("/solve/break-wall?include_path", "0".repeat(2 * MIB) + "\n");
    service.log_line("status=200");
    service.until_memory_is_free();
    assert!(deaf.read_to_end() < 20 * MIB as u64, "the whole answer has 26 MB");
}

#[test]
fn a_client_that_is_still_uploading_gets_to_read_its_refusal() {
    let service = Service::start("--max-body-mib 1");
    let body = padded_maze(24 * MIB);
    service.post(KEYS, &body).problem(413, "body_too_large");
    service.post("/nowhere", &body).problem(404, "not_found");
}

#[test]
fn curl_is_told_to_continue_only_if_its_body_is_welcome() {
    let service = Service::start("--max-body-mib 1");
    let ask = |length: usize| {
        service
            .connect()
            .head("POST /solve/keys", &[&format!("Content-Length: {length}"), "Expect: 100-continue"])
    };
    ask(MIB + 1).reply().problem(413, "body_too_large");
    let mut welcome = ask(MIB);
    assert_eq!(welcome.reply().status, 100);
    assert_eq!(welcome.write(padded_maze(MIB)).reply().answer()["distance"], 5);
}

#[test]
fn a_connection_serves_on_after_an_error() {
    let service = Service::start("");
    let mut connection = service.connect().post(KEYS, "[]");
    connection.reply().problem(422, "empty_grid");
    assert_eq!(connection.post(KEYS, SMALL_MAZE).reply().answer()["distance"], 5);
}

#[test]
fn connections_wait_their_turn_when_the_memory_is_full_of_them() {
    let service = Service::start("--memory-mib 1");
    let mut watcher = Some(service.connect());
    let crowd: Vec<_> = (0..80).map(|_| service.connect()).collect();
    // 51 connections of 20 KiB fit in 1 MiB.
    until(|| {
        let connection = watcher.take().unwrap().head("GET /metrics", &[]);
        watcher.insert(connection).reply().body.contains("maze_memory_charged_bytes 1044480\n")
    });
    let mut late = service.connect().head("GET /healthz", &[]);
    drop(crowd);
    assert_eq!(late.reply().status, 200);
}

#[cfg(unix)]
#[test]
fn running_out_of_file_descriptors_does_not_end_the_service() {
    let script = ["-c", "ulimit -n 32 && exec \"$0\" --port 0", crate::service::BINARY];
    let service = Service::run(std::process::Command::new("/bin/sh").env_clear().args(script));
    let crowd: Vec<_> = (0..40).map(|_| service.connect()).collect();
    service.log_line("cannot accept");
    let mut late = service.connect().post(KEYS, SMALL_MAZE);
    drop(crowd);
    assert_eq!(late.reply().answer()["distance"], 5);
}
