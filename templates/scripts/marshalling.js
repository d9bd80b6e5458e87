// Shorter versions of the helpers in wasm-bindgen's bindings, which the build puts in their place.
// Its own allow for browsers that the games do not run in, and for closures that are freed.
/* eslint-disable no-unused-vars -- the bindings call them */

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

function getDataViewMemory0() {
  return new DataView(wasm.memory.buffer);
}

function getUint8ArrayMemory0() {
  return new Uint8Array(wasm.memory.buffer);
}

/**
 * @param {number} address
 * @param {number} length
 */
function getArrayF32FromWasm0(address, length) {
  return new Float32Array(wasm.memory.buffer, address, length);
}

/**
 * @param {number} address
 * @param {number} length
 */
function getStringFromWasm0(address, length) {
  return decoder.decode(new Uint8Array(wasm.memory.buffer, address, length));
}

/**
 * @param {string} text
 * @param {(length: number, alignment: number) => number} allocate
 */
function passStringToWasm0(text, allocate) {
  const bytes = new TextEncoder().encode(text);
  const address = allocate((WASM_VECTOR_LEN = bytes.length), 1);
  getUint8ArrayMemory0().set(bytes, address);
  return address;
}

/**
 * Every callback lives as long as its page, and none changes itself, so it may be re-entered.
 * @param {number} data
 * @param {number} methods
 * @param {(data: number, methods: number, argument: unknown) => void} call
 */
function makeClosure(data, methods, call) {
  return (/** @type {unknown} */ argument) => call(data, methods, argument);
}
