//! Check: that a rendered site would work. What would break it is an error.

mod hooks;
mod links;
mod origin;
mod policy;

use accretion_game::hooks::PROGRAMS;
use anyhow::{Result, ensure};

use crate::load::Sources;
use crate::render::Draft;
use crate::url::BaseUrl;

/// More than a screenful of errors helps nobody, and tracing each to its line takes time.
const MOST_REPORTED: usize = 20;

/// What the owner should hear, though the site works.
pub struct Remarks {
    pub warnings: Vec<String>,
    pub note: Option<String>,
}

pub fn all(draft: &Draft, sources: &Sources, base_url: Option<&BaseUrl>) -> Result<Remarks> {
    let mut warnings = links::Checker::new(draft, sources, base_url).require_working_links()?;
    warnings.extend(policy::blocked(draft, sources, base_url));
    let hooks = hooks::Findings::of(PROGRAMS, draft, sources)?;
    let note = hooks.note();
    let (mut errors, idle) = (hooks.broken, hooks.idle);
    if draft.index.content.settings.require_markup {
        errors.extend(idle);
    } else {
        warnings.extend(idle.into_iter().take(MOST_REPORTED));
    }
    let errors = Vec::from_iter(errors.into_iter().take(MOST_REPORTED));
    ensure!(errors.is_empty(), errors.join("\n\nerror: "));
    Ok(Remarks { warnings, note })
}
