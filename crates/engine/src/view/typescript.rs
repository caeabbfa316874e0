//! Keeps the panel's types in step with ours. `UPDATE_TYPES=1 cargo test -p tellwatch-engine typescript` rewrites them.

use ts_rs::TS;

use super::*;

macro_rules! declarations {
    ($($name:ty),*) => { [$(format!("export {}\n", <$name>::decl(&ts_rs::Config::default()))),*].join("\n") };
}

#[test]
fn the_panels_types_are_current() {
    let declarations = declarations! {
        Snapshot, Verdict, Icon, Coverage, MailboxView, BeaconView, State, Cause, Mode, EndpointSource, Step, Stage,
        StepOutcome, Progress, StatusView, Notice, TellView, History, Span, RoundTrip, MailId, ListedSender, Preferences,
        QuietHours, Findings, Found, Claim, Remedy, Tone, Change, Notify, Added, MailQuery, MailPage, MailView,
        MailProgress, Removal, Trace, Network, RaidaView, Push, PushDelivery, PushService, PushChange, Draft,
        BeaconTest, Missing, MissingFinding, BeaconOutage, FoundMail, PushMailbox, SkewSource, Exported
    };
    let (mut requests, mut answers) = (String::new(), String::new());
    for (tag, fields, answer) in request::in_typescript(&ts_rs::Config::default()) {
        let fields = if fields == "null" { String::new() } else { format!(" & {fields}") };
        requests += &format!("\n| {{ type: \"{tag}\" }}{fields}");
        answers += &format!("{tag}: {answer},\n");
    }
    let expected = format!(
        "// Generated from crates/engine/src/view. Do not edit.\n\n{declarations}\n\
         export type Request ={requests};\n\nexport type Answers = {{\n{answers}}};\n"
    );
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/src/generated.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(path, &expected).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == expected, "run this test with UPDATE_TYPES=1");
}
