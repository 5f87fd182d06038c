//! Receiving a request's body within the limits on size, time and memory.

use axum::body::{Body, HttpBody};
use http_body_util::BodyExt;
use tokio::time::timeout_at;

use super::App;
use super::memory::{Charge, Charged, Size};
use super::pace::Pace;
use crate::problem::{Code, Failure};

/// A body up to this size may turn out to be a small request.
pub const SMALL_BYTES: usize = 64 << 10;

pub async fn receive(mut body: Body, app: &App) -> Result<Charged, Failure> {
    let (settings, limit) = (&app.settings, app.settings.max_body_bytes());
    let too_large = || {
        let detail =
            format!("The body is larger than {} MiB, this service's --max-body-mib.", settings.max_body_mib);
        Failure::from(Code::BodyTooLarge.because(detail))
    };
    let declared = body.size_hint().exact().map(|length| usize::try_from(length).unwrap_or(usize::MAX));
    if declared > Some(limit) {
        return Err(too_large());
    }
    app.memory.could_ever_hold(declared.unwrap_or(0))?;

    let mut received = Charged { bytes: Vec::new(), charge: Charge::new(&app.memory) };
    let mut pace = Pace::new(settings.read_timeout());
    while !body.is_end_stream() {
        let Ok(frame) = timeout_at(pace.deadline(), body.frame()).await else {
            let (arrived, limit) = (received.bytes.len(), settings.read_timeout_ms);
            let detail =
                format!("The body stalled or crawled for {limit} ms after {arrived} bytes. Send it again.");
            return Err(Code::RequestTimeout.because(detail).into());
        };
        let Some(frame) = frame else { break };
        let broken = |_| Code::MalformedBody.because("The body broke off before its end. Send it again.");
        let Ok(data) = frame.map_err(broken)?.into_data() else { continue };

        let Charged { bytes, charge } = &mut received;
        let length = bytes.len() + data.len();
        if length > limit {
            return Err(too_large());
        }
        if length > bytes.capacity() {
            // Room follows what has arrived, not what was declared.
            let room = (length + length / 2).min(declared.unwrap_or(limit)).max(length);
            app.memory.could_ever_hold(room)?;
            charge.resize(
                room,
                if declared.unwrap_or(length) <= SMALL_BYTES { Size::Small } else { Size::Large },
            )?;
            bytes.reserve_exact(room - bytes.len());
        }
        bytes.extend_from_slice(&data);
        pace.moved(data.len());
    }
    Ok(received)
}
