//! The pages and files that the builder adds round a site's own. None takes an address from those.

use std::cmp::Reverse;
use std::sync::Arc;

use super::claims::Claims;
use super::folders::{self, Folder};
use super::tags;
use super::ties::{Link, Listing, Placed, Post};
use crate::parse::page::{self, NOT_FOUND};
use crate::parse::{Content, Page, Settings, address, front};
use crate::{files, problem, url};

const POST: &str = "posts/post.html";
const LIST: &str = "posts/list.html";
const TAGS: &str = "posts/tags.html";
const ALL_PAGES: &str = "posts/all-pages.html";

/// The newest posts, in each feed.
const FEED_LENGTH: usize = 20;

/// The links that stay in a navigation that is past its limit. With one more, they fit a phone.
const KEPT_LINKS: usize = 4;

pub struct Feed {
    pub path: String,
    /// The list that it follows, unless it is the whole site's.
    pub list: Option<Arc<Link>>,
    /// Places among the pages, newest first.
    pub posts: Vec<usize>,
}

#[derive(Default)]
pub struct Layout {
    /// The site's own in their order, and then the builder's.
    pub pages: Vec<Placed>,
    /// Places among those, newest first.
    pub posts: Vec<usize>,
    pub navigation: Arc<[Link]>,
    /// The same, or its start and a link to all of it.
    pub short_navigation: Arc<[Link]>,
    pub tags: Vec<(Link, usize)>,
    pub feeds: Vec<Feed>,
    /// Old paths, each with the page that is to be found there no longer.
    pub aliases: Vec<(String, Arc<Page>)>,
    pub warnings: Vec<String>,
}

struct Planner<'a> {
    content: &'a Content,
    claims: Claims,
    layout: Layout,
}

impl Layout {
    pub fn of(content: &Content, claims: Claims) -> Self {
        let pages = content.pages.iter().cloned().map(Placed::alone).collect();
        let mut planner = Planner { content, claims, layout: Self { pages, ..Self::default() } };
        let folders = folders::of_posts(&content.pages).into_iter();
        let lists =
            folders.filter_map(|(name, folder)| planner.add_folder(&name, folder)).collect();
        planner.add_all_posts();
        planner.add_tags();
        planner.add_navigation(lists);
        planner.add_aliases();
        planner.layout
    }
}

