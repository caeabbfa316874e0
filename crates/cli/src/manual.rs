//! Completions and man pages, made from the same definitions as `--help`.

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use anyhow::anyhow;
use clap::CommandFactory;
use clap_complete::Shell;
use tellwatch_words::text;

use crate::arguments::Arguments;

pub(crate) fn completions(shell: Shell) -> io::Result<()> {
    // The generator panics if its writer fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "tellwatch", &mut script);
    io::stdout().write_all(&script)
}

pub(crate) fn man_pages(folder: &Path) -> anyhow::Result<()> {
    fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(Arguments::command(), folder)).map_err(|cause| {
        anyhow!(text!("cli-cannot-write-man", folder = format!("{folder:?}"), cause = cause.to_string()))
    })
}
