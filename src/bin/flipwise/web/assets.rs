//! The page's files, which are part of the program.

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse};

use super::Refusal;

macro_rules! embedded {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("page/", $name)))),*] };
}

const FILES: &[(&str, &str)] = embedded![
    "answer.js",
    "api.js",
    "controls.css",
    "diagram.js",
    "dom.js",
    "draft.js",
    "explanation.js",
    "game.js",
    "grid.js",
    "icon.svg",
    "lamp.js",
    "layout.css",
    "lights.js",
    "link.js",
    "magnets.js",
    "main.js",
    "paste.js",
    "pieces.css",
    "rules.js",
    "search.js",
    "share.js",
    "stepper.js",
    "switches.js",
    "tasks.js",
    "theme.css",
    "toast.js",
    "toggle.js",
];

pub async fn page() -> Html<&'static str> {
    Html(include_str!("page/index.html"))
}

pub async fn file(Path(name): Path<String>) -> Result<impl IntoResponse, Refusal> {
    let &(_, content) = FILES
        .iter()
        .find(|(known, _)| *known == name)
        .ok_or_else(|| Refusal::new(StatusCode::NOT_FOUND, "there is no such file"))?;
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "image/svg+xml",
    };
    Ok(([(header::CONTENT_TYPE, kind)], content))
}
