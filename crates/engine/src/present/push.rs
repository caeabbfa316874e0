//! The push services in words.

use qrcode::{Color, QrCode};
use tellwatch_words::{Message, message};

use crate::{
    model::{Mailbox, PushRecord, Settings},
    net::{push::machine_name, split_login},
    view::{self, Push, PushDelivery, PushMailbox, PushService},
};

pub(crate) const PUBLIC_NTFY_SERVER: &str = "https://ntfy.sh";
const MONITOR_MARGIN_SECONDS: u32 = 60;

pub(crate) fn push_failure(service: PushService, cause: Message) -> Message {
    message!(format!("push-failed-{}", view::code(&service)), cause = cause)
}

pub(crate) fn push_view(all: &Settings, record: impl Fn(PushService) -> PushRecord) -> Push {
    let settings = &all.push;
    let shown = |service| settings.address(service).map(|address| split_login(&address.0).0);
    let delivery = |service| {
        let PushRecord { last_delivered, failure, .. } = record(service);
        PushDelivery { service, last_delivered, failure: failure.map(|cause| push_failure(service, cause).to_string()) }
    };
    let mailbox = |one: &Mailbox| PushMailbox { address: one.address, name: one.label(), phone: one.phone_alerts };
    let ntfy = shown(PushService::Ntfy);
    let (server, topic) = settings.server_and_topic().unzip();
    let server = split_login(server.unwrap_or(PUBLIC_NTFY_SERVER)).0;
    let android_link = ntfy.as_deref().and_then(android_link);
    Push {
        topic: topic.filter(|_| ntfy.is_some()).map(String::from),
        ntfy,
        is_public_server: server == PUBLIC_NTFY_SERVER,
        server,
        qr_code: android_link.as_deref().and_then(qr_code).unwrap_or_default(),
        android_link,
        has_token: settings.ntfy_token.is_some(),
        alarm: settings.address(PushService::Alarm).is_some(),
        webhook: shown(PushService::Webhook),
        heartbeat: shown(PushService::Heartbeat),
        heartbeat_seconds: settings.heartbeat_seconds,
        monitor_seconds: settings.heartbeat_seconds.saturating_add(MONITOR_MARGIN_SECONDS),
        details: settings.details,
        only_unseen: settings.only_unseen,
        machine: machine_name(settings),
        mailboxes: all.mailboxes.iter().map(mailbox).collect(),
        deliveries: settings.services().map(delivery).collect(),
    }
}

/// The app takes the link's whole path for the topic, and assumes HTTPS unless it is told otherwise.
fn android_link(address: &str) -> Option<String> {
    let (scheme, host_and_topic) = address.split_once("://").filter(|(_, rest)| rest.matches('/').count() == 1)?;
    Some(format!("ntfy://{host_and_topic}{}", if scheme.eq_ignore_ascii_case("http") { "?secure=false" } else { "" }))
}

fn qr_code(text: &str) -> Option<Vec<Vec<bool>>> {
    let code = QrCode::new(text).ok()?;
    Some(code.to_colors().chunks(code.width()).map(|row| row.iter().map(|&dot| dot == Color::Dark).collect()).collect())
}
