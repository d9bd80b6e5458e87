//! The variables that differ from page to page, and a record of what else a page has read.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use minijinja::value::{Enumerator, Object, ObjectRepr};
use minijinja::{State, Value, context};

use super::about::{self, url_of};
use crate::files::PageWeight;
use crate::index::{Index, Link, Listing, Placed, Post};
use crate::parse::Page;
use crate::url;

/// No template can spell this name.
const READS: &str = "(reads)";

/// What a page has learnt of the others, beyond its [`Placed`].
#[derive(Debug, Default)]
pub struct Reads {
    everything: AtomicBool,
    weights: Mutex<Vec<(String, PageWeight)>>,
    /// Its Markdown's links, each with the URL that it was given.
    links: Mutex<Vec<(String, Option<String>)>>,
}

impl Reads {
    pub fn note_weight(state: &State, name: &str, weight: PageWeight) {
        if let Some(reads) = state.lookup(READS).and_then(|it| it.downcast_object::<Self>()) {
            lock(&reads.weights).push((name.into(), weight));
        }
    }

    /// A page that quotes a file is always rendered afresh.
    pub fn note_file(state: &State) {
        if let Some(reads) = state.lookup(READS).and_then(|it| it.downcast_object::<Self>()) {
            reads.everything.store(true, Ordering::Relaxed);
        }
    }

    pub fn note_link(&self, link: &str, url: Option<&str>) {
        lock(&self.links).push((link.to_owned(), url.map(str::to_owned)));
    }

    /// Whether it would learn the same again, links apart.
    pub fn still_hold(&self, weigh: impl Fn(&str) -> Option<PageWeight>) -> bool {
        let weights = lock(&self.weights).clone();
        !self.everything.load(Ordering::Relaxed)
            && weights.iter().all(|(name, weight)| weigh(name) == Some(*weight))
    }

    pub fn links_still_hold(&self, relink: impl Fn(&str) -> Option<String>) -> bool {
        lock(&self.links).iter().all(|(link, url)| relink(link) == *url)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Object for Reads {}

/// `pages`, `posts` and `tags`, which are the same on every page.
pub struct Catalogue {
    index: Arc<Index>,
    lists: [OnceLock<Value>; 3],
}

impl Catalogue {
    pub const NAMES: [&str; 3] = ["pages", "posts", "tags"];

    pub fn of(index: &Arc<Index>) -> Arc<Self> {
        Arc::new(Self { index: Arc::clone(index), lists: Default::default() })
    }

    pub fn get(&self, name: &str) -> Option<&Value> {
        let (index, about) = (&self.index, |page| about::page(page, &self.index));
        let list = &self.lists[Self::NAMES.iter().position(|&it| it == name)?];
        Some(list.get_or_init(|| match name {
            "pages" => index.public_pages().map(about).collect(),
            "posts" => {
                index.layout.posts.iter().map(|&at| about(&index.content.pages[at])).collect()
            }
            _ => tags(&index.layout.tags),
        }))
    }
}

#[derive(Clone)]
pub struct Names {
    pub placed: Placed,
    pub page: Value,
    pub root: Value,
    pub base_url: Value,
    pub catalogue: Arc<Catalogue>,
    pub reads: Arc<Reads>,
}

impl Object for Names {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        self.get_value_by_str(key.as_str()?)
    }

    fn get_value_by_str(self: &Arc<Self>, key: &str) -> Option<Value> {
        let index = &self.catalogue.index;
        let nav = |links: &Arc<[Link]>| {
            Value::from_object(Navigation { links: Arc::clone(links), names: Arc::clone(self) })
        };
        Some(match key {
            "page" => self.page.clone(),
            "root" => self.root.clone(),
            "base_url" => self.base_url.clone(),
            "nav" => nav(&index.layout.navigation),
            "short_nav" => nav(&index.layout.short_navigation),
            READS => Value::from_dyn_object(Arc::clone(&self.reads)),
            _ => {
                let list = self.catalogue.get(key)?;
                self.reads.everything.store(true, Ordering::Relaxed);
                list.clone()
            }
        })
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Str(&["page", "root", "base_url", "nav", "short_nav"])
    }
}

impl std::fmt::Debug for Names {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.placed.page.name)
    }
}

/// Makes only the links that a template reads.
#[derive(Debug)]
struct Navigation {
    links: Arc<[Link]>,
    names: Arc<Names>,
}

impl Object for Navigation {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Seq
    }

    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        let Link { label, path } = self.links.get(key.as_usize()?)?;
        Some(context! {
            label => label.as_str(),
            url => Value::from_safe_string(url::join(self.names.root.as_str()?, &url::of(path))),
            current => *path == self.names.placed.page.path,
        })
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Seq(self.links.len())
    }
}

/// `page`, before its Markdown is rendered.
pub fn page(placed: &Placed, index: &Arc<Index>) -> Value {
    let about = |page: &Arc<Page>| about::page(page, index);
    let own = about(&placed.page);
    let post = placed.post.as_ref();
    let list = |Post { list, .. }: &Post| context! { label => list.label.as_str(), url => url_of(&list.path) };
    let listing = |it: &Listing| {
        let [previous, next, feed] =
            [&it.previous, &it.next, &it.feed].map(|it| it.as_deref().map(url_of));
        context! {
            posts => Value::from_iter(it.pages.iter().map(about)),
            tags => tags(&it.tags),
            number => it.number,
            count => it.count,
            is_of_tag => it.is_of_tag,
            has_tags => it.has_tags,
            previous,
            next,
            feed,
        }
    };
    context! {
        // Read again and again, so made once.
        words => own.get_attr("words").unwrap_or_default(),
        folder => post.map(list),
        previous => post.and_then(|it| it.previous.as_ref()).map(about),
        next => post.and_then(|it| it.next.as_ref()).map(about),
        list => placed.listing.as_ref().map(listing),
        ..own
    }
}

fn tags(tags: &[(Link, usize)]) -> Value {
    let tag = |(link, count): &(Link, usize)| {
        context! { name => link.label.as_str(), url => url_of(&link.path), count => *count }
    };
    tags.iter().map(tag).collect()
}
