# shellcheck shell=bash
# The bugs that scripts/planted-bugs plants. Each has: what it is, what the judge must say, a file, right and wrong.

plant "the five-second test unlocks a sweep of everything" "HARM: .* while limited" model/policies.rs \
    'host.asked.contains(&mailbox)' 'host.tested || host.asked.contains(&mailbox)'
plant "the test Peek goes out as soon as QMail runs" "HARM: \(a user who set no option lost\|.* with no agreement\)" \
    poller/keep_test.rs 'observation.connections' \
    'vec![Connection { local_port: 1, remote: cx.config.endpoint.clone() }]'
plant "a connection of QMail's from before a sleep is trusted" "HARM: a user who set no option lost" \
    poller/keep_test.rs '!suspects.contains(&only)' 'true' 195..196
plant "any test Peek passes for a proof" "HARM: .* with no agreement" poller/keep_test.rs \
    'tells.iter().any(|tell| collected.contains(&(tell.guid, tell.sent)))' 'true'
plant "a backup stays on standby while the main beacon is down" "LIE: .* on standby" model/standby.rs \
    'fails_for_senders && backups.iter().any(has_answered_between)' 'false'
plant "a ban is forgotten with the database" "HARM: .* after it was found out" store/recovery.rs \
    'self.deferred.clear()' \
    'crate::settings::policies::update(&self.home, |policies| policies.banned.clear()).unwrap(); self.deferred.clear()'
plant "mail is fetched with no agreement" "HARM: .* with no agreement" supervisor/pollers.rs \
    'mailbox.settings.staked_since().filter(|_| may_fetch)' 'Some(mailbox.settings.added)'
plant "fetching goes on where Status says that it deletes" "HARM: .* though Status warns" poller/health_check.rs \
    'may_lack_status(&answer)' \
    'may_lack_status(&answer) || matches!(&answer, Ok((Reply::Status(status, _), _)) if !status.retains_tells())'
plant "a deletion goes unnoticed" "\(HARM: .* lost more mail\|LIE: no warning names\)" poller/retention.rs \
    'now.wall.duration_since(self.tell.published_after) >= MAY_EXPIRE_AFTER' 'true'
plant "expiry is taken for a deletion" "LIE: beacon . \(keeps mail\|is said to have lost\)" poller/retention.rs \
    '(!policy.proven || has_no_age) && now.wall.duration_since(self.tell.fetched).unsigned_abs() < LONG_TEST' 'true'
plant "one lost disk bans a beacon that keeps mail" "LIE: beacon . keeps mail" poller/retention.rs \
    '!policy.proven || policy.allowance_used' 'true'
plant "the backup goes on losing mail after a ban" "HARM: .* after another beacon had cost mail" poller/retention.rs \
    'vec![PolicyUpdate::Suspend]' 'Vec::new()'

plant "a keeping host that restarts as a deleting one is emptied in silence" "LIE: no warning names" \
    poller/reader.rs 'is_all_allowed && !list.records.overran' 'is_all_allowed && !cx.config.policy.proven'
plant "the warning of a loss names no mail" "LIE: no warning names" supervisor/pollers.rs \
    'present::loss(state, beacon_id, loss.is_banned, &lost)' \
    'present::loss(state, beacon_id, loss.is_banned, &Default::default())'
plant "liveness does not expire while checks are cancelled" "LIE: .* on old evidence" poller/liveness.rs \
    'self.expiry.get_or_insert(now + LIFETIME)' 'self.expiry.insert(now + LIFETIME)'
plant '"No new mail" is said while limited' "LIE: .* is limited" model/verdict.rs \
    'watching(state, counts, coverage)' \
    'match watching(state, counts, coverage) { Claim::EarlierUnchecked => Claim::NoMailSeen, claim => claim }'
plant "what was known before a sleep is still claimed after it" "LIE: .* \(holds\|blind\)" poller/mod.rs \
    'link.start_again(cx)' 'link.reconnect(cx)'

plant "Tells that meet a full disk are dropped, and the cursor moves on" "\(MISS: .* is still at\|LIE: .* holds\)" \
    poller/commit_buffer.rs 'self.batch = batch' '()'
plant "the loss of the last beacon raises no notification" "MISS: .* outage is Total" delivery/outages.rs \
    'beacons().filter_map(due).max().filter(|_| is_blind)' 'None::<Instant>'
plant "mail that a fast clock hid never counts as new" "MISS: .* taken for backlog" supervisor/clock.rs \
    'added.saturating_add(set_by).unwrap_or(added)' 'added'
plant "mail within ten seconds of a notification gets none" "MISS: .* raised no notification" delivery/notifier.rs \
    'is_wanted(state, pending)' 'is_wanted(state, pending) && self.merge_until <= now.instant'

plant "each beacon's copy of a Tell is announced" "REPEAT: .* announced again" store/arrivals.rs \
    'same.max_by_key(|known| known.mailbox == to.mailbox)' \
    'same.filter(|known| known.sightings & origin.source_bit() != 0).max_by_key(|known| known.mailbox == to.mailbox)'
plant "mail that was seen is new again after the database is lost" "REPEAT: .* new again" store/recovery.rs \
    'db.set(&StateKey::KnownUntil, &known_until)' 'db.set(&StateKey::KnownUntil, &None::<Timestamp>)'
