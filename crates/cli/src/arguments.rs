//! The commands and their options. Their help is in the catalogue, so nothing here has a doc comment: clap would show it.

use std::{num::NonZeroU32, path::PathBuf};

use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum, ValueHint};
use tellwatch_engine::{Address, BeaconChoice, view::QuietHours};
use tellwatch_words::{message, text};

#[derive(Parser)]
#[command(name = "tellwatch", version, about = text!("cli-help"), after_help = text!("cli-help.more"))]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(about = text!("cli-help-add"), after_help = examples(&[
        "add",
        "add ~/QMail/Client_Data --legacy-fetch yes",
        "add coins.bin --address 51.254@bit --beacon 11 --beacon 14=192.0.2.7:50014",
    ]))]
    Add(Addition),

    #[command(about = text!("cli-help-list"))]
    List(Format),

    #[command(about = text!("cli-help-set"), after_help = examples(&[
        "set 51.254@bit --name Work",
        "set Work --notify contacts --quiet-hours 18:00-08:00",
        "set Work --beacon 14=192.0.2.7:50014",
    ]))]
    Set(Changes),

    #[command(about = text!("cli-help-remove"))]
    Remove {
        #[arg(value_name = "ADDRESS", help = text!("cli-help-mailbox"))]
        mailbox: String,
    },

    #[command(about = text!("cli-help-check"), after_help = format!(
        "{}\n\n{}",
        text!("cli-help-check.exit-codes"),
        examples(&["check --json | jq '.mailboxes[].beacons[] | {raida, state, cause}'"]),
    ))]
    Check(Format),

    #[command(about = text!("cli-help-watch"), after_help = examples(&[
        r#"watch --json | jq -r 'select(.event == "tell") | .sender'"#,
    ]))]
    Watch {
        #[arg(long, help = text!("cli-help-watch.json"))]
        json: bool,
        #[arg(long, value_name = "SECONDS", value_parser = seconds, help = text!("cli-help-watch.refresh"))]
        refresh: Option<NonZeroU32>,
        #[arg(long, help = text!("cli-help-watch.demo"))]
        demo: bool,
    },

    #[command(about = text!("cli-help-status"), after_help = examples(&["status --json | jq -r .verdict.headline"]))]
    Status {
        #[command(flatten)]
        format: Format,
        #[arg(long, conflicts_with_all = ["json", "prometheus"], help = text!("cli-help-status-check"))]
        check: bool,
        #[arg(long, conflicts_with = "json", help = text!("cli-help-status-prometheus"))]
        prometheus: bool,
    },

    #[command(about = text!("cli-help-push"), after_help = examples(&[
        "push --phone yes --test",
        "push --server https://ntfy.example --token - --alarm yes",
        "push --heartbeat https://example.org/ping",
    ]))]
    Push(PushOptions),

    #[command(about = text!("cli-help-export"), after_help = examples(&["export ~/tellwatch-export.json"]))]
    Export {
        #[arg(value_hint = ValueHint::FilePath, help = text!("cli-help-export.file"))]
        file: PathBuf,
    },
    #[command(about = text!("cli-help-mail"), after_help = examples(&[
        "mail --unseen",
        "mail --search invoice --limit 5",
    ]))]
    Mail(MailFilter),

    #[command(about = text!("cli-help-trace"))]
    Trace {
        #[arg(help = text!("cli-help-trace.guid"))]
        guid: String,
        #[command(flatten)]
        format: Format,
    },

    #[command(about = text!("cli-help-missing"))]
    Missing {
        #[arg(long, value_name = "SENDER", help = text!("cli-help-missing.from"))]
        from: Option<String>,
        #[command(flatten)]
        format: Format,
    },

    #[command(about = text!("cli-help-network"))]
    Network(Format),

    #[command(about = text!("cli-help-open"))]
    Open {
        #[arg(value_name = "ADDRESS", help = text!("cli-help-mailbox"))]
        mailbox: Option<String>,
    },

    #[command(about = text!("cli-help-seen"))]
    Seen,

    #[command(about = text!("cli-help-snooze"), after_help = examples(&["snooze 90m", "snooze off"]))]
    Snooze {
        #[arg(value_parser = duration, default_value = "1h", hide_default_value = true, help = text!("cli-help-snooze.duration"))]
        duration: SnoozeLength,
    },
    #[command(about = text!("cli-help-sender-command"), after_help = examples(&[
        "sender 1.2@byte --name 'Ada Byron' --important yes",
    ]))]
    Sender(SenderChanges),
    #[command(about = text!("cli-help-mute"))]
    Mute(Sender),

    #[command(about = text!("cli-help-unmute"))]
    Unmute(Sender),

    #[command(about = text!("cli-help-ignore"))]
    Ignore(Sender),

    #[command(about = text!("cli-help-unignore"))]
    Unignore(Sender),

    #[command(about = text!("cli-help-dismiss"))]
    Dismiss {
        #[arg(value_parser = number, help = text!("cli-help-dismiss.id"))]
        id: Option<u32>,
    },

    #[command(about = text!("cli-help-report"))]
    Report,

    #[command(about = text!("cli-help-completions"), after_help = examples(&[
        "completions fish > ~/.config/fish/completions/tellwatch.fish",
    ]))]
    Completions {
        #[arg(help = text!("cli-help-completions.shell"))]
        shell: clap_complete::Shell,
    },

    #[command(about = text!("cli-help-man"))]
    Man {
        #[arg(value_hint = ValueHint::DirPath, help = text!("cli-help-man.folder"))]
        folder: PathBuf,
    },
}

