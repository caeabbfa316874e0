//! The fetch policies in force. A change takes effect in memory at once, and is saved to `beacons.json` on another thread.

use std::time::Duration;

use tokio::time::Instant;

use super::context::{Context, Message};
use crate::{
    error::{Error, Result},
    model::{BeaconId, Endpoint, Fault, FetchPolicies, FetchPolicy, PolicyUpdate},
    settings::policies::{self, Loaded},
    store::StateKey,
};

const SAVE_RETRY: Duration = Duration::from_secs(30);

type AddressedUpdate = (BeaconId, Endpoint, PolicyUpdate);

#[derive(Default)]
pub(super) struct PolicyStore {
    /// What the file last said, and the policy updates.
    policies: FetchPolicies,
    /// The file has been read at least once.
    are_known: bool,
    /// A reading of the file may lack these. The first `saved` of them have been written to it.
    updates: Vec<AddressedUpdate>,
    saved: usize,
    /// How many of the policy updates the write that is under way has.
    saving: Option<usize>,
    save_at: Option<Instant>,
    load_error: Option<Error>,
    save_error: Option<Error>,
}

fn update_policies(policies: &mut FetchPolicies, updates: &[AddressedUpdate]) {
    updates.iter().for_each(|(beacon_id, endpoint, update)| policies.update_policy(*beacon_id, endpoint, *update));
}

impl PolicyStore {
    pub(super) fn new(unsaved: Vec<AddressedUpdate>, now: Instant) -> Self {
        Self { save_at: (!unsaved.is_empty()).then_some(now), updates: unsaved, ..Self::default() }
    }

    pub(super) fn policy(&self, beacon_id: BeaconId, endpoint: &Endpoint) -> FetchPolicy {
        self.policies.policy(beacon_id, endpoint)
    }

    pub(super) fn are_known(&self) -> bool {
        self.are_known
    }

    pub(super) fn is_saving(&self) -> bool {
        self.saving.is_some()
    }

    pub(super) fn wake_at(&self) -> Option<Instant> {
        self.save_at.filter(|_| !self.is_saving())
    }

    /// A reading that starts now has this many of the policy updates.
    pub(super) fn saved(&self) -> usize {
        self.saved
    }

    /// `had_updates` is what `saved` gave when the reading began. A broken file leaves what it last said in force.
    pub(super) fn apply(&mut self, cx: &mut Context, loaded: Result<Loaded>, had_updates: usize) {
        self.load_error = loaded.as_ref().err().cloned();
        if let Ok(Loaded { mut policies, is_from_file }) = loaded {
            self.updates.drain(..had_updates);
            self.saved -= had_updates;
            self.saving = self.saving.map(|saving| saving - had_updates);
            update_policies(&mut policies, &self.updates);
            // Bans from the first release, or from a file that has been deleted under us, must get into the file.
            if is_from_file || !self.are_known {
                self.policies = policies;
            }
            if !is_from_file && self.policies != FetchPolicies::default() {
                self.save_at.get_or_insert(cx.now.instant);
            }
            self.are_known = true;
        }
        self.show_fault(cx);
        cx.reconfigure_all();
    }

    pub(super) fn update_policy(
        &mut self,
        cx: &mut Context,
        beacon_id: BeaconId,
        endpoint: Endpoint,
        update: PolicyUpdate,
    ) {
        tracing::info!("{}: learned {}", beacon_id.raida, crate::view::code(&update));
        self.policies.update_policy(beacon_id, &endpoint, update);
        self.updates.push((beacon_id, endpoint, update));
        self.save_at = Some(cx.now.instant);
        self.store_unsaved_updates(cx);
        cx.reconfigure_all();
    }

    /// So that a crash before the file is written forgets no ban.
    fn store_unsaved_updates(&mut self, cx: &mut Context) {
        let unsaved = self.updates[self.saved..].to_vec();
        cx.store.write_eventually(move |db| db.set(&StateKey::UnsavedPolicyUpdates, &unsaved));
    }

    pub(super) fn save_if_due(&mut self, cx: &mut Context) {
        if self.wake_at().is_none_or(|due| due > cx.now.instant) {
            return;
        }
        self.save_at = None;
        self.saving = Some(self.updates.len());
        let (home, known, updates) =
            (cx.dependencies.home.clone(), self.policies.clone(), self.updates[self.saved..].to_vec());
        cx.offload(move || {
            Message::PoliciesSaved(policies::update(&home, |policies| match home.policies_file().exists() {
                true => update_policies(policies, &updates),
                false => *policies = known,
            }))
        });
    }

    pub(super) fn on_saved(&mut self, cx: &mut Context, outcome: Result<()>) {
        let saving = self.saving.take();
        self.save_error = outcome.err();
        if self.save_error.is_some() {
            self.save_at = Some(cx.now.instant + SAVE_RETRY);
        } else {
            self.saved = saving.unwrap_or(0);
            self.store_unsaved_updates(cx);
        }
        self.show_fault(cx);
    }

    fn show_fault(&mut self, cx: &mut Context) {
        let error = self.load_error.as_ref().or(self.save_error.as_ref());
        cx.set_fault(Fault::PoliciesBroken, error.map(|error| Fault::PoliciesBroken.with("error", error.to_string())));
    }
}
