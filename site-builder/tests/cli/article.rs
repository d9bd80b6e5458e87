//! Figures, numbers and excerpts, as an author places them.

use accretion_game::physics::Settings;
use rayon::prelude::*;

use crate::folder::{Folder, assert_has, page};

#[test]
fn any_page_can_place_them_and_only_such_a_page_pays() {
    let body = "{{ figure(\"snowman\", caption=\"1 < 2\") }}\n\n{{ excerpt(\"between-steps\") }}\n\n\
                Gravity {{ solver.gravity }}, stood {{ outcome(\"snowman\", 2).off.perched | number(1) }}.";
    let folder = Folder::new()
        .with("content/mine.md", page(body))
        .with(
            "content/plain.md",
            page("Write `{{ figure(\"pile\") }}` for `<figure class=\"figure\">`."),
        )
        .built();
    let mine = folder.read("dist/mine/index.html");
    for expected in [
        "data-figure=\"snowman\"",
        "<figcaption>1 &lt; 2</figcaption>",
        "pose_at</span>(&amp;",
        &format!("Gravity {}, stood 3.0.", Settings::GAME.gravity),
        "assets/article.",
        "assets/stills.",
    ] {
        assert_has(&mine, expected);
    }
    assert!(!folder.read("dist/plain/index.html").contains("assets/figures."));
}

#[test]
fn every_call_of_the_first_release_still_works() {
    let folder = Folder::new().with_fixture("article-format-1", "").built();
    let html = folder.read("dist/calls/index.html");
    assert_eq!(html.matches("data-figure=").count(), 13);
    assert_eq!(html.matches("class=\"figure excerpt\"").count(), 5);
    assert_has(&html, "<h2 id=\"numbers\"><a class=\"anchor\" href=\"#numbers\">Numbers</a></h2>");
}

#[test]
fn the_article_quotes_this_build_and_the_recorded_benchmark() {
    let folder = Folder::new();
    let report = folder.run(&["build"]);
    let article = folder.read("dist/how-it-is-built/index.html").replace('\n', " ");
    let game_page = report.lines().find(|line| line.starts_with("index.html")).unwrap();
    let weights: Vec<_> = game_page.split_whitespace().collect();
    assert_has(&article, &format!("sky and all, is {} bytes", weights[6]));
    let program = report.lines().filter(|line| line.starts_with("assets/accretion."));
    let gzipped =
        |row: &str| row.rsplit(' ').next().unwrap().replace(',', "").parse::<usize>().unwrap();
    let code: usize = program.map(gzipped).sum();
    assert_has(&article.replace(',', ""), &format!("{code} bytes of code"));

    let recorded = include_str!("../../../bench/results/solver.json");
    let recorded: serde_json::Value = serde_json::from_str(recorded).unwrap();
    for row in recorded["results"].as_array().unwrap().iter().filter(|it| it["scene"] == "pile60") {
        assert_has(&article, &format!("<span>{:.1}</span>", row["penWorst"].as_f64().unwrap()));
    }
    assert_has(
        &article,
        &format!("planck {}", recorded["dependencies"]["planck"].as_str().unwrap()),
    );
}

#[test]
fn the_readme_counts_the_articles_figures_and_the_docs_list_each() {
    let article = Folder::new().built().read("dist/how-it-is-built/index.html");
    let names: Vec<_> =
        article.split("data-figure=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
    assert_has(include_str!("../../../README.md"), &format!(" {} live figures", names.len()));
    for name in names {
        assert_has(include_str!("../../../docs/article.md"), &format!("\n| `{name}` |"));
    }
}

#[test]
fn a_wrong_name_fails_the_build_with_its_file_and_line() {
    let cases = [
        ("figure(\"snowmen\")", "there is no figure `snowmen`", "did you mean `snowman`?"),
        ("figure(\"x\")", "there is no figure `x`", "choose from pile, substeps"),
        ("excerpt(\"reech\")", "there is no excerpt `reech`", "did you mean `reach`?"),
        ("outcome(\"substeps\", 0)", "the dial of `substeps` does not go to 0", "from 1 to 8"),
        ("outcome(\"pile\", 1)", "`pile` has no dial", "give only its name"),
        ("peer_chart(\"pile6\", \"\")", "there is no benchmark scene `pile6`", "`pile60`?"),
    ];
    cases.par_iter().for_each(|(call, cause, remedy)| {
        let folder =
            Folder::new().with("content/a.md", page(&format!("Look:\n\n{{{{ {call} }}}}")));
        let message = folder.refuses(&["build"]);
        assert_has(&message, &format!("content/a.md:6: {cause}"));
        assert_has(&message, remedy);
    });
}