#[derive(Args)]
pub(crate) struct Format {
    #[arg(long, help = text!("cli-help-json"))]
    pub(crate) json: bool,
}

#[derive(Args)]
pub(crate) struct Sender {
    #[arg(value_parser = address, help = text!("cli-help-sender"))]
    pub(crate) sender: Address,
}

#[derive(Args)]
#[command(group = ArgGroup::new("changes").args(["name", "important"]).required(true).multiple(true))]
pub(crate) struct SenderChanges {
    #[arg(value_parser = address, help = text!("cli-help-sender"))]
    pub(crate) sender: Address,
    #[arg(long, help = text!("cli-help-sender-command.name"))]
    pub(crate) name: Option<String>,
    #[arg(long, ignore_case = true, help = text!("cli-help-sender-command.important"))]
    pub(crate) important: Option<Answer>,
}

#[derive(Args)]
pub(crate) struct Fetching {
    #[arg(long, ignore_case = true, help = text!("cli-help-legacy-fetch", risk = message!("fetching-risk")))]
    pub(crate) legacy_fetch: Option<Answer>,
    #[arg(long, ignore_case = true, help = text!("cli-help-fetch-earlier", risk = message!("fetching-earlier-risk")))]
    pub(crate) fetch_earlier: Option<Answer>,
}

#[derive(Args)]
pub(crate) struct Addition {
    #[arg(value_hint = ValueHint::AnyPath, help = text!("cli-help-add.path"))]
    pub(crate) path: Option<PathBuf>,
    #[arg(long, help = text!("cli-help-add.address"))]
    pub(crate) address: Option<String>,
    #[arg(long = "beacon", value_name = "ID[=HOST:PORT]", help = text!("cli-help-add.beacon"))]
    pub(crate) beacons: Vec<BeaconChoice>,
    #[arg(long, help = text!("cli-help-add.name"))]
    pub(crate) name: Option<String>,
    #[command(flatten)]
    pub(crate) fetching: Fetching,
    #[arg(long, help = text!("cli-help-add.replace-source"))]
    pub(crate) replace_source: bool,
}

#[derive(Args)]
pub(crate) struct Changes {
    #[arg(value_name = "ADDRESS", help = text!("cli-help-mailbox"))]
    pub(crate) mailbox: String,
    #[arg(long, help = text!("cli-help-set.name"))]
    pub(crate) name: Option<String>,
    #[arg(long, ignore_case = true, help = text!("cli-help-set.paused"))]
    pub(crate) paused: Option<Answer>,
    #[command(flatten)]
    pub(crate) fetching: Fetching,
    #[arg(long = "beacon", value_name = "ID[=HOST:PORT]", help = text!("cli-help-set.beacon"))]
    pub(crate) beacons: Vec<BeaconChoice>,
    #[arg(long, help = text!("cli-help-set.test-again"))]
    pub(crate) test_again: bool,
    #[arg(long, help = text!("cli-help-set.allow-old-encryption"))]
    pub(crate) allow_old_encryption: bool,
    #[arg(long, ignore_case = true, help = text!("cli-help-set.only-with-qmail"))]
    pub(crate) only_with_qmail: Option<Answer>,
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath, help = text!("cli-help-set.qmail-program"))]
    pub(crate) qmail_program: Option<String>,
    #[arg(long, ignore_case = true, help = text!("cli-help-set.notify"))]
    pub(crate) notify: Option<Whose>,
    #[arg(long, value_name = "FROM-TO", value_parser = hours, help = text!("cli-help-set.quiet-hours"))]
    pub(crate) quiet_hours: Option<Hours>,
    #[arg(long, value_name = "CORRECTED", value_parser = address, help = text!("cli-help-set.address"))]
    pub(crate) address: Option<Address>,
}

