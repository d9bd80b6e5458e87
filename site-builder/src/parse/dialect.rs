//! The settings that say how Markdown is read, and how strictly its links are held.

use serde::{Deserialize, Serialize};

/// The `[markdown]` table. Each is something that plain CommonMark would leave as it is written.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Dialect {
    pub expressions: bool,
    /// Whether `{% raw %}` is obeyed and taken out.
    pub raw: bool,
    #[serde(alias = "maths")]
    pub math: bool,
    pub highlight: bool,
    pub bare_urls: bool,
    pub emoji: bool,
    pub tasks: bool,
    pub alerts: bool,
    pub github_ids: bool,
    pub gather_footnotes: bool,
}

impl Default for Dialect {
    fn default() -> Self {
        Self {
            expressions: true,
            raw: true,
            math: true,
            highlight: true,
            bare_urls: true,
            emoji: true,
            tasks: true,
            alerts: true,
            github_ids: true,
            gather_footnotes: true,
        }
    }
}

/// What a link that leads nowhere does to a build.
#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum BrokenLinks {
    #[default]
    Error,
    Warn,
}
