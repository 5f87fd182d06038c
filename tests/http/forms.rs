//! A maze and its files in a multipart form.

use crate::client::Reply;
use crate::service::Service;

fn post_form(service: &Service, target: &str, parts: &[(&str, &str, &str)]) -> Reply {
    let part = |(name, file, text): &(&str, &str, &str)| {
        format!(
            "--cut\r\nContent-Disposition: form-data; name=\"{name}\"; filename=\"{file}\"\r\n\r\n{text}\r\n"
        )
    };
    let body = parts.iter().map(part).collect::<String>() + "--cut--\r\n";
    let headers =
        ["Content-Type: Multipart/Form-Data; boundary=\"cut\"", &format!("Content-Length: {}", body.len())];
    service.connect().head(&format!("POST {target}"), &headers).write(body).reply()
}

#[test]
fn a_map_comes_with_its_tileset_and_its_legend() {
    let service = Service::start("");
    let parts = [
        ("file", "cellar.tmx", include_str!("../../docs/maps/cellar.tmx")),
        ("file", "dungeon.tsx", include_str!("../../docs/maps/dungeon.tsx")),
        ("legend", "legend.json", r#"{"solid": "wall", "Spawn": "start", "Stairs": "exit"}"#),
    ];
    assert_eq!(post_form(&service, "/solve/level", &parts).answer()["distance"], 7);
    service.until_memory_is_free();
}

#[test]
fn a_form_is_within_the_limit_on_a_body_and_is_no_batch() {
    let service = Service::start("--max-body-mib 1");
    let half = " ".repeat(600_000);
    let reply = post_form(&service, "/solve/level", &[("file", "a", &half), ("file", "b", &half)]);
    assert_eq!(reply.status, 413);
    let reply = post_form(&service, "/batch/solve/level", &[("file", "a.jsonl", "[\"SE\"]\n")]);
    assert!(reply.status == 400 && reply.body.contains("--data-binary"), "{reply:?}");
}
