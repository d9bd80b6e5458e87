//! What a build prints.

use std::io::{self, Write};
use std::path::Path;

use rayon::prelude::*;

use crate::files::{PageWeight, Role, Weight};
use crate::load;
use crate::site::Site;

/// Longer paths push their own row's figures to the right, and no other's.
const MAX_COLUMN: usize = 40;

/// Past this many, nobody reads the table, and compressing each for it would take most of a build.
const MOST_LISTED: usize = 200;

/// The table of [`sizes`], or for a large site how to get it.
pub fn sizes_if_few(site: &Site) -> String {
    if site.files.len() <= MOST_LISTED {
        return sizes(site);
    }
    let bytes = site.files.values().map(|file| file.body.size() as usize).sum();
    format!("{} bytes in all. `--sizes` lists each file.\n", with_commas(bytes))
}

/// A table of the pages, then one of the other files, with their sizes in bytes.
pub fn sizes(site: &Site) -> String {
    let files = &site.files;
    let width = files.keys().map(|path| path.chars().count()).max().unwrap_or(0).min(MAX_COLUMN);
    let row = |name: &str, cells: &[String]| {
        let cells: String = cells.iter().map(|cell| format!(" {cell:>10}")).collect();
        format!("{name:width$}{cells}\n")
    };
    let figures = |weight: Weight| [weight.raw, weight.gzipped].map(with_commas);

    let (pages, others): (Vec<_>, Vec<_>) = files.iter().partition(|(_, it)| it.role == Role::Page);
    let other_rows: String =
        others.par_iter().map(|(path, file)| row(path, &figures(file.weight(path)))).collect();
    let page_rows: String = pages
        .par_iter()
        .map(|(path, _)| {
            let weight = PageWeight::of(path, files);
            row(path, &[weight.html, weight.code, weight.total].map(figures).concat())
        })
        .collect();
    let (raw, gzipped) = ("raw".to_owned(), "gzipped".to_owned());
    let pair = [raw, gzipped];
    [
        row("File", &pair),
        other_rows,
        format!(
            "\n{:width$}{:>22}{:>22}{:>22}\n",
            "", "HTML", "wasm and JavaScript", "all that it loads"
        ),
        row("Page", &[pair.clone(), pair.clone(), pair].concat()),
        page_rows,
    ]
    .concat()
}

/// A site's warnings, and then its note.
pub fn remarks(site: &Site) -> String {
    let warnings = site.warnings.iter().map(|warning| format!("warning: {warning}\n"));
    warnings.chain(site.note.iter().map(|note| format!("note: {note}\n"))).collect()
}

/// Writes to standard error. `eprint!` would panic if its reader had gone.
pub fn tell(text: &str) {
    let _nowhere_to_say_so = io::stderr().write_all(text.as_bytes());
}

/// Such as "5 pages and 17 other files".
pub fn summary(site: &Site) -> String {
    let pages = site.files.values().filter(|file| file.role == Role::Page).count();
    let noun = if pages == 1 { "page" } else { "pages" };
    format!(
        "{} {noun} and {} other files",
        with_commas(pages),
        with_commas(site.files.len() - pages)
    )
}

/// For someone who meant to build a site of their own, and is in the wrong folder.
pub fn note_if_built_in(source: &Path) -> String {
    if load::FOLDERS.iter().chain([&load::STATIC]).any(|folder| source.join(folder).is_dir()) {
        return String::new();
    }
    let folder = source.canonicalize().unwrap_or_else(|_| source.to_owned());
    format!(
        "This is the built-in site, since {} has no content/ or templates/.\n\
         `accretion-site init DIR` writes them out for editing.\n",
        folder.display()
    )
}

fn with_commas(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
