//! What becomes of a page's headings: its title, and its table of contents.

use minijinja::{Value, context};

use super::about;
use super::markdown::Body;
use crate::parse::Page;

/// A page is long if it has this many sections and takes this many minutes, in either pair.
const LONG: [(usize, usize); 2] = [(3, 3), (6, 1)];

/// With more entries than this, a table leaves out the inner headings.
const MOST_ENTRIES: usize = 18;

/// Takes out a heading that the template shows as the title, though links to it go on working.
pub fn remove_title(body: &mut Body) {
    let Some(title) = body.headings.first() else { return };
    let id = html_escape::encode_double_quoted_attribute(&title.id).into_owned();
    let (opening, closing) =
        (format!("<h{} id=\"{id}\"", title.level), format!("</h{}>", title.level));
    if let Some(start) = body.html.find(&opening)
        && let Some(length) = body.html[start..].find(&closing)
    {
        body.html
            .replace_range(start..start + length + closing.len(), &format!("<a id=\"{id}\"></a>"));
        body.headings.remove(0);
    }
}

/// A long page's sections, and the headings just inside them. A short page has none.
pub fn table(page: &Page, body: &Body) -> Value {
    let up_to = |level: u8| body.headings.iter().filter(move |heading| heading.level <= level);
    let minutes = about::minutes(page);
    let is_long = |&level: &u8| {
        LONG.iter().any(|&(sections, least)| up_to(level).count() >= sections && minutes >= least)
    };
    let Some(deepest) = (1..=4).find(is_long) else { return Value::from(Vec::<Value>::new()) };
    let inner = u8::from(up_to(deepest + 1).count() <= MOST_ENTRIES);
    let entries = up_to(deepest + inner).map(|it| {
        context! { id => it.id.as_str(), title => it.title.as_str(), is_inner => it.level > deepest }
    });
    entries.collect()
}
