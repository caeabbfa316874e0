use std::net::{Ipv4Addr, SocketAddr, TcpStream};

use serde_json::{Value, json};

use super::Desktop;
use crate::{PATIENCE, Running, eventually, port::ReservedPort, waiting::poll};

/// The real panel, through WebDriver. Parts are named by their `data-test`, outermost first: "beacon-11 skew".
pub struct Panel {
    session: String,
    http: ureq::Agent,
    _driver: Running,
}

impl Panel {
    pub(super) fn attach(desktop: &Desktop, inspector: SocketAddr) -> Self {
        let port = ReservedPort::on(Ipv4Addr::LOCALHOST);
        let address = port.address;
        let options = [&format!("--port={}", address.port()), "--host=127.0.0.1", &format!("--target={inspector}")];
        let driver = desktop.start_quietly("WebKitWebDriver", &options);
        eventually("the driver listens", || TcpStream::connect(address).is_ok());
        let settings = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
        let http = settings.timeout_global(Some(PATIENCE)).build().into();
        let mut panel = Self { session: format!("http://{address}/session"), http, _driver: driver };
        // The web view has room for one session, so a second attempt would disturb the first.
        let created = panel.post("", json!({"capabilities": {}})).expect("the driver attaches");
        panel.session = format!("{}/{}", panel.session, created["sessionId"].as_str().unwrap());
        panel
    }

    /// Runs the body of an async function in the page.
    #[track_caller]
    pub fn run(&self, script: &str) -> Value {
        let script = format!("return (async () => {{ {script} }})()");
        let execute = |script| self.post("/execute/sync", json!({"script": script, "args": []}));
        match execute(script.as_str()) {
            Ok(value) => value,
            // If the page's process or the connection to it is lost, only the next command gets an error that says so.
            Err(cause) => panic!("the script failed: {cause}\nThe next one got: {:?}", execute("return location.href")),
        }
    }

    /// The text of each such part that is shown now.
    pub fn texts(&self, part: &str) -> Vec<String> {
        let found = self.run(&format!("return {}.map(part => part.innerText)", shown(part)));
        serde_json::from_value(found).unwrap()
    }

    /// Waits until the part is shown and has these words, and gives its text.
    #[track_caller]
    pub fn shows(&self, part: &str, words: &str) -> String {
        let found = poll(PATIENCE, || self.texts(part).into_iter().find(|text| text.contains(words)));
        let page = || self.run("return document.body.innerText");
        found.unwrap_or_else(|| panic!("no {part:?} with {words:?} in {}", page()))
    }

    /// Waits until something that matches the CSS selector is shown, and scrolls to it.
    #[track_caller]
    pub fn reveal(&self, selector: &str) {
        let script = format!(
            "const part = [...document.querySelectorAll('{selector}')].find(part => part.getBoundingClientRect().height);
             part?.scrollIntoView({{block: 'nearest'}});
             return !!part"
        );
        let found = poll(PATIENCE, || (self.run(&script) == true).then_some(()));
        assert!(found.is_some(), "no {selector:?} in {}", self.run("return document.body.innerText"));
    }

    /// With the pointer, once it is there and enabled.
    #[track_caller]
    pub fn click(&self, part: &str) {
        self.shows(part, "");
        let find = format!("const part = {}.find(part => !part.disabled); ", shown(part));
        let click = || {
            let element = self.run(&format!("{find} part?.scrollIntoView({{block: 'nearest'}}); return part"));
            let id = element.as_object().and_then(|reference| reference.values().next()?.as_str());
            self.post(&format!("/element/{}/click", id.ok_or("it is disabled")?), json!({}))
        };
        if let Err(cause) = poll(PATIENCE, || click().ok()).map_or_else(click, Ok) {
            panic!("{part} takes no click: {cause}");
        }
    }

    fn post(&self, path: &str, body: Value) -> Result<Value, String> {
        let mut reply =
            self.http.post(self.session.clone() + path).send_json(body).map_err(|cause| cause.to_string())?;
        let value = reply.body_mut().read_json::<Value>().map_err(|cause| cause.to_string())?["value"].take();
        if reply.status().is_success() { Ok(value) } else { Err(value.to_string()) }
    }
}

fn shown(part: &str) -> String {
    let selector: Vec<_> = part.split(' ').map(|name| format!("[data-test={name}]")).collect();
    format!("[...document.querySelectorAll('{}')].filter(part => part.getClientRects().length)", selector.join(" "))
}
