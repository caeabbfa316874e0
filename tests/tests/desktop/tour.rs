//! Every page and state of the panel, on today's kind of beacon and in any language. The screenshots use it too.

use std::fs;

use tellwatch_tests::{
    Coin, Delivery, Kind, LiveBeacon, MAILBOX, Mail, OfficialClient, OtherRaida, StandInQmail, WebServer,
    desktop::{Desktop, Panel},
    eventually, locked_coin,
};

const HOUR: u32 = 3600;
/// Sender, subject, size, attachments. The first three were sent before the mailbox was added.
const MAIL: [(&str, &str, u32, u8); 6] = [
    ("Bicycle Workshop", "Your wheel is straight again", 2_800, 0),
    ("Community Choir", "Scores for the spring concert", 870_000, 3),
    ("Corner Bakery", "Opening hours over the holidays", 1_900, 0),
    ("Allotment Society", "Seed swap on Saturday", 3_100, 0),
    ("Harbour Library", "Your reservation is ready", 5_400, 0),
    ("Print Shop", "", 2_400_000, 2),
];

/// As if it had come two hours ago. Without Status, mail of the last hour before set-up counts as new.
fn publish_earlier(beacon: &LiveBeacon, mail: &Mail) {
    beacon.configure(|config| config.ahead_seconds -= i64::from(2 * HOUR));
    beacon.publish(MAILBOX, mail);
    beacon.configure(|config| config.ahead_seconds += i64::from(2 * HOUR));
}

pub(crate) struct Tour<'a> {
    pub(crate) theme: &'a str,
    pub(crate) language: &'a str,
    /// In place of the name of the last mail's sender.
    pub(crate) awkward_name: Option<&'a str>,
    /// Called after set-up, while Tellwatch is not running.
    pub(crate) between_launches: &'a dyn Fn(&Desktop),
    pub(crate) at_each: &'a dyn Fn(&Desktop, &Panel, &str),
}

