//! The files that lead readers to pages: Atom feeds, and what stands at a page's old address.

use html_escape::encode_double_quoted_attribute as escape;

use super::about::stamp;
use super::document::Document;
use crate::files;
use crate::html::Usage;
use crate::index::{Feed, Index};
use crate::parse::Page;
use crate::url::{self, BaseUrl};

pub struct Signposts<'a> {
    pub index: &'a Index,
    pub base_url: Option<&'a BaseUrl>,
}

impl Signposts<'_> {
    /// `posts` holds each with its HTML.
    pub fn feed(&self, feed: &Feed, posts: &[(&Page, &str)]) -> String {
        let (site, from) = (&self.index.content.settings, feed.path.as_str());
        let (title, home) = match &feed.list {
            Some(list) => (format!("{} · {}", list.label, site.title), list.path.as_str()),
            None => (site.title.clone(), "index.html"),
        };
        let updated =
            posts.iter().filter_map(|(page, _)| page.front.updated.max(page.front.date)).max();
        let entries: String =
            posts.iter().map(|(page, html)| self.entry(page, html, from)).collect();
        let xml = format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <feed xmlns=\"http://www.w3.org/2005/Atom\" xml:lang=\"{}\">\n\
             <title>{}</title>\n<subtitle>{}</subtitle>\n<id>{}</id>\n\
             <link rel=\"self\" type=\"application/atom+xml\" href=\"{}\"/>\n\
             <link rel=\"alternate\" type=\"text/html\" href=\"{}\"/>\n\
             <updated>{}</updated>\n<author><name>{}</name></author>\n{entries}</feed>\n",
            escape(&site.language),
            escape(&title),
            escape(&site.description),
            self.id(from),
            self.link(from, from),
            self.link(from, home),
            updated.map(stamp).unwrap_or_default(),
            escape(&site.title),
        );
        // XML has no way to hold these.
        xml.replace(|c| c < ' ' && !"\t\n".contains(c) || "\u{fffe}\u{ffff}".contains(c), "")
    }

    fn entry(&self, page: &Page, html: &str, from: &str) -> String {
        let (front, link) = (&page.front, self.link(from, &page.path));
        let authors = front
            .authors
            .iter()
            .map(|it| format!("<author><name>{}</name></author>\n", escape(it)));
        let tags = front.tags.iter().map(|tag| format!("<category term=\"{}\"/>\n", escape(tag)));
        format!(
            "<entry>\n<title>{}</title>\n<id>{}</id>\n\
             <link rel=\"alternate\" type=\"text/html\" href=\"{link}\"/>\n\
             <published>{}</published>\n<updated>{}</updated>\n{}<summary>{}</summary>\n\
             <content type=\"html\" xml:base=\"{link}\">{}</content>\n</entry>\n",
            escape(&front.title),
            self.id(&page.path),
            front.date.map(stamp).unwrap_or_default(),
            front.updated.max(front.date).map(stamp).unwrap_or_default(),
            authors.chain(tags).collect::<String>(),
            escape(page.summary()),
            html_escape::encode_text(html),
        )
    }

    /// A post's body with whole URLs, if there is a base URL. Not every reader heeds `xml:base`.
    pub fn for_feed(&self, body: &Document) -> String {
        let html = String::from_utf8_lossy(&body.html);
        let (mut whole, mut copied) = (String::new(), 0);
        let links = body.outline.links.iter();
        for link in links.filter(|it| it.usage != Usage::Mentioned && !url::is_external(&it.url)) {
            let (target, rest) = url::split(&link.url);
            if let Some((base, path)) = self.base_url.zip(url::resolve(&body.path, target))
                && let Some((name, _)) = html[link.span.clone()].split_once('=')
            {
                let attribute = format!("{name}=\"{base}{}{}\"", self.url_of(&path), escape(rest));
                whole.extend([&html[copied..link.span.start], &attribute]);
                copied = link.span.end;
            }
        }
        whole + &html[copied..]
    }

    pub fn redirect(&self, from: &str, page: &Page) -> String {
        let target = url::join(&url::root_from(from), &self.url_of(&page.path));
        format!(
            "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"color-scheme\" content=\"dark\">\n<title>{title}</title>\n\
             <link rel=\"canonical\" href=\"{}\">\n\
             <meta http-equiv=\"refresh\" content=\"0; url={target}\">\n\
             <a href=\"{target}\">{title}</a>\n</html>\n",
            escape(&self.index.content.settings.language),
            self.link(from, &page.path),
            title = escape(&page.front.title),
        )
    }

    fn link(&self, from: &str, path: &str) -> String {
        let root = self.base_url.map_or_else(|| url::root_from(from), BaseUrl::to_string);
        url::join(&root, &self.url_of(path))
    }

    fn url_of(&self, path: &str) -> String {
        let url = url::of(path);
        let names_file = self.index.content.settings.index_links && url::is_folder(&url);
        if names_file { url + "index.html" } else { url }
    }

    /// Atom's are whole addresses, even for a site that does not know its own.
    fn id(&self, path: &str) -> String {
        let name = || files::hash(self.index.content.settings.title.as_bytes());
        let root =
            self.base_url.map_or_else(|| format!("urn:accretion:{}:", name()), BaseUrl::to_string);
        root + &url::of(path)
    }
}
