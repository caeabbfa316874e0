use std::{num::NonZeroU32, path::PathBuf};

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use tellwatch_engine::{Address, BeaconChoice};

/// Watches your QMail beacons, and tells "no mail" from "unreachable".
#[derive(Parser)]
#[command(
    name = "tellwatch",
    version,
    after_help = "Examples:
  tellwatch add            Find your mailbox and add it
  tellwatch check          Test its beacons
  tellwatch watch          Print a line when mail arrives
  tellwatch watch --demo   Try it on simulated beacons

Environment:
  TELLWATCH_HOME             One folder for settings, state and logs
  TELLWATCH_LOOPBACK_ONLY=1  No connection or name look-up leaves this computer

Every failure exits with 3."
)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Add a mailbox or update it, and print its address
    #[command(after_help = "Examples:
  tellwatch add
  tellwatch add ~/QMail/Client_Data --legacy-fetch yes
  tellwatch add coins.bin --address 51.254@bit --beacon 11 --beacon 14=192.0.2.7:50014")]
    Add(Addition),
    /// List the mailboxes and their beacons
    List {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Name, pause or resume a mailbox, or change its answer on fetching
    #[command(after_help = "Examples:
  tellwatch set 51.254@bit --name Work
  tellwatch set 51.254@bit --paused yes")]
    Set(Change),
    /// Stop watching a mailbox and forget its Tells. Its coin is not touched
    Remove {
        /// The mailbox, such as 51.254@bit
        address: Address,
    },
    /// Ask every beacon once and explain the result. Fetches no mail
    #[command(after_help = "Exits with 0 if all beacons are reachable, 1 if some, 2 if none, and 3 for anything else.

Example:
  tellwatch check --json | jq '.mailboxes[].beacons[] | {raida, state, cause}'")]
    Check {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Watch until stopped, and print a line for each event
    #[command(after_help = "Example:
  tellwatch watch --json | jq -r 'select(.event == \"tell\") | .sender'")]
    Watch {
        /// Print a line of JSON for each event
        #[arg(long)]
        json: bool,
        /// Seconds between health checks (300 unless set); also caps every other polling interval
        #[arg(long, value_name = "SECONDS", value_parser = seconds)]
        refresh: Option<NonZeroU32>,
        /// Watch simulated beacons, in a throw-away home
        #[arg(long)]
        demo: bool,
    },
    /// Show what the running watcher knows, with no traffic
    #[command(after_help = "Example:
  tellwatch status --json | jq -r .verdict.headline")]
    Status {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Mark all mail as seen in the running watcher
    Seen,
    /// Print a support report that is safe to post in public
    Report,
    /// Print completions for a shell
    #[command(after_help = "Example:
  tellwatch completions fish > ~/.config/fish/completions/tellwatch.fish")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write the man pages into a folder
    Man {
        /// Such as ~/.local/share/man/man1
        #[arg(value_hint = ValueHint::DirPath)]
        folder: PathBuf,
    },
}

#[derive(Args)]
pub(crate) struct Addition {
    /// A coin or key file, a zip, a wallet, or QMail's folder. Without it, the usual places are searched
    #[arg(value_hint = ValueHint::AnyPath)]
    pub(crate) path: Option<PathBuf>,
    /// The mailbox to take, where there are several or the coin is locked
    #[arg(long)]
    pub(crate) address: Option<Address>,
    /// A beacon in place of the default pair; repeat it for each
    #[arg(long = "beacon", value_name = "ID[=HOST:PORT]")]
    pub(crate) beacons: Vec<BeaconChoice>,
    /// A name to show beside the address
    #[arg(long)]
    pub(crate) name: Option<String>,
    /// Fetch from beacons that cannot say whether they keep mail
    #[arg(long, ignore_case = true)]
    pub(crate) legacy_fetch: Option<Answer>,
}

#[derive(Args)]
pub(crate) struct Change {
    /// The mailbox, such as 51.254@bit
    pub(crate) address: Address,
    /// A name to show beside the address; an empty one removes it
    #[arg(long, required_unless_present_any = ["paused", "legacy_fetch"])]
    pub(crate) name: Option<String>,
    /// Stop watching it for now
    #[arg(long, ignore_case = true)]
    pub(crate) paused: Option<Answer>,
    /// Fetch from beacons that cannot say whether they keep mail
    #[arg(long, ignore_case = true)]
    pub(crate) legacy_fetch: Option<Answer>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Answer {
    Yes,
    No,
}

impl Answer {
    pub(crate) fn is_yes(self) -> bool {
        self == Self::Yes
    }
}

fn seconds(typed: &str) -> Result<NonZeroU32, &'static str> {
    typed.parse().map_err(|_| "give a whole number of seconds, 1 or more")
}
