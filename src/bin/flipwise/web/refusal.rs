//! Why a request was not served, as JSON.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

#[derive(serde::Serialize)]
pub struct Refusal {
    #[serde(skip)]
    status: StatusCode,
    error: String,
    help: Option<String>,
    /// The line and the column in the text that was read.
    position: Option<(usize, usize)>,
}

impl Refusal {
    pub fn new(status: StatusCode, error: impl ToString) -> Self {
        Self { status, error: error.to_string(), help: None, position: None }
    }

    pub fn bad_input(error: impl ToString) -> Self {
        Self::new(StatusCode::BAD_REQUEST, error)
    }
}

impl From<flipwise::Error> for Refusal {
    fn from(error: flipwise::Error) -> Self {
        Self { help: error.help().map(str::to_owned), position: error.position(), ..Self::bad_input(error.message()) }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}
