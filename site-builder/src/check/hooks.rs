//! Checks each page that starts a program against the elements that the program looks for.

use std::collections::BTreeSet;

use accretion_game::hooks::{Feature, Need, Program};
use anyhow::{Error, Result};

use super::origin;
use crate::load::{Source, Sources};
use crate::problem::{self, BEFORE_REMEDY};
use crate::render::{Document, Draft, RoomMarkup, asset_name};
use crate::{html, url};

/// Each is a finished message. Pages that share a template share them.
#[derive(Clone, Default)]
pub struct Findings {
    /// Hooks that a program would stop at.
    pub broken: BTreeSet<String>,
    /// Programs that are started with none of their markup.
    pub idle: BTreeSet<String>,
    /// Features that a program will do without.
    missed: BTreeSet<String>,
}

impl Findings {
    pub fn of(programs: &[Program], draft: &Draft, sources: &Sources) -> Result<Self> {
        let mut findings = Self::default();
        for program in programs {
            let script = asset_name(&draft.assets, &format!("{}.js", program.name));
            let script = draft.assets.get(&script).map_err(Error::msg)?;
            let needs: Vec<&Need> = program.needs.iter().copied().flatten().collect();
            for document in draft.documents.iter().filter(|it| starts(it, &script.path)) {
                let page = Inspection { document, program, sources };
                if has_none_of(&needs, &document.html)? {
                    findings.idle.insert(page.idle_program());
                } else {
                    findings.broken.extend(page.missing_hooks(&needs)?);
                    findings.missed.extend(page.missed_features()?);
                }
            }
        }
        for room in &draft.rooms {
            findings.broken.extend(missing_in_room(room)?);
        }
        Ok(findings)
    }

    pub fn note(&self) -> Option<String> {
        let lines: String = self.missed.iter().map(|line| format!("\n  {line}")).collect();
        let cause = "this site works, but its templates lack some of the built-in features";
        let remedy = "or delete a template that you no longer need, to use the built-in one";
        (!lines.is_empty()).then(|| format!("{cause}{lines}{BEFORE_REMEDY}{remedy}"))
    }
}

fn missing_in_room(RoomMarkup { program, asset }: &RoomMarkup) -> Result<Vec<String>> {
    let (name, needs) = (program.name, Vec::from_iter(program.needs.iter().copied().flatten()));
    let error = |need: &Need| {
        let cause = format!("the program `{name}` needs {}, which is missing", described(need));
        let remedy = "put it back, or delete this folder to use the built-in one";
        problem::in_file("templates/room/", cause, remedy).to_string()
    };
    Ok(missing(&needs, &asset.bytes)?.into_iter().map(error).collect())
}

fn starts(document: &Document, script: &str) -> bool {
    let mut scripts = document.outline.scripts.iter();
    scripts.any(|link| url::split(link).0.ends_with(script))
}

struct Inspection<'a> {
    document: &'a Document,
    program: &'a Program,
    sources: &'a Sources,
}

