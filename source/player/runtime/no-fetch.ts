// Ink's layout engine would `fetch` its own inlined WebAssembly, which loads Node's whole HTTP client before the
// first frame. Where there is no `fetch`, it decodes the bytes itself, and nothing else here uses the network.
Reflect.deleteProperty(globalThis, 'fetch');
