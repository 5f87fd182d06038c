//! The accept loop, and stopping cleanly.
//!
//! `axum::serve` is not used, because it has no timeouts for headers, for writes or for draining.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::connection;
use crate::http::app::App;
use crate::http::layers::{self, Stack};
use crate::http::limits::memory::{Charge, MIN_CONNECTION_BYTES, Size};
use crate::http::router;
use crate::http::settings::Settings;

/// How long to wait for file descriptors or memory to come free.
const PAUSE: Duration = Duration::from_millis(20);
/// How long searches that are cut off at the end have to send their 503.
const REFUSAL_GRACE: Duration = Duration::from_millis(500);

/// Serves until SIGTERM or Ctrl-C.
pub async fn serve(settings: Settings, address: SocketAddr) -> io::Result<()> {
    let mut signal = pin!(stop_signal()?);
    let listener = listen(address)?;
    let Settings { workers, memory_mib, .. } = settings;
    tracing::info!(workers, memory_mib, "listening on http://{}", listener.local_addr()?);

    let (router, routes) = router::build();
    let app = App::new(settings, routes);
    let stack = layers::wrap(router.with_state(Arc::clone(&app)), &app.settings.cors_origins);
    let (stop, stopping) = watch::channel(());
    // On the runtime's own threads, a new connection starts without waking another thread.
    let accepting = tokio::spawn(accept_all(listener, Arc::clone(&app), stack, stopping));
    signal.as_mut().await;

    accepting.abort();
    let _ = accepting.await;
    tracing::info!("stopping");
    stop.send_replace(());
    if timeout(app.settings.stop_timeout(), stop.closed()).await.is_err() {
        app.workers.close();
        let _ = timeout(REFUSAL_GRACE, stop.closed()).await;
    }
    Ok(())
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(4096)
}

async fn accept_all(listener: TcpListener, app: Arc<App>, stack: impl Stack, stopping: watch::Receiver<()>) {
    loop {
        let stream = accept(&listener).await;
        let mut charge = Charge::new(&app.memory);
        while charge.resize(MIN_CONNECTION_BYTES, Size::Small).is_err() {
            sleep(PAUSE).await;
        }
        tokio::spawn(connection::serve(stream, charge, Arc::clone(&app), stack.clone(), stopping.clone()));
    }
}

async fn accept(listener: &TcpListener) -> TcpStream {
    let mut warned = false;
    loop {
        match listener.accept().await {
            Ok((stream, _)) => return stream,
            Err(error) if !std::mem::replace(&mut warned, true) => {
                tracing::warn!(%error, "cannot accept for now")
            }
            Err(_) => sleep(PAUSE).await,
        }
    }
}

/// The handlers are set at once, not at the first poll, so that an early signal is not lost.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
