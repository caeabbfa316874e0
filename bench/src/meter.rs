//! The kernel's own counters. Unlike /proc, they keep what a thread or a child used after it has ended.

use perf_event::{Builder, Counter, events::Software};
use tellwatch_tests::Running;

use crate::usage::Usage;

pub(crate) struct Meter(Vec<Counter>);

impl Meter {
    /// Voluntary or not.
    pub(crate) fn context_switches(program: &Running) -> Self {
        Self::start(program, Software::CONTEXT_SWITCHES)
    }

    pub(crate) fn cpu_nanoseconds(program: &Running) -> Self {
        Self::start(program, Software::TASK_CLOCK)
    }

    /// So far.
    pub(crate) fn read(&mut self) -> u64 {
        self.0.iter_mut().map(|counter| counter.read().unwrap()).sum()
    }

    fn start(program: &Running, event: Software) -> Self {
        let count = |thread| {
            let mut counter = Builder::new().kind(event).observe_pid(thread);
            counter.include_kernel().inherit(true).enabled(true);
            counter.build().expect("the kernel lets this user count events")
        };
        Self(Usage::of(program).thread_ids().map(count).collect())
    }
}
