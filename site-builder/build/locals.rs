//! Numbers each function's locals by how often they are used. Functions then have more of their
//! bytes in common, and the module compresses better.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use walrus::ir::{VisitorMut, dfs_pre_order_mut};
use walrus::{LocalFunction, LocalId, Module};

pub fn reorder(module: &mut Module) {
    for (_, function) in module.funcs.iter_local_mut() {
        let mut uses = BTreeMap::<LocalId, u32>::new();
        each_use(function, |local| *uses.entry(*local).or_default() += 1);
        uses.retain(|local, _| !function.args.contains(local));
        let mut uses = Vec::from_iter(uses);
        uses.sort_by_key(|&(_, count)| Reverse(count));
        // walrus numbers locals in the order in which they were made.
        let renew = |(old, _)| (old, module.locals.add(module.locals.get(old).ty()));
        let renewed: BTreeMap<_, _> = uses.into_iter().map(renew).collect();
        each_use(function, |local| *local = *renewed.get(local).unwrap_or(local));
    }
}

fn each_use(function: &mut LocalFunction, visit: impl FnMut(&mut LocalId)) {
    struct Uses<F>(F);

    impl<F: FnMut(&mut LocalId)> VisitorMut for Uses<F> {
        fn visit_local_id_mut(&mut self, local: &mut LocalId) {
            self.0(local);
        }
    }

    dfs_pre_order_mut(&mut Uses(visit), function, function.entry_block());
}
