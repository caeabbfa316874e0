//! The real engine on a fake clock, against simulated beacons.

#[allow(dead_code, unused_imports)]
mod rig;
mod simulation;
mod waiting;
