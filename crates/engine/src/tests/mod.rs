//! The real engine on a fake clock, against simulated beacons.

mod alerts;
mod announcing;
mod bans;
mod beside_qmail;
mod blame;
mod checking;
mod diagnosis;
mod empty_beacon;
mod evidence;
mod history;
mod limit;
mod long_lists;
mod losses;
mod modes;
mod notifying;
mod outages;
mod pinging;
mod politeness;
mod probing;
mod pushes;
mod rig;
mod simulation;
mod storage;
mod unsent;
mod waiting;
mod whose_mail;
