//! A web server on loopback that hands each request to the test.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::mpsc::{self, Receiver},
    time::Duration,
};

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
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = format!("http://{}", listener.local_addr().unwrap());
        let reply = format!("HTTP/1.1 {status}\r\nConnection: close\r\n\r\n");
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

fn serve(stream: TcpStream, reply: &str) -> Visit {
    let mut reader = BufReader::new(&stream);
    let head: Vec<_> = reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let length = head.iter().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
    let body = std::io::read_to_string(reader.take(length.unwrap_or(0))).unwrap();
    (&stream).write_all(reply.as_bytes()).unwrap();
    Visit { head, body }
}
