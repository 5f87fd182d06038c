//! What `/metrics` reports. Every label's values come from a fixed list.

use std::time::Duration;

use prometheus_client::encoding::{EncodeLabelSet, prometheus_text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

const SECONDS: [f64; 12] = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 2.5, 10.0];

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Outcome {
    route: String,
    status: u16,
}

type Label<Value> = [(&'static str, Value); 1];

pub struct Metrics {
    registry: Registry,
    requests: Family<Outcome, Counter>,
    durations: Family<Label<String>, Histogram>,
    refusals: Family<Label<&'static str>, Counter>,
    // The gauges are set just before each report.
    pub running: Gauge,
    pub queued: Gauge,
    pub memory_charged: Gauge,
    pub memory_limit: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("maze");
        macro_rules! registered {
            ($name:literal, $help:literal, $metric:expr) => {{
                let metric = $metric;
                registry.register($name, $help, Clone::clone(&metric));
                metric
            }};
        }
        let histogram: fn() -> Histogram = || Histogram::new(SECONDS);
        Self {
            requests: registered!("requests", "Requests by route and status", Family::default()),
            durations: registered!(
                "request_duration_seconds",
                "Time from a request's headers to its answer, or to the end of a batch",
                Family::new_with_constructor(histogram)
            ),
            refusals: registered!("refusals", "Mazes refused, by cause", Family::default()),
            running: registered!("searches_running", "Long searches that hold a worker", Gauge::default()),
            queued: registered!("searches_queued", "Long searches that wait for a worker", Gauge::default()),
            memory_charged: registered!(
                "memory_charged_bytes",
                "Memory held by work in flight",
                Gauge::default()
            ),
            memory_limit: registered!("memory_limit_bytes", "The most that may be charged", Gauge::default()),
            registry,
        }
    }

    /// The page in Prometheus's text format.
    pub fn report(&self) -> String {
        let mut page = String::new();
        prometheus_text::encode(&mut page, &self.registry).expect("writing to a string cannot fail");
        page
    }

    pub fn count_refusal(&self, cause: &'static str) {
        self.refusals.get_or_create(&[("cause", cause)]).inc();
    }

    pub fn count_request(&self, route: &str, status: u16, took: Duration) {
        let outcome = Outcome { route: route.into(), status };
        self.requests.get_or_create(&outcome).inc();
        self.durations.get_or_create(&[("route", outcome.route)]).observe(took.as_secs_f64());
    }
}
