//! A static server for `dist/` on loopback.

use anyhow::{Result, anyhow};
use std::fs::File;
use std::path::{Component, Path, PathBuf};
use tiny_http::{Header, Request, Response, Server};

const USUAL_PORT: u16 = 8080;

/// Serves until interrupted. Without a port it takes the usual one, or else any that is free.
pub fn dist(port: Option<u16>) -> Result<()> {
    let listen = |port| {
        Server::http(("127.0.0.1", port))
            .map_err(|error| anyhow!("cannot listen on port {port}: {error}"))
    };
    let server = port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen)?;
    println!("Ten Steps is at http://{}/ (Ctrl+C stops it)", server.server_addr());
    for request in server.incoming_requests() {
        // A browser that hangs up is no reason to stop.
        let _ = answer(request);
    }
    Ok(())
}

fn answer(request: Request) -> std::io::Result<()> {
    let found = file_for(request.url())
        .and_then(|path| Some((File::open(&path).ok()?, content_type(&path))));
    let Some((file, content_type)) = found else {
        return request.respond(Response::from_string("Not found").with_status_code(404));
    };
    let mut response = Response::from_file(file);
    for (name, value) in [("Content-Type", content_type), ("Cache-Control", "no-cache")] {
        response.add_header(Header::from_bytes(name, value).expect("these headers are ASCII"));
    }
    request.respond(response)
}

fn file_for(url: &str) -> Option<PathBuf> {
    let relative = Path::new(url.split('?').next()?.trim_start_matches('/'));
    let stays_inside = relative.components().all(|part| matches!(part, Component::Normal(_)));
    let path = Path::new("dist").join(relative);
    stays_inside.then(|| if path.is_dir() { path.join("index.html") } else { path })
}

fn content_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("json") => "application/json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}

#[test]
fn serves_nothing_outside_dist() {
    assert_eq!(file_for("/site.js?v=1"), Some(Path::new("dist").join("site.js")));
    assert_eq!(file_for("/../Cargo.toml"), None);
}
