//! What the builder needs to know of a finished page, read back from its HTML.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use anyhow::Result;
use html_escape::decode_html_entities;
use lol_html::html_content::{Attribute, Element};
use lol_html::{ElementContentHandlers, HtmlRewriter, Settings, doc_text, element, text};

#[derive(Default)]
pub struct Outline {
    /// What a link's fragment may name.
    pub anchors: HashSet<String>,
    pub ids: HashSet<String>,
    /// Those that more than one element has.
    pub repeated_ids: Vec<String>,
    pub links: Vec<Link>,
    /// The URLs of the scripts that it runs.
    pub scripts: Vec<String>,
    /// The page's content security policy.
    pub policy: Option<String>,
    /// How each kind of inline script or style begins, such as `<script` or `style=`.
    pub inline_code: BTreeSet<String>,
}

pub struct Link {
    pub url: String,
    pub usage: Usage,
    /// The whole attribute, in the page's bytes.
    pub span: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    /// A visitor may follow it.
    Followed,
    /// The browser fetches it with the page.
    Loaded,
    /// It is there for search engines and home screens.
    Mentioned,
}

impl Outline {
    pub fn of(html: &[u8]) -> Self {
        let mut outline = Self::default();
        // To a reader without JavaScript, what a `noscript` holds is markup like any other.
        for noscript in outline.read(html, 0..html.len()) {
            outline.read(html, noscript);
        }
        outline.links.sort_by_key(|link| link.span.start);
        outline
    }

    /// Gives the insides of each `noscript`, which the parser takes for text.
    fn read(&mut self, html: &[u8], part: Range<usize>) -> Vec<Range<usize>> {
        let (offset, html) = (part.start, &html[part]);
        let mut skipped: Vec<Range<usize>> = Vec::new();
        let settings = Settings::new()
            .append_element_content_handler(element!("*", |tag| {
                self.note(tag, |attribute| {
                    span(attribute, html).map_or(0..0, |it| offset + it.start..offset + it.end)
                });
                Ok(())
            }))
            .append_element_content_handler(text!("noscript", |text| {
                let chunk = text.source_location().bytes();
                match skipped.last_mut().filter(|last| last.end == chunk.start) {
                    Some(last) => last.end = chunk.end,
                    None => skipped.push(chunk),
                }
                Ok(())
            }));
        scan(html, settings);
        skipped
    }

    fn note(&mut self, tag: &Element, span_of: impl Fn(&Attribute) -> Range<usize>) {
        let element = tag.tag_name();
        // Coloured code is mostly these.
        if element == "span" && matches!(tag.attributes(), [only] if only.name() == "class") {
            return;
        }
        let attribute =
            |name| tag.get_attribute(name).map(|value| decode_html_entities(&value).into_owned());
        match element.as_ref() {
            "meta" if attribute("http-equiv").is_some_and(|it| it == "Content-Security-Policy") => {
                self.policy = attribute("content");
            }
            "script" if attribute("type").is_some_and(|kind| kind.ends_with("json")) => {}
            "script" | "style" if attribute("src").is_none() => {
                self.inline_code.insert(format!("<{element}"));
            }
            "script" => self.scripts.extend(attribute("src")),
            _ => {}
        }
        for found in tag.attributes() {
            let (name, value) = (found.name(), found.value());
            let value = decode_html_entities(&value);
            let mut link = |url: &str, usage| {
                self.links.push(Link { url: url.trim().to_owned(), usage, span: span_of(found) });
            };
            match (element.as_ref(), name.as_ref()) {
                (_, "id") => {
                    self.anchors.insert(value.to_string());
                    self.repeated_ids.extend(self.ids.replace(value.into_owned()));
                }
                ("a", "name") => drop(self.anchors.insert(value.into_owned())),
                ("a" | "area", "href") => link(&value, Usage::Followed),
                ("link", "href") => link(&value, usage_of(&attribute("rel").unwrap_or_default())),
                (_, "src" | "poster" | "href" | "xlink:href") | ("object", "data") => {
                    link(&value, Usage::Loaded);
                }
                (_, "srcset") if !value.contains("data:") => {
                    let choices = value.split(',').filter_map(|it| it.split_whitespace().next());
                    choices.for_each(|url| link(url, Usage::Mentioned));
                }
                (_, name) if name == "style" || name.starts_with("on") => {
                    self.inline_code.insert(format!("{name}="));
                }
                _ => {}
            }
        }
    }
}

/// From an attribute's name to the end of its value, and of any quote round that.
fn span(attribute: &Attribute, html: &[u8]) -> Option<Range<usize>> {
    let value = attribute.value_source_location()?.bytes();
    let is_quoted = matches!(html[..value.start], [.., b'"' | b'\'']);
    Some(attribute.name_source_location()?.bytes().start..value.end + usize::from(is_quoted))
}

fn usage_of(relation: &str) -> Usage {
    match relation {
        "stylesheet" | "preload" | "modulepreload" | "icon" | "manifest" => Usage::Loaded,
        _ => Usage::Mentioned,
    }
}

/// The text that a piece of HTML shows.
pub fn text(html: &str) -> String {
    let mut text = String::new();
    let handler = doc_text!(|chunk| {
        text += chunk.as_str();
        Ok(())
    });
    scan(html.as_bytes(), Settings::new().append_document_content_handler(handler));
    decode_html_entities(&text).into_owned()
}

/// How many elements each selector matches. A `<template>` is a parent like any other.
pub fn count(html: &[u8], selectors: impl Iterator<Item = String>) -> Result<Vec<usize>> {
    let selectors = selectors.map(|it| it.parse()).collect::<Result<Vec<_>, _>>()?;
    let mut counts = vec![0; selectors.len()];
    let mut settings = Settings::new();
    for (selector, count) in selectors.iter().zip(&mut counts) {
        let handler = ElementContentHandlers::default().element(|_: &mut Element| {
            *count += 1;
            Ok(())
        });
        settings = settings.append_element_content_handler((Cow::Borrowed(selector), handler));
    }
    scan(html, settings);
    Ok(counts)
}

fn scan(html: &[u8], settings: Settings) {
    let mut parser = HtmlRewriter::new(settings.with_strict(false), |_: &[u8]| {});
    // Only strictness, a limit on memory or a handler could make this fail.
    let _never_fails = parser.write(html).and_then(|()| parser.end());
}
