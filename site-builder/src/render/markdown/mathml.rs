//! TeX as MathML, which browsers draw with no script or font of ours.

use anyhow::Error;
use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use crate::problem;

/// In bytes. The parser recurses, once for each brace or command at worst.
const LONGEST: usize = 5000;

/// Browsers do not wrap a formula, and one of more elements than this may not fit a phone's line.
const MOST_UNSCROLLED: usize = 20;

/// A colour that stands for a frame, which the library has no command for.
const BOXED: &str = "#010203";

/// Common commands that the library lacks.
const COMMANDS: [(&str, &str); 2] =
    [("boxed", r"{\color[RGB]{1,2,3}#1}"), ("bm", r"\boldsymbol{#1}")];

/// Other spellings of what the library has.
const SPELLINGS: [(&str, &str); 4] = [
    ("{split}", "{aligned}"),
    ("{smallmatrix}", "{matrix}"),
    (r"\mbox{", r"\text{"),
    (r"\renewcommand", r"\newcommand"),
];

/// One for a page, since its formulas share their numbering and the commands that they define.
#[derive(Default)]
pub struct Typesetter {
    converter: Option<LatexToMathML>,
    defined: Vec<(String, String)>,
}

impl Typesetter {
    /// The MathML, or what is wrong with the TeX.
    pub fn typeset(&mut self, tex: &str, is_display: bool) -> Result<String, String> {
        if tex.len() > LONGEST {
            return Err(format!("it holds more than {LONGEST} bytes"));
        }
        let tex =
            SPELLINGS.iter().fold(tex.to_owned(), |tex, (theirs, ours)| tex.replace(theirs, ours));
        let tex = with_scoped_colours(&self.without_definitions(&tex));
        if tex.trim().is_empty() {
            return Ok(String::new());
        }
        let converter = match &mut self.converter {
            Some(converter) => converter,
            none => none.insert(converter(&mut self.defined)?),
        };
        let display = if is_display { MathDisplay::Block } else { MathDisplay::Inline };
        let converted = converter.convert_with_global_state(&tex, display);
        let mathml = without_styles(&converted.map_err(|error| error.error_message())?.mathml);
        // A wide one scrolls, and must be within reach of the keyboard.
        Ok(if is_display {
            format!("<span class=\"formula\" tabindex=\"0\">{mathml}</span>")
        } else if mathml.matches("</").count() > MOST_UNSCROLLED {
            format!("<span class=\"long-formula\" tabindex=\"0\">{mathml}</span>")
        } else {
            mathml
        })
    }

    /// Takes out each `\newcommand{\name}[n]{body}`, and remembers it.
    fn without_definitions(&mut self, tex: &str) -> String {
        const DEFINE: &str = r"\newcommand";
        let mut parts = tex.split(DEFINE);
        let mut kept = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let Some((name, body, rest)) = definition(part) else {
                kept.extend([DEFINE, part]);
                continue;
            };
            self.defined.push((name.to_owned(), body.to_owned()));
            self.converter = None;
            kept += rest;
        }
        kept
    }
}

/// A definition that is refused is forgotten, so that it spoils one formula only.
fn converter(defined: &mut Vec<(String, String)>) -> Result<LatexToMathML, String> {
    let ours = COMMANDS.map(|(name, body)| (name.to_owned(), body.to_owned()));
    let macros = [&ours[..], defined].concat();
    LatexToMathML::new(MathCoreConfig { macros, ..Default::default() }).map_err(
        |(error, _, body)| {
            defined.retain(|(_, it)| *it != body);
            format!("{}, in the definition `{body}`", error.error_message())
        },
    )
}

/// The name, the body, and what follows.
fn definition(tex: &str) -> Option<(&str, &str, &str)> {
    let tex = tex.trim_start_matches(['{', ' ']).strip_prefix('\\')?;
    let (name, rest) = tex.split_at(tex.find(|c: char| !c.is_ascii_alphabetic())?);
    let (body, rest) =
        group(rest.trim_start_matches(|c: char| "}[] ".contains(c) || c.is_ascii_digit()))?;
    Some((name, body, rest))
}

/// The inside of the braces that `tex` starts with, and what follows them.
fn group(tex: &str) -> Option<(&str, &str)> {
    let (inside, mut depth, mut is_escaped) = (tex.strip_prefix('{')?, 1, false);
    let end = inside.find(|c| {
        depth += i32::from(!is_escaped && c == '{') - i32::from(!is_escaped && c == '}');
        is_escaped = !is_escaped && c == '\\';
        depth == 0
    })?;
    Some((&inside[..end], &inside[end + 1..]))
}

/// `\textcolor{red}{x}` as `{\color{red}x}`.
fn with_scoped_colours(tex: &str) -> String {
    let mut parts = tex.split(r"\textcolor");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |tex, part| {
        match group(part).and_then(|(colour, rest)| Some((colour, rest.strip_prefix('{')?))) {
            Some((colour, rest)) => format!(r"{tex}{{\color{{{colour}}}{rest}"),
            None => format!(r"{tex}\textcolor{part}"),
        }
    })
}

/// The security policy would ignore a style attribute. MathML has one of its own for a colour, and
/// prose.css has a rule for each of the other declarations that the library makes.
fn without_styles(mathml: &str) -> String {
    let mut parts = mathml.split(" style=\"");
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let is_in_tag = plain.rfind('<') > plain.rfind('>');
        let Some((style, rest)) = part.split_once('"').filter(|_| is_in_tag) else {
            plain.extend([" style=\"", part]);
            continue;
        };
        let mut style = style.replace(' ', "");
        if let Some(start) = style.find("color:#") {
            let colour: String =
                style[start + "color:".len()..].chars().take(BOXED.len()).collect();
            style = style
                .replace(&format!("color:{colour};"), if colour == BOXED { "boxed;" } else { "" });
            if colour != BOXED {
                plain += &format!(" mathcolor=\"{colour}\"");
            }
        }
        if !style.is_empty() {
            plain += &format!(" data-look=\"{style}\"");
        }
        plain += rest;
    }
    plain
}

pub fn mistake(file: &str, line: usize, cause: &str) -> Error {
    let cause = format!("this formula shows as it is written: {}", cause.trim_end_matches('.'));
    problem::at_line(
        file,
        line,
        cause,
        "correct its TeX; if it is no formula, write \\$ for the dollar",
    )
}
