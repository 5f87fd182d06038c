//! The stream that hyper reads and writes, with limits on its memory and on a slow reader.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep_until};

use crate::http::limits::memory::{Charge, MAX_CONNECTION_BYTES, MIN_CONNECTION_BYTES, Size};
use crate::http::limits::pace::Pace;

/// The size of hyper's read buffer before it grows with a request.
const FIRST_BUFFER: usize = 8 << 10;

/// A stream that charges for what hyper buffers, and gives up on a client that does not read its answer.
pub struct Socket<'a> {
    stream: &'a mut TcpStream,
    charge: Charge,
    /// Bytes read since the last write.
    unanswered: usize,
    uploading: &'a AtomicBool,
    max_lag: Duration,
    /// Set from an answer's first blocked write until all of it is written.
    stall: Option<(Pace, Pin<Box<Sleep>>)>,
}

impl<'a> Socket<'a> {
    /// `uploading` says whether a request's body is still on its way.
    pub fn new(
        stream: &'a mut TcpStream,
        charge: Charge,
        uploading: &'a AtomicBool,
        max_lag: Duration,
    ) -> Self {
        Self { stream, charge, unanswered: 0, uploading, max_lag, stall: None }
    }
}

impl AsyncRead for Socket<'_> {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut *self.stream).poll_read(cx, buffer))?;
        self.unanswered += buffer.filled().len() - before;
        let held =
            MAX_CONNECTION_BYTES.min(MIN_CONNECTION_BYTES + 2 * self.unanswered.saturating_sub(FIRST_BUFFER));
        if held > self.charge.bytes() && self.charge.resize(held, Size::Small).is_err() {
            if !self.uploading.load(Relaxed) {
                return Poll::Ready(Err(io::ErrorKind::OutOfMemory.into()));
            }
            // The body is about to be refused for the same reason, with a proper answer.
            self.charge.record(held);
        }
        Poll::Ready(Ok(()))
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
        let Self { stream, unanswered, max_lag, stall, .. } = &mut *self;
        if let Poll::Ready(written) = Pin::new(&mut **stream).poll_write_vectored(cx, slices)? {
            *unanswered = 0;
            if let Some((pace, timer)) = stall {
                pace.transferred(written);
                timer.as_mut().reset(pace.deadline());
            }
            return Poll::Ready(Ok(written));
        }
        let (_, timer) = stall.get_or_insert_with(|| {
            let pace = Pace::new(*max_lag);
            let timer = Box::pin(sleep_until(pace.deadline()));
            (pace, timer)
        });
        timer.as_mut().poll(cx).map(|()| Err(io::ErrorKind::TimedOut.into()))
    }

    /// Without this, hyper would copy each answer into a buffer of its own.
    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        self.stall = None;
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut *self.stream).poll_shutdown(cx)
    }
}
