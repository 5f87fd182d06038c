//! The stream that hyper reads and writes, with limits on its memory and on a slow reader.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep, sleep_until};

use super::traffic::Traffic;
use crate::http::limits::memory::{Charge, MAX_CONNECTION_BYTES, MIN_CONNECTION_BYTES, Purpose};
use crate::http::limits::pace::Pace;

/// The size of hyper's read buffer before it grows with a request.
const FIRST_BUFFER: usize = 8 << 10;
/// A client that closes only its sending side, as `nc -N` does, looks like one that has left. So a request always
/// gets this long for its answer, from its last byte.
const HALF_CLOSE_GRACE: Duration = Duration::from_millis(250);

/// A stream that charges for what hyper buffers, and gives up on a client that does not read its answer.
pub struct Socket<'a> {
    stream: &'a mut TcpStream,
    charge: Charge,
    traffic: &'a Traffic,
    max_lag: Duration,
    /// Bytes read since the last write.
    unanswered: usize,
    last_read: Instant,
    /// Set from the first write of an answer, or of a piece of a streamed one, until all of that is written.
    is_writing: bool,
    download: Pace,
    /// Most connections never need it, so it is made on demand.
    timer: Option<Pin<Box<Sleep>>>,
}

impl<'a> Socket<'a> {
    pub fn new(stream: &'a mut TcpStream, charge: Charge, traffic: &'a Traffic, max_lag: Duration) -> Self {
        let last_read = Instant::now();
        let download = Pace::of_download(max_lag);
        Self {
            stream,
            charge,
            traffic,
            max_lag,
            unanswered: 0,
            last_read,
            is_writing: false,
            download,
            timer: None,
        }
    }

    fn poll_until(&mut self, deadline: Instant, cx: &mut Context) -> Poll<()> {
        let timer = self.timer.get_or_insert_with(|| Box::pin(sleep_until(deadline)));
        if timer.deadline() != deadline {
            timer.as_mut().reset(deadline);
        }
        timer.as_mut().poll(cx)
    }

    /// hyper drops a request and its answer when the input ends, so this says when it may learn of the end.
    fn poll_end_of_input(&mut self, cx: &mut Context) -> Poll<()> {
        if self.is_writing {
            // The write wakes the task, and fails if the client has really left.
            Poll::Pending
        } else if self.traffic.answering.load(Relaxed) {
            self.poll_until(self.last_read + HALF_CLOSE_GRACE, cx)
        } else {
            Poll::Ready(())
        }
    }

    fn charge_for_buffers(&mut self) -> io::Result<()> {
        let growth = 2 * self.unanswered.saturating_sub(FIRST_BUFFER);
        let held = MAX_CONNECTION_BYTES.min(MIN_CONNECTION_BYTES + growth);
        if held > self.charge.bytes() && self.charge.resize(held, Purpose::Small).is_err() {
            if !self.traffic.uploading.load(Relaxed) {
                return Err(io::ErrorKind::OutOfMemory.into());
            }
            // The body is about to be refused for the same reason, with a proper answer.
            self.charge.record(held);
        }
        self.traffic.charged_bytes.store(self.charge.bytes(), Relaxed);
        Ok(())
    }
}

impl AsyncRead for Socket<'_> {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut *self.stream).poll_read(cx, buffer))?;
        let read = buffer.filled().len() - before;
        if read == 0 {
            return self.poll_end_of_input(cx).map(Ok);
        }
        self.unanswered += read;
        self.last_read = Instant::now();
        self.traffic.between_requests.store(false, Relaxed);
        Poll::Ready(self.charge_for_buffers())
    }
}

impl AsyncWrite for Socket<'_> {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let Self { stream, is_writing, download: pace, max_lag, .. } = &mut *self;
        if !std::mem::replace(is_writing, true) {
            pace.resume(*max_lag);
        }
        let Poll::Ready(written) = Pin::new(&mut **stream).poll_write_vectored(cx, slices)? else {
            let deadline = pace.deadline();
            return self.poll_until(deadline, cx).map(|()| Err(io::ErrorKind::TimedOut.into()));
        };
        pace.transferred(written);
        self.unanswered = 0;
        self.traffic.between_requests.store(true, Relaxed);
        Poll::Ready(Ok(written))
    }

    /// Without this, hyper would copy each answer into a buffer of its own.
    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        self.is_writing = false;
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut *self.stream).poll_shutdown(cx)
    }
}
