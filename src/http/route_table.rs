//! What is known of each route outside its handler: its label in the metrics, and its method.

use axum::http::Method;
use utoipa::openapi::Paths;

#[derive(Default)]
pub struct RouteTable(Vec<Route>);

struct Route {
    /// The path up to its first parameter.
    prefix: &'static str,
    has_parameters: bool,
    method: Method,
}

impl RouteTable {
    pub fn new(paths: &Paths) -> Self {
        let routes = paths.paths.iter().map(|(path, item)| {
            let prefix = path.split("/{").next().unwrap_or_default();
            Route {
                // There is one table for the life of the process.
                prefix: prefix.to_owned().leak(),
                has_parameters: prefix != path,
                method: if item.post.is_some() { Method::POST } else { Method::GET },
            }
        });
        Self(routes.collect())
    }

    /// One of a fixed set of names, so that a client cannot make the metrics grow.
    pub fn label(&self, path: &str) -> &'static str {
        self.find(path).map_or("other", |route| route.prefix)
    }

    pub fn method(&self, path: &str) -> Method {
        self.find(path).map_or(Method::GET, |route| route.method.clone())
    }

    fn find(&self, path: &str) -> Option<&Route> {
        self.0.iter().find(|route| match path.strip_prefix(route.prefix) {
            Some(rest) if route.has_parameters => rest.starts_with('/'),
            rest => rest == Some(""),
        })
    }
}
