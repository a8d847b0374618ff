//! A board's identities under the names that links, tags and figures choose them by.

use super::Game;
use crate::grid::rows;
use crate::linear::widen;
use crate::{ErrorKind, Result, text};
use num_traits::ToPrimitive;

/// Leaves room under the limit on clicks for several plays.
const MOST_CLICKS: u64 = 100_000_000;
/// On wider boards no dial's order is small enough to be worth the wait.
const WIDEST: usize = 9;

plain_data! {
    /// Clicks that change nothing, with their name.
    pub struct NamedIdentity {
        /// `1`, `2`… for the shortest, or `recurrent`, `centre` or `corner`.
        pub name: String,
        /// The clicks on each dial.
        pub counts: Vec<Vec<u64>>,
        /// Their sum.
        pub total: u64,
        /// Whether it is one of the numbered ones, than which none has fewer clicks.
        pub shortest: bool,
    }
}

impl Game {
    /// [`Game::identities`], then the centre and the corner dial each clicked as often as its
    /// order, where that is playable.
    pub fn named_identities(&self) -> Result<Vec<NamedIdentity>> {
        let listed = (1..).zip(self.identities()?).map(|(number, found): (u32, _)| NamedIdentity {
            name: if found.shortest { number.to_string() } else { "recurrent".to_owned() },
            counts: found.counts,
            total: found.total,
            shortest: found.shortest,
        });
        let size = self.size();
        let centre = size.rows() / 2 * size.columns() + size.columns() / 2;
        Ok(listed
            .chain(self.one_dial("centre", centre))
            .chain(self.one_dial("corner", 0))
            .collect())
    }

    /// One of [`Game::named_identities`], by default the first. `recurrent` is found even where it
    /// is listed under a number or, as on 1×1, is empty, and it also goes by its place in the list.
    pub fn identity(&self, name: Option<&str>) -> Result<NamedIdentity> {
        let (all, typed) = (self.named_identities()?, name.unwrap_or("1").trim());
        let found = match text::word(typed).as_deref().unwrap_or("") {
            "recurrent" => {
                let found = self.named("recurrent", &self.group().identity()?);
                all.iter().find(|listed| listed.counts == found.counts).cloned().or(Some(found))
            }
            "centre" | "center" => all.iter().find(|identity| identity.name == "centre").cloned(),
            "corner" => all.iter().find(|identity| identity.name == "corner").cloned(),
            number => {
                let numbered =
                    all.iter().filter(|found| found.shortest || found.name == "recurrent");
                let place = text::number_in(number, 1..=numbered.count() as u64);
                place.ok().map(|place| all[place as usize - 1].clone())
            }
        };
        found.ok_or_else(|| {
            let names: Vec<&str> = all.iter().map(|identity| identity.name.as_str()).collect();
            ErrorKind::NotAChoice.with(&[&typed, &names.join(", ")]).in_field("identity")
        })
    }

    fn one_dial(&self, name: &str, dial: usize) -> Option<NamedIdentity> {
        let size = self.size();
        if size.rows().min(size.columns()) > WIDEST {
            return None;
        }
        let mut counts = vec![0; size.dials()];
        counts[dial] = 1;
        let order = self.group().order_of(&widen(&counts));
        counts[dial] = order.to_u64().filter(|&order| order <= MOST_CLICKS)?;
        Some(self.named(name, &counts))
    }

    fn named(&self, name: &str, counts: &[u64]) -> NamedIdentity {
        let (counts, total) = (rows(self.size(), counts), counts.iter().sum());
        NamedIdentity { name: name.to_owned(), counts, total, shortest: false }
    }
}
