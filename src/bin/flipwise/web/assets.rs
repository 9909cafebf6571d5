//! The page's files, which are part of the program.

use hyper::StatusCode;
use include_dir::{Dir, include_dir};

use super::reply::{Reply, refused, response};

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/page");
const NOTICES: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/LICENSE-THIRD-PARTY"));

pub fn file(name: &str) -> Reply {
    if name == "notices.txt" {
        return Ok(response("text/plain; charset=utf-8", NOTICES.as_bytes()));
    }
    let file = PAGE.get_file(name).ok_or_else(|| refused(StatusCode::NOT_FOUND, "there is no such file"))?;
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    Ok(response(kind, file.contents()))
}
