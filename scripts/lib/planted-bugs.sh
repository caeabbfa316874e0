# shellcheck shell=bash
# The bugs that scripts/planted-bugs plants. Each has: what it is, what the judge must say, a file, right and wrong.

plant "the five-second test unlocks a sweep of everything" "HARM: .* while limited" model/permits.rs \
    'host.asked.contains(&mailbox)' 'host.tested || host.asked.contains(&mailbox)'
plant "the test Peek goes out as soon as QMail runs" "HARM: \(a user who set no option lost\|.* with no agreement\)" \
    watcher/keep_test.rs 'sighting.connections' \
    'vec![Connection { local_port: 1, remote: cx.plan.endpoint.clone() }]'
plant "a connection of QMail's from before a sleep is trusted" "HARM: a user who set no option lost" \
    watcher/keep_test.rs '!suspects.contains(&only)' 'true'
plant "any test Peek passes for a proof" "HARM: .* with no agreement" watcher/keep_test.rs \
    'tells.iter().any(|tell| collected.contains(&(tell.guid, tell.sent)))' 'true'
plant "a backup stays on standby while the main beacon is down" "LIE: .* on standby" model/standby.rs \
    'fails_for_senders && backups.iter().any(has_answered_between)' 'false'
plant "a ban is forgotten with the database" "HARM: .* after it was found out" store/recovery.rs \
    'self.deferred.clear()' \
    'crate::settings::permits::update(&self.home, |permits| permits.banned.clear()).unwrap(); self.deferred.clear()'
plant "mail is fetched with no agreement" "HARM: .* with no agreement" supervisor/stations.rs \
    'mailbox.settings.staked_since().filter(|_| self.permits.are_known())' 'Some(mailbox.settings.added)'
plant "fetching goes on where Status says that it deletes" "HARM: .* though Status warns" watcher/health_check.rs \
    'may_lack_status(&answer)' \
    'may_lack_status(&answer) || matches!(&answer, Ok((Reply::Status(status, _), _)) if !status.retains_tells())'
plant "a deletion goes unnoticed" "\(HARM: .* lost more mail\|LIE: no warning names\)" watcher/retention.rs \
    'now.wall.duration_since(self.tell.published_after) >= MAY_EXPIRE_AFTER' 'true'
plant "expiry is taken for a deletion" "LIE: beacon . \(keeps mail\|is said to have lost\)" watcher/retention.rs \
    '!permit.proven && now.wall.duration_since(self.tell.fetched).unsigned_abs() < LONG_TEST' 'true'
plant "one lost disk bans a beacon that keeps mail" "LIE: beacon . keeps mail" watcher/retention.rs \
    '!permit.proven || permit.allowance_used' 'true'
plant "the backup goes on losing mail after a ban" "HARM: .* after another beacon had cost mail" watcher/retention.rs \
    'vec![Lesson::Suspend]' 'Vec::new()'

plant "a keeping host that restarts as a deleting one is emptied in silence" "LIE: no warning names" \
    watcher/reader.rs 'is_all_allowed && !list.records.overran' 'is_all_allowed && !cx.plan.permit.proven'
plant "the warning of a loss names no mail" "LIE: no warning names" supervisor/stations.rs \
    'present::loss(state, station, loss.is_banned, &lacking)' \
    'present::loss(state, station, loss.is_banned, &Default::default())'
plant "evidence does not expire while checks are cancelled" "LIE: .* on old evidence" watcher/evidence.rs \
    'self.expiry.get_or_insert(now + LIFETIME)' 'self.expiry.insert(now + LIFETIME)'
plant '"No new mail" is said while limited' "LIE: .* is limited" model/verdict.rs \
    'watching(state, tally, coverage)' \
    'match watching(state, tally, coverage) { Claim::EarlierUnchecked => Claim::NoMailSeen, claim => claim }'
plant "what was known before a sleep is still claimed after it" "LIE: .* \(holds\|blind\)" watcher/mod.rs \
    'link.start_again(cx)' 'link.reconnect(cx)'

plant "Tells that meet a full disk are dropped, and the cursor moves on" "\(MISS: .* is still at\|LIE: .* holds\)" \
    watcher/journal.rs 'self.intake = intake' '()'
plant "the loss of the last beacon raises no notification" "MISS: .* outage is Total" delivery/outages.rs \
    'beacons().filter_map(due).max().filter(|_| is_blind)' 'None::<Instant>'
plant "mail that a fast clock hid never counts as new" "MISS: .* taken for backlog" supervisor/clock.rs \
    'added.saturating_add(set_by).unwrap_or(added)' 'added'
plant "mail within ten seconds of a notification gets none" "MISS: .* raised no notification" delivery/notifier.rs \
    'is_wanted(state, owed)' 'is_wanted(state, owed) && self.merge_until <= now.instant'

plant "each beacon's copy of a Tell is announced" "REPEAT: .* announced again" store/arrivals.rs \
    'same.max_by_key(|known| known.mailbox == to.mailbox)' \
    'same.filter(|known| known.sightings & origin.sighting() != 0).max_by_key(|known| known.mailbox == to.mailbox)'
plant "mail that was seen is new again after the database is lost" "REPEAT: .* new again" store/recovery.rs \
    'db.set_fact(&Fact::KnownUntil, &known_until)' 'db.set_fact(&Fact::KnownUntil, &None::<Timestamp>)'
