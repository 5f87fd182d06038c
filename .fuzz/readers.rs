//! Nothing makes the readers panic, and what they accept reads the same when it is sent again.
//!
//! An input is a query, a `|` and a body. A body that begins with `--cut` is sent as a multipart form, with that as
//! its boundary. From the project's root:
//! `cargo +nightly fuzz run --fuzz-dir .fuzz readers -- -dict=.fuzz/readers.dict -max_total_time=600`

#![no_main]

use maze_solver::unstable::{self, Conditions};

fn post(target: &str, body: &[u8]) -> Result<Vec<u8>, String> {
    let content_type = body.starts_with(b"--cut").then_some("multipart/form-data; boundary=cut");
    unstable::post(target, body, Conditions { content_type, max_cells: 1 << 14, ..Conditions::default() })
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let bar = input.iter().position(|&byte| byte == b'|');
    let (query, body) = bar.map_or((&[][..], input), |at| (&input[..at], &input[at + 1..]));
    for route in ["/read/keys", "/read/break-wall", "/read/level"] {
        match post(&format!("{route}?{}", String::from_utf8_lossy(query)), body) {
            Ok(clean) => assert_eq!(post(route, &clean).as_ref(), Ok(&clean)),
            Err(detail) => assert!(detail.chars().count() < 600, "{detail}"),
        }
    }
});
