//! Hands requests to the library, off the thread that speaks HTTP, and keeps track of the searches among them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use flipwise::api::{self, Refusal};
use flipwise::{Cancel, Limits, Locale, Progress, say};
use hyper::StatusCode;
use hyper::body::Bytes;
use serde::Deserialize;
use serde_json::json;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::reply::{Refused, Reply, json_response, refused};

const MOST_AT_ONCE: usize = 4;
/// Time for a search that was just cancelled to give up its place.
const WAIT_FOR_A_PLACE: Duration = Duration::from_millis(500);
const MOST_ID_BYTES: usize = 64;

static SEARCH_PLACES: Semaphore = Semaphore::const_new(MOST_AT_ONCE);
static QUICK_PLACES: Semaphore = Semaphore::const_new(MOST_AT_ONCE);

/// For a request that is no search. It waits for its turn.
pub async fn quick(request: String, body: Bytes) -> Reply {
    run(QUICK_PLACES.acquire().await.expect("it is never closed"), request, body, Limits::new()).await
}

/// The request holds its place until it ends, even if the client has left.
async fn run(place: SemaphorePermit<'static>, request: String, body: Bytes, limits: Limits) -> Reply {
    let thread = tokio::task::spawn_blocking(move || {
        let _place = place;
        api::respond(&request, &body, limits)
    });
    let bug = |_| refused(StatusCode::INTERNAL_SERVER_ERROR, "a bug in flipwise: see the server's output");
    Ok(match thread.await.map_err(bug)? {
        Ok(reply) => json_response(StatusCode::OK, reply),
        Err(refusal @ Refusal::BadInput(_)) => json_response(StatusCode::BAD_REQUEST, json!(refusal).to_string()),
        Err(refusal) => json_response(StatusCode::UNPROCESSABLE_ENTITY, json!(refusal).to_string()),
    })
}

pub struct Searches {
    limits: Limits,
    by_id: Mutex<HashMap<String, Search>>,
}

#[derive(Clone, Default)]
struct Search {
    cancel: Cancel,
    progress: Arc<Mutex<Progress>>,
}

/// What the server itself reads of a request.
#[derive(Default, Deserialize)]
struct Envelope {
    id: Option<String>,
    locale: Option<Locale>,
}

/// Dropped with its request, which also happens when the client leaves.
struct Running<'a> {
    searches: &'a Searches,
    id: Option<String>,
    cancel: Cancel,
}

impl Drop for Running<'_> {
    fn drop(&mut self) {
        self.cancel.cancel();
        if let Some(id) = &self.id {
            self.searches.by_id.lock().unwrap().remove(id);
        }
    }
}

impl Searches {
    /// Each search gets these limits, and its share of `memory`.
    pub fn new(limits: Limits, memory: u64) -> Self {
        Self { limits: limits.memory(memory / MOST_AT_ONCE as u64), by_id: Mutex::default() }
    }

    /// With an `id`, other requests can watch the search and stop it.
    pub(super) async fn run(&self, request: String, body: Bytes) -> Reply {
        // The library says what is wrong with a body that cannot be read.
        let Envelope { id, locale } = serde_json::from_slice(&body).unwrap_or_default();
        let Ok(Ok(place)) = tokio::time::timeout(WAIT_FOR_A_PLACE, SEARCH_PLACES.acquire()).await else {
            let message = locale.unwrap_or_default().scope(|| say!("page-busy", searches = MOST_AT_ONCE));
            return Err(refused(StatusCode::TOO_MANY_REQUESTS, &message));
        };
        let search = Search::default();
        if let Some(id) = &id {
            self.register(id, &search)?;
        }
        let Search { cancel, progress } = search;
        let _running = Running { searches: self, id, cancel: cancel.clone() };
        let limits = self.limits.clone().cancel(cancel).on_progress(move |now| *progress.lock().unwrap() = now);
        run(place, request, body, limits).await
    }

    pub(super) fn progress(&self, id: &str) -> Reply {
        let Progress { lower_bound, best, sweep, .. } = *self.find(id)?.progress.lock().unwrap();
        let progress = json!({ "lower_bound": lower_bound, "best": best, "sweep": sweep });
        Ok(json_response(StatusCode::OK, progress.to_string()))
    }

    /// The search's own request then answers with the best that it has.
    pub(super) fn cancel(&self, id: &str) -> Reply {
        self.find(id)?.cancel.cancel();
        Ok(json_response(StatusCode::OK, "{}".into()))
    }

    fn register(&self, id: &str, search: &Search) -> Result<(), Refused> {
        let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        if !is_plain || !(1..=MOST_ID_BYTES).contains(&id.len()) {
            let message = format!("an id has 1 to {MOST_ID_BYTES} letters, digits and hyphens");
            return Err(refused(StatusCode::BAD_REQUEST, &message));
        }
        let mut by_id = self.by_id.lock().unwrap();
        if by_id.contains_key(id) {
            return Err(refused(StatusCode::CONFLICT, "this id is in use"));
        }
        by_id.insert(id.to_owned(), search.clone());
        Ok(())
    }

    fn find(&self, id: &str) -> Result<Search, Refused> {
        let search = self.by_id.lock().unwrap().get(id).cloned();
        search.ok_or_else(|| refused(StatusCode::NOT_FOUND, "no such search is running"))
    }
}