impl Planner<'_> {
    /// Gives a link if the navigation should have one.
    fn add_folder(&mut self, name: &str, mut folder: Folder) -> Option<Link> {
        let pages = &self.content.pages;
        self.sort(&mut folder.posts);
        self.sort(&mut folder.nearest);
        let first = folder.introduction.map_or_else(
            || Arc::new(Page::generated(address::path_of(name), page::title_from(name))),
            |at| Arc::clone(&pages[at]),
        );
        let list = Arc::new(Link::to(&first));
        self.tie(&folder.nearest, &list);

        let path = format!("{}{}", folder_of(&list.path), files::FEED);
        let feed = self.add_feed(path, Some(Arc::clone(&list)), &folder.posts);
        let posts: Vec<_> = folder.posts.iter().map(|&at| Arc::clone(&pages[at])).collect();
        let has_tags = pages.iter().any(|page| !page.front.tags.is_empty());
        self.add_list(
            &first,
            folder.introduction,
            &posts,
            Listing { feed, has_tags, ..Listing::default() },
        );

        // A folder that the first release published was left out of the navigation on purpose.
        let is_released = posts.iter().chain([&first]).all(|it| it.front.is_of_first_release);
        let has_decided = first.front.nav.is_some() || first.front.is_unlisted || is_released;
        (!name.contains('/') && !has_decided).then(|| Link::to(&first))
    }

    /// Undated drafts, then the newest, then the other undated ones in the order of their names.
    fn sort(&self, places: &mut [usize]) {
        places.sort_by_cached_key(|&at| {
            let front = &self.content.pages[at].front;
            let time = front.date.map(|date| (date.timestamp(), at));
            Reverse((time.is_none() && front.draft, time))
        });
    }

    /// Dated posts lead to one another in time, and undated ones by name.
    fn tie(&mut self, posts: &[usize], list: &Arc<Link>) {
        let pages = &self.content.pages;
        let is_in_time = |at: &usize| pages[*at].front.date.is_some() || pages[*at].front.draft;
        let (mut in_time, by_name): (Vec<_>, Vec<_>) = posts.iter().copied().partition(is_in_time);
        in_time.reverse();
        for chain in [in_time, by_name] {
            let page_at = |step: usize| chain.get(step).map(|&at| Arc::clone(&pages[at]));
            for (step, &at) in chain.iter().enumerate() {
                let (previous, next) = (step.checked_sub(1).and_then(page_at), page_at(step + 1));
                let keeps_template = self.keeps_template(&pages[at]);
                let placed = &mut self.layout.pages[at];
                placed.post = Some(Post { list: Arc::clone(list), previous, next });
                placed.layout = (!keeps_template).then_some(POST);
            }
        }
    }

    /// A released page goes on through the `page.html` that its owner made for it.
    fn keeps_template(&self, page: &Page) -> bool {
        page.front.is_of_first_release && self.content.has_own_page_template
    }

    /// `first` is at `place` if it is one of the site's own.
    fn add_list(
        &mut self,
        first: &Arc<Page>,
        place: Option<usize>,
        all: &[Arc<Page>],
        kind: Listing,
    ) {
        let length = match self.settings().posts_per_page {
            0 => all.len(),
            length => length as usize,
        };
        let count = all.len().div_ceil(length);
        let path = |number: usize| match number {
            1 => first.path(),
            _ => format!("{}page/{number}/index.html", folder_of(&first.path())),
        };
        for (number, pages) in (1..).zip(all.chunks(length)) {
            let (previous, next) = (
                (number > 1).then(|| path(number - 1)),
                (number < count).then(|| path(number + 1)),
            );
            let listing =
                Listing { pages: pages.to_vec(), number, count, previous, next, ..kind.clone() };
            match place.filter(|_| number == 1) {
                Some(at) => {
                    let placed = &mut self.layout.pages[at];
                    (placed.layout, placed.listing) = (Some(LIST), Some(listing));
                }
                None => drop(self.add_page(path(number), &first.front.title, LIST, Some(listing))),
            }
        }
    }

    fn add_page(
        &mut self,
        path: String,
        title: &str,
        template: &'static str,
        listing: Option<Listing>,
    ) -> bool {
        let is_free = self.claims.take(&path);
        if is_free {
            let page = Arc::new(Page::generated(path, title.to_owned()));
            self.layout.pages.push(Placed { page, layout: Some(template), post: None, listing });
        }
        is_free
    }

    /// Gives its path, where the site may have a feed of its own, unless no post has a date.
    fn add_feed(
        &mut self,
        path: String,
        list: Option<Arc<Link>>,
        posts: &[usize],
    ) -> Option<String> {
        let dated = posts.iter().filter(|&&at| self.content.pages[at].front.date.is_some());
        let posts: Vec<_> = dated.copied().take(FEED_LENGTH).collect();
        posts.first()?;
        if self.claims.take(&path) {
            self.layout.feeds.push(Feed { path: path.clone(), list, posts });
        }
        Some(path)
    }

    fn add_all_posts(&mut self) {
        let pages = &self.layout.pages;
        let mut posts: Vec<_> = (0..pages.len()).filter(|&at| pages[at].post.is_some()).collect();
        self.sort(&mut posts);
        self.add_feed(files::FEED.to_owned(), None, &posts);
        self.layout.posts = posts;
    }

    fn add_tags(&mut self) {
        let pages = &self.content.pages;
        let mut tagged: Vec<_> =
            (0..pages.len()).filter(|&at| !pages[at].front.tags.is_empty()).collect();
        self.sort(&mut tagged);
        for (path, (tag, pages)) in tags::of(tagged.iter().map(|&at| &pages[at])) {
            let first = Arc::new(Page::generated(path, tag.to_owned()));
            self.add_list(&first, None, &pages, Listing { is_of_tag: true, ..Listing::default() });
            self.layout.tags.push((Link::to(&first), pages.len()));
        }
        if !self.layout.tags.is_empty() {
            let listing = Listing { tags: self.layout.tags.clone(), ..Listing::default() };
            let title = self.content.settings.devlog_word("tags");
            self.add_page(tags::PATH.to_owned(), title, TAGS, Some(listing));
        }
    }

    fn add_navigation(&mut self, lists: Vec<Link>) {
        let mut pages: Vec<_> =
            self.content.pages.iter().filter(|it| it.front.nav.is_some()).collect();
        pages.sort_by_key(|page| page.front.nav);
        let links: Arc<[Link]> =
            pages.into_iter().map(|page| Link::to(page)).chain(lists).collect();
        let limit = self.settings().nav_limit as usize;
        let label = self.content.settings.devlog_word("all_pages");
        let rest = Link { label: label.to_owned(), path: "all-pages/index.html".to_owned() };
        let is_cut = (1..links.len()).contains(&limit)
            && self.add_page(rest.path.clone(), label, ALL_PAGES, None);
        self.layout.short_navigation = match is_cut {
            true => links[..KEPT_LINKS.min(limit - 1)].iter().cloned().chain([rest]).collect(),
            false => Arc::clone(&links),
        };
        self.layout.navigation = links;
    }

    fn add_aliases(&mut self) {
        for page in self.content.pages.iter().filter(|page| page.name != NOT_FOUND) {
            for path in page.aliases.iter().filter(|&path| *path != page.path()) {
                if self.claims.take(path) {
                    self.layout.aliases.push((path.clone(), Arc::clone(page)));
                } else {
                    let cause =
                        format!("the alias /{} is left out, since it is in use", url::of(path));
                    let line = front::line_of("aliases", &page.text[..page.body_start]);
                    let warning = problem::at_line(page.file(), line, cause, "remove it here");
                    self.layout.warnings.push(warning.to_string());
                }
            }
        }
    }

    fn settings(&self) -> &Settings {
        &self.content.settings
    }
}

/// With its final slash.
fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').map_or(0, |slash| slash + 1)]
}