#[derive(Args)]
pub(crate) struct PushOptions {
    #[arg(long, ignore_case = true, help = text!("cli-help-push.phone"))]
    pub(crate) phone: Option<Answer>,
    #[arg(long, value_name = "ADDRESS", requires = "phone", help = text!("cli-help-push.mailbox"))]
    pub(crate) mailbox: Option<String>,
    #[arg(long, ignore_case = true, help = text!("cli-help-push.only-unseen"))]
    pub(crate) only_unseen: Option<Answer>,
    #[arg(long, help = text!("cli-help-push.new-address"))]
    pub(crate) new_address: bool,
    #[arg(long, value_name = "URL", help = text!("cli-help-push.server"))]
    pub(crate) server: Option<String>,
    #[arg(long, help = text!("cli-help-push.token"))]
    pub(crate) token: Option<String>,
    #[arg(long, ignore_case = true, help = text!("cli-help-push.alarm"))]
    pub(crate) alarm: Option<Answer>,
    #[arg(long, value_name = "URL", help = text!("cli-help-push.webhook"))]
    pub(crate) webhook: Option<String>,
    #[arg(long, value_name = "URL", help = text!("cli-help-push.heartbeat"))]
    pub(crate) heartbeat: Option<String>,
    #[arg(long, value_name = "SECONDS", value_parser = number, help = text!("cli-help-push.heartbeat-seconds"))]
    pub(crate) heartbeat_seconds: Option<u32>,
    #[arg(long, ignore_case = true, help = text!("cli-help-push.details"))]
    pub(crate) details: Option<Answer>,
    #[arg(long, value_name = "NAME", help = text!("cli-help-push.machine"))]
    pub(crate) machine: Option<String>,
    #[arg(long, help = text!("cli-help-push.test"))]
    pub(crate) test: bool,
    #[command(flatten)]
    pub(crate) format: Format,
}

#[derive(Args)]
pub(crate) struct MailFilter {
    #[arg(long, help = text!("cli-help-mail.unseen"))]
    pub(crate) unseen: bool,
    #[arg(long, value_name = "ADDRESS", help = text!("cli-help-mailbox"))]
    pub(crate) mailbox: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help = text!("cli-help-mail.search"))]
    pub(crate) search: Option<String>,
    #[arg(long, value_name = "N", value_parser = number, help = text!("cli-help-mail.limit"))]
    pub(crate) limit: Option<u32>,
    #[command(flatten)]
    pub(crate) format: Format,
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

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Whose {
    Everyone,
    Contacts,
    Nobody,
}

/// `None` stands for the general quiet hours.
#[derive(Clone, Copy)]
pub(crate) struct Hours(pub(crate) Option<QuietHours>);

/// `None` ends the snooze.
#[derive(Clone, Copy)]
pub(crate) struct SnoozeLength(pub(crate) Option<jiff::SignedDuration>);

fn duration(typed: &str) -> Result<SnoozeLength, String> {
    if typed.eq_ignore_ascii_case("off") {
        return Ok(SnoozeLength(None));
    }
    let length = typed.trim().to_lowercase().parse().and_then(|span: jiff::Span| span.to_duration(&jiff::Zoned::now()));
    let length = length.ok().filter(|length| length.is_positive());
    length.map(|length| SnoozeLength(Some(length))).ok_or_else(|| text!("cli-bad-duration"))
}

fn examples(commands: &[&str]) -> String {
    let lines: Vec<_> = commands.iter().map(|command| format!("  tellwatch {command}")).collect();
    format!("{}\n{}", text!("cli-help-examples", count = commands.len()), lines.join("\n"))
}

fn seconds(typed: &str) -> Result<NonZeroU32, String> {
    typed.parse().map_err(|_| text!("cli-bad-seconds"))
}

fn number(typed: &str) -> Result<u32, String> {
    typed.parse().map_err(|_| text!("cli-bad-number"))
}

pub(crate) fn address(typed: &str) -> Result<Address, String> {
    typed.parse().map_err(|_| text!("cli-bad-address", typed = format!("{typed:?}")))
}

fn hours(typed: &str) -> Result<Hours, String> {
    if typed.eq_ignore_ascii_case("general") {
        return Ok(Hours(None));
    }
    let time = |typed: &str| jiff::civil::Time::strptime("%H:%M", typed.trim()).ok();
    let hours =
        typed.split_once(['-', '–']).and_then(|(from, to)| Some(QuietHours { from: time(from)?, to: time(to)? }));
    hours.map(|hours| Hours(Some(hours))).ok_or_else(|| text!("cli-bad-quiet-hours"))
}
