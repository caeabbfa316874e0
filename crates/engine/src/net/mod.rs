//! Asking a RAIDA one thing over one connection.

mod exchange;
mod probe;
mod question;
mod world;

#[cfg(test)]
pub(crate) use self::world::{Dialing, Stream};
pub(crate) use self::{
    exchange::Phase,
    probe::{Echo, blame, call_roll, probe},
    question::{Answer, Question, Reply, Target, may_lack_status},
    world::{RealWorld, World},
};
