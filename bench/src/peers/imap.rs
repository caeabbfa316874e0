//! As much IMAP as Mailnag needs. It answers from memory, like the simulated beacon, and one mail at most is unread.

use std::{
    io::{self, BufRead, BufReader, Write},
    net::{Ipv4Addr, TcpListener, TcpStream},
    sync::{Arc, Mutex},
    thread,
};

pub(crate) struct ImapServer {
    pub(super) port: u16,
    inbox: Arc<Mutex<Inbox>>,
}

#[derive(Default)]
struct Inbox {
    mails: u32,
    idler: Option<TcpStream>,
}

impl ImapServer {
    pub(crate) fn start() -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let server = Self { port: listener.local_addr().unwrap().port(), inbox: Arc::default() };
        let inbox = server.inbox.clone();
        thread::spawn(move || listener.incoming().try_for_each(|stream| serve(stream?, &inbox)));
        server
    }

    pub(crate) fn has_idler(&self) -> bool {
        self.inbox.lock().unwrap().idler.is_some()
    }

    pub(crate) fn deliver(&self) {
        let mut inbox = self.inbox.lock().unwrap();
        inbox.mails += 1;
        let news = format!("* {} EXISTS\r\n", inbox.mails);
        inbox.idler.as_ref().expect("a client idles").write_all(news.as_bytes()).unwrap();
    }
}

fn serve(mut stream: TcpStream, inbox: &Mutex<Inbox>) -> io::Result<()> {
    stream.set_nodelay(true)?;
    stream.write_all(b"* OK ready\r\n")?;
    let mut tag = String::new();
    for line in BufReader::new(stream.try_clone()?).lines() {
        let (line, mut inbox) = (line?, inbox.lock().unwrap());
        let (newest, words) = (inbox.mails, line.split(' ').collect::<Vec<_>>());
        // The end of an IDLE has no tag of its own.
        if inbox.idler.take().is_none() {
            tag = words[0].to_owned();
        }
        let untagged = match words[1..] {
            ["IDLE"] => {
                inbox.idler = Some(stream.try_clone()?);
                stream.write_all(b"+ idling\r\n")?;
                continue;
            }
            ["CAPABILITY"] => "* CAPABILITY IMAP4rev1 IDLE\r\n".to_owned(),
            ["SELECT" | "EXAMINE", ..] => format!("* {newest} EXISTS\r\n"),
            ["UID", "SEARCH", ..] if newest == 0 => "* SEARCH\r\n".to_owned(),
            ["UID", "SEARCH", ..] => format!("* SEARCH {newest}\r\n"),
            ["UID", "FETCH", ..] => {
                let header = format!(
                    "From: made-up@example.org\r\nSubject: Mail {newest}\r\nMessage-ID: <{newest}@example.org>\r\n\
                     Date: Thu, 1 Jan 2026 00:00:00 +0000\r\n\r\n"
                );
                format!("* {newest} FETCH (UID {newest} BODY[HEADER] {{{}}}\r\n{header})\r\n", header.len())
            }
            _ => String::new(),
        };
        stream.write_all(format!("{untagged}{tag} OK done\r\n").as_bytes())?;
    }
    Ok(())
}
