//! `flipwise serve`: its answers, and each of its guards, over real connections.

mod released;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;
use std::time::Duration;

use crate::common::{command, run};
use serde_json::{Value, json};

/// Only so that a broken server fails a test and does not hang it.
const PATIENCE: Duration = Duration::from_secs(120);
const JSON: &str = "Content-Type: application/json\r\n";

struct Server {
    child: Child,
    host: String,
}

#[derive(Debug)]
struct Reply {
    status: u16,
    head: String,
    body: String,
}

impl Reply {
    fn read(mut stream: TcpStream) -> Self {
        let mut text = String::new();
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Self { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}

impl Server {
    fn start(flags: &str) -> Self {
        let mut child = command(&format!("serve --port 0 --threads 1 {flags}")).spawn().unwrap();
        let mut url = String::new();
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut url).unwrap();
        let port = url.strip_prefix("http://127.0.0.1:").and_then(|rest| rest.strip_suffix("/\n"));
        Self { child, host: format!("127.0.0.1:{}", port.expect("the URL comes first")) }
    }

    fn send(&self, request: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let text = format!("{request} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n{body}");
        stream.write_all(text.as_bytes()).unwrap();
        stream
    }

    fn ask(&self, request: &str, headers: &str) -> Reply {
        Reply::read(self.send(request, &format!("Host: {}\r\n{headers}", self.host), ""))
    }

    fn begin_post(&self, route: &str, body: &Value) -> TcpStream {
        let body = body.to_string();
        let headers = format!("Host: {}\r\n{JSON}Content-Length: {}\r\n", self.host, body.len());
        self.send(&format!("POST /api/{route}"), &headers, &body)
    }

    fn post(&self, route: &str, body: Value) -> Reply {
        Reply::read(self.begin_post(route, &body))
    }

    /// Returns once the search has a solution, which it can never prove shortest.
    fn begin_endless_solve(&self, id: &str) -> TcpStream {
        let stream = self.begin_post("solve", &json!({ "puzzle": hard_puzzle(), "id": id }));
        eventually(|| self.ask(&format!("GET /api/searches/{id}"), "").json()["best"].is_u64());
        stream
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn eventually(mut is_done: impl FnMut() -> bool) {
    let start = std::time::Instant::now();
    while !is_done() {
        assert!(start.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// 900 random buttons on 450 cells: decoding a random code far beyond anyone's reach.
pub fn hard_puzzle() -> Value {
    let mut state = 1u64;
    let mut below = |limit: u64| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) % limit
    };
    let mut lists = |count, length, limit| -> Vec<Vec<u64>> {
        (0..count).map(|_| (0..length).map(|_| below(limit)).collect()).collect()
    };
    json!({ "grid": lists(15, 30, 2), "buttons": lists(900, 15, 450) })
}

#[test]
fn the_report_equals_that_of_the_command_line() {
    let server = Server::start("");
    for puzzle in [
        json!({ "name": "<b>한글</b>", "grid": vec!["OOOOO"; 5] }),
        json!({ "grid": ["O#"] }),
        json!({ "grid": ["12_", "001"], "states": 3, "wrap": true, "pattern": "hex", "goal": "same" }),
        json!({ "cells": [0, 1, 1], "buttons": [[0, 2], [1, 2], [2, 0, 1]], "goal": "on", "press": "off" }),
        json!({ "cells": [1], "buttons": [[0]], "press": "off" }),
    ] {
        let reply = server.post("solve", json!({ "puzzle": puzzle })).json();
        assert_eq!(reply["report"], run("solve --json", puzzle.to_string()).json());
        let explained = run("solve --explain", puzzle.to_string()).out;
        assert!(explained.ends_with(reply["explanation"].as_str().unwrap()));
    }
    let table = "1 0 2\n0 1 0\n0 0 0\n2 2 1";
    let reply = server.post("magnets", json!({ "text": table })).json();
    assert_eq!(reply["report"], run("magnets --json", table).json());
    assert_eq!(reply["frames"].as_array().unwrap().last(), Some(&reply["report"]["settled"]));
    assert_eq!(reply["deadlocks"][1], json!({ "column": 1, "row": 2, "length": 2 }));
}

#[test]
fn text_is_read_and_played_by_the_library() {
    let server = Server::start("");
    let text = json!({ "text": "3\n0 1 1\n1 3\n1 3\n2 1 2", "from": "boj-25376" });
    let puzzle = &server.post("puzzle", text).json()["puzzle"];
    let frame = server.post("play", json!({ "puzzle": puzzle, "presses": [0] })).json();
    assert_eq!(frame, json!({ "cells": [1, 1, 0], "allowed": [false, false, true], "solved": false }));
    let refused = server.post("play", json!({ "puzzle": puzzle, "presses": [1] }));
    assert!(refused.status == 400 && refused.body.contains("only while off"), "{refused:?}");
    let rest = server.post("solve", json!({ "puzzle": puzzle, "presses": [0] })).json();
    assert_eq!(rest["report"]["presses"], 3);

    let rules_of = json!({ "grid": ["0_0"], "states": 3, "goal": ["2_1"] });
    let read = server.post("puzzle", json!({ "text": "2_0", "rules_of": rules_of })).json();
    assert_eq!(read["goal_cells"], json!([2, null, 1]));
    assert_eq!(read["targets"], json!([[0], null, [2]]));
    assert_eq!(server.post("puzzle", json!({ "text": "O#O\nO%O" })).json()["position"], json!([2, 2]));
}

#[test]
fn a_scramble_needs_exactly_the_presses_asked_for() {
    let (server, puzzle) = (Server::start(""), json!({ "grid": vec!["#####"; 5] }));
    let scrambled = server.post("scramble", json!({ "puzzle": puzzle, "presses": 11 })).json();
    assert_eq!(run("solve --count", scrambled["puzzle"].to_string()).out, "11\n");
    assert_eq!(server.post("scramble", json!({ "puzzle": puzzle, "presses": 26 })).status, 422);
}

#[test]
fn a_foreign_host_is_refused() {
    let server = Server::start("");
    let port = server.host.rsplit(':').next().unwrap();
    let status = |headers: &str| Reply::read(server.send("GET /", headers, "")).status;
    assert_eq!(status(&format!("Host: localhost:{port}\r\n")), 200);
    for host in [&format!("example.test:{port}"), "127.0.0.1", "127.0.0.1:1", "localhost.test"] {
        assert_eq!(status(&format!("Host: {host}\r\n")), 403, "{host}");
    }
    assert_eq!(status(""), 403);
    assert_eq!(server.ask("GET /", "Host: example.test\r\n").status, 403);
}

#[test]
fn a_foreign_origin_is_refused() {
    let server = Server::start("");
    let own = format!("http://{}", server.host);
    assert_eq!(server.ask("GET /api/options", &format!("Origin: {own}\r\n")).status, 200);
    for origin in ["http://example.test", "null", "http://127.0.0.1:1", &format!("{own}.test")] {
        for request in ["GET /api/options", "POST /api/solve", "DELETE /api/searches/a"] {
            assert_eq!(server.ask(request, &format!("{JSON}Origin: {origin}\r\n")).status, 403);
        }
    }
    assert_eq!(server.ask("POST /api/solve", "Content-Type: text/plain\r\n").status, 415);
}

#[test]
fn a_large_body_is_refused() {
    let (server, size) = (Server::start(""), (1 << 20) + 1);
    let announced = server.ask("POST /api/solve", &format!("{JSON}Content-Length: {size}\r\n"));
    assert_eq!(announced.status, 413);
    let headers = format!("Host: {}\r\n{JSON}Transfer-Encoding: chunked\r\n", server.host);
    let chunk = format!("{size:x}\r\n{}", " ".repeat(size));
    assert_eq!(Reply::read(server.send("POST /api/solve", &headers, &chunk)).status, 413);
}

#[test]
fn headers_or_a_body_that_never_come_are_given_up() {
    let server = Server::start("");
    let mut halting = TcpStream::connect(&server.host).unwrap();
    halting.set_read_timeout(Some(PATIENCE)).unwrap();
    halting.write_all(b"GET / HTTP/1.1\r\nHo").unwrap();
    assert_eq!(server.ask("POST /api/solve", &format!("{JSON}Content-Length: 9\r\n")).status, 408);
    halting.read_to_end(&mut Vec::new()).expect("the server closes the connection");
}

#[test]
fn broken_chunks_and_a_wrong_method_get_their_status_and_a_reason() {
    let server = Server::start("");
    let headers = format!("Host: {}\r\n{JSON}Transfer-Encoding: chunked\r\n", server.host);
    let broken = Reply::read(server.send("POST /api/solve", &headers, "zz\r\n{}\r\n0\r\n\r\n"));
    assert!(broken.status == 400 && broken.json()["error"].is_string(), "{broken:?}");
    for request in ["GET /api/solve", "DELETE /", "PUT /api/searches/a"] {
        let reply = server.ask(request, "");
        assert!(
            reply.status == 405 && reply.json()["error"].is_string() && reply.head.contains("allow: "),
            "{reply:?}"
        );
    }
}

#[test]
fn a_small_request_for_much_work_is_refused() {
    let server = Server::start("");
    let square = |side| vec!["0".repeat(side); side];
    for puzzle in [
        json!({ "grid": square(101) }),
        json!({ "grid": square(100), "pattern": "row-column" }),
        json!({ "grid": vec![vec![0; 100]; 100], "states": 200 }),
        json!({ "grid": square(3), "pattern": vec!["1".repeat(17); 17].join("/") }),
        json!({ "cells": vec![0; 65], "buttons": [[0]] }),
        json!({ "cells": [0], "buttons": [vec![0; 1001]] }),
    ] {
        for (route, body) in [
            ("puzzle", json!({ "text": puzzle.to_string() })),
            ("play", json!({ "puzzle": puzzle })),
            ("solve", json!({ "puzzle": puzzle })),
            ("scramble", json!({ "puzzle": puzzle, "presses": 3 })),
        ] {
            let reply = server.post(route, body);
            assert!(reply.status == 400 && reply.body.contains("too large"), "{route}: {reply:?}");
        }
    }
    let presses = vec![0; 100_001];
    assert_eq!(server.post("play", json!({ "puzzle": [[1]], "presses": presses })).status, 400);
    assert_eq!(server.post("puzzle", json!({ "text": "p edge 2000000000 0" })).status, 400);
    assert_eq!(server.post("magnets", json!({ "rows": square(101) })).status, 400);
}

#[test]
fn a_bad_request_gets_a_reason() {
    let server = Server::start("");
    for (route, body) in [
        ("solve", json!({ "file": "examples/classic.txt" })),
        ("solve", json!({ "puzzle": "examples/classic.txt" })),
        ("solve", json!({ "puzzle": [[1]], "id": "a/b" })),
        ("play", json!({ "puzzle": [[1]], "presses": [u64::MAX] })),
        ("puzzle", json!({ "text": "" })),
        ("puzzle", json!({ "text": "O", "from": "nowhere" })),
        ("magnets", json!({ "rows": ["12", "é"] })),
        ("magnets", json!({})),
    ] {
        let reply = server.post(route, body);
        assert!(reply.status == 400 && reply.json()["error"].is_string(), "{reply:?}");
    }
}

#[test]
fn only_the_embedded_files_are_served() {
    let server = Server::start("");
    let page = server.ask("GET /", "");
    assert!(page.head.contains("content-security-policy: default-src 'none'"), "{}", page.head);
    let mut names = vec![String::new()];
    while let Some(name) = names.pop() {
        let file = std::path::Path::new("page").join(&name);
        if let Ok(entries) = std::fs::read_dir(&file) {
            let within = |entry: std::fs::DirEntry| format!("{name}/{}", entry.file_name().display());
            names.extend(entries.map(|entry| within(entry.unwrap()).trim_start_matches('/').to_owned()));
            continue;
        }
        let path = if name == "index.html" { "/".into() } else { format!("/assets/{name}") };
        let served = server.ask(&format!("GET {path}"), "").body;
        assert!(served == std::fs::read_to_string(file).unwrap(), "{name}");
    }
    for path in ["/Cargo.toml", "/assets/../Cargo.toml", "/assets/..%2FCargo.toml"] {
        assert_eq!(server.ask(&format!("GET {path}"), "").status, 404);
    }
}

#[test]
fn each_solve_has_limits() {
    let request = json!({ "puzzle": hard_puzzle() });
    let reply = Server::start("--time-limit 50ms").post("solve", request).json();
    assert_eq!(reply["report"]["stopped"], "time");
    let wide = json!({ "grid": vec!["1".repeat(60); 60], "pattern": "row-column", "states": 3 });
    let reply = Server::start("--memory-limit 1MiB").post("solve", json!({ "puzzle": wide })).json();
    assert_eq!(reply["report"]["stopped"], "memory");
}

#[test]
fn the_page_answers_during_a_solve_which_can_be_cancelled() {
    let server = Server::start("--time-limit none");
    let endless = server.begin_endless_solve("long");
    assert_eq!(server.ask("GET /", "").status, 200);
    assert_eq!(server.post("solve", json!({ "puzzle": [[1]] })).json()["report"]["presses"], 1);
    assert_eq!(server.post("solve", json!({ "puzzle": [[1]], "id": "long" })).status, 409);
    assert_eq!(server.ask("DELETE /api/searches/long", "").status, 200);
    let report = &Reply::read(endless).json()["report"];
    assert_eq!((&report["status"], &report["stopped"]), (&json!("feasible"), &json!("cancelled")));
}

#[test]
fn a_job_can_be_cancelled_by_its_id() {
    let server = Server::start("--time-limit none");
    let endless = server.begin_post("jobs/solve", &json!({ "input": hard_puzzle(), "id": "job" }));
    eventually(|| server.ask("GET /api/searches/job", "").json()["best"].is_u64());
    assert_eq!(server.ask("DELETE /api/searches/job", "").status, 200);
    assert_eq!(Reply::read(endless).json()["stopped"], "cancelled");
}

#[test]
fn searches_are_capped_and_end_when_their_client_leaves() {
    let server = Server::start("--time-limit none");
    let [leaving, _staying @ ..] = ["a", "b", "c", "d"].map(|id| server.begin_endless_solve(id));
    let easy = json!({ "puzzle": [[1]] });
    assert_eq!(server.post("solve", easy.clone()).status, 429);
    assert_eq!(server.post("scramble", json!({ "puzzle": [[1]], "presses": 1 })).status, 429);
    assert_eq!(server.post("play", easy.clone()).status, 200);
    drop(leaving);
    // A place is given up only when its search has really ended.
    eventually(|| server.post("solve", easy.clone()).status == 200);
    assert_eq!(server.ask("GET /api/searches/a", "").status, 404);
}

#[test]
fn a_port_in_use_is_an_error() {
    let server = Server::start("");
    let second = run(&format!("serve --port {}", server.host.rsplit(':').next().unwrap()), "");
    assert!(second.code == 2 && second.err.contains("--port 0"), "{second:?}");
}
