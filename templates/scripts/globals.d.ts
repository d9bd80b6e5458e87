// What the builder and wasm-bindgen supply to the scripts in this folder.

type ProgramExports = { __wbindgen_start(): void };
declare function __wbg_get_imports(): WebAssembly.Imports;

/** The hashed name of the program's wasm. */
declare const WASM_FILE: string;
