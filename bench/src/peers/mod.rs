//! What Tellwatch is compared with.

pub(crate) mod bare_client;
mod imap;

use std::{
    fs,
    process::{Command, Stdio},
};

use tellwatch_tests::{Running, desktop::Desktop, eventually, program};

pub(crate) use self::imap::ImapServer;

/// With the settings that Tellwatch gives WebKit, so that they are no advantage.
pub(crate) fn bare_tauri(desktop: &Desktop) -> Command {
    let mut command = desktop.command(program("bare-tauri"));
    command.env("WEBKIT_DISABLE_DMABUF_RENDERER", "1").env("WEBKIT_DISABLE_COMPOSITING_MODE", "1");
    command
}

/// Returns once it waits in IMAP IDLE. Its sound plugin is off, which saves it memory and time.
pub(crate) fn mailnag(desktop: &Desktop, server: &ImapServer) -> Running {
    let settings = format!(
        "[core]\nenabled_plugins = libnotifyplugin\n\n[account1]\nenabled = 1\ntype = imap\nname = Bench\n\
         user = made-up\npassword = made-up\nserver = 127.0.0.1\nport = {}\nssl = 0\nidle = 1\nfolder = []\n",
        server.port
    );
    desktop.user.write(".config/mailnag/mailnag.cfg", settings);
    // It ends where there is no keyring service, so libsecret is pointed at a file.
    let keyring = [("SECRET_BACKEND", "file"), ("SECRET_FILE_TEST_PASSWORD", "made-up")];
    let mailnag = start_quietly(desktop.command("mailnag").arg("--quiet").envs(keyring));
    eventually("Mailnag idles", || server.has_idler());
    mailnag
}

pub(crate) fn gnubiff(desktop: &Desktop) -> Running {
    let spool = desktop.user.write("spool", "");
    start_quietly(desktop.command("gnubiff").args(["--noconfigure", "--systemtray"]).env("MAIL", spool))
}

/// With one local account, hidden in the tray.
pub(crate) fn claws_mail(desktop: &Desktop) -> Running {
    let libraries = fs::read_dir("/usr/lib").unwrap().flatten();
    let mut plugins = libraries.map(|folder| folder.path().join("claws-mail/plugins/notification.so"));
    let plugin = plugins.find(|plugin| plugin.exists()).expect("Claws Mail's notification plugin is installed");
    let settings = format!(
        "[Common]\nconfig_version=5\n\n[Plugins_GTK3]\n{}\n\n\
         [NotificationPlugin]\ntrayicon_enabled=1\ntrayicon_hide_at_startup=1\n",
        plugin.display()
    );
    let account =
        "[Account: 1]\nconfig_version=5\naccount_name=Bench\nis_default=1\naddress=made-up@example.org\nprotocol=5\n";
    let folders = r#"<?xml version="1.0" encoding="UTF-8"?>
        <folderlist config_version="5"><folder type="mh" name="Mail" path="Mail"/></folderlist>"#;
    for (name, content) in [("clawsrc", &*settings), ("accountrc", account), ("folderlist.xml", folders)] {
        desktop.user.write(format!(".claws-mail/{name}"), content);
    }
    desktop.user.write("Mail/inbox/.mh_sequences", "");
    start_quietly(&mut desktop.command("claws-mail"))
}

fn start_quietly(command: &mut Command) -> Running {
    Running::start(command.stdout(Stdio::null()).stderr(Stdio::null()))
}
