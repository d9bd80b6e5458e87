//! The pages that `serve` need not check again.

use std::collections::HashMap;
use std::sync::Arc;

use accretion_game::hooks::PROGRAMS;
use anyhow::Result;

use super::hooks;
use crate::files::Files;
use crate::load::Sources;
use crate::render::{Document, Draft};
use crate::url;

#[derive(Default)]
pub struct Sound {
    /// By path: pages whose links all led somewhere, and will for as long as no file goes.
    documents: HashMap<String, Arc<Document>>,
    /// The paths of all the site's files, in order.
    paths: Vec<String>,
    /// The pages that ran scripts, and what was found of their hooks.
    hooks: Option<(Vec<Arc<Document>>, hooks::Findings)>,
}

impl Sound {
    pub fn hooks(&mut self, draft: &Draft, sources: &Sources) -> Result<hooks::Findings> {
        let with_scripts = || draft.documents.iter().filter(|it| !it.outline.scripts.is_empty());
        if let Some((documents, findings)) = &self.hooks
            && documents.iter().map(Arc::as_ptr).eq(with_scripts().map(Arc::as_ptr))
        {
            return Ok(findings.clone());
        }
        let findings = hooks::Findings::of(PROGRAMS, draft, sources)?;
        self.hooks = Some((with_scripts().cloned().collect(), findings.clone()));
        Ok(findings)
    }

    pub fn prepare_for(&mut self, files: &Files) {
        if !files.keys().eq(&self.paths) {
            if !self.paths.iter().all(|path| files.contains_key(path)) {
                self.documents.clear();
            }
            self.paths = files.keys().cloned().collect();
        }
    }

    pub fn has(&self, document: &Arc<Document>) -> bool {
        self.documents.get(&document.path).is_some_and(|it| Arc::ptr_eq(it, document))
    }

    /// One that links to part of another page is left out, since an edit there could break that.
    pub fn add(&mut self, document: &Arc<Document>) {
        let leans_on_another = |link: &str| {
            let (target, rest) = url::split(link);
            !target.is_empty() && rest.contains('#')
        };
        let mut links = document.outline.links.iter();
        if !links.any(|link| leans_on_another(&link.url)) {
            self.documents.insert(document.path.clone(), Arc::clone(document));
        }
    }
}
