//! The server and its page. `docs/web.md` lists the routes and their limits.
//!
//! One thread speaks HTTP, and all work on puzzles is done on others, so the page answers during a
//! search. A request can name no file and no program.

mod assets;
mod guard;
mod magnets;
mod refusal;
mod searches;
mod sizes;
mod toggle;
mod work;

use std::io;
use std::sync::Arc;

use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Router, middleware};

use refusal::Refusal;
pub use searches::Searches;

pub fn serve(listener: std::net::TcpListener, searches: Searches) -> io::Result<()> {
    let port = listener.local_addr()?.port();
    let routes = Router::new()
        .route("/", get(assets::page))
        .route("/assets/{name}", get(assets::file))
        .route("/api/options", get(toggle::options))
        .route("/api/puzzle", post(toggle::read))
        .route("/api/play", post(toggle::play))
        .route("/api/solve", post(toggle::solve))
        .route("/api/scramble", post(toggle::scramble))
        .route("/api/searches/{id}", get(searches::progress).delete(searches::cancel))
        .route("/api/magnets", post(magnets::settle))
        .fallback(async || Refusal::new(StatusCode::NOT_FOUND, "there is no such route"))
        .layer(middleware::from_fn_with_state(port, guard::admit))
        .with_state(Arc::new(searches));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await })
}
