//! Where the two programs are: side by side, however they were installed.

use std::{
    env, io,
    path::{Path, PathBuf},
};

pub fn panel() -> io::Result<PathBuf> {
    beside_this_one("tellwatch-panel")
}

/// What starts Tellwatch, now or at a later login.
pub fn launcher() -> io::Result<PathBuf> {
    let tray = beside_this_one("tellwatch-tray")?;
    let [image, unpacked] = ["APPIMAGE", "APPDIR"].map(|name| env::var_os(name).map(PathBuf::from));
    // The system reports a program's real path.
    let unpacked = unpacked.and_then(|folder| folder.canonicalize().ok());
    Ok(own_image(&tray, image, unpacked).unwrap_or(tray))
}

fn beside_this_one(name: &str) -> io::Result<PathBuf> {
    let mut this_one = env::current_exe()?;
    // macOS reports the link by which a program was started.
    if this_one.is_symlink() {
        this_one = this_one.canonicalize()?;
    }
    Ok(this_one.with_file_name(format!("{name}{}", env::consts::EXE_SUFFIX)))
}

/// An AppImage is unpacked to a new place at each run, so it is the image that must be started. The variables that
/// name it are inherited, so they may be those of another program, such as the terminal.
fn own_image(program: &Path, image: Option<PathBuf>, unpacked: Option<PathBuf>) -> Option<PathBuf> {
    image.filter(|_| unpacked.is_some_and(|folder| program.starts_with(folder)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_image_counts_only_if_this_program_came_out_of_it() {
        let image = |program: &str, unpacked: Option<&str>| {
            own_image(Path::new(program), Some("/apps/Some.AppImage".into()), unpacked.map(PathBuf::from))
        };
        let mount = Some("/tmp/.mount_a");
        assert_eq!(image("/tmp/.mount_a/usr/bin/tellwatch-tray", mount), Some("/apps/Some.AppImage".into()));
        assert_eq!(image("/tmp/.mount_ab/usr/bin/tellwatch-tray", mount), None);
        assert_eq!(image("/usr/bin/tellwatch-tray", mount), None);
        assert_eq!(image("/usr/bin/tellwatch-tray", None), None);
    }
}
