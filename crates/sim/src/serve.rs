//! One connection: one request, one reply.

use std::{future::pending, io, time::Duration};

use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt},
    time::{Instant, sleep_until},
};

use crate::{
    Beacon, Fault, Kind, Scope, Type4,
    beacon::State,
    bytes::at,
    commands::{Answer, Attempt},
    packet::{Command, Header, Opened, Server, TERMINATOR},
    type_4,
};

impl Beacon {
    pub async fn serve(self, mut stream: impl AsyncRead + AsyncWrite + Unpin) {
        let mut hang_up = self.state().hang_up.subscribe();
        let exchange = async {
            let mut header = Header([0; 48]);
            stream.read_exact(&mut header.0[..32]).await?;
            let is_counted = !header.is_from_qmail();
            let reply = self.answer(header, &mut stream).await?;
            if is_counted {
                self.state().traffic.bytes += reply.len() as u64;
            }
            stream.write_all(&reply).await
        };
        // A client that goes away is no concern of the server's.
        tokio::select! { biased; _ = hang_up.changed() => {}, _ = exchange => {} }
    }

    /// An empty reply closes the connection.
    async fn answer(&self, mut header: Header, stream: &mut (impl AsyncRead + Unpin)) -> io::Result<Vec<u8>> {
        let server = self.state().draw_nonce();
        let mut admitted = self.state().admit(&header);
        if admitted.is_ok() && header.is_type_4() {
            stream.read_exact(&mut header.0[32..]).await?;
        }
        if admitted.is_ok() && header.is_encrypted() && !self.state().inboxes.contains_key(&header.key_coin()) {
            admitted = Err(if header.is_type_4() { 25 } else { 34 });
        }
        let command = match admitted {
            Ok(command) => command,
            // The body stays unread, so a real socket resets, as the real server's does.
            Err(_) if self.state().config.fault == Some((Fault::LoseReply, Scope::Status)) && header.0[4] == 22 => {
                return Ok(Vec::new());
            }
            Err(status) => return Ok(header.reply(server, status)),
        };
        let mut body = vec![0; header.body_len()];
        stream.read_exact(&mut body).await?;
        let opened = self.state().open(server, header, command, body);
        let request = match opened {
            Ok(request) => request,
            Err(refusal) => return Ok(refusal),
        };

        let fault = self.state().fault_for(&request);
        let (status, mut payload) = match fault {
            Some(Fault::Refuse(status)) => return Ok(request.header.reply(server, status)),
            Some(Fault::Close) => return Ok(Vec::new()),
            Some(Fault::Silent) => return stream.read_u8().await.map(|_| Vec::new()),
            _ => {
                let outcome = self.run(&request, fault, stream).await;
                if request.header.is_from_qmail() {
                    self.state().offer_what_qmail_left(&request);
                }
                outcome?
            }
        };
        let config = self.state().config.clone();
        if fault == Some(Fault::Garbage) {
            payload = (0..97u8).map(|index| index.wrapping_mul(37) | 0xE0).collect();
        }
        let mut reply = request.signed_reply(server, status, payload, config.counter_carries_on);
        match fault {
            Some(Fault::BadSignature) if request.header.is_type_4() => {
                let end_of_hmac_or_echo = (reply.len() - 3).max(47);
                reply[end_of_hmac_or_echo] ^= 1;
            }
            Some(Fault::BadSignature) => reply[16] ^= 1,
            Some(Fault::Oversized) => reply[9..12].fill(0xFF),
            Some(Fault::LoseReply) => reply.clear(),
            _ if status == 245 && config.closes_idle_ping => reply.clear(),
            _ => {}
        }
        if request.is_fetch() && request.header.encryption() == 1 && !request.header.is_from_qmail() {
            self.state().traffic.type_1_lists += u64::from(reply.len() > 32);
        }
        Ok(reply)
    }

    async fn run(
        &self,
        request: &Opened,
        fault: Option<Fault>,
        stream: &mut (impl AsyncRead + Unpin),
    ) -> io::Result<(u8, Vec<u8>)> {
        let mut attempt = if fault == Some(Fault::EndAtOnce) { Attempt::Woken } else { Attempt::First };
        // A Ping that is woken for nothing parks again, for only the rest of its hold.
        let arrived = Instant::now();
        loop {
            let answer = self.state().run(request, fault, attempt);
            let (seconds, mut published, _counted_as_parked) = match answer {
                Answer::Now(status, payload) => return Ok((status, payload)),
                Answer::Park { seconds, published, parked } => (seconds, published, parked),
            };
            let woken = async {
                if published.changed().await.is_err() {
                    pending::<()>().await;
                }
            };
            attempt = tokio::select! {
                biased;
                // A half-close counts as a hang-up.
                _ = stream.read_u8() => return Err(io::ErrorKind::ConnectionAborted.into()),
                () = woken => Attempt::Woken,
                () = sleep_until(arrived + Duration::from_secs(seconds)) => Attempt::Expired,
            };
        }
    }
}

