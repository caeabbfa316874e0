//! A test that fails leaves a picture of its screen in the temporary folder.

use std::{cell::RefCell, env, panic, process::Command, sync::Once, thread};

thread_local! {
    static DISPLAY: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// In a hook, because unwinding ends the programs that are on the screen.
pub(super) fn keep_on_failure(display: Option<&str>) {
    static HOOK: Once = Once::new();
    DISPLAY.set(display.map(str::to_owned));
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |failure| {
            report(failure);
            DISPLAY.take().inspect(|display| photograph(display));
        }));
    });
}

fn photograph(display: &str) {
    let test = thread::current().name().unwrap_or("test").replace("::", "-");
    let file = env::temp_dir().join(format!("tellwatch-{test}.png"));
    let status = Command::new("import").args(["-display", display, "-window", "root"]).arg(&file).status();
    if status.is_ok_and(|status| status.success()) {
        eprintln!("The screen is in {}", file.display());
    }
}
