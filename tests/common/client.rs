//! A client on a bare socket, so that a test can also stop halfway through a request.

use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::Value;

/// Only a test that has already failed waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Connection(pub TcpStream);

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    headers: Vec<(String, String)>,
    pub body: String,
}

impl Connection {
    pub fn open(address: &str) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_write_timeout(Some(PATIENCE)).unwrap();
        Self(stream)
    }

    pub fn write(mut self, bytes: impl AsRef<[u8]>) -> Self {
        self.0.write_all(bytes.as_ref()).unwrap();
        self
    }

    /// `request` is a method and a target, such as `GET /`.
    pub fn head(self, request: &str, headers: &[&str]) -> Self {
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        self.write(format!("{request} HTTP/1.1\r\nHost: test\r\n{headers}\r\n"))
    }

    /// Sends the head of a POST that promises `length` bytes.
    pub fn announce(self, target: &str, length: usize) -> Self {
        self.head(&format!("POST {target}"), &[&format!("Content-Length: {length}")])
    }

    pub fn post(self, target: &str, body: impl AsRef<[u8]>) -> Self {
        self.announce(target, body.as_ref().len()).write(body)
    }

    pub fn reply(&mut self) -> Reply {
        let head = self.read_through(b"\r\n\r\n");
        let mut headers = [httparse::EMPTY_HEADER; 32];
        let mut parsed = httparse::Response::new(&mut headers);
        parsed.parse(&head).unwrap();
        let pair =
            |header: &httparse::Header| (header.name.into(), String::from_utf8_lossy(header.value).into());
        let headers = parsed.headers.iter().map(pair).collect();
        let mut reply = Reply { status: parsed.code.unwrap(), headers, body: String::new() };
        let length = reply.header("content-length").map_or(0, |length| length.parse().unwrap());
        (&self.0).take(length).read_to_string(&mut reply.body).unwrap();
        if reply.header("transfer-encoding") == Some("chunked") {
            while self.read_chunk(&mut reply.body) > 0 {}
        }
        reply
    }

    /// Gives its length, which is 0 for the last.
    fn read_chunk(&mut self, body: &mut String) -> u64 {
        let size_line = String::from_utf8(self.read_through(b"\r\n")).unwrap();
        let length = u64::from_str_radix(size_line.trim(), 16).unwrap();
        (&self.0).take(length).read_to_string(body).unwrap();
        self.read_through(b"\r\n");
        length
    }

    fn read_through(&mut self, end: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::new();
        while !bytes.ends_with(end) {
            let mut byte = [0];
            self.0.read_exact(&mut byte).unwrap();
            bytes.extend(byte);
        }
        bytes
    }

    /// Waits for the service to close the connection, and returns how many bytes came first.
    pub fn read_to_end(&mut self) -> u64 {
        io::copy(&mut self.0, &mut io::sink()).unwrap()
    }
}

impl Reply {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|header| header.0 == name).map(|header| header.1.as_str())
    }

    #[track_caller]
    pub fn answer(&self) -> Value {
        assert_eq!((self.status, self.header("content-type")), (200, Some("application/json")), "{self:?}");
        serde_json::from_str(&self.body).unwrap()
    }

    /// Checks all that the contract says of every error.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> Value {
        assert_eq!(self.header("content-type"), Some("application/problem+json"), "{self:?}");
        let problem: Value = serde_json::from_str(&self.body).unwrap();
        assert_eq!((self.status, problem["code"].as_str()), (status, Some(code)), "{problem}");
        assert_eq!(problem["status"], status);
        assert!(problem["title"].is_string());
        assert!((10..600).contains(&problem["detail"].as_str().unwrap().chars().count()), "{problem}");
        assert_eq!(self.header("access-control-allow-origin"), Some("*"));
        assert!(self.header("x-request-id").is_some());
        assert_eq!(self.header("retry-after").is_some(), status == 503);
        problem
    }
}
