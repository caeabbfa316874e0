//! Starting other people's programs.

use std::{
    env,
    ffi::{OsStr, OsString},
    io,
    path::{Path, PathBuf},
    process::{Command, ExitStatus, Stdio},
    sync::mpsc,
    time::Duration,
};

use process_wrap::tokio::{ChildWrapper, CommandWrap};
use tokio::task::spawn_blocking;

/// What an AppImage sets for itself, which would be wrong for any other program.
const IMAGE_VARIABLES: [&str; 6] = ["APPIMAGE", "APPDIR", "ARGV0", "OWD", "GDK_BACKEND", "GTK_THEME"];

/// A program with the user's own environment, and none of our input or output.
pub(crate) fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.stdin(Stdio::null()).stdout(Stdio::null());
    let is_ours = |image: &PathBuf| env::current_exe().is_ok_and(|program| program.starts_with(image));
    if let Some(image) = env::var_os("APPDIR").filter(|image| !image.is_empty()).map(PathBuf::from).filter(is_ours) {
        leave_image(&mut command, &image, env::vars_os().collect());
    }
    command
}

fn leave_image(command: &mut Command, image: &Path, variables: Vec<(OsString, OsString)>) {
    for (name, value) in variables {
        if name == "OWD" {
            command.current_dir(&value);
        }
        let (inside, outside): (Vec<_>, Vec<_>) = env::split_paths(&value).partition(|path| path.starts_with(image));
        let rest = env::join_paths(outside.iter().filter(|path| !path.as_os_str().is_empty())).unwrap_or_default();
        if IMAGE_VARIABLES.iter().any(|own| name == *own) || !inside.is_empty() && rest.is_empty() {
            command.env_remove(name);
        } else if !inside.is_empty() {
            command.env(name, rest);
        }
    }
}

/// It outlives Tellwatch, and hears nothing of its terminal. Returns how it ended, if it did so within `wait`.
pub(crate) fn start_detached(mut command: Command, wait: Duration) -> io::Result<Option<ExitStatus>> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, DETACHED_PROCESS};
        std::os::windows::process::CommandExt::creation_flags(
            &mut command,
            DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP,
        );
    }
    let mut child = command.stderr(Stdio::null()).spawn()?;
    // Unless someone waits for it, it stays in the list of processes when it ends.
    let (ended, end) = mpsc::channel();
    std::thread::Builder::new().name("child".into()).spawn(move || ended.send(child.wait()))?;
    end.recv_timeout(wait).ok().transpose()
}

/// Runs it to its end. If this is dropped sooner, the program is stopped, with all that it has started.
pub(crate) async fn run_whole(command: Command) -> io::Result<ExitStatus> {
    struct Running {
        child: Box<dyn ChildWrapper>,
        has_ended: bool,
    }
    impl Drop for Running {
        fn drop(&mut self) {
            if !self.has_ended {
                let _ = self.child.start_kill();
            }
        }
    }

    // Starting it waits for the drive that the program is on.
    let starting = spawn_blocking(|| {
        let mut command = CommandWrap::from(tokio::process::Command::from(command));
        #[cfg(unix)]
        command.wrap(process_wrap::tokio::ProcessGroup::leader());
        #[cfg(windows)]
        command
            .wrap(process_wrap::tokio::CreationFlags(windows_sys::Win32::System::Threading::CREATE_NO_WINDOW))
            .wrap(process_wrap::tokio::JobObject);
        command.spawn().map(|child| Running { child, has_ended: false })
    });
    let mut running = starting.await??;
    let status = running.child.inner_mut().wait().await;
    running.has_ended = true;
    status
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_program_started_from_an_appimage_gets_the_users_own_environment_and_folder() {
        let variables = [
            ("APPDIR", "/tmp/.mount_1"),
            ("OWD", "/"),
            ("PYTHONHOME", "/tmp/.mount_1/usr/"),
            ("LD_LIBRARY_PATH", "/tmp/.mount_1/usr/lib:/opt/lib:"),
            ("MAIL_URL", "https://example.org:1"),
        ];
        let mut command = Command::new("sh");
        command.args(["-c", "echo $PWD,$APPDIR,$PYTHONHOME,$LD_LIBRARY_PATH,$MAIL_URL"]).envs(variables);
        leave_image(&mut command, Path::new("/tmp/.mount_1"), variables.map(|(a, b)| (a.into(), b.into())).into());
        assert_eq!(command.output().unwrap().stdout, b"/,,,/opt/lib,https://example.org:1\n");
    }
}
