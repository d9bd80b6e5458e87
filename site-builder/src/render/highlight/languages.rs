//! The grammars, each made ready when it is first needed.

use std::sync::LazyLock;

use tree_sitter_highlight::HighlightConfiguration;
use {
    tree_sitter_bash as bash, tree_sitter_c as c, tree_sitter_c_sharp as c_sharp,
    tree_sitter_cpp as cpp, tree_sitter_css as css, tree_sitter_diff as diff, tree_sitter_go as go,
    tree_sitter_html as html, tree_sitter_java as java, tree_sitter_javascript as js,
    tree_sitter_json as json, tree_sitter_lua as lua, tree_sitter_php as php,
    tree_sitter_python as python, tree_sitter_ruby as ruby, tree_sitter_rust as rust,
    tree_sitter_sequel as sql, tree_sitter_toml_ng as toml, tree_sitter_typescript as ts,
    tree_sitter_yaml as yaml,
};

use super::CLASSES;

type Grammar = LazyLock<Option<HighlightConfiguration>>;

/// Its names, its parser, and the queries that say what is what. Of two that name the same piece,
/// the later wins.
macro_rules! language {
    ($names:literal, $parser:expr, $($query:expr),+) => {
        language!($names, $parser, $($query),+; injections = "", locals = "")
    };
    ($names:literal, $parser:expr, $($query:expr),+; injections = $inner:expr, locals = $locals:expr) => {
        ($names, LazyLock::new(|| {
            let queries = [$($query),+].join("\n");
            let grammar = HighlightConfiguration::new($parser.into(), $names, &queries, $inner, $locals);
            Some(prepared(grammar.ok()?, &[$inner, $locals, &queries].concat()))
        }))
    };
}

static LANGUAGES: [(&str, Grammar); 21] = [
    language!("bash sh shell zsh", bash::LANGUAGE, bash::HIGHLIGHT_QUERY),
    language!("c h glsl hlsl", c::LANGUAGE, c::HIGHLIGHT_QUERY),
    language!("cpp c++ cc cxx hpp", cpp::LANGUAGE, c::HIGHLIGHT_QUERY, cpp::HIGHLIGHT_QUERY),
    language!("csharp c# cs", c_sharp::LANGUAGE, c_sharp::HIGHLIGHTS_QUERY),
    language!("css scss less", css::LANGUAGE, css::HIGHLIGHTS_QUERY),
    language!("diff patch", diff::LANGUAGE, DIFF),
    language!("go golang", go::LANGUAGE, go::HIGHLIGHTS_QUERY, GO_FUNCTIONS),
    language!(
        "html htm xml svg vue svelte liquid jinja go-html-template",
        html::LANGUAGE, html::HIGHLIGHTS_QUERY; injections = html::INJECTIONS_QUERY, locals = ""
    ),
    language!("java", java::LANGUAGE, java::HIGHLIGHTS_QUERY),
    language!(
        "javascript js mjs cjs jsx",
        js::LANGUAGE,
        js::HIGHLIGHT_QUERY,
        js::JSX_HIGHLIGHT_QUERY
    ),
    language!(
        "json jsonc json5",
        json::LANGUAGE,
        json::HIGHLIGHTS_QUERY,
        "(pair key: (_) @property)"
    ),
    language!("lua", lua::LANGUAGE, lua::HIGHLIGHTS_QUERY),
    language!("php", php::LANGUAGE_PHP_ONLY, php::HIGHLIGHTS_QUERY),
    language!("python py python3 gdscript", python::LANGUAGE, python::HIGHLIGHTS_QUERY),
    language!(
        "ruby rb",
        ruby::LANGUAGE, ruby::HIGHLIGHTS_QUERY; injections = "", locals = ruby::LOCALS_QUERY
    ),
    language!("rust rs", rust::LANGUAGE, rust::HIGHLIGHTS_QUERY),
    language!("sql", sql::LANGUAGE, sql::HIGHLIGHTS_QUERY, "(comment) @comment"),
    language!("toml", toml::LANGUAGE, toml::HIGHLIGHTS_QUERY, TOML_KEYS),
    language!(
        "tsx",
        ts::LANGUAGE_TSX,
        js::HIGHLIGHT_QUERY,
        js::JSX_HIGHLIGHT_QUERY,
        ts::HIGHLIGHTS_QUERY
    ),
    language!("typescript ts", ts::LANGUAGE_TYPESCRIPT, js::HIGHLIGHT_QUERY, ts::HIGHLIGHTS_QUERY),
    language!("yaml yml", yaml::LANGUAGE, yaml::HIGHLIGHTS_QUERY),
];

const DIFF: &str =
    "(addition) @added (deletion) @removed [(location) (old_file) (new_file)] @comment";

const GO_FUNCTIONS: &str = "(function_declaration name: (_) @function)
    (call_expression function: [(identifier) @function (selector_expression field: (_) @function)])";

/// Its own query colours the whole of a pair.
const TOML_KEYS: &str = "(pair) @embedded (pair (bare_key) @property)";

pub fn named(name: &str) -> Option<&'static HighlightConfiguration> {
    let is_among = |names: &str| names.split(' ').any(|it| it.eq_ignore_ascii_case(name));
    LANGUAGES.iter().find(|(names, _)| is_among(names))?.1.as_ref()
}

/// Patterns that guess from a name's spelling are left out: they run a regular expression on every
/// word, and that library is not optimised here.
fn prepared(mut grammar: HighlightConfiguration, source: &str) -> HighlightConfiguration {
    let query = &mut grammar.query;
    for pattern in 0..query.pattern_count() {
        let text =
            &source[query.start_byte_for_pattern(pattern)..query.end_byte_for_pattern(pattern)];
        if text.contains("#match?") {
            query.disable_pattern(pattern);
        }
    }
    grammar.configure(&CLASSES.map(|(name, _)| name));
    grammar
}
