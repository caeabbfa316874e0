//! Asking a RAIDA one thing over one connection.

mod exchange;
mod probe;
mod question;
mod world;

pub(crate) use self::{
    exchange::Phase,
    probe::{Echo, blame, call_roll, probe},
    question::{Answer, Question, Said, Target, may_lack_status},
    world::{RealWorld, World},
};
#[cfg(test)]
pub(crate) use self::world::{Dialing, Stream};
