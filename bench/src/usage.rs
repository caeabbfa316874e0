//! What a process and its descendants use, from /proc.

use std::{fs, path::PathBuf};

use tellwatch_tests::Running;

pub(crate) struct Usage {
    processes: Vec<PathBuf>,
}

impl Usage {
    pub(crate) fn of(program: &Running) -> Self {
        let root = PathBuf::from(format!("/proc/{}", program.0.id()));
        assert!(field(&root.join("status"), "VmRSS:").is_some(), "a measured program has ended");
        let mut processes = vec![root];
        let mut visited = 0;
        while let Some(process) = processes.get(visited) {
            let lists = entries(process.join("task")).flat_map(|thread| fs::read_to_string(thread.join("children")));
            let children = lists.collect::<String>();
            processes.extend(children.split_whitespace().map(|id| PathBuf::from("/proc").join(id)));
            visited += 1;
        }
        Self { processes }
    }

    /// Without the program itself.
    pub(crate) fn descendants(mut self) -> Self {
        self.processes.remove(0);
        self
    }

    pub(crate) fn anonymous_mib(&self) -> f64 {
        self.mib("smaps_rollup", "Pss_Anon:")
    }

    pub(crate) fn pss_mib(&self) -> f64 {
        self.mib("smaps_rollup", "Pss:")
    }

    pub(crate) fn peak_resident_mib(&self) -> f64 {
        self.mib("status", "VmHWM:")
    }

    pub(crate) fn open_files(&self) -> usize {
        self.processes.iter().flat_map(|process| entries(process.join("fd"))).count()
    }

    pub(crate) fn thread_ids(&self) -> impl Iterator<Item = i32> {
        let folders = self.processes.iter().flat_map(|process| entries(process.join("task")));
        folders.filter_map(|folder| folder.file_name()?.to_str()?.parse().ok())
    }

    /// One that only waits to be reaped holds no memory, and counts as ended.
    pub(crate) fn have_all_ended(&self) -> bool {
        self.processes.iter().all(|process| field(&process.join("status"), "VmRSS:").is_none())
    }

    fn mib(&self, file: &str, name: &str) -> f64 {
        self.processes.iter().filter_map(|process| field(&process.join(file), name)).sum::<u64>() as f64 / 1024.0
    }
}

fn entries(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn field(file: &std::path::Path, name: &str) -> Option<u64> {
    fs::read_to_string(file)
        .ok()?
        .lines()
        .find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok())
}
