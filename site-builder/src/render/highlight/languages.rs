//! The comments and the reserved words of each programming language.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::{KEYWORD, LITERAL, TYPE};

pub struct Language {
    /// Its names and extensions.
    names: &'static str,
    pub comment: &'static str,
    pub block_comment: (&'static str, &'static str),
    pub style: Style,
    keywords: &'static str,
    types: &'static str,
    classes: OnceLock<HashMap<&'static str, &'static str>>,
}

/// What a language has that most do not.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    /// Lifetimes, attributes and raw strings.
    Rust,
    /// Regular expressions between slashes.
    Script,
    /// Commands, with arguments that are only words.
    Shell,
    /// Strings as keys.
    Json,
    /// `:symbols`.
    Symbolic,
    /// A `'` after a name.
    Primed,
    /// Keywords in either case.
    Caseless,
}

const CONSTANTS: &str = "true false null nil None True False NULL TRUE FALSE nullptr undefined NaN";

impl Language {
    pub fn class_of(&self, word: &str) -> Option<&'static str> {
        let classes = self.classes.get_or_init(|| {
            let lists = [(CONSTANTS, LITERAL), (self.types, TYPE), (self.keywords, KEYWORD)];
            lists
                .iter()
                .flat_map(|&(words, class)| words.split_whitespace().map(move |it| (it, class)))
                .collect()
        });
        match self.style {
            Style::Caseless => classes.get(word.to_ascii_lowercase().as_str()).copied(),
            _ => classes.get(word).copied(),
        }
    }
}

pub fn named(name: &str) -> Option<&'static Language> {
    static BY_NAME: OnceLock<HashMap<&str, &Language>> = OnceLock::new();
    let names =
        |language: &'static Language| language.names.split(' ').map(move |it| (it, language));
    BY_NAME.get_or_init(|| LANGUAGES.iter().flat_map(names).collect()).get(name).copied()
}

