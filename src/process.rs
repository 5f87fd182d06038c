//! The program: settings, logging and the runtime round the server.

use std::io::{self, BufWriter, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream, ToSocketAddrs};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::LevelFilter;

use crate::http;
use crate::settings::{self, Command, LogFormat, Settings};

/// Runs the `maze-solver` program on this process's arguments and environment.
pub fn run() -> ExitCode {
    let settings = match Settings::try_parse() {
        Ok(settings) => settings,
        Err(error) if error.use_stderr() => {
            let message = error.to_string();
            let cause = message.split("\n\n").next().unwrap_or_default().split_whitespace();
            eprintln!("{}; see --help", cause.collect::<Vec<_>>().join(" "));
            return ExitCode::from(2);
        }
        Err(help) => help.exit(),
    };
    let done = address(&settings).and_then(|address| match settings.command {
        Some(Command::Healthcheck) => healthcheck(address),
        None => serve(settings, address),
    });
    done.inspect_err(|message| eprintln!("error: {message}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn address(settings: &Settings) -> Result<SocketAddr, String> {
    let found =
        (settings.host.as_str(), settings.port()?).to_socket_addrs().ok().and_then(|mut all| all.next());
    found.ok_or_else(|| format!("--host is {:?}, not an address such as 127.0.0.1 or 0.0.0.0", settings.host))
}

fn serve(settings: Settings, address: SocketAddr) -> Result<(), String> {
    tune_allocator();
    // Many systems allow 1,024 open files unless asked for more. If that fails, the accept loop copes.
    let _ = rlimit::increase_nofile_limit(1 << 16);
    let _flush_logs_at_exit = start_logging(settings.log_format);
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(settings.workers + 2 * settings::cores())
        .enable_all()
        .build()
        .map_err(|error| format!("cannot start threads: {error}"))?;
    let served = runtime.block_on(http::serve(settings, address));
    runtime.shutdown_background();
    served.map_err(|error| format!("cannot listen on {address}: {error}"))
}

/// Left alone, glibc keeps up to 64 MiB of freed memory for each thread, which no budget sees.
fn tune_allocator() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    for (option, value) in
        [(libc::M_ARENA_MAX, 1), (libc::M_MMAP_THRESHOLD, 2 << 20), (libc::M_TRIM_THRESHOLD, 8 << 20)]
    {
        // SAFETY: mallopt takes two integers and changes only the allocator's policy. No other thread runs yet.
        #[allow(unsafe_code)]
        unsafe {
            libc::mallopt(option, value);
        }
    }
}

/// Lines go through a bounded queue and are dropped when it is full, so a slow reader stalls no request.
fn start_logging(format: LogFormat) -> WorkerGuard {
    let (writer, guard) =
        NonBlockingBuilder::default().buffered_lines_limit(4096).finish(BufWriter::new(io::stdout()));
    let filter = EnvFilter::builder().with_default_directive(LevelFilter::INFO.into()).from_env_lossy();
    let lines = tracing_subscriber::fmt().with_env_filter(filter).with_writer(writer).with_target(false);
    match format {
        LogFormat::Text => lines.init(),
        LogFormat::Json => lines.json().flatten_event(true).with_span_list(false).init(),
    }
    guard
}

fn healthcheck(mut address: SocketAddr) -> Result<(), String> {
    const PATIENCE: Duration = Duration::from_secs(2);
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    let ask = || {
        let mut stream = TcpStream::connect_timeout(&address, PATIENCE)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        stream.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")?;
        let mut reply = Vec::new();
        stream.take(4096).read_to_end(&mut reply)?;
        if reply.starts_with(b"HTTP/1.1 200") {
            Ok(())
        } else {
            Err(io::Error::other("the status is not 200"))
        }
    };
    ask().map_err(|error| format!("http://{address}/healthz is not healthy: {error}"))
}
