//! The program: from its arguments to its exit status.

use std::io::{self, Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream, ToSocketAddrs};
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;

use crate::settings::{self, Command, Settings};
use crate::{http, logging};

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
    http::tune_allocator(settings.memory_bytes());
    // Many systems allow 1,024 open files unless asked for more. If that fails, the accept loop copes.
    let _ = rlimit::increase_nofile_limit(1 << 16);
    let _flush_logs_at_exit = logging::start(settings.log_format);
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(settings.workers + 2 * settings::cores())
        .enable_all()
        .build()
        .map_err(|error| format!("cannot start threads: {error}"))?;
    let served = runtime.block_on(http::serve(settings, address));
    runtime.shutdown_background();
    served.map_err(|error| format!("cannot listen on {address}: {error}"))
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
