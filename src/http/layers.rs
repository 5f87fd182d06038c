//! What surrounds every route: the request's record, and CORS.

use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::header::RETRY_AFTER;
use axum::http::{HeaderValue, Method};
use tower::layer::layer_fn;
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use super::app::App;
use super::record::{REQUEST_ID, Recorded};

pub fn wrap(router: Router<Arc<App>>, app: &Arc<App>) -> Router {
    let shared = Arc::clone(app);
    let record = layer_fn(move |route| Recorded { app: Arc::clone(&shared), route });
    // Only a layer inside the router sees the matched path. CORS is inside that, so that preflights are recorded.
    router.layer((record, cors(&app.settings.cors_origins))).with_state(Arc::clone(app))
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
