//! One client's connection, from its first request to a polite close.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use axum::Router;
use axum::body::HttpBody;
use axum::http::header::CONNECTION;
use axum::http::{HeaderValue, Request};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::sync::watch;
use tokio::time::timeout;
use tower::ServiceExt;

use super::head_timer::HeadTimer;
use super::socket::Socket;
use super::traffic::Traffic;
use crate::http::app::App;
use crate::http::limits::memory::{Charge, MAX_READ_BUFFER};
use crate::http::response::BodyWasRead;

pub async fn serve(
    mut stream: TcpStream,
    charge: Charge,
    app: Arc<App>,
    routes: Router,
    mut stop: watch::Receiver<()>,
) {
    let read_timeout = app.settings.read_timeout();
    let traffic = Arc::new(Traffic::default());
    let Traffic { uploading, answering, .. } = &*traffic;
    let service = hyper::service::service_fn(|request: Request<Incoming>| {
        let routes = routes.clone();
        answering.store(true, Relaxed);
        async move {
            uploading.store(!request.body().is_end_stream(), Relaxed);
            routes.oneshot(request).await.map(|mut response| {
                let is_streamed = response.body().size_hint().exact().is_none();
                answering.store(is_streamed, Relaxed);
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
        let socket = Socket::new(&mut stream, charge, &traffic, read_timeout);
        let mut builder = http1::Builder::new();
        builder.timer(HeadTimer { app: Arc::clone(&app), traffic: Arc::clone(&traffic) });
        builder.header_read_timeout(read_timeout);
        builder.max_buf_size(MAX_READ_BUFFER).max_header_size(MAX_READ_BUFFER);
        // It is boxed so that its memory is freed together with its charge.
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
        let _ = timeout(read_timeout, discard_upload(&mut stream)).await;
    }
}

/// Closing with bytes unread would reset the connection, and the client would never see its refusal.
async fn discard_upload(stream: &mut TcpStream) -> io::Result<()> {
    stream.shutdown().await?;
    loop {
        stream.readable().await?;
        match stream.try_read(&mut [0; MAX_READ_BUFFER]) {
            Ok(0) => return Ok(()),
            Err(error) if error.kind() != io::ErrorKind::WouldBlock => return Err(error),
            _ => tokio::task::consume_budget().await,
        }
    }
}
