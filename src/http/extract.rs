//! Receives a POST within the limits on size, time and memory.
//!
//! axum's `Json` extractor is not used. A body may also be plain text, and parsing a large one is work for a
//! blocking thread.

use std::sync::Arc;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use axum::http::header::CONTENT_TYPE;
use axum::http::{HeaderValue, Uri};
use http_body_util::BodyExt;
use tokio::time::timeout_at;

use super::app::App;
use super::limits::memory::{Charge, Charged, Purpose};
use super::limits::pace::Pace;
use super::refusal::Refusal;
use crate::api::Problem;

/// A longer body leaves the last of the memory to small requests.
const MAX_SMALL_BODY: usize = 64 << 10;

/// A request whose whole body has arrived, and has not been looked at.
pub struct Upload {
    pub uri: Uri,
    pub content_type: Option<HeaderValue>,
    pub body: Charged,
}

impl FromRequest<Arc<App>> for Upload {
    type Rejection = Problem;

    async fn from_request(request: Request, app: &Arc<App>) -> Result<Self, Problem> {
        let (mut head, body) = request.into_parts();
        let body = receive(body, app).await.map_err(|refusal| refusal.report(app))?;
        Ok(Self { uri: head.uri, content_type: head.headers.remove(CONTENT_TYPE), body })
    }
}

async fn receive(mut body: Body, app: &App) -> Result<Charged, Refusal> {
    let settings = &app.settings;
    let limit = settings.max_body_bytes();
    let too_large = Refusal::BodyTooLarge { max_mib: settings.max_body_mib };
    let declared = body.size_hint().exact().map(|len| usize::try_from(len).unwrap_or(usize::MAX));
    if declared > Some(limit) {
        return Err(too_large);
    }
    app.memory.could_ever_hold(declared.unwrap_or(0))?;

    let mut received = Charged { bytes: Vec::new(), charge: Charge::new(&app.memory) };
    let Charged { bytes, charge } = &mut received;
    let mut pace = Pace::of_upload(settings.read_timeout());
    while !body.is_end_stream() {
        let Ok(frame) = timeout_at(pace.deadline(), body.frame()).await else {
            return Err(Refusal::BodyStalled { timeout_ms: settings.read_timeout_ms, arrived: bytes.len() });
        };
        let Some(frame) = frame else { break };
        let Ok(data) = frame.map_err(|_| Refusal::BodyBrokeOff)?.into_data() else { continue };

        let len = bytes.len() + data.len();
        if len > limit {
            return Err(too_large);
        }
        if len > bytes.capacity() {
            // The buffer follows what has arrived, so that a client cannot hold memory by declaring a length.
            let capacity = (len + len / 2).min(declared.unwrap_or(limit)).max(len);
            app.memory.could_ever_hold(capacity)?;
            let is_small = declared.unwrap_or(len) <= MAX_SMALL_BODY;
            charge.grow_or_give_up(capacity, if is_small { Purpose::Small } else { Purpose::Large })?;
            bytes.reserve_exact(capacity - bytes.len());
        }
        bytes.extend_from_slice(&data);
        pace.transferred(data.len());
    }
    Ok(received)
}
