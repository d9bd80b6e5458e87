// What the builder and wasm-bindgen supply to the scripts in this folder.

type ProgramExports = { memory: WebAssembly.Memory; __wbindgen_start(): void };
declare const wasm: ProgramExports;
declare let WASM_VECTOR_LEN: number;
declare function __wbg_get_imports(): WebAssembly.Imports;

/** The hashed name of the program's wasm. */
declare const WASM_FILE: string;
