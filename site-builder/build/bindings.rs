//! Makes a module's JavaScript bindings, without the parts that only cost bytes.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use walrus::ir::Unreachable;
use walrus::{Function, Module, ModuleConfig};
use wasm_bindgen_cli_support::Bindgen;

pub struct Program {
    pub wasm: Vec<u8>,
    /// Defines `__wbg_get_imports` and expects `wasm`; templates/scripts/loader.js joins the two.
    pub glue: String,
}

const TABLE_IMPORTS: &str = "__wbindgen_externref_xform__";

const NEW_SHAPE: &str = "wasm-bindgen's output has a new shape";

/// How wasm-bindgen's helpers set themselves up.
const SET_UP: [&str; 4] = [
    "const CLOSURE_DTORS",
    "let cachedTextDecoder",
    "const cachedTextEncoder",
    "if (!('encodeInto'",
];

pub fn generate(module: &Path) -> Result<Program> {
    let mut config = ModuleConfig::new();
    config.strict_validate(false).generate_name_section(false).generate_producers_section(false);
    let mut module = config.parse_file(module)?;
    crate::panics::remove(&mut module);
    keep_objects_in_script(&mut module)?;
    let mut output = Bindgen::new()
        .input_module("program", module)
        .out_name("program")
        .module(true)?
        .typescript(false)
        .generate_output()?;
    ensure!(
        output.snippets().values().all(Vec::is_empty) && output.local_modules().is_empty(),
        "a program is a single script, so it cannot use `inline_js` or `module` imports"
    );
    ensure!(!output.js().contains("makeMutClosure"), "make every callback with `app::callback`");
    answer_for_the_table(output.wasm_mut())?;
    let glue = with_our_helpers(without_loading(output.js())?);
    let glue = number_imports(output.wasm_mut(), &glue)?;
    let glue = number_exports(output.wasm_mut(), glue);
    let module = output.wasm_mut();
    remove_promises(module);
    walrus::passes::gc::run(module);
    // Those that the script lacks must have gone with the code that used them.
    ensure!(module.imports.iter().all(|import| import.module.is_empty()), NEW_SHAPE);
    crate::instructions::shorten(module);
    crate::locals::reorder(module);
    Ok(Program { wasm: module.emit_wasm(), glue })
}

/// wasm-bindgen keeps JavaScript's objects in a wasm table if it sees that the module may have one,
/// and that takes a shim round each import. An array in the script is smaller.
fn keep_objects_in_script(module: &mut Module) -> Result<()> {
    module.customs.remove_raw("target_features");
    module.exports.remove("__externref_table_alloc")
}

/// The module still asks the table how many of its slots are constants, as the array's are too.
fn answer_for_the_table(module: &mut Module) -> Result<()> {
    const CONSTANTS: i32 = 1028;
    let question = module.imports.get_func(TABLE_IMPORTS, "__wbindgen_externref_statics_end")?;
    module.replace_imported_func(question, |(body, _)| _ = body.i32_const(CONSTANTS))?;
    Ok(())
}

/// Puts the helpers of templates/scripts/marshalling.js in place of wasm-bindgen's.
fn with_our_helpers(glue: &str) -> String {
    let ours = include_str!("../../templates/scripts/marshalling.js");
    let declarations =
        ours.lines().filter_map(|line| line.strip_prefix("function ")?.split_once('('));
    // The minifier drops those that are renamed, as nothing calls them.
    let unused = |glue: String, (name, _)| {
        glue.replace(&format!("function {name}("), &format!("function unused_{name}("))
    };
    // No browser that runs the games has only the prefixed name.
    let lines = glue.lines().filter(|line| !line.starts_with("const lAudioContext"));
    let glue = Vec::from_iter(lines).join("\n").replace("lAudioContext", "AudioContext");
    // Ours need neither of these exports.
    let glue = glue
        .replace(", wasm.__wbindgen_realloc)", ")")
        .replace("wasm.__wbindgen_destroy_closure", "void");
    let glue = declarations.fold(glue, unused);
    // What only those used goes too, which the minifier cannot tell is harmless to lose.
    let statements = glue
        .split("\n\n")
        .filter(|it| !SET_UP.iter().any(|start| it.trim_start().starts_with(start)));
    Vec::from_iter(statements).join("\n\n") + ours
}

