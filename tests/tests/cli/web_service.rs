//! A web server on loopback that hands each request to the test.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use serde_json::json;
use tellwatch_tests::PATIENCE;

pub(crate) struct WebService {
    pub(crate) server: String,
    requests: Receiver<Visit>,
}

pub(crate) struct Visit {
    /// The request line, and then the headers.
    pub(crate) head: Vec<String>,
    pub(crate) body: String,
}

impl WebService {
    pub(crate) fn start() -> Self {
        Self::answering("204 No Content")
    }

    /// With this status, which headers may follow.
    pub(crate) fn answering(status: &str) -> Self {
        let reply = format!("HTTP/1.1 {status}\r\nConnection: close\r\n\r\n");
        Self::replying(move |_| reply.clone())
    }

    /// Answers as an ntfy server from before sequence ids would, behind a proxy that serves it under `folder`.
    pub(crate) fn old_ntfy(folder: &'static str) -> Self {
        Self::replying(move |request_line| {
            let path = request_line.split([' ', '?']).nth(1).unwrap().strip_prefix(folder).unwrap_or("//");
            let (status, body) = match path.split('/').collect::<Vec<_>>()[..] {
                ["", "v1", "health"] => ("200 OK", json!({ "healthy": true })),
                ["", topic] => ("200 OK", json!({ "id": "made-up", "time": 1, "event": "message", "topic": topic })),
                _ => ("404 Not Found", json!({ "code": 40401, "http": 404, "error": "page not found" })),
            };
            format!("HTTP/1.1 {status}\r\nConnection: close\r\n\r\n{body}")
        })
    }

    /// `reply` is given the request line.
    fn replying(reply: impl Fn(&str) -> String + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = format!("http://{}", listener.local_addr().unwrap());
        let (sender, requests) = mpsc::channel();
        std::thread::spawn(move || {
            listener.incoming().try_for_each(|stream| sender.send(serve(stream.unwrap(), &reply)))
        });
        Self { server, requests }
    }

    #[track_caller]
    pub(crate) fn next(&self) -> Visit {
        self.next_after(Duration::ZERO)
    }

    /// For a request that is due only after this long.
    #[track_caller]
    pub(crate) fn next_after(&self, delay: Duration) -> Visit {
        self.requests.recv_timeout(delay + PATIENCE).unwrap()
    }

    pub(crate) fn is_unvisited(&self) -> bool {
        self.requests.try_recv().is_err()
    }
}

fn serve(stream: TcpStream, reply: &impl Fn(&str) -> String) -> Visit {
    let mut reader = BufReader::new(&stream);
    let head: Vec<_> = reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let length = head.iter().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
    let body = std::io::read_to_string(reader.take(length.unwrap_or(0))).unwrap();
    (&stream).write_all(reply(&head[0]).as_bytes()).unwrap();
    Visit { head, body }
}
