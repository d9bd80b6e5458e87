//! What hosts and search engines are given.

use crate::folder::{Folder, assert_has, page};

#[test]
fn a_base_url_gives_canonical_links_a_sitemap_and_a_way_home() {
    let folder = Folder::new().with("content/R&D é.md", page(""));
    folder.run(&["build", "--base-url", "https://example.org/my games"]);
    let base = "https://example.org/my%20games/";
    let url = format!("{base}R%26D%20%C3%A9/");
    let html = folder.read("dist/R&D é/index.html");
    assert_has(&html, &format!("<link rel=\"canonical\" href=\"{url}\">"));
    assert_has(&html, &format!("\"og:image\" content=\"{base}assets/social."));
    assert_has(&folder.read("dist/404.html"), &format!("href=\"{base}\""));
    assert_has(&folder.read("dist/_headers"), "\n/my%20games/assets/*\n  Cache-Control: public");

    let sitemap = folder.read("dist/sitemap.xml");
    assert_has(&sitemap, &format!("<loc>{base}</loc>"));
    assert_has(&sitemap, &format!("<loc>{url}</loc>"));
    assert!(!sitemap.contains("404"));

    let folder = folder.built();
    assert!(
        !folder.has("dist/sitemap.xml") && !folder.read("dist/index.html").contains("canonical")
    );
}

#[test]
fn a_base_url_must_be_a_whole_address() {
    for url in ["example.org", "/games/", "ftp://example.org", "https://", "https://a\"b/"] {
        assert_has(&Folder::new().refuses(&["build", "--base-url", url]), "such as https://");
    }
}

#[test]
fn a_whole_url_that_may_be_another_site_on_the_host_is_only_warned_of() {
    let folder = Folder::new().with("content/a.md", page("<https://example.org/gone/>")).built();
    assert_has(
        &folder.run(&["build", "--base-url", "https://example.org"]),
        "warning: content/a.md:4",
    );
}

#[test]
fn index_links_name_the_file_of_every_folder() {
    let folder = Folder::new()
        .with("content/site.toml", "index_links = true")
        .with(
            "content/a.md",
            page("[x](../?seed=1&b#top) [y](https://example.org/) [z](..) [w](../disc)"),
        )
        .built();
    let html = folder.read("dist/a/index.html");
    assert_has(&html, "href=\"../index.html?seed=1&amp;b#top\">x");
    assert_has(&html, "href=\"../how-it-is-built/index.html\"");
    assert_has(&html, "href=\"https://example.org/\"");
    assert_has(&html, "href=\"../index.html\">z");
    assert_has(&html, "href=\"../disc/index.html\">w");
}

#[test]
fn only_files_with_a_hash_in_their_name_are_cached_for_good() {
    let folder = Folder::new().with("content/assets/photo.jpg", "").built();
    let headers = folder.read("dist/_headers");
    assert!(!headers.contains("/assets/*"));
    for name in folder.files("dist/assets").keys() {
        assert_eq!(headers.contains(&format!("/assets/{name}\n  Cache")), name != "photo.jpg");
    }
}

#[test]
fn hidden_files_are_published_only_if_hosts_read_them() {
    let names = [".nojekyll", ".well-known/security.txt", ".env"];
    let folder =
        names.iter().fold(Folder::new(), |it, name| it.with(&format!("content/{name}"), ""));
    let folder = folder.built();
    assert_eq!(names.map(|name| folder.has(&format!("dist/{name}"))), [true, true, false]);
}

#[test]
fn a_sites_own_headers_file_is_used_as_it_is() {
    let folder = Folder::new().with("content/_headers", "/*\n  X-Mine: 1\n").built();
    assert_eq!(folder.read("dist/_headers"), "/*\n  X-Mine: 1\n");
}

#[test]
fn the_headers_keep_within_cloudflares_hundred_rules() {
    let folder = Folder::new().with("content/assets/photo.jpg", "");
    let names = (0..120).map(|number| format!("{number}.txt"));
    names.clone().for_each(|name| folder.write(&format!("templates/assets/{name}"), ""));
    let body: String = names.map(|name| format!("{{{{ asset({name:?}) }}}} ")).collect();
    let headers = folder.with("content/a.md", page(&body)).built().read("dist/_headers");
    assert_eq!(headers.lines().filter(|line| line.starts_with('/')).count(), 100);
}