impl State {
    fn draw_nonce(&mut self) -> Server {
        self.nonces += 1;
        Server { raida: self.raida, nonce: type_4::nonce(self.raida, self.nonces) }
    }

    fn admit(&mut self, header: &Header) -> Result<Command, u8> {
        let command = header.command();
        if !header.is_from_qmail() {
            self.traffic.requests += 1;
            self.traffic.bytes += (header.len() + header.body_len()) as u64;
            self.traffic.echoes += u64::from(command == Some(Command::Echo));
            self.traffic.statuses += u64::from(command == Some(Command::Status));
            self.traffic.waits += u64::from(command == Some(Command::Wait));
            self.traffic.pings += u64::from(command == Some(Command::Ping));
        }
        let knows_encryption = header.encryption() <= 1 || header.is_type_4() && self.config.type_4 != Type4::Unknown;
        match (command, self.config.kind) {
            _ if header.0[2] != self.raida => Err(3),
            _ if !self.carries_mail && header.0[4] != 0 => Err(5),
            (_, Kind::Retaining | Kind::Deleting { .. }) if header.0[4] == 22 => Err(5),
            (None, _) | (Some(Command::Wait), Kind::Group22 { wait: false, .. }) => Err(6),
            _ if !knows_encryption => Err(27),
            (Some(command), _) => Ok(command),
        }
    }

    fn open(&mut self, server: Server, header: Header, command: Command, mut body: Vec<u8>) -> Result<Opened, Vec<u8>> {
        let hmac_len = if header.is_type_4() { type_4::HMAC_LEN } else { 0 };
        let length_fits = match command {
            Command::Echo | Command::Version => body.len() >= 18 + hmac_len,
            Command::Ping | Command::Peek if header.is_type_4() => {
                body.len() == 54 + hmac_len && self.config.type_4 == Type4::Served
            }
            Command::Ping | Command::Peek => body.len() == 54,
            Command::Status => body.len() == 50 && !header.is_type_4(),
            Command::Wait => body.len() == 62 && !header.is_type_4(),
        };
        if !length_fits || !body.ends_with(&TERMINATOR) {
            return Err(header.reply(server, if length_fits { 33 } else { 16 }));
        }
        body.truncate(body.len() - 2);
        let key = self.inboxes.get(&header.key_coin()).filter(|_| header.is_encrypted()).map(|inbox| inbox.an);
        match &key {
            Some(key) if header.is_type_4() => {
                type_4::open(key, &at(&header.0, 24), &mut body).ok_or_else(|| header.reply(server, 204))?;
            }
            Some(key) => header.crypt(key, 0, &mut body),
            None => {}
        }
        let request = Opened { header, command, key: key.unwrap_or_default(), body };
        let body = &request.body;
        let refusal = if crc32fast::hash(&body[..12]).to_be_bytes() != body[12..16] {
            37
        } else if matches!(command, Command::Echo | Command::Version) {
            return Ok(request);
        } else {
            match self.inboxes.get_mut(&at::<5>(body, 26)) {
                None => 8,
                Some(inbox) if inbox.an != body[32..48] => 200,
                Some(_) if request.header.is_from_qmail() => return Ok(request),
                Some(inbox) => {
                    if request.is_fetch() {
                        inbox.widest_since = Some(request.since().min(inbox.widest_since.unwrap_or(u32::MAX)));
                    }
                    let empty = command == Command::Peek && request.since() == u32::MAX;
                    self.traffic.empty_peeks += u64::from(empty);
                    self.traffic.peeks += u64::from(command == Command::Peek && !empty);
                    return Ok(request);
                }
            }
        };
        Err(request.signed_reply(server, refusal, Vec::new(), false))
    }

    fn fault_for(&self, request: &Opened) -> Option<Fault> {
        let (fault, scope) = self.config.fault?;
        let applies = match scope {
            Scope::Everything => true,
            _ if request.header.is_from_qmail() => false,
            Scope::Status => request.command == Command::Status,
            Scope::Wait => request.command == Command::Wait,
            Scope::Ping => request.command == Command::Ping,
            Scope::Peek => request.command == Command::Peek && request.since() != u32::MAX,
        };
        applies.then_some(fault)
    }
}
