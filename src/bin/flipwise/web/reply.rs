//! Responses, and why a request was not served, as JSON with a status.

use http_body_util::Full;
use hyper::StatusCode;
use hyper::body::Bytes;
use hyper::header::{self, HeaderValue};
use serde_json::json;

pub type Response = hyper::Response<Full<Bytes>>;
/// A response that ends the handling of a request early.
pub type Refused = Box<Response>;
pub type Reply = Result<Response, Refused>;

pub fn response(kind: &'static str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(body.into()));
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(kind));
    response
}

pub fn json_response(status: StatusCode, json: String) -> Response {
    let mut response = response("application/json", json);
    *response.status_mut() = status;
    response
}

pub fn refused(status: StatusCode, error: &str) -> Refused {
    json_response(status, json!({ "error": error, "help": null, "position": null }).to_string()).into()
}

pub fn wrong_method(allowed: &'static str) -> Refused {
    let mut response = refused(StatusCode::METHOD_NOT_ALLOWED, "this route takes another method");
    response.headers_mut().insert(header::ALLOW, HeaderValue::from_static(allowed));
    response
}
