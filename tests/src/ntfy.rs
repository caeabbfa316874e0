//! The real ntfy server on loopback, and a phone that is subscribed to it.

use std::{
    net::{Ipv4Addr, TcpStream},
    process::Stdio,
};

use serde_json::Value;

use crate::{Outcome, Running, User, Watch, eventually, port::ReservedPort};

/// Made up. It is the only way in to a server that is `private`.
pub const TOKEN: &str = "tk_madeupmadeupmadeupmadeupmadeu";

pub struct Ntfy {
    /// Its address, with no topic.
    pub server: String,
    options: Vec<String>,
    process: Option<Running>,
    port: ReservedPort,
    /// Its files are in this home.
    operator: User,
}

impl Ntfy {
    pub fn start() -> Self {
        Self::with("http", User::new(), &[])
    }

    /// Over TLS, with a certificate from the authority in `authority()`, and closed to all but `TOKEN`.
    pub fn private() -> Self {
        let operator = User::new();
        let openssl = |words: &str| Outcome::of(operator.command("openssl").args(words.split(' '))).succeeds();
        let new_key = "req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256";
        openssl(&format!("{new_key} -subj /CN=made-up-authority -keyout ca.key -out ca.pem"));
        openssl(&format!(
            "{new_key} -subj /CN=ntfy -keyout key.pem -out cert.pem -CA ca.pem -CAkey ca.key \
             -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE"
        ));
        // The hash is of no password, since only the token is used.
        let (user, token) = (format!("me:$2a$10${}:admin", "a".repeat(53)), format!("me:{TOKEN}"));
        let tls = ["--listen-http", "", "--key-file", "key.pem", "--cert-file", "cert.pem"];
        let access = [
            "--auth-file",
            "users.db",
            "--auth-default-access",
            "deny-all",
            "--auth-users",
            &user,
            "--auth-tokens",
            &token,
        ];
        Self::with("https", operator, &[&tls[..], &access].concat())
    }

    /// Over TLS, with a certificate that is its own authority, as `openssl req -x509` makes it.
    pub fn self_signed() -> Self {
        let operator = User::new();
        let words = "req -x509 -days 2 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=ntfy \
                     -keyout key.pem -out ca.pem -addext subjectAltName=IP:127.0.0.1";
        Outcome::of(operator.command("openssl").args(words.split(' '))).succeeds();
        Self::with("https", operator, &["--listen-http", "", "--key-file", "key.pem", "--cert-file", "ca.pem"])
    }

    fn with(scheme: &str, operator: User, options: &[&str]) -> Self {
        let port = ReservedPort::on(Ipv4Addr::LOCALHOST);
        let listen = [format!("--listen-{scheme}"), port.address.to_string(), "--cache-file=cache.db".into()];
        let options = options.iter().map(|&option| option.to_owned()).chain(listen).collect();
        let mut ntfy = Self { server: format!("{scheme}://{}", port.address), options, process: None, port, operator };
        ntfy.restart();
        ntfy
    }

    pub fn authority(&self) -> std::path::PathBuf {
        self.operator.path("ca.pem")
    }

    pub fn stop(&mut self) {
        self.process = None;
    }

    pub fn restart(&mut self) {
        let mut serve = self.operator.command("ntfy");
        self.process = Some(Running::start(serve.arg("serve").args(&self.options).stderr(Stdio::null())));
        eventually("ntfy listens", || TcpStream::connect(self.port.address).is_ok());
    }

    /// `next("message")` gives each message of the topic at this address, from the first.
    pub fn subscribe(&self, address: &str) -> Watch {
        let mut phone = Watch::start(&mut self.curl(&format!("{address}/json?since=all")));
        phone.next("open");
        phone
    }

    /// The messages that wait for their time.
    pub fn scheduled(&self, address: &str) -> Vec<Value> {
        let poll = |query| Outcome::of(&mut self.curl(&format!("{address}/json?poll=1{query}"))).succeeds().stdout;
        let (delivered, all) = (poll(""), poll("&scheduled=1"));
        all.lines().filter(|line| !delivered.contains(line)).map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn curl(&self, address: &str) -> std::process::Command {
        let mut curl = self.operator.command("curl");
        curl.args(["--silent", "--fail", "--no-buffer", "--noproxy", "*", address]);
        if self.authority().exists() {
            curl.args(["--cacert", "ca.pem", "--oauth2-bearer", TOKEN]);
        }
        curl
    }
}