type Comments = (&'static str, &'static str, &'static str);
const SLASHES: Comments = ("//", "/*", "*/");
const HASH: Comments = ("#", "", "");

const fn language(
    names: &'static str,
    comments: Comments,
    style: Style,
    keywords: &'static str,
    types: &'static str,
) -> Language {
    let (comment, block_comment) = (comments.0, (comments.1, comments.2));
    Language { names, comment, block_comment, style, keywords, types, classes: OnceLock::new() }
}

#[rustfmt::skip]
static LANGUAGES: [Language; 26] = [
    language("rust rs", SLASHES, Style::Rust,
        "as async await break const continue crate dyn else enum extern fn for if impl in let loop
         match mod move mut pub ref return self Self static struct super trait type unsafe use where
         while",
        "bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize"),
    language("c h cpp c++ cc cxx hpp objc objective-c cuda arduino", SLASHES, Style::Plain,
        "auto break case catch class const constexpr continue decltype default delete do else enum
         explicit extern final for friend goto if inline namespace new noexcept operator override
         private protected public return sizeof static static_cast struct switch template this throw
         try typedef typename union using virtual volatile while",
        "bool char double float int long short signed unsigned void size_t int8_t int16_t int32_t
         int64_t uint8_t uint16_t uint32_t uint64_t"),
    language("csharp cs c#", SLASHES, Style::Plain,
        "abstract as async await base break case catch class const continue default delegate do else
         enum event finally for foreach get if in interface internal is lock namespace new out
         override params private protected public readonly record ref return sealed set static
         struct switch this throw try typeof using var virtual while yield",
        "bool byte char decimal double float int long object short string uint ulong void"),
    language("java groovy gradle dart", SLASHES, Style::Plain,
        "abstract assert async await break case catch class const continue def default do else enum
         extends final finally for if implements import instanceof interface late new package
         private protected public record required return static super switch synchronized this throw
         throws try var volatile while",
        "bool boolean byte char double float int long short void"),
    language("kotlin kt kts scala", SLASHES, Style::Plain,
        "abstract as break by case catch class companion continue data def do else enum extends
         finally for fun if implicit import in interface internal is lateinit match new object open
         override package private protected return sealed super suspend this throw trait try val var
         when while with yield", ""),
    language("swift", SLASHES, Style::Plain,
        "as async await break case catch class continue default defer do else enum extension for
         func guard if import in init inout is let mutating override private protocol public return
         self some static struct super switch throw throws try var weak where while", ""),
    language("go golang", SLASHES, Style::Plain,
        "break case chan const continue default defer else fallthrough for func go goto if import
         interface map package range return select struct switch type var",
        "any bool byte error float32 float64 int int8 int16 int32 int64 rune string uint uint8
         uint16 uint32 uint64"),
    language("javascript js mjs cjs jsx node typescript ts tsx", SLASHES, Style::Script,
        "abstract as async await break case catch class const continue declare default delete do
         else enum export extends finally for from function if implements import in instanceof
         interface keyof let new of private protected public readonly return static super switch
         this throw try type typeof var void while yield",
        "any bigint boolean never number string unknown"),
    language("json jsonc json5 jsonl webmanifest", SLASHES, Style::Json, "", ""),
    language("zig", ("//", "", ""), Style::Plain,
        "and break catch comptime const continue defer else enum errdefer error export extern fn for
         if inline or orelse pub return struct switch test try union unreachable var while",
        "anytype bool f32 f64 i8 i16 i32 i64 isize type u8 u16 u32 u64 usize void"),
    language("glsl hlsl wgsl gdshader shader frag vert", SLASHES, Style::Plain,
        "attribute break case cbuffer const continue discard do else fn for highp if in inout layout
         let loop lowp mediump out precision return struct switch uniform var varying while",
        "bool f32 float float2 float3 float4 float4x4 i32 int ivec2 ivec3 ivec4 mat2 mat3 mat4
         sampler sampler2D u32 uint vec2 vec2f vec3 vec3f vec4 vec4f void"),
    language("php", SLASHES, Style::Plain,
        "abstract as break case catch class const continue default do echo else elseif extends final
         finally fn for foreach function if implements include interface match namespace new private
         protected public require return static switch throw trait try use while",
        "array bool float int string void"),
    language("python py python3 py3", HASH, Style::Plain,
        "and as assert async await break case class continue def del elif else except finally for
         from global if import in is lambda match nonlocal not or pass raise return self try while
         with yield",
        "bool bytes dict float int list set str tuple"),
    language("gdscript gd", HASH, Style::Plain,
        "and as await break class class_name const continue elif else enum extends for func if in is
         match not or pass return self signal static super var while",
        "bool float int void"),
    language("ruby rb gemfile crystal", ("#", "\n=begin", "\n=end"), Style::Symbolic,
        "alias and begin break case class def do else elsif end ensure extend for if in include
         module next not or private raise require rescue retry return self super then unless until
         when while yield", ""),
    language("elixir ex exs", HASH, Style::Symbolic,
        "alias and case cond def defmacro defmodule defp defstruct do else end fn for if import in
         not or raise receive require rescue try unless use when with", ""),
    language("perl pl", HASH, Style::Plain,
        "else elsif eq for foreach if last local my ne next our package return sub unless until use
         while", ""),
    language("r", HASH, Style::Plain, "break else for function if in next repeat return while", ""),
    language("julia jl", ("#", "#=", "=#"), Style::Primed,
        "begin break catch const continue do else elseif end export for function if import in let
         macro module mutable return struct try using where while", ""),
    language("lua luau", ("--", "--[[", "]]"), Style::Plain,
        "and break do else elseif end for function goto if in local not or repeat return then until
         while", ""),
    language("haskell hs elm", ("--", "{-", "-}"), Style::Primed,
        "as case class data deriving do else exposing if import in instance let module newtype of
         qualified then type where", ""),
    language("sql mysql postgresql postgres psql sqlite", ("--", "/*", "*/"), Style::Caseless,
        "add all alter and as asc begin between by case commit create default delete desc distinct
         drop else end exists foreign from group having in index inner insert into is join key left
         like limit not offset on or order outer primary references returning right select set table
         then union unique update values view when where with",
        "bigint boolean date int integer numeric real serial text timestamp varchar"),
    language("shell sh bash zsh fish ksh", HASH, Style::Shell,
        "case do done elif else esac exit export fi for function if in local return then until while",
        ""),
    language("powershell pwsh ps1", ("#", "<#", "#>"), Style::Shell,
        "catch else elseif for foreach function if in param return switch try while", ""),
    language("dockerfile docker containerfile", HASH, Style::Shell,
        "ADD ARG CMD COPY ENTRYPOINT ENV EXPOSE FROM HEALTHCHECK LABEL RUN USER VOLUME WORKDIR", ""),
    language("make makefile mk cmake nginx", HASH, Style::Shell,
        "define else endef endif export if ifdef ifeq ifndef ifneq include", ""),
];
