//! What a connection's socket, timer and service tell each other.

use std::sync::atomic::{AtomicBool, AtomicUsize};

/// All three run in one task. The fields are atomic only because that task may move between threads.
#[derive(Default)]
pub struct Traffic {
    /// A request's body is still on its way, as far as the service knows.
    pub uploading: AtomicBool,
    /// A request has been handed to the service, which has not answered yet or streams its answer.
    pub answering: AtomicBool,
    /// The last bytes went out, not in. So an answer has been sent, and the next request has not begun.
    pub between_requests: AtomicBool,
    /// The memory that is charged for the connection itself.
    pub charged_bytes: AtomicUsize,
}