impl Inspection<'_> {
    fn idle_program(&self) -> String {
        let name = self.program.name;
        let is_call = |line: &str| line.contains("program(") && line.contains(name);
        let template = self.template();
        let place = [&self.document.source, template]
            .into_iter()
            .find_map(|it| origin::line_in(it, is_call));
        let cause = format!("it starts the program `{name}`, but has none of its markup");
        let remedy = "remove the call to `program`, or copy the built-in template's markup";
        problem::in_file(place.as_ref().unwrap_or(&template.label), cause, remedy).to_string()
    }

    fn missing_hooks(&self, needs: &[&Need]) -> Result<Vec<String>> {
        let (name, missing) = (self.program.name, missing(needs, &self.document.html)?);
        let error = |need: &&Need| {
            let cause = format!("the program `{name}` needs {}, which is missing", described(need));
            let remedy = "put it back, or delete this file to use the built-in one; \
                          `accretion-site init` in an empty folder writes that out";
            problem::in_file(&self.holder_of(need).label, cause, remedy).to_string()
        };
        // What lay inside a missing element goes without saying.
        let is_outermost =
            |need: &&&Need| !missing.iter().any(|it| need.within.contains(&it.hook.selector));
        Ok(missing.iter().filter(is_outermost).map(error).collect())
    }

    fn missed_features(&self) -> Result<Vec<String>> {
        let mut lines = Vec::new();
        for Feature { name, partial, place, needs } in self.program.features {
            if let Some(need) = missing(&Vec::from_iter(*needs), &self.document.html)?.first() {
                let file = format!("templates/{partial}");
                lines.push(match self.sources.get(&file).filter(|_| self.sources.is_own(&file)) {
                    Some(own) => format!("{name}: in {}, add {}", own.label, described(need)),
                    None => format!(
                        "{name}: in {}, add {{% include {partial:?} %}} {place}",
                        self.template().label
                    ),
                });
            }
        }
        Ok(lines)
    }

    /// The page's template, or the page itself if it was only copied.
    fn template(&self) -> &Source {
        let name = self.document.template.as_ref();
        let template = name.and_then(|name| self.sources.get(&format!("templates/{name}")));
        template.unwrap_or(&self.document.source)
    }

    /// The page's template, unless the hook was edited out of a partial.
    fn holder_of(&self, need: &Need) -> &Source {
        let selector = need.hook.selector;
        let attribute = selector.split(['[', ']', '=']).nth(1).unwrap_or(selector);
        let mentions = |it: &Source| it.text().map_or(0, |text| text.matches(attribute).count());
        let has_lost_it = |name: &str| {
            let name = format!("templates/{name}");
            let counts: Vec<_> = self.sources.versions(&name).map(mentions).collect();
            self.sources.is_own(&name)
                && matches!(counts[..], [.., original, own] if own < original)
        };
        let is_partial = |name: &str| name.contains('/') && name.ends_with(".html");
        let partial =
            self.sources.under("templates/").find(|it| is_partial(it.0) && has_lost_it(it.0));
        let is_in_template = self.document.template.as_deref().is_some_and(has_lost_it);
        partial.filter(|_| !is_in_template).map_or(self.template(), |(_, partial)| partial)
    }
}

/// Whether a page lacks the program's outermost element and most of its hooks. Any page may have a
/// few of them, such as the sky's.
fn has_none_of(needs: &[&Need], html: &[u8]) -> Result<bool> {
    let Some(first) = needs.first() else { return Ok(false) };
    let outermost = first.within.first().unwrap_or(&first.hook.selector);
    let selectors = [outermost].into_iter().chain(needs.iter().map(|it| &it.hook.selector));
    let counts = html::count(html, selectors.map(ToString::to_string))?;
    Ok(counts[0] == 0 && 2 * counts.iter().filter(|&&count| count > 0).count() <= needs.len())
}

fn missing<'a>(needs: &[&'a Need], html: &[u8]) -> Result<Vec<&'a Need>> {
    let selectors = needs.iter().flat_map(|need| {
        let (stand_in, _) = need.or_nth.unwrap_or((need.hook.selector, 0));
        [need.hook.selector, stand_in].map(|last| [need.within, &[last]].concat().join(" "))
    });
    let counts = html::count(html, selectors)?;
    let is_missing = |(need, counts): &(&Need, &[usize])| {
        counts[0] == 0 && counts[1] <= need.or_nth.map_or(0, |(_, before)| before)
    };
    Ok(needs
        .iter()
        .copied()
        .zip(counts.chunks(2))
        .filter(is_missing)
        .map(|(need, _)| need)
        .collect())
}

/// Such as "`[data-pile]` inside `[data-game]`".
fn described(need: &Need) -> String {
    match need.within {
        [] => format!("`{}`", need.hook.selector),
        within => format!("`{}` inside `{}`", need.hook.selector, within.join(" ")),
    }
}

#[cfg(test)]
mod tests {
    use accretion_game::hooks::Hook;

    use super::*;

    #[test]
    fn a_stencil_is_found_by_its_name_or_else_by_its_place() {
        let hook = Hook { selector: "[data-stencil=nova]" };
        let need = Need { hook, within: &["main", "template"], or_nth: Some((".burst", 1)) };
        for (inside, is_found) in [
            ("<template><i data-stencil=nova></i></template>", true),
            ("<template><i class=burst></i><i class='grand burst'></i></template>", true),
            ("<template><i class=burst></i></template><i class=burst></i>", false),
            ("<template></template><i data-stencil=nova></i>", false),
            ("<template><!-- <i data-stencil=nova></i> --></template>", false),
        ] {
            let html = format!("<main>{inside}</main>");
            assert_eq!(
                missing(&[&need], html.as_bytes()).unwrap().is_empty(),
                is_found,
                "{inside}"
            );
        }
    }
}
