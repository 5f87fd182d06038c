//! What surrounds every route: a request id, a log line, metrics and CORS.

use std::borrow::Cow;
use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::{MatchedPath, State};
use axum::http::header::RETRY_AFTER;
use axum::http::{HeaderName, HeaderValue, Method, Request, Response};
use axum::middleware::{Next, from_fn_with_state};
use hyper::body::Incoming;
use percent_encoding::{CONTROLS, utf8_percent_encode};
use tower::{Service, ServiceBuilder};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};
use tower_http::request_id::{MakeRequestId, PropagateRequestIdLayer, RequestId, SetRequestIdLayer};
use tower_http::trace::TraceLayer;
use tracing::Span;

use super::app::App;
use super::metrics::CLIENT_LEFT;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

/// The whole service, as a connection calls it.
pub trait Stack:
    Service<Request<Incoming>, Response = Response<Self::Body>, Error = Infallible, Future: Send>
    + Clone
    + Send
    + Sync
    + 'static
{
    type Body: HttpBody<Data = Bytes, Error = axum::Error> + Send + 'static;
}

impl<S, B> Stack for S
where
    S: Service<Request<Incoming>, Response = Response<B>, Error = Infallible, Future: Send>
        + Clone
        + Send
        + Sync
        + 'static,
    B: HttpBody<Data = Bytes, Error = axum::Error> + Send + 'static,
{
    type Body = B;
}

pub fn wrap(router: Router<Arc<App>>, app: &Arc<App>) -> impl Stack + use<> {
    // Only a layer inside the router sees the matched path. CORS is inside that, so that preflights are counted.
    let counted = (from_fn_with_state(Arc::clone(app), count), cors(&app.settings.cors_origins));
    let router: Router = router.layer(counted).with_state(Arc::clone(app));
    let log = TraceLayer::new_for_http()
        .make_span_with(span)
        .on_request(())
        .on_response(|response: &Response<Body>, took, _: &Span| log_line(response.status().as_u16(), took))
        .on_body_chunk(())
        .on_eos(())
        .on_failure(());
    ServiceBuilder::new()
        .layer(SetRequestIdLayer::new(REQUEST_ID, RandomId))
        .layer(PropagateRequestIdLayer::new(REQUEST_ID))
        .layer(log)
        .map_future(log_if_abandoned)
        .service(router)
}

/// Counts a request under its route's path, up to the first parameter. So a client cannot make the metrics grow.
async fn count(State(app): State<Arc<App>>, request: Request<Body>, next: Next) -> Response<Body> {
    let path = request.extensions().get().map_or("other", MatchedPath::as_str);
    let route = path.split_once("/{").map_or(path, |(prefix, _)| prefix);
    let mut in_flight = app.metrics.begin(route.to_owned());
    let response = next.run(request).await;
    in_flight.status = response.status().as_u16();
    response
}

fn cors(origins: &[HeaderValue]) -> CorsLayer {
    let any = origins.iter().any(|origin| origin == "*");
    CorsLayer::new()
        .allow_origin(if any { AllowOrigin::any() } else { AllowOrigin::list(origins.to_vec()) })
        .allow_methods([Method::GET, Method::POST])
        // A `*` would not cover `Authorization`.
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([REQUEST_ID, RETRY_AFTER])
        .max_age(Duration::from_secs(86_400))
}

#[derive(Clone)]
struct RandomId;

impl MakeRequestId for RandomId {
    fn make_request_id<B>(&mut self, _: &Request<B>) -> Option<RequestId> {
        format!("{:016x}", fastrand::u64(..)).try_into().ok().map(RequestId::new)
    }
}

/// The query is left out, as the body is: neither belongs in a log.
fn span(request: &Request<Incoming>) -> Span {
    fn short(text: &str) -> &str {
        &text[..text.floor_char_boundary(128)]
    }
    let id = request.headers().get(REQUEST_ID).and_then(|id| id.to_str().ok()).unwrap_or("?");
    let method = request.method().as_str();
    // Only ASCII is logged, since characters such as U+202E and U+009B steer the terminal of whoever reads the log.
    let path = Cow::from(utf8_percent_encode(request.uri().path(), CONTROLS));
    tracing::info_span!("request", id = short(id), method = short(method), path = short(&path))
}

fn log_line(status: u16, took: Duration) {
    tracing::info!(status, micros = took.as_micros() as u64);
}

/// hyper drops the future of a request whose client has left. That request gets its log line too.
async fn log_if_abandoned<F: Future>(response: F) -> F::Output {
    let mut guard = Unanswered(Some((Span::current(), Instant::now())));
    let response = response.await;
    guard.0 = None;
    response
}

struct Unanswered(Option<(Span, Instant)>);

impl Drop for Unanswered {
    fn drop(&mut self) {
        if let Some((span, began)) = &self.0 {
            span.in_scope(|| log_line(CLIENT_LEFT, began.elapsed()));
        }
    }
}
