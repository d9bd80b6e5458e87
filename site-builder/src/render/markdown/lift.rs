//! Goes through a page's body once, and lifts out of it all that is not Markdown.

use std::cell::OnceCell;
use std::ops::Range;

use html_escape::encode_text;

use super::braces::{self, Braces};
use super::formulas::{self, Formula};
use super::raw::Unwrapped;
use super::stand_ins::{Piece, StandIns};
use super::zones::{self, Zone};
use super::{Evaluate, bare, mathml};
use crate::parse::Dialect;
use crate::problem::{self, Findings};

/// After this many, the rest of a page's braces are left as they are.
const MOST_MISTAKES: usize = 50;

/// The Markdown, with a word in place of each piece; and the pieces.
pub fn all(
    source: &Unwrapped,
    dialect: Dialect,
    evaluate: Evaluate,
    findings: &mut Findings,
) -> (String, StandIns) {
    let text: &str = &source.text;
    let mut lifter = Lifter {
        source,
        text,
        zones: OnceCell::new(),
        dialect,
        evaluate,
        typesetter: mathml::Typesetter::default(),
        last_braces: OnceCell::new(),
        trusts_brackets: OnceCell::new(),
        findings,
    };
    let (mut markdown, mut stand_ins) = (String::with_capacity(text.len()), StandIns::default());
    let (mut copied, mut at) = (0, 0);
    let is_mark = |byte: &u8| matches!(byte, b'{' | b'$' | b'\\' | b':' | b'.' | b'@' | b'`');
    while let Some(offset) = text.as_bytes()[at..].iter().position(is_mark) {
        at = match lifter.step(at + offset, copied) {
            Step::Skip(length) => at + offset + length,
            Step::Lift(range, piece) => {
                markdown.extend([&text[copied..range.start], &stand_ins.add(piece, text)]);
                copied = range.end;
                copied
            }
        };
    }
    (markdown + &text[copied..], stand_ins)
}

enum Step {
    Skip(usize),
    Lift(Range<usize>, Piece),
}

struct Lifter<'a> {
    source: &'a Unwrapped<'a>,
    text: &'a str,
    /// Finding them takes a reading of its own, which most pages never need.
    zones: OnceCell<Vec<Zone>>,
    dialect: Dialect,
    evaluate: Evaluate<'a>,
    typesetter: mathml::Typesetter,
    /// Where the last `}}` is.
    last_braces: OnceCell<Option<usize>>,
    trusts_brackets: OnceCell<bool>,
    findings: &'a mut Findings,
}

