//! Listing and searching mail. Both read the index `tells_by_time` alone, which holds all that they need.

use std::{cmp::Reverse, collections::BTreeSet};

use memchr::memmem::Finder;
use rusqlite::{functions::FunctionFlags, params_from_iter, types::Value};
use tellwatch_wire::{Address, Guid};

use super::Db;
use crate::{text, view::MailQuery};

/// The first expression is `TellRow::shown_time`. It must be spelt as in the index, or SQLite sorts all rows.
const NEWEST_FIRST: &str = "iif(arrived - sent BETWEEN 0 AND 2592000, sent, arrived) DESC, id DESC";

/// What a mail must have to be found.
pub(crate) enum Search {
    Guid(Guid),
    /// With no terms, every mail is found.
    Terms(Vec<Term>),
}

pub(crate) struct Term {
    text: Finder<'static>,
    /// The first line of `search_text` for each sender who has the term in a name.
    senders: BTreeSet<Vec<u8>>,
}

impl Term {
    /// `text` is folded. `senders` have it in a name: names are not stored with the mail, since they change.
    pub(crate) fn new(text: &str, senders: impl Iterator<Item = Address>) -> Self {
        let senders = senders.map(|sender| first_line(search_text(Some(sender), None).as_bytes()).into()).collect();
        Self { text: Finder::new(text).into_owned(), senders }
    }

    fn is_in(&self, search_text: &[u8]) -> bool {
        self.text.find(search_text).is_some()
            || !self.senders.is_empty() && self.senders.contains(first_line(search_text))
    }
}

fn first_line(text: &[u8]) -> &[u8] {
    text.split(|&byte| byte == b'\n').next().unwrap_or_default()
}

impl Search {
    pub(crate) const ALL: Self = Self::Terms(Vec::new());
}

/// The value of the column `search_text`.
pub(super) fn search_text(sender: Option<Address>, subject: Option<&str>) -> String {
    text::fold(&format!("{}\n{}", sender.map(String::from).unwrap_or_default(), subject.unwrap_or_default()))
}

impl Db<'_> {
    /// The ids on the page that the query asks for, and how many match in all.
    pub(crate) fn find_ids(&self, query: &MailQuery, search: Search) -> rusqlite::Result<(Vec<u32>, u32)> {
        let is_single = query.id.is_some() || matches!(search, Search::Guid(_));
        let (condition, values) = self.condition(query, search)?;
        // The list is read in one or two parts. Each has its index, its rows and the start of its order.
        let parts: &[_] = match (query.unseen || query.alert.is_some(), query.new_first) {
            (true, true) => &[("tells_unseen", "unseen", "batch DESC,")],
            (true, false) => &[("tells_unseen", "unseen", "")],
            (false, true) => &[("tells_unseen", "unseen", "batch DESC,"), ("tells_by_time", "NOT unseen", "")],
            (false, false) => &[("tells_by_time", "true", "")],
        };
        let (mut ids, mut total) = (Vec::new(), 0);
        for (index, part, order) in parts {
            let index = if is_single { String::new() } else { format!("INDEXED BY {index}") };
            let rows = format!("FROM tells {index} WHERE {part} {condition}");
            let (skipped, room) =
                (query.offset.saturating_sub(total), query.limit.unwrap_or(u32::MAX) - ids.len() as u32);
            let bounds = [room, skipped].map(Value::from);
            let sql = format!("SELECT id {rows} ORDER BY {order} {NEWEST_FIRST} LIMIT ? OFFSET ?");
            let page: Vec<u32> = self.rows(&sql, params_from_iter(values.iter().chain(&bounds)), |row| row.get(0))?;
            // A page that ends early shows the count, which saves a second pass over the index.
            let shows_count = page.len() < room as usize && (skipped == 0 || !page.is_empty());
            total += match shows_count {
                true => skipped + page.len() as u32,
                false => self.value(&format!("SELECT count(*) {rows}"), params_from_iter(&values))?,
            };
            ids.extend(page);
        }
        Ok((ids, total))
    }

    /// Each part of the SQL begins with AND. What the user typed is never in it.
    fn condition(&self, query: &MailQuery, search: Search) -> rusqlite::Result<(String, Vec<Value>)> {
        let (mut sql, mut values) = (String::new(), Vec::new());
        let mut add = |part: &str, value: Option<Value>| {
            if let Some(value) = value {
                sql += part;
                values.push(value);
            }
        };
        add(" AND mailbox = ?", query.mailbox.map(|mailbox| mailbox.to_string().into()));
        add(" AND id = ?", query.id.map(Value::from));
        add(" AND alert = ?", query.alert.map(Value::from));
        match search {
            Search::Guid(guid) => add(" AND guid = ?", Some(guid.0.to_vec().into())),
            Search::Terms(terms) if terms.is_empty() => {}
            Search::Terms(mut terms) => {
                // The term that is likeliest to rule a mail out goes first.
                terms.sort_by_key(|term| (term.senders.len(), Reverse(term.text.needle().len())));
                // One call for each row is quicker than SQL's own `instr` and `IN` for each term.
                self.0.create_scalar_function("has_terms", 1, FunctionFlags::SQLITE_UTF8, move |call| {
                    let text = call.get_raw(0).as_bytes().unwrap_or_default();
                    Ok(terms.iter().all(|term| term.is_in(text)))
                })?;
                sql += " AND has_terms(search_text)";
            }
        }
        Ok((sql, values))
    }
}
