//! The push services in words.

use qrcode::{Color, QrCode};
use tellwatch_words::{Message, message};

use crate::{
    model::{PushRecord, PushSettings, Secret},
    view::{self, Push, PushDelivery, PushService},
};

pub(crate) const PUBLIC_NTFY_SERVER: &str = "https://ntfy.sh";

pub(crate) fn push_failure(service: PushService, cause: Message) -> Message {
    message!(format!("push-failed-{}", view::code(&service)), cause = cause)
}

pub(crate) fn push_view(settings: &PushSettings, record: impl Fn(PushService) -> PushRecord) -> Push {
    let shown = |address: &Option<Secret>| address.as_ref().map(|address| address.0.clone());
    let delivery = |service| {
        let PushRecord { last_delivered, failure, .. } = record(service);
        PushDelivery { service, last_delivered, failure: failure.map(|cause| push_failure(service, cause).to_string()) }
    };
    let code = settings.ntfy.as_ref().and_then(|address| QrCode::new(&address.0).ok());
    let rows = |code: QrCode| {
        code.to_colors().chunks(code.width()).map(|row| row.iter().map(|&dot| dot == Color::Dark).collect()).collect()
    };
    Push {
        ntfy: shown(&settings.ntfy),
        server: settings.server_and_topic().map_or(PUBLIC_NTFY_SERVER, |(server, _)| server).into(),
        qr_code: code.map(rows).unwrap_or_default(),
        has_token: settings.ntfy_token.is_some(),
        alarm: settings.alarm,
        webhook: shown(&settings.webhook),
        heartbeat: shown(&settings.heartbeat),
        heartbeat_seconds: settings.heartbeat_seconds,
        details: settings.details,
        deliveries: settings.services().map(delivery).collect(),
    }
}
