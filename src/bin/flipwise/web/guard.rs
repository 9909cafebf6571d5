//! What every request must pass. Any site that the user visits can send requests to 127.0.0.1.

use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderMap, HeaderName, HeaderValue};
use hyper::{Method, Request, StatusCode};

use super::PATIENCE;
use super::reply::{Refused, Response, refused};

const MOST_BODY_MEBIBYTES: usize = 1;
/// The pixels of a full-HD screenshot, in Base64.
const MOST_PICTURE_MEBIBYTES: usize = 12;
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";
const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

/// Adds the headers that every response has.
pub fn protect(mut response: Response) -> Response {
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// The request with its whole body, if it may pass.
pub async fn admit(port: u16, request: Request<Incoming>) -> Result<Request<Bytes>, Refused> {
    let (head, body) = request.into_parts();
    // A foreign name that was pointed at this machine still shows in Host.
    let host = only_value(&head.headers, header::HOST).filter(|host| is_own_host(host, port));
    let names_another = |host| head.uri.authority().is_some_and(|named| named.as_str() != host);
    let Some(host) = host.filter(|&host| !names_another(host)) else {
        let message = format!("this server answers only as 127.0.0.1:{port} or localhost:{port}");
        return Err(refused(StatusCode::FORBIDDEN, &message));
    };
    let origin = only_value(&head.headers, header::ORIGIN);
    if head.headers.contains_key(header::ORIGIN)
        && origin.and_then(|origin| origin.strip_prefix("http://")) != Some(host)
    {
        return Err(refused(StatusCode::FORBIDDEN, "requests from other sites are refused"));
    }
    if head.method == Method::POST && !is_json(&head.headers) {
        return Err(refused(StatusCode::UNSUPPORTED_MEDIA_TYPE, "send JSON, with Content-Type: application/json"));
    }
    let too_slow = |_| refused(StatusCode::REQUEST_TIMEOUT, "the request was not completed");
    let mebibytes = if head.uri.path() == "/api/jobs/scan" { MOST_PICTURE_MEBIBYTES } else { MOST_BODY_MEBIBYTES };
    let body = tokio::time::timeout(PATIENCE, read_whole(body, mebibytes)).await.map_err(too_slow)??;
    Ok(Request::from_parts(head, body))
}

fn only_value(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    let mut values = headers.get_all(name).into_iter();
    values.next().filter(|_| values.next().is_none())?.to_str().ok()
}

fn is_own_host(host: &str, port: u16) -> bool {
    let (name, named_port) = host.split_once(':').unwrap_or((host, "80"));
    named_port == port.to_string() && (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost"))
}

/// A browser lets no other site send this type unasked.
fn is_json(headers: &HeaderMap) -> bool {
    only_value(headers, header::CONTENT_TYPE)
        .and_then(|kind| kind.split(';').next())
        .is_some_and(|kind| kind.trim().eq_ignore_ascii_case("application/json"))
}

async fn read_whole(body: Incoming, most_mebibytes: usize) -> Result<Bytes, Refused> {
    let most_bytes = most_mebibytes << 20;
    let too_large =
        || refused(StatusCode::PAYLOAD_TOO_LARGE, &format!("a request may have up to {most_mebibytes} MiB"));
    if body.size_hint().lower() > most_bytes as u64 {
        return Err(too_large());
    }
    match Limited::new(body, most_bytes).collect().await {
        Ok(whole) => Ok(whole.to_bytes()),
        Err(error) if error.is::<LengthLimitError>() => Err(too_large()),
        Err(_) => Err(refused(StatusCode::BAD_REQUEST, "the body of the request is broken or cut short")),
    }
}
