//! The time from a RAIDA's web server, over real sockets.

use serde_json::Value;
use tellwatch_tests::{Kind, WebServer};

use crate::scene::{Scene, await_warning, beacon, set_in_settings};

fn checked(scene: &Scene) -> Value {
    beacon(&scene.user.run(&["check", "--json"]).succeeds().json(), 0).clone()
}

#[test]
fn the_skew_is_marked_as_the_web_servers_and_raises_the_warning() {
    let (scene, server) = (Scene::with(Kind::Retaining), WebServer::start("HTTP/1.1 200 OK", -630));
    assert_eq!(checked(&scene)["skew_seconds"], Value::Null, "loopback-only mode forbids the built-in address");
    set_in_settings(&scene.user, "web_time_address", &server.setting());
    let found = checked(&scene);
    assert!(
        matches!(found["skew_seconds"].as_i64(), Some(629..640)) && found["skew_source"] == "web_server",
        "{found}"
    );
    await_warning(&mut scene.user.watch(&[]), "clock_skew");
    assert!(scene.user.run(&["check"]).stdout.contains("clock skew +10 min (web server's time)"));
    set_in_settings(&scene.user, "web_time", "false");
    assert_eq!(checked(&scene)["skew_seconds"], Value::Null);
}

#[test]
fn a_cached_reply_or_a_sign_in_page_does_not_count() {
    let scene = Scene::with(Kind::Retaining);
    for (head, counts) in [
        ("HTTP/1.1 404 Not Found", true),
        ("HTTP/1.1 200 OK\r\nAge: 0", true),
        ("HTTP/1.1 200 OK\r\nAge: 600", false),
        ("HTTP/1.1 200 OK\r\nX-Cache: Hit from proxy", false),
        ("HTTP/1.1 302 Found\r\nLocation: http://sign-in.test/", false),
        ("HTTP/1.1 511 Network Authentication Required", false),
        ("HTTP/1.1 502 Bad Gateway", false),
    ] {
        let server = WebServer::start(head, 600);
        set_in_settings(&scene.user, "web_time_address", &server.setting());
        assert_eq!(checked(&scene)["skew_seconds"].is_i64(), counts, "{head}");
    }
}
