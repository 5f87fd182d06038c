//! The scheduling, with made-up operations. The tests hold slots and memory themselves, so no race decides them.

use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::time::Duration;

use clap::{Args, Command, FromArgMatches};
use tokio::task::JoinHandle;

use super::*;
use crate::http::limits::cgroup::cores;
use crate::http::limits::lanes::WORK_PER_MS;
use crate::http::limits::memory::Charged;
use crate::http::settings::Settings;

const MIB: usize = 1 << 20;

fn app(flags: &str) -> Arc<App> {
    let command = Settings::augment_args(Command::new("").no_binary_name(true));
    let flags = command.get_matches_from(flags.split_whitespace());
    App::new(Settings::from_arg_matches(&flags).unwrap())
}

fn charge(app: &App, bytes: usize) -> Charge {
    let mut charge = Charge::new(&app.memory);
    charge.record(bytes);
    charge
}

/// Starts a request, and gives its status when it ends.
fn post(app: &Arc<App>, body_bytes: usize, operation: Operation) -> JoinHandle<u16> {
    let body = Charged { bytes: Vec::new(), charge: charge(app, body_bytes) };
    let response =
        spawn(Arc::clone(app), Upload { uri: Default::default(), content_type: None, body }, operation);
    tokio::spawn(async { response.await.status().as_u16() })
}

/// An operation that counts `MS` milliseconds of work, and then asks for `MIBS` of memory, one by one.
fn work<const MS: usize, const MIBS: usize>(call: &Call) -> Result<Reply, api::Error> {
    for _ in 0..MS {
        call.budget.spend(WORK_PER_MS)?;
    }
    for _ in 0..MIBS {
        call.budget.charge(MIB)?;
    }
    Ok(Reply::new("", Vec::new()))
}

async fn is_waiting(request: &JoinHandle<u16>) -> bool {
    tokio::time::sleep(Duration::from_millis(100)).await;
    !request.is_finished()
}

#[tokio::test]
async fn a_request_waits_only_for_the_lanes_that_its_work_reaches() {
    let app = app("--workers 1 --max-queue 0");
    let _long = app.lanes.try_enter(Lane::Long);
    assert_eq!(post(&app, 0, work::<70, 0>).await.unwrap(), 503);
    assert_eq!(post(&app, 60 * MIB, work::<50, 100>).await.unwrap(), 200);

    let medium = app.lanes.try_enter(Lane::Medium);
    let waiting: Vec<_> = (0..100).map(|_| post(&app, 0, work::<50, 0>)).collect();
    assert_eq!(post(&app, 0, work::<7, 0>).await.unwrap(), 200);

    let short = app.lanes.enter(Lane::Short, 0, Instant::now()).await;
    assert_eq!(post(&app, 60 * MIB, work::<0, 100>).await.unwrap(), 200);
    assert!(is_waiting(&waiting[0]).await);
    drop((short, medium));
    for request in waiting {
        assert_eq!(request.await.unwrap(), 200);
    }
}

#[tokio::test]
async fn a_body_of_another_size_takes_turns_with_a_flood() {
    let lanes = &app("--workers 1").lanes;
    let order = Mutex::new(Vec::new());
    let run = async |body_bytes| {
        let _slot = lanes.enter(Lane::Medium, body_bytes, Instant::now()).await;
        order.lock().unwrap().push(body_bytes);
    };
    let busy = lanes.try_enter(Lane::Medium);
    tokio::join!(biased; run(1100), run(1200), run(1300), run(5000), async { drop(busy) });
    assert_eq!(*order.lock().unwrap(), [1100, 5000, 1200, 1300]);
}

#[tokio::test]
async fn a_pause_keeps_the_work_done_and_does_not_count_as_running() {
    static ATTEMPTS: AtomicUsize = AtomicUsize::new(0);
    let app = app("--workers 1 --solve-timeout-ms 1000");
    let busy = app.lanes.try_enter(Lane::Medium);
    let request = post(&app, MIB, |call| {
        ATTEMPTS.fetch_add(1, Relaxed);
        work::<50, 0>(call)
    });
    tokio::time::sleep(Duration::from_millis(1500)).await;
    drop(busy);
    assert_eq!((request.await.unwrap(), ATTEMPTS.load(Relaxed)), (200, 1));
}

#[tokio::test]
async fn tiny_bodies_with_long_searches_leave_the_tiny_pool_to_quick_ones() {
    static SEARCHES: AtomicUsize = AtomicUsize::new(0);
    let endless: Operation = |call| {
        work::<70, 0>(call)?;
        SEARCHES.fetch_add(1, Relaxed);
        loop {
            std::thread::sleep(Duration::from_millis(1));
            work::<1, 0>(call)?;
        }
    };
    // These are more searches than the pool has threads.
    let count = cores() + 1;
    let app = app(&format!("--workers {count} --solve-timeout-ms 60000"));
    let searches: Vec<_> = (0..count).map(|_| post(&app, 0, endless)).collect();
    while SEARCHES.load(Relaxed) < count {
        assert!(is_waiting(&searches[0]).await);
    }
    assert_eq!(post(&app, 0, work::<0, 0>).await.unwrap(), 200);
    assert_eq!(app.lanes.free_workers(), 0);
}

#[tokio::test]
async fn a_search_waits_for_memory_and_holds_only_its_body_meanwhile() {
    let app = app("--memory-mib 16 --solve-timeout-ms 600000");
    let others = charge(&app, 8 * MIB);
    let request = post(&app, MIB, work::<70, 10>);
    assert!(is_waiting(&request).await);
    while (app.memory.used(), app.lanes.free_workers()) != (9 * MIB, app.settings.workers) {
        assert!(is_waiting(&request).await);
    }
    assert_eq!(post(&app, 0, work::<0, 2>).await.unwrap(), 200);
    drop(others);
    assert_eq!(request.await.unwrap(), 200);
}

#[tokio::test]
async fn the_wait_for_memory_ends_with_the_solve_timeout() {
    let app = app("--memory-mib 16 --solve-timeout-ms 50");
    let _others = charge(&app, 8 * MIB);
    assert_eq!(post(&app, 0, work::<0, 10>).await.unwrap(), 503);
}

#[tokio::test]
async fn of_requests_whose_bodies_leave_no_room_for_a_search_some_are_refused_and_the_rest_answered() {
    let app = app("--memory-mib 16 --solve-timeout-ms 600000");
    let requests = [(); 3].map(|()| post(&app, 4 * MIB, work::<0, 6>));
    let mut statuses = Vec::new();
    for request in requests {
        statuses.push(request.await.unwrap());
    }
    statuses.sort();
    assert_eq!(statuses, [200, 200, 503]);
}

#[tokio::test]
async fn a_panic_is_one_500_and_frees_its_worker_and_memory() {
    let app = app("--workers 1");
    let panics: Operation = |call| {
        work::<70, 1>(call)?;
        panic!("a bug in a search")
    };
    assert_eq!(post(&app, MIB, panics).await.unwrap(), 500);
    assert_eq!((app.lanes.free_workers(), app.memory.used()), (1, 0));
    assert_eq!(post(&app, 0, work::<70, 1>).await.unwrap(), 200);
}
