#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadReply {
    #[error("the reply is not from a RAIDA")]
    NotARaida,
    #[error("the reply announces {0} bytes, and the limit is 2 MiB")]
    TooLarge(usize),
    #[error("the reply does not echo our request")]
    WrongEcho,
    #[error("the reply is not signed with the mailbox's key")]
    WrongSignature,
    #[error("the reply does not end in its terminator")]
    NoTerminator,
    #[error("the reply is too short")]
    TooShort,
    #[error("the reply's fixed fields make no sense")]
    Senseless,
    #[error("the beacon saw another device id than ours")]
    WrongDevice,
}
