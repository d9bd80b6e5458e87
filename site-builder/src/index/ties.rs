//! A page among the others. This is all that its template is told of them, unless it asks.

use std::sync::Arc;

use crate::parse::Page;

#[derive(Clone, PartialEq)]
pub struct Placed {
    pub page: Arc<Page>,
    /// Its template, if it names none and `page.html` is not the one.
    pub layout: Option<&'static str>,
    pub post: Option<Post>,
    pub listing: Option<Listing>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub label: String,
    /// From the site's root.
    pub path: String,
}

#[derive(Clone, PartialEq)]
pub struct Post {
    /// The nearest list that it is in.
    pub list: Arc<Link>,
    /// The older one.
    pub previous: Option<Arc<Page>>,
    pub next: Option<Arc<Page>>,
}

/// One page of a list.
#[derive(Clone, Default, PartialEq)]
pub struct Listing {
    pub pages: Vec<Arc<Page>>,
    /// From 1.
    pub number: usize,
    pub count: usize,
    /// The paths of the list's pages on either side.
    pub previous: Option<String>,
    pub next: Option<String>,
    /// The path of its feed.
    pub feed: Option<String>,
    /// Whether it is the list of one tag.
    pub is_of_tag: bool,
    /// Whether the site has a page of all tags.
    pub has_tags: bool,
    /// On the page of all tags, each with its number of pages.
    pub tags: Vec<(Link, usize)>,
}

impl Placed {
    pub fn alone(page: Arc<Page>) -> Self {
        Self { page, layout: None, post: None, listing: None }
    }

    /// The name of its file in templates/.
    pub fn template(&self) -> &str {
        self.layout.filter(|_| self.page.front.template.is_none()).unwrap_or(self.page.template())
    }
}

impl Link {
    pub fn to(page: &Page) -> Self {
        Self { label: page.label().to_owned(), path: page.path() }
    }
}
