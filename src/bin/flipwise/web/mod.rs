//! The server, which carries the page's requests to [`flipwise::api`]. `docs/web.md` lists the routes.
//!
//! One thread speaks HTTP, and all work on puzzles is done on others, so the page answers during a
//! search. A request can name no file and no program.

mod assets;
mod guard;
mod reply;
mod work;

use std::convert::Infallible;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use flipwise::api::{self, Kind};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};

use reply::{Reply, refused, wrong_method};
pub use work::Searches;

/// How long a client may take over the headers of a request, and again over its body.
const PATIENCE: Duration = Duration::from_secs(10);
/// Accepting fails while the program has too many files open, which passes as connections end.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(100);

pub fn serve(listener: std::net::TcpListener, searches: Searches) -> io::Result<()> {
    let (port, searches) = (listener.local_addr()?.port(), Arc::new(searches));
    let service = service_fn(move |request| {
        let searches = Arc::clone(&searches);
        async move {
            let reply = route(port, request, &searches).await;
            Ok::<_, Infallible>(guard::protect(reply.unwrap_or_else(|refused| *refused)))
        }
    });
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(PATIENCE);
        loop {
            match listener.accept().await {
                Ok((stream, _)) => drop(tokio::spawn(http.serve_connection(TokioIo::new(stream), service.clone()))),
                Err(_) => tokio::time::sleep(PAUSE_AFTER_FAILURE).await,
            }
        }
    })
}

async fn route(port: u16, request: Request<Incoming>, searches: &Searches) -> Reply {
    let (head, body) = guard::admit(port, request).await?.into_parts();
    let (path, is_get) = (head.uri.path(), [Method::GET, Method::HEAD].contains(&head.method));
    if let Some(name) = path.strip_prefix("/assets/").or((path == "/").then_some("index.html")) {
        return if is_get { assets::file(name) } else { Err(wrong_method("GET,HEAD")) };
    }
    if let Some(id) = path.strip_prefix("/api/searches/") {
        return match head.method {
            _ if is_get => searches.progress(id),
            Method::DELETE => searches.cancel(id),
            _ => Err(wrong_method("GET,HEAD,DELETE")),
        };
    }
    let name = path.strip_prefix("/api/").unwrap_or_default().to_owned();
    match api::kind(&name).ok_or_else(|| refused(StatusCode::NOT_FOUND, "there is no such route"))? {
        Kind::Constant if is_get => work::quick(name, body).await,
        Kind::Constant if head.method != Method::POST => Err(wrong_method("GET,HEAD,POST")),
        _ if head.method != Method::POST => Err(wrong_method("POST")),
        Kind::Constant | Kind::Quick => work::quick(name, body).await,
        Kind::Search => searches.run(name, body).await,
    }
}