impl Tour<'_> {
    pub(crate) fn walk(&self) {
        let mut desktop = Desktop::complete();
        desktop.environment.extend([("GTK_THEME", self.theme.into()), ("LANGUAGE", self.language.into())]);
        let (mut beacons, mut others) = (LiveBeacon::pair(Kind::DELETING), OtherRaida::start());
        let client = OfficialClient::install(&desktop.user.path("Downloads/QMail"), MAILBOX, &beacons);
        client.list_network(&beacons, &others);
        let mut qmail = StandInQmail::beside(&client);

        self.set_up(&desktop, &mut qmail, &client, &beacons);
        (self.between_launches)(&desktop);
        let web_server = WebServer::start("HTTP/1.1 200 OK", -2);
        let settings = std::fs::read_to_string(desktop.user.settings_file()).unwrap();
        desktop
            .user
            .write(desktop.user.settings_file(), format!("web_time_address = {}\n{settings}", web_server.setting()));

        let app = desktop.launch(&["--hidden"]);
        desktop.icon().click();
        let panel = desktop.panel();
        let stop = |name, selector| self.stop_at(&desktop, &panel, name, selector);
        stop("quiet", "main:has([data-test=skew]) [data-test=verdict][data-tone=good]");
        panel.click("open-beacon-14");
        stop("standby", "[data-test=diagnosis-14][data-tone=idle]");
        panel.click("legacy-fetch");
        stop("risk", "[data-test=legacy-fetch-confirm]");
        panel.click("back");
        // One at a time, since mail of the same second is listed as it arrives.
        for number in 3..6 {
            self.send(&client, &beacons[0], number);
            eventually("the mail is listed", || panel.texts("tell").len() > number as usize);
        }
        stop("new", "li:nth-child(3) [data-unseen=true]");

        [13, 20].into_iter().for_each(|raida| others.raida(raida).stop());
        panel.click("open-mail");
        stop("mail", "[data-test=servers-down]");
        panel.click("back");
        panel.click("network");
        stop("network", "[data-test=raida-24]");
        panel.click("back");

        beacons[1].stop();
        // Not with the pointer: the outage can move the button between the driver's aim and its click.
        panel.run("document.querySelector('[data-test=check-now]').click()");
        panel.click("headline");
        stop("trouble", "[data-test=notes][data-tone=bad]");
        panel.click("missing");
        stop("expecting", "[data-test=found-mail]");
        panel.run(
            "const field = document.querySelector('[data-test=missing-from]');
            field.value = 'Mary';
            field.dispatchEvent(new Event('input', {bubbles: true}))",
        );
        stop("missing", "[data-test=to-notes]");
        panel.click("back");
        panel.click("open-beacon-14");
        stop("beacon", "[data-test=page-beacon]:has([data-test=outage])");
        panel.click("details");
        stop("details", "[data-test=fact-endpoint]");
        panel.click("edit-address");
        stop("address", "[data-test=endpoint]");
        panel.click("back");
        panel.click("back");

        panel.click("open-mail");
        panel.click("treatment");
        panel.click("treatment-mute");
        panel.click("back");
        panel.click("snooze");
        stop("snooze", "[role=menu]");
        panel.click("snooze-1h");
        client.send_in_vain(&Mail::numbered(20), &[Coin::new(1, 300)], "Offer for the house");
        client.retry(&Mail::numbered(20), Delivery::Failed);
        panel.shows("notes", "Offer for the house");
        stop("not-sent", "[data-test=notes]");
        panel.click("notes");
        stop("notes", "[data-test=title]");
        panel.click("dismiss");
        // The header shrinks when the warning has gone, and a click at that moment would miss.
        eventually("the warning is dismissed", || panel.texts("dismiss").is_empty());
        panel.click("back");
        panel.click("mark-all-seen");
        stop("undo", "main:not(:has([data-test=mark-all-seen])) [data-test=undo]");
        panel.click("filter-unseen");
        panel.click("find-mail");
        beacons[0].stop();
        stop("down", "main:has([data-test=verdict][data-tone=bad]) [data-test=no-match]");
        self.settings(&desktop, &panel, &beacons);
        beacons.iter_mut().for_each(LiveBeacon::restart);
        self.locked_coin(&desktop, &panel);

        panel.click("notes");
        panel.click("resume");
        panel.shows("no-notes", "");
        panel.click("back");
        panel.click("show-all");
        let second = Coin::new(0, 77);
        beacons.iter().for_each(|beacon| beacon.accept(second));
        beacons[0].publish(second, &Mail::numbered(9));
        let options = ["--name=Allotment", &beacons[0].option(), &beacons[1].option()];
        desktop.user.add(desktop.user.write("keys/second.bin", Coin::file(&[second])), &options).succeeds();
        stop("several", "main:has([data-test=filter-mailbox]) [data-unseen=true]");
        panel.click("row-open-qmail");
        stop("program", "[data-test=page-program]");
        drop(app);
        stop("lost", "[data-test=lost]");
    }

    /// The mailbox is empty at first, and its beacons delete mail until they are upgraded.
    fn set_up(&self, desktop: &Desktop, qmail: &mut StandInQmail, client: &OfficialClient, beacons: &[LiveBeacon]) {
        let mut app = desktop.launch(&[]);
        let panel = desktop.panel();
        let stop = |name, selector| self.stop_at(desktop, &panel, name, selector);
        stop("set-up", "[data-test=found]");
        let surroundings =
            panel.run("return [document.documentElement.lang, matchMedia('(prefers-color-scheme: dark)').matches]");
        assert_eq!(surroundings, serde_json::json!([self.language, self.theme.ends_with("dark")]));
        panel.click("continue");
        stop("open-qmail", "[data-test=test-progress][data-state=open_qmail]");
        qmail.open();
        stop("testing", "[data-test=test-progress]:not([data-state=open_qmail])");
        stop("needs-mail", "[data-test=copy-address]");
        qmail.close();
        self.send(client, &beacons[0], 0);
        qmail.open();
        stop("keeps-no-mail", "[data-test=page-test]:not(:has([data-test=test-progress])) [data-test=notice]");
        qmail.close();
        beacons.iter().for_each(|beacon| beacon.restart_as(Kind::Retaining));
        (1..3).for_each(|number| self.send(client, &beacons[0], number));
        qmail.open();
        stop("result", "[data-test=result][data-tone=good]");
        qmail.close();
        panel.click("done");
        panel.shows("tell", MAIL[2].0);
        app.signal("TERM");
        app.exit_code();
        desktop.wait_until_closed();
    }

    fn settings(&self, desktop: &Desktop, panel: &Panel, beacons: &[LiveBeacon]) {
        let stop = |name, selector| self.stop_at(desktop, panel, name, selector);
        panel.click("settings");
        panel.shows("muted", "");
        panel.click("about");
        stop("about", "[data-test=folder-logs]");
        panel.click("back");
        panel.click("quiet-hours");
        stop("settings", "[data-test=quiet-from]");
        // Left on, they would add a note to the main page whenever the tour is run at night.
        panel.click("quiet-hours");
        eventually("quiet hours are off", || panel.texts("quiet-from").is_empty());
        panel.click("language");
        stop("languages", "[data-test=language-en]");
        desktop.press("Escape");
        panel.click("phone-alerts");
        panel.shows("who-can-read", "");
        panel.click("phone");
        panel.shows("topic", "");
        // The manual's picture must not lead a phone to a real topic, to which anyone could post.
        let settings = desktop.user.settings_file();
        fs::write(&settings, fs::read_to_string(&settings).unwrap().replace("ntfy.sh", "ntfy.example")).unwrap();
        panel.click("back");
        panel.click("phone-alerts");
        panel.shows("who-can-read", "ntfy.example");
        panel.reveal("[data-test=phone]");
        stop("phone", "[data-test=topic]");
        panel.click("test-push");
        stop("phone-failed", "[data-test=push-failure]");
        panel.click("phone");
        panel.click("back");
        panel.click("mailbox-settings");
        stop("mailbox", "[data-test=mailbox-name]");
        panel.click("remove");
        stop("remove", "[data-test=remove-confirm]");
        panel.click("add-beacon");
        stop("add-beacon", "[data-test=new-raida]");
        panel.click("back");
        panel.click("back");
        let locked = OfficialClient::install(&desktop.user.path("Documents/QMail"), MAILBOX, beacons);
        desktop.user.write(locked.coin_file(), locked_coin());
        panel.click("add-mailbox");
        stop("add-mailbox", "[data-test=found-locked]");
        panel.run(
            "const field = document.querySelector('[data-test=typed-address]');
             field.value = '51.254@bit';
             field.dispatchEvent(new Event('input', {bubbles: true}))",
        );
        panel.click("continue");
        stop("review", "[data-test=kept]");
    }

    /// Goes on from the question whether to keep the working folder.
    fn locked_coin(&self, desktop: &Desktop, panel: &Panel) {
        panel.click("replace-source");
        panel.click("go-on");
        self.stop_at(desktop, panel, "locked", "[data-test=page-test] [data-test=accept_locked]");
        panel.click("page-test accept_locked");
        panel.reveal("[data-test=result][data-tone=info]");
        panel.click("done");
        self.stop_at(desktop, panel, "locked-calm", "[data-test=verdict][data-tone=idle]");
    }

    fn send(&self, client: &OfficialClient, beacon: &LiveBeacon, number: u32) {
        let (name, subject, size, attachments) = MAIL[number as usize];
        let sent = (number < 3).then(|| beacon.now() - (3 - number) * 30 * HOUR);
        let mail = Mail { sender: Coin::new(1, 300 + number), sent, size, attachments, ..Mail::numbered(number) };
        client.add_contact(mail.sender, self.awkward_name.filter(|_| number == 5).unwrap_or(name), "");
        if !subject.is_empty() {
            client.download(&mail, subject);
        }
        match sent {
            Some(_) => publish_earlier(beacon, &mail),
            None => beacon.publish_stored_on(MAILBOX, &mail, &[0, 1, 13, 18], Some(20)),
        }
    }

    #[track_caller]
    fn stop_at(&self, desktop: &Desktop, panel: &Panel, name: &str, selector: &str) {
        panel.reveal(selector);
        panel.run("await Promise.allSettled(document.getAnimations().map(one => one.finished))");
        (self.at_each)(desktop, panel, name);
    }
}