impl Lifter<'_> {
    /// What to do about the mark at `at`. Nothing before `free` may be lifted.
    fn step(&mut self, at: usize, free: usize) -> Step {
        let step = match self.text.as_bytes()[at..] {
            [b'{', b'{' | b'%' | b':', ..] if self.dialect.expressions => self.braces(at),
            [b'\\', b'{', b'{', ..] => Some(Step::Skip(3)),
            [b'\\', b'\\', b'{', b'{', ..] => Some(Step::Skip(4)),
            [b'\\', ..] | [b'$', b'$', ..] => self.formula(at).or(Some(Step::Skip(2))),
            [b'$', ..] | [b'`', b'`', b'`', b'm', ..] => self.formula(at),
            [b':', b'/', b'/', ..] | [b'.' | b'@', ..] => self.address(at, free),
            [b':', ..] if self.dialect.emoji => self.emoji(at),
            _ => None,
        };
        match step {
            Some(Step::Skip(length)) => Step::Skip(length.min(self.text.len() - at)),
            step => step.unwrap_or(Step::Skip(1)),
        }
    }

    fn zone(&self, at: usize) -> Zone {
        self.zones.get_or_init(|| zones::of(self.text))[at]
    }

    fn is_prose(&self, at: usize) -> bool {
        matches!(self.zone(at), Zone::Prose | Zone::Unlinked)
    }

    fn lift(&self, range: Range<usize>, html: String) -> Option<Step> {
        Some(Step::Lift(range.clone(), Piece { html, written: Some(self.text[range].to_owned()) }))
    }

    fn address(&self, at: usize, free: usize) -> Option<Step> {
        let (range, scheme) = bare::address(self.text, at).filter(|(it, _)| it.start >= free)?;
        let address = &self.text[range.clone()];
        match self.zone(at) {
            Zone::Prose if self.dialect.bare_urls => self.lift(range, bare::link(scheme, address)),
            // Its dashes and quotes are still not punctuation.
            Zone::Prose | Zone::Unlinked if address.contains("--") && !address.contains('&') => {
                self.lift(range, encode_text(address).into_owned())
            }
            _ => None,
        }
    }

    fn emoji(&self, at: usize) -> Option<Step> {
        let (length, emoji) = bare::emoji(self.text, at).filter(|_| self.is_prose(at))?;
        self.lift(at..at + length, emoji.to_owned())
    }

    fn formula(&mut self, at: usize) -> Option<Step> {
        if !self.dialect.math {
            return None;
        }
        // Not a fence that is itself being shown, inside a longer one.
        let opens_code = |_: &Formula| at == 0 || self.zone(at - 1) != Zone::Code;
        let fenced = formulas::fenced(self.text, at).filter(opens_code);
        let is_prose = |offset| self.is_prose(offset);
        let formula =
            fenced.or_else(|| formulas::at(self.text, at, is_prose, || self.trusts_brackets()))?;
        let range = at..formula.end;
        let tex = self.with_values(&formula.tex, at);
        let html = self.typesetter.typeset(&tex, formula.is_display).unwrap_or_else(|cause| {
            self.findings.warn(mathml::mistake(
                self.source.page.file(),
                self.source.line_at(at),
                &cause,
            ));
            encode_text(&self.text[range.clone()]).into_owned()
        });
        self.lift(range, html)
    }

    /// `\(x\)` is a formula on a page that asks for formulas, or has a plainer one in brackets.
    fn trusts_brackets(&self) -> bool {
        *self.trusts_brackets.get_or_init(|| {
            self.source.page.front.math == Some(true)
                || formulas::has_bracketed(self.text, |offset| self.is_prose(offset))
        })
    }

    /// TeX has double braces of its own, so only a spaced name that has a value is an expression.
    fn with_values(&self, tex: &str, at: usize) -> String {
        if !self.dialect.expressions || self.source.is_raw(at) {
            return tex.to_owned();
        }
        let filled = |part: &str| {
            let (before, code) = part.split_at(part.rfind("{{ ")?);
            let is_named = code["{{ ".len()..].starts_with(char::is_alphabetic);
            let value = is_named.then(|| (self.evaluate)(code, self.source.line_at(at)).ok())??;
            Some(format!("{before}{{{}}}", crate::html::text(&value)))
        };
        tex.split_inclusive(" }}").map(|part| filled(part).unwrap_or(part.to_owned())).collect()
    }

    fn braces(&mut self, at: usize) -> Option<Step> {
        if self.source.is_raw(at) || self.findings.errors.len() >= MOST_MISTAKES {
            return None;
        }
        let may_close =
            self.last_braces.get_or_init(|| self.text.rfind("}}")).is_some_and(|it| it > at);
        let (rest, zone) = (&self.text[at..], self.zone(at));
        let (file, line) = (self.source.page.file(), self.source.line_at(at));
        match zone {
            Zone::Code => return None,
            // Here braces are more often the subject, so those that mean nothing to us are shown.
            Zone::Literal => {
                let code = braces::tentative(rest).filter(|_| may_close)?;
                let value = (self.evaluate)(code, line).ok();
                return Some(value.map_or(Step::Skip(code.len()), |it| value_of(at, code, &it)));
            }
            _ => {}
        }
        match Braces::starting(rest, may_close)? {
            Braces::Expression(code) => match (self.evaluate)(code, line) {
                Ok(value) => Some(value_of(at, code, &value)),
                Err(error) => {
                    self.findings.fail(braces::failed(code, error, self.source.page, line));
                    Some(value_of(at, code, braces::UNKNOWN))
                }
            },
            Braces::Unclosed => {
                let remedy = "close it with }}, or write \\{{ to show the braces";
                self.findings.fail(problem::at_line(file, line, "{{ is never closed", remedy));
                Some(Step::Skip(2))
            }
            Braces::Foreign(tag) if tag.is_raw_mark() && !self.dialect.raw => None,
            // The first release showed these as text, and its pages must go on building.
            Braces::Foreign(tag) if tag.is_only_text(self.source.page) => {
                self.findings.warn(tag.told(file, line));
                Some(Step::Skip(2))
            }
            Braces::Foreign(tag) => {
                self.findings.fail(tag.told(file, line));
                Some(value_of(at, tag.code, braces::UNKNOWN))
            }
        }
    }
}

fn value_of(at: usize, code: &str, html: &str) -> Step {
    Step::Lift(at..at + code.len(), Piece { html: html.trim().to_owned(), written: None })
}
