// What the builder and wasm-bindgen supply to the scripts in this folder.

type ProgramExports = { memory: WebAssembly.Memory; __wbindgen_start(): void };
declare const wasm: ProgramExports;
declare let WASM_VECTOR_LEN: number;
declare function __wbg_get_imports(): WebAssembly.Imports;

/** The hashed name of the program's wasm. */
declare const WASM_FILE: string;

/** False in a program that only another one fetches. */
declare const MAY_BE_FIRST: boolean;

/** The tags that plurals follow, and that numbers and dates do if the site has one for them. */
declare const SITE_LANGUAGE: string;
declare const SITE_LOCALE: string | undefined;

/** What the site calls each body, by tier. */
declare const SITE_BODIES: string[];
