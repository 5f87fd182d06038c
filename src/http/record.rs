//! Gives each request an id, and when it ends, a line in the log and a count in the metrics.
//!
//! tower-http's layers for ids and tracing are not used, since they log nothing for a client that leaves.

use std::borrow::Cow;
use std::convert::Infallible;
use std::error::Error;
use std::iter::successors;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Instant;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{MatchedPath, Request};
use axum::http::{HeaderName, HeaderValue, StatusCode};
use axum::response::Response;
use futures_util::future::BoxFuture;
use futures_util::{StreamExt, stream};
use percent_encoding::{CONTROLS, utf8_percent_encode};
use tower::Service;
use tracing::{Instrument, Span};

use super::app::App;
use super::response::CutOff;

pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
/// The status of a request whose client left before the end of its answer, as in nginx's logs.
const CLIENT_LEFT: u16 = 499;

/// A route whose requests are recorded.
#[derive(Clone)]
pub struct Recorded<S> {
    pub app: Arc<App>,
    pub route: S,
}

impl<S> Service<Request> for Recorded<S>
where
    S: Service<Request, Response = Response, Error = Infallible, Future: Send + 'static>,
{
    type Response = Response;
    type Error = Infallible;
    type Future = BoxFuture<'static, Result<Response, Infallible>>;

    fn poll_ready(&mut self, cx: &mut Context) -> Poll<Result<(), Infallible>> {
        self.route.poll_ready(cx)
    }

    fn call(&mut self, request: Request) -> Self::Future {
        let id = request.headers().get(REQUEST_ID).cloned().unwrap_or_else(random_id);
        let record = Record::begin(Arc::clone(&self.app), &request, &id);
        let response = self.route.call(request).instrument(record.span.clone());
        Box::pin(async move {
            let mut response = response.await?;
            response.headers_mut().insert(REQUEST_ID, id);
            Ok(record.end_with(response))
        })
    }
}

fn random_id() -> HeaderValue {
    let digits = [(); 16].map(|()| fastrand::digit(16) as u8);
    HeaderValue::from_bytes(&digits).expect("digits are a valid header")
}

/// A request in flight. It is logged and counted when it is dropped, which hyper also does if the client leaves.
struct Record {
    app: Arc<App>,
    span: Span,
    path: Option<MatchedPath>,
    began: Instant,
    status: u16,
}

impl Record {
    fn begin(app: Arc<App>, request: &Request, id: &HeaderValue) -> Self {
        let path = request.extensions().get().cloned();
        Self { app, span: span(request, id), path, began: Instant::now(), status: CLIENT_LEFT }
    }

    /// Ends the record now if the answer is complete. A streamed answer can still be cut off, so it keeps the record.
    fn end_with(mut self, response: Response) -> Response {
        if response.body().size_hint().exact().is_some() {
            self.status = response.status().as_u16();
            return response;
        }
        response.map(|body| {
            let mut pieces = body.into_data_stream();
            Body::from_stream(stream::poll_fn(move |cx| {
                let piece = ready!(pieces.poll_next_unpin(cx));
                self.note(&piece);
                Poll::Ready(piece)
            }))
        })
    }

    /// Takes the status of a streamed answer from the way in which it ends.
    fn note(&mut self, piece: &Option<Result<Bytes, axum::Error>>) {
        match piece {
            Some(Ok(_)) => {}
            Some(Err(error)) => self.status = status_of(error),
            None => self.status = StatusCode::OK.as_u16(),
        }
    }

    /// The route's path, up to its first parameter. So a client cannot make the metrics grow.
    fn route(&self) -> &str {
        let path = self.path.as_ref().map_or("other", MatchedPath::as_str);
        path.split_once('{').map_or(path, |(prefix, _)| prefix.trim_end_matches('/'))
    }
}

impl Drop for Record {
    fn drop(&mut self) {
        let took = self.began.elapsed();
        self.app.metrics.count_request(self.route(), self.status, took);
        self.span.in_scope(|| tracing::info!(status = self.status, micros = took.as_micros() as u64));
    }
}

/// The status that stands for the error with which a streamed answer broke off.
fn status_of(error: &(dyn Error + 'static)) -> u16 {
    let cause = successors(Some(error), |&error| error.source()).find_map(|error| error.downcast_ref());
    cause.map_or(StatusCode::INTERNAL_SERVER_ERROR.as_u16(), |CutOff(code)| code.status())
}

/// The query is left out, as the body is: neither belongs in a log.
fn span(request: &Request, id: &HeaderValue) -> Span {
    fn short(text: &str) -> &str {
        &text[..text.floor_char_boundary(128)]
    }
    let id = id.to_str().unwrap_or("?");
    let method = request.method().as_str();
    // Only ASCII is logged, since characters such as U+202E and U+009B steer the terminal of whoever reads the log.
    let path = Cow::from(utf8_percent_encode(request.uri().path(), CONTROLS));
    tracing::info_span!("request", id = short(id), method = short(method), path = short(&path))
}
