//! Keeps work on puzzles off the thread that speaks HTTP.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::Refusal;

pub type Reply = Result<Response, Refusal>;

static QUICK_JOBS: Semaphore = Semaphore::const_new(4);

pub fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Refusal> {
    serde_json::from_slice(body).map_err(|error| Refusal::bad_input(format!("bad request: {error}")))
}

/// For work that [`sizes`](super::sizes) keeps short. It waits for its turn.
pub async fn quick<R: Serialize>(job: impl FnOnce() -> Result<R, Refusal> + Send + 'static) -> Reply {
    run(QUICK_JOBS.acquire().await.expect("it is never closed"), job).await
}

/// The job holds its place until it ends, even if the client has left.
pub async fn run<R: Serialize>(
    place: SemaphorePermit<'static>,
    job: impl FnOnce() -> Result<R, Refusal> + Send + 'static,
) -> Reply {
    let thread = tokio::task::spawn_blocking(move || {
        let _place = place;
        job().map(|reply| Json(reply).into_response())
    });
    thread
        .await
        .map_err(|_| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "a bug in flipwise: see the server's output"))?
}
