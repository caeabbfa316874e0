//! The real pointer and keyboard. A driver's click never moves the X server's focus, so it hides a popover's faults.

use std::{path::Path, process::Stdio, time::Duration};

use tellwatch_tests::{
    Running,
    desktop::{Desktop, Panel},
    eventually, eventually_some, poll,
};

const MOST_TABS: usize = 40;

pub(crate) struct Hands<'a> {
    pub(crate) desktop: &'a Desktop,
    pub(crate) panel: &'a Panel,
}

impl Hands<'_> {
    #[track_caller]
    pub(crate) fn click(&self, part: &str) {
        self.use_pointer(part, &["click", "1"]);
    }

    /// Returns once the page has had both clicks.
    #[track_caller]
    pub(crate) fn double_click(&self, part: &str) {
        self.panel.run("window.clicks = 0; window.onmouseup = () => clicks++");
        self.use_pointer(part, &["click", "--repeat", "2", "--delay", "100", "1"]);
        eventually("both clicks have come", || self.panel.run("return clicks") == 2);
    }

    /// `action` is in xdotool's words.
    #[track_caller]
    pub(crate) fn use_pointer(&self, part: &str, action: &[&str]) {
        let find = format!(
            "const part = [...document.querySelectorAll('[data-test={part}]:enabled, :is(div, h1)[data-test={part}]')]
                 .find(part => part.getClientRects().length);
             part?.scrollIntoView({{block: 'nearest'}});
             const box = part?.getBoundingClientRect();
             return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)"
        );
        let [x, y]: [i32; 2] =
            eventually_some(&format!("{part} can be clicked"), || serde_json::from_value(self.panel.run(&find)).ok());
        let (window, x, y) = (self.desktop.window(), x.to_string(), y.to_string());
        self.desktop.run("xdotool", &[&["mousemove", "--window", &window, &x, &y], action].concat()).succeeds();
    }

    pub(crate) fn focus(&self) -> String {
        self.panel.run("return document.activeElement.dataset.test ?? ''").as_str().unwrap().into()
    }

    #[track_caller]
    pub(crate) fn tab_to(&self, part: &str) {
        self.panel.shows(part, "");
        for _ in 0..MOST_TABS {
            if self.focus() == part {
                return;
            }
            self.panel.run("window.tabbed = false; addEventListener('keyup', event => tabbed ||= event.key == 'Tab')");
            self.desktop.press("Tab");
            eventually("the key is let go", || self.panel.run("return tabbed") == true);
        }
        panic!("Tab never reached {part}");
    }

    #[track_caller]
    pub(crate) fn press_on(&self, part: &str) {
        self.tab_to(part);
        self.desktop.press("Return");
    }

    /// In place of what the field holds.
    #[track_caller]
    pub(crate) fn type_into(&self, field: &str, text: &str) {
        self.click(field);
        eventually("the field has the focus", || self.focus() == field);
        self.desktop.press("ctrl+a");
        self.desktop.run("xdotool", &["type", text]).succeeds();
        eventually("it is typed", || self.panel.run("return document.activeElement.value") == text);
    }

    /// In the system's dialog, which `button` opens.
    pub(crate) fn choose_file(&self, button: &str, file: &Path) {
        let desktop = self.desktop;
        self.panel.click(button);
        let find = || desktop.run("xdotool", &["search", "--onlyvisible", "--name", "^(Choose|Export) "]).stdout;
        let dialog = eventually_some("the dialog opens", || find().lines().next().map(str::to_owned));
        // Pasted, since the dialog completes what is typed, and on a busy machine garbles it.
        let path = desktop.user.write(".tmp/path", file.to_str().unwrap());
        let mut xclip = desktop.command("xclip");
        let _clipboard =
            Running::start(xclip.args(["-quiet", "-selection", "clipboard"]).arg(path).stderr(Stdio::null()));
        // xclip would wait for ever for an owner that does not answer.
        let selected = |selection| desktop.run("timeout", &["5", "xclip", "-out", "-selection", selection]).stdout;
        let is_in = |selection| Path::new(&selected(selection)) == file;
        let press = |keys: &[&str]| desktop.run("xdotool", &[&["windowactivate", &dialog, "key"], keys].concat());
        eventually("the path is copied", || is_in("clipboard"));
        // A dialog that has just opened drops keys. What its field holds is read back as the selected text.
        eventually("the dialog has the path", || {
            desktop.run("xdotool", &["windowactivate", "--sync", &dialog]).succeeds();
            press(&["slash", "ctrl+a", "ctrl+v"]);
            let is_pasted = || press(&["ctrl+a"]).code == Some(0) && is_in("primary");
            poll(Duration::from_secs(3), || is_pasted().then_some(())).is_some()
        });
        eventually("the dialog closes", || {
            press(&["Return"]);
            // One Return too many would reach the panel, and open the dialog again.
            poll(Duration::from_secs(5), || find().is_empty().then_some(())).is_some()
        });
    }
}
