//! One client's connection: its timeouts, its buffers' memory, and a polite close.

use std::io::{self, IoSlice};
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::body::HttpBody;
use axum::http::header::CONNECTION;
use axum::http::{HeaderValue, Request};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::{Sleep, sleep_until, timeout};
use tower::ServiceExt;

use super::App;
use super::layers::Stack;
use super::memory::{Charge, Size};
use super::pace::Pace;

/// What a connection holds from the start: its task, and hyper's first buffers.
pub const LEAST_BYTES: usize = 20 << 10;
const FIRST_BUFFER: usize = 8 << 10;
/// Also the limit on a request's line and headers together.
const LARGEST_BUFFER: usize = 64 << 10;
/// The read buffer grows with a request, and a piece of the body may keep the one before it alive.
pub const MOST_BYTES: usize = LEAST_BYTES + 2 * LARGEST_BUFFER;

/// Marks a response that was made after the request's whole body had arrived.
#[derive(Clone)]
pub struct BodyWasRead;

pub async fn serve(
    mut stream: TcpStream,
    charge: Charge,
    app: Arc<App>,
    stack: impl Stack,
    mut stop: watch::Receiver<()>,
) {
    let patience = app.settings.read_timeout();
    let uploading = AtomicBool::new(false);
    let service = hyper::service::service_fn(|request: Request<Incoming>| {
        let (stack, app, uploading) = (stack.clone(), &app, &uploading);
        async move {
            let mut in_flight = app.metrics.begin(request.uri().path());
            uploading.store(!request.body().is_end_stream(), Relaxed);
            stack.oneshot(request).await.map(|mut response| {
                in_flight.status = response.status().as_u16();
                if response.extensions().get::<BodyWasRead>().is_some() {
                    uploading.store(false, Relaxed);
                } else if uploading.load(Relaxed) {
                    response.headers_mut().insert(CONNECTION, HeaderValue::from_static("close"));
                }
                response
            })
        }
    });
    let _ = stream.set_nodelay(true);
    {
        let socket = Socket {
            stream: &mut stream,
            charge,
            unanswered: 0,
            uploading: &uploading,
            patience,
            stall: None,
        };
        let mut builder = http1::Builder::new();
        // The header timeout also ends a connection that stays idle between requests.
        builder.timer(TokioTimer::new()).header_read_timeout(patience).max_buf_size(LARGEST_BUFFER);
        // Boxed, so that its memory goes with its charge.
        let mut connection = Box::pin(builder.serve_connection(TokioIo::new(socket), service));
        let mut stopping = pin!(stop.changed());
        tokio::select! {
            biased;
            _ = connection.as_mut() => {}
            _ = &mut stopping => {
                connection.as_mut().graceful_shutdown();
                let _ = connection.await;
            }
        }
    }
    if uploading.load(Relaxed) {
        let _ = timeout(patience, discard_upload(&mut stream)).await;
    }
}

/// Closing with bytes unread would reset the connection, and the client would never see its refusal.
async fn discard_upload(stream: &mut TcpStream) -> io::Result<()> {
    stream.shutdown().await?;
    loop {
        stream.readable().await?;
        match stream.try_read(&mut [0; LARGEST_BUFFER]) {
            Ok(0) => return Ok(()),
            Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
            _ => tokio::task::consume_budget().await,
        }
    }
}

/// A stream that charges for what hyper buffers, and gives up on a client that does not read its answer.
struct Socket<'a> {
    stream: &'a mut TcpStream,
    charge: Charge,
    /// Bytes read since the last write.
    unanswered: usize,
    uploading: &'a AtomicBool,
    patience: Duration,
    /// Set from an answer's first blocked write until all of it is written.
    stall: Option<(Pace, Pin<Box<Sleep>>)>,
}

impl AsyncRead for Socket<'_> {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        ready!(Pin::new(&mut *self.stream).poll_read(cx, buffer))?;
        self.unanswered += buffer.filled().len() - before;
        let held = MOST_BYTES.min(LEAST_BYTES + 2 * self.unanswered.saturating_sub(FIRST_BUFFER));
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
        let Self { stream, unanswered, patience, stall, .. } = &mut *self;
        if let Poll::Ready(written) = Pin::new(&mut **stream).poll_write_vectored(cx, slices)? {
            *unanswered = 0;
            if let Some((pace, timer)) = stall {
                pace.moved(written);
                timer.as_mut().reset(pace.deadline());
            }
            return Poll::Ready(Ok(written));
        }
        let (_, timer) = stall.get_or_insert_with(|| {
            let pace = Pace::new(*patience);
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
