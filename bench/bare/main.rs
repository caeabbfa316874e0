//! The least that a Tauri tray app can be: an icon, a menu, and a window of static HTML that a click opens or closes.

#[cfg(target_os = "linux")]
fn main() -> tauri::Result<()> {
    use tauri::{
        Manager, RunEvent, WebviewUrl, WebviewWindowBuilder,
        menu::MenuBuilder,
        tray::{MouseButtonState, TrayIconBuilder, TrayIconEvent},
    };

    let app = tauri::Builder::default().build(tauri::generate_context!("bare/tauri.conf.json"))?;
    TrayIconBuilder::new()
        .icon(tauri::include_image!("../icons/generated/tray/quiet.png"))
        .menu(&MenuBuilder::new(&app).text("open", "Open").build()?)
        .on_tray_icon_event(|tray, event| {
            let TrayIconEvent::Click { button_state: MouseButtonState::Up, .. } = event else { return };
            let toggled = match tray.app_handle().get_webview_window("panel") {
                Some(window) => window.destroy(),
                // Where Tellwatch puts its panel on the test desktop.
                None => WebviewWindowBuilder::new(tray.app_handle(), "panel", WebviewUrl::default())
                    .position(892.0, 40.0)
                    .inner_size(380.0, 560.0)
                    .decorations(false)
                    .build()
                    .map(drop),
            };
            toggled.expect("the window opens and closes");
        })
        .build(&app)?;
    app.run(|_, event| {
        if let RunEvent::ExitRequested { api, .. } = event {
            api.prevent_exit();
        }
    });
    Ok(())
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The benchmark runs on Linux only.");
}