/// js-sys exports a runtime for suspending wasm, which no program here uses. With its exports gone,
/// only the function table still holds on to it.
fn remove_promises(module: &mut Module) {
    let is_waker =
        |function: &&mut Function| function.name.iter().any(|it| it.contains("task_waker"));
    for waker in module.funcs.iter_mut().filter(is_waker) {
        let body = waker.kind.unwrap_local_mut();
        body.block_mut(body.entry_block()).instrs =
            vec![(Unreachable {}.into(), Default::default())];
    }
}

/// What lies between wasm-bindgen's import of the wasm and its instantiation of it.
fn without_loading(glue: &str) -> Result<&str> {
    glue.split_once("\"./program_bg.wasm\";")
        .and_then(|(_, rest)| rest.rsplit_once("let wasmInstance = "))
        .map(|(bindings, _)| bindings)
        .context(NEW_SHAPE)
}

/// Imports are named with hashes, which gzip cannot shrink, in both files. In an array, the script
/// need not name them at all.
fn number_imports(module: &mut Module, glue: &str) -> Result<String> {
    let (before, rest) = glue.split_once("const import0 = {").context(NEW_SHAPE)?;
    let (object, rest) = rest.split_once("\n};\n        return {").context(NEW_SHAPE)?;
    let (_, after) = rest.split_once("};\n}").context(NEW_SHAPE)?;
    let (mut names, mut array) = (Vec::new(), String::new());
    for line in object.lines().filter(|line| !line.contains("__proto__")) {
        let entry = line.trim_start().split_once(": ").filter(|(name, _)| name.starts_with("__wb"));
        names.extend(entry.map(|(name, _)| name));
        array += &entry.map_or(line.to_owned(), |(_, function)| as_arrow(function));
        array.push('\n');
    }
    for import in module.imports.iter_mut() {
        if let Some(place) = names.iter().position(|name| *name == import.name) {
            (import.module, import.name) = (String::new(), place.to_string());
        }
    }
    // Nothing imports the script, and the loader calls the start function itself.
    let before = before.replace("export function", "function");
    Ok(format!("{before}return {{ \"\": [{array}] }};\n}}{after}"))
}

/// Takes a function's first line. One that catches errors needs its own `arguments`.
fn as_arrow(opening: &str) -> String {
    let parameters = opening.strip_prefix("function").and_then(|rest| rest.strip_suffix(" {"));
    let parameters = parameters.filter(|_| !opening.contains("handleError"));
    parameters.map_or(opening.to_owned(), |parameters| format!("{parameters} => {{"))
}

/// Exports are named with hashes too.
fn number_exports(module: &mut Module, mut glue: String) -> String {
    // The loader calls the start function by its name.
    let renamed = module.exports.iter_mut().filter(|export| export.name != "__wbindgen_start");
    let mut unused = Vec::new();
    for (index, export) in renamed.enumerate() {
        let shorter =
            replace_whole(&glue, &format!("wasm.{}", export.name), &format!("wasm[{index}]"));
        if shorter == glue {
            unused.push(export.id());
        }
        (glue, export.name) = (shorter, index.to_string());
    }
    unused.into_iter().for_each(|export| module.exports.delete(export));
    glue
}

/// Replaces `old` wherever it is not part of a longer identifier.
fn replace_whole(code: &str, old: &str, new: &str) -> String {
    let continues = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let mut replaced = String::new();
    let mut copied = 0;
    for (start, _) in code.match_indices(old) {
        let end = start + old.len();
        if !code[..start].ends_with(continues) && !code[end..].starts_with(continues) {
            replaced.extend([&code[copied..start], new]);
            copied = end;
        }
    }
    replaced + &code[copied..]
}
