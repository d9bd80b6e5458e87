//! A limit on how many of something there may be, in all and for one address.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Arc;

use accretion_game::rooms::Refusal;
use tokio::sync::watch::Sender;

use crate::address::household;

pub struct Quota {
    most: usize,
    most_each: usize,
    taken: Sender<Taken>,
}

#[derive(Default)]
struct Taken {
    total: usize,
    by_household: HashMap<IpAddr, usize>,
}

/// One of them, given back when it is dropped.
pub struct Share {
    quota: Arc<Quota>,
    household: IpAddr,
}

impl Quota {
    pub fn new(most: usize, most_each: usize) -> Arc<Self> {
        Arc::new(Self { most, most_each, taken: Sender::default() })
    }

    pub fn take(self: &Arc<Self>, address: IpAddr) -> Result<Share, Refusal> {
        let household = household(address);
        let mut refusal = None;
        self.taken.send_modify(|taken| {
            if taken.by_household.get(&household).is_some_and(|held| *held >= self.most_each) {
                refusal = Some(Refusal::Crowded);
            } else if taken.total >= self.most {
                refusal = Some(Refusal::Busy);
            } else {
                taken.total += 1;
                *taken.by_household.entry(household).or_default() += 1;
            }
        });
        refusal.map_or_else(|| Ok(Share { quota: self.clone(), household }), Err)
    }

    /// Waits until every share has been given back.
    pub async fn unused(&self) {
        // It fails only once the sender has gone, and that is ours.
        let _ = self.taken.subscribe().wait_for(|taken| taken.total == 0).await;
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        self.quota.taken.send_modify(|taken| {
            taken.total -= 1;
            if let Some(held @ 2..) = taken.by_household.remove(&self.household) {
                taken.by_household.insert(self.household, held - 1);
            }
        });
    }
}
