//! static/, which is published as it is.

use std::collections::HashMap;
use std::sync::Arc;

use super::Content;
use crate::load::Sources;
use crate::{problem, url};

impl Content {
    /// Whatever content/ has at an address stays there, as it did before static/ was published.
    pub fn add_static(&mut self, sources: &Sources) {
        if !self.settings.copy_static || sources.stored("static/").next().is_none() {
            return;
        }
        let owners: HashMap<_, _> =
            self.claims().map(|(path, by)| (path.to_lowercase(), by)).collect();
        for (path, file) in sources.stored("static/") {
            let Some(owner) = owners.get(&path.to_lowercase()) else {
                self.stored.push((path.to_owned(), Arc::clone(file)));
                continue;
            };
            let cause = format!("it is left out, since {owner} has the URL /{}", url::of(path));
            let remedy = "rename or remove one of the two";
            self.warnings.push(problem::in_file(file.label(), cause, remedy).to_string());
        }
    }
}
