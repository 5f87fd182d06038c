//! The accept loop, and stopping cleanly.
//!
//! `axum::serve` is not used, because it has no timeouts for headers, for writes or for draining.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::connection;
use super::signals::StopSignals;
use crate::http::app::App;
use crate::http::layers;
use crate::http::limits::memory::{Charge, MIN_CONNECTION_BYTES, Purpose};
use crate::http::router;
use crate::http::settings::Settings;

/// How long to wait for file descriptors or memory to come free.
const PAUSE: Duration = Duration::from_millis(20);
/// How long searches that are cut off at the end have to send their 503.
const REFUSAL_GRACE: Duration = Duration::from_millis(500);

/// Serves until SIGTERM or Ctrl-C, and then lets work in flight finish. A second signal ends it at once.
pub async fn serve(settings: Settings, address: SocketAddr) -> io::Result<()> {
    let mut signals = StopSignals::new()?;
    let listener = listen(address)?;
    let Settings { workers, memory_mib, .. } = settings;
    tracing::info!(workers, memory_mib, "listening on http://{}", listener.local_addr()?);

    let app = App::new(settings);
    let routes = layers::wrap(router::build(), &app);
    let (stop, stopping) = watch::channel(());
    // On the runtime's own threads, a new connection starts without waking another thread.
    let accepting = tokio::spawn(accept_all(listener, Arc::clone(&app), routes, stopping));
    signals.next().await;

    accepting.abort();
    let _ = accepting.await;
    tracing::info!("stopping");
    tokio::select! {
        () = drain(&app, stop) => {}
        () = signals.next() => {}
    }
    Ok(())
}

/// Tells every connection to close after its request, and waits until they have.
async fn drain(app: &App, stop: watch::Sender<()>) {
    stop.send_replace(());
    if timeout(app.settings.stop_timeout(), stop.closed()).await.is_err() {
        app.lanes.close();
        let _ = timeout(REFUSAL_GRACE, stop.closed()).await;
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    // Connections inherit this. Without it Linux takes 4 MB of an answer at once, and for minutes a client that
    // reads slowly looks like one that does not read.
    #[cfg(target_os = "linux")]
    let _ = socket2::SockRef::from(&socket).set_tcp_notsent_lowat(64 << 10);
    socket.bind(address)?;
    socket.listen(4096)
}

async fn accept_all(listener: TcpListener, app: Arc<App>, routes: Router, stopping: watch::Receiver<()>) {
    loop {
        let stream = accept(&listener).await;
        let mut charge = Charge::new(&app.memory);
        while charge.resize(MIN_CONNECTION_BYTES, Purpose::Small).is_err() {
            sleep(PAUSE).await;
        }
        tokio::spawn(connection::serve(stream, charge, Arc::clone(&app), routes.clone(), stopping.clone()));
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
