//! Checks that every link, anchor and asset of a finished site is there.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use accretion_game::accretion::replay;
use rayon::prelude::*;

use super::{Sound, origin};
use crate::files::Files;
use crate::html::{Link, Outline};
use crate::load::Sources;
use crate::parse::BrokenLinks;
use crate::parse::page::NOT_FOUND;
use crate::problem::{self, Findings};
use crate::render::{Document, Draft};
use crate::url::{self, BaseUrl};

/// Between wrong names and right ones, in all. Past this, messages no longer guess what was meant.
const MOST_COMPARISONS: usize = 30_000;

pub struct Checker<'a> {
    documents: &'a [Arc<Document>],
    outlines: HashMap<&'a str, &'a Outline>,
    files: &'a Files,
    paths: HashSet<&'a str>,
    sources: &'a Sources,
    base_url: Option<&'a BaseUrl>,
    severity: BrokenLinks,
}

enum Fault {
    /// It starts with a slash.
    Rooted,
    /// It is relative, on the page that has no fixed address.
    Adrift,
    Outside,
    NoFile(String),
    NoAnchor {
        file: String,
        anchor: String,
    },
}

impl<'a> Checker<'a> {
    pub fn new(draft: &'a Draft, sources: &'a Sources, base_url: Option<&'a BaseUrl>) -> Self {
        let Draft { documents, files, .. } = draft;
        let outlines = documents.iter().map(|it| (it.path.as_str(), &it.outline)).collect();
        let severity = draft.index.content.settings.broken_links;
        let paths = files.keys().map(String::as_str).collect();
        Self { documents, outlines, files, paths, sources, base_url, severity }
    }

    /// A whole URL that leads nowhere gets only a warning: it may be another site on the same host.
    pub fn findings(&self, sound: &mut Sound) -> Findings {
        sound.prepare_for(self.files);
        let unchecked = self.documents.par_iter().filter(|it| !sound.has(it));
        let checked: Vec<_> = unchecked.map(|it| (it, self.faults_in(it))).collect();
        checked.iter().filter(|(_, faults)| faults.is_empty()).for_each(|(it, _)| sound.add(it));
        let faults = checked.into_iter().flat_map(|(_, faults)| faults);
        let (doubtful, broken): (Vec<_>, Vec<_>) =
            faults.partition(|(_, link, _)| url::is_external(&link.url));
        let (mut errors, mut warnings) = (self.messages(&broken), self.messages(&doubtful));
        if self.severity == BrokenLinks::Warn {
            warnings.append(&mut errors);
        } else if let [_, _, _, .., last] = &mut errors[..] {
            *last += "\n  note: `--broken-links warn` builds the site with its links as they are";
        }
        Findings { errors, warnings }
    }

    fn faults_in(&self, document: &'a Document) -> Vec<(&'a Document, &'a Link, Fault)> {
        let fault = |link: &'a Link| Some((document, link, self.follow(document, link).err()?));
        document.outline.links.iter().filter_map(fault).collect()
    }

    fn messages(&self, broken: &[(&Document, &Link, Fault)]) -> Vec<String> {
        let written = |link: &Link| url::decode(link.url.trim_start_matches(['.', '/']));
        let in_pages: Vec<_> = (broken.par_iter())
            .map(|(document, link, _)| origin::of_link_in_page(&written(link), document))
            .collect();
        // A link in a template is broken on every page, and is reported for the first.
        let (mut in_templates, mut told) = (HashMap::new(), HashSet::new());
        let mut messages = Vec::new();
        for ((document, link, fault), place) in broken.iter().zip(in_pages) {
            let written = written(link);
            let place = place.or_else(|| {
                let search = || origin::of_link_in_templates(&written, self.sources);
                in_templates.entry(written.clone()).or_insert_with(search).clone()
            });
            let place = place.unwrap_or_else(|| origin::of_anchor(&written, document));
            if told.insert((place.clone(), written)) {
                let may_search = messages.len() * self.files.len() < MOST_COMPARISONS;
                let (cause, remedy) = self.explain(fault, document, may_search);
                let cause = format!("the link to `{}` {cause}", url::decode(&link.url));
                messages.push(problem::in_file(place, cause, remedy).to_string());
            }
        }
        messages
    }

    fn follow(&self, document: &Document, link: &Link) -> Result<(), Fault> {
        let is_adrift = document.path.strip_suffix(".html") == Some(NOT_FOUND);
        let (from, link) =
            match (self.base_url.and_then(|base| base.within(&link.url)), link.url.as_str()) {
                (Some(rest), _) => ("", rest),
                (_, link) if url::is_external(link) => return Ok(()),
                (_, link) if link.starts_with('/') && !is_adrift => return Err(Fault::Rooted),
                (_, link) if is_adrift && !link.starts_with(['/', '#']) => {
                    return Err(Fault::Adrift);
                }
                (_, link) => (document.path.as_str(), link),
            };
        let (target, rest) = url::split(link);
        let path = url::resolve(from, target).ok_or(Fault::Outside)?;
        // Hosts redirect to a folder whose final slash was left out.
        let exists = |file: &String| self.paths.contains(file.as_str());
        let file = Some(url::file_for(&path)).filter(exists);
        let file = file.or_else(|| Some(format!("{path}/index.html")).filter(exists));
        let file = file.ok_or(Fault::NoFile(path))?;

        let Some((_, anchor)) = rest.split_once('#') else { return Ok(()) };
        let anchor = url::decode(anchor);
        let needs_no_id = ["", "top"].contains(&anchor.as_str())
            || anchor.starts_with(":~:")
            || rest.contains(replay::FRAGMENT);
        match self.outlines.get(file.as_str()) {
            Some(outline) if !needs_no_id && !outline.anchors.contains(&anchor) => {
                Err(Fault::NoAnchor { file, anchor })
            }
            _ => Ok(()),
        }
    }

    fn explain(&self, fault: &Fault, document: &Document, may_search: bool) -> (String, String) {
        const FROM_ROOT: &str = "start it with {{ root }}";
        match fault {
            Fault::Rooted => ("would break under a sub-path".into(), FROM_ROOT.into()),
            Fault::Adrift => {
                ("is relative, but this page is shown at any depth".into(), FROM_ROOT.into())
            }
            Fault::Outside => {
                ("leads out of the site".into(), "remove a `../`, or give a whole URL".into())
            }
            Fault::NoFile(path) => {
                let root = url::root_from(&document.path);
                let known = self
                    .files
                    .keys()
                    .take_while(|_| may_search)
                    .map(|file| url::decode(&url::of(file)));
                let folder = document.path.trim_end_matches("index.html");
                let wanted = path.strip_prefix(folder).unwrap_or(path).replace(".md", "/");
                let remedy = match problem::closest(&wanted, known) {
                    Some(known) => {
                        format!("did you mean `{}`?", url::join(&root, &known).replace(' ', "%20"))
                    }
                    None => "correct the link, or add the page or file to content/".into(),
                };
                (format!("leads nowhere: the site has no `{path}`"), remedy)
            }
            Fault::NoAnchor { file, anchor } => {
                let mut known: Vec<_> = self.outlines[file.as_str()].anchors.iter().collect();
                known.sort();
                let remedy =
                    problem::suggest(anchor, known, "use the id of a heading on that page");
                (format!("leads nowhere: {file} has no anchor `{anchor}`"), remedy)
            }
        }
    }
}
