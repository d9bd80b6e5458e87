//! Check: that a rendered site would work. What would break it is an error.

mod hooks;
mod links;
mod origin;
mod policy;
mod sound;
mod translation;

use anyhow::{Result, ensure};

pub use self::sound::Sound;
use crate::load::Sources;
use crate::problem;
use crate::render::Draft;
use crate::url::BaseUrl;

/// Of mistakes in markup, which pages that share a template share.
const MOST_REPORTED: usize = 20;

/// What the owner should hear, though the site works.
pub struct Remarks {
    pub warnings: Vec<String>,
    pub note: Option<String>,
}

pub fn all(
    draft: &Draft,
    sources: &Sources,
    base_url: Option<&BaseUrl>,
    sound: &mut Sound,
) -> Result<Remarks> {
    let findings = || draft.documents.iter().map(|document| &document.findings);
    let mut errors: Vec<_> = findings().flat_map(|it| it.errors.clone()).collect();
    let mut warnings: Vec<_> = findings().flat_map(|it| it.warnings.clone()).collect();
    let links = links::Checker::new(draft, sources, base_url).findings(sound);
    errors.extend(links.errors);
    warnings.extend(links.warnings);
    warnings.extend(policy::blocked(draft, sources, base_url));
    warnings.extend(translation::unfinished(&draft.index.content, sources));
    let hooks = sound.hooks(draft, sources)?;
    let note = hooks.note();
    errors.extend(hooks.broken.into_iter().take(MOST_REPORTED));
    let idle = hooks.idle.into_iter().take(MOST_REPORTED);
    if draft.index.content.settings.require_markup {
        errors.extend(idle);
    } else {
        warnings.extend(idle);
    }
    ensure!(errors.is_empty(), problem::joined(&errors));
    Ok(Remarks { warnings, note })
}
