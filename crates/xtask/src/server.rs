//! A static server on loopback.

use crate::files;
use anyhow::{Result, anyhow};
use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, Mutex};
use tiny_http::{Header, Request, Response, Server};

const USUAL_PORT: u16 = 8080;

/// In place of the site's own worker, which shows the page that it has kept while a rebuild holds
/// up the new one. A missing file would leave an earlier worker at this address in charge.
const NO_WORKER: &str = "skipWaiting();onactivate=()=>registration.unregister()";

/// A finished build's files, by address. They are in memory, where no later build can disturb them.
pub struct Site(HashMap<String, Vec<u8>>);

impl Site {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut site = HashMap::new();
        for path in files::under(folder) {
            let address = format!("/{}", files::with_slashes(path.strip_prefix(folder)?));
            site.insert(address, std::fs::read(path)?);
        }
        site.insert("/service-worker.js".to_owned(), NO_WORKER.into());
        Ok(Self(site))
    }

    fn find(&self, url: &str) -> Option<(Vec<u8>, &'static str)> {
        let path = url.split('?').next()?;
        let address = if path.ends_with('/') { format!("{path}index.html") } else { path.into() };
        Some((self.0.get(&address)?.clone(), content_type(&address)))
    }
}

/// Serves in the background and returns the address. Requests wait while the site is locked.
/// Without a port it takes the usual one, or else any that is free.
pub fn start(port: Option<u16>, site: Arc<Mutex<Site>>) -> Result<String> {
    let listen = |port| {
        Server::http(("127.0.0.1", port))
            .map_err(|error| anyhow!("cannot listen on port {port}: {error}"))
    };
    let server = port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen)?;
    let address = format!("http://{}/", server.server_addr());
    std::thread::spawn(move || {
        for request in server.incoming_requests() {
            // A browser that hangs up is no reason to stop.
            let _ = answer(request, &site);
        }
    });
    Ok(address)
}

fn answer(request: Request, site: &Mutex<Site>) -> std::io::Result<()> {
    let found = site.lock().ok().and_then(|site| site.find(request.url()));
    let Some((contents, content_type)) = found else {
        return request.respond(Response::from_string("Not found").with_status_code(404));
    };
    let mut response = Response::from_data(contents);
    for (name, value) in [("Content-Type", content_type), ("Cache-Control", "no-cache")] {
        response.add_header(Header::from_bytes(name, value).expect("these headers are ASCII"));
    }
    request.respond(response)
}

fn content_type(address: &str) -> &'static str {
    match address.rsplit('.').next() {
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
fn serves_its_folder_as_it_was_read_and_nothing_else() -> Result<()> {
    let folder = std::env::temp_dir().join(format!("ten-steps-site-{}", std::process::id()));
    std::fs::create_dir_all(folder.join("dist/scripts"))?;
    for file in ["outside.js", "dist/index.html", "dist/service-worker.js", "dist/scripts/lab.js"] {
        std::fs::write(folder.join(file), file)?;
    }
    let site = Site::read(&folder.join("dist"))?;
    assert_eq!(site.find("/../outside.js"), None);
    std::fs::remove_dir_all(folder)?;
    assert_eq!(site.find("/"), Some(("dist/index.html".into(), "text/html; charset=utf-8")));
    let script = ("dist/scripts/lab.js".into(), "text/javascript; charset=utf-8");
    assert_eq!(site.find("/scripts/lab.js?v=1"), Some(script));
    assert_eq!(site.find("/service-worker.js").map(|(text, _)| text), Some(NO_WORKER.into()));
    Ok(())
}
