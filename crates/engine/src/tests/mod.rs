//! The real engine on a fake clock, against simulated beacons.

mod announcing;
mod diagnosis;
mod history;
mod modes;
mod notifying;
mod outages;
mod pinging;
mod politeness;
mod probing;
mod rig;
//mod simulation;
mod storage;
mod waiting;
