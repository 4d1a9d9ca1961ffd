// Some releases of iOS 18 crash in WebAssembly's garbage collection (Pyodide's issue 5428). Pyodide
// uses it in two small modules, and does without if they fail to compile. JSPI needs them, and
// shows that the browser is a later one. This must run before Pyodide's own script does.

const THEIR_EXPORTS = /trampoline_call|JsvError_Check/;
const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);

/** @param {AllowSharedBufferSource} code */
function refuseTheirs(code) {
  if (code.byteLength < 4096 && THEIR_EXPORTS.test(new TextDecoder().decode(code))) {
    throw new WebAssembly.CompileError("Garbage collection is avoided in this browser.");
  }
}

if (isWebKit && !("Suspending" in WebAssembly)) {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (code) => {
    refuseTheirs(code);
    return compile(code);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [code]) {
      refuseTheirs(code);
      return new Module(code);
    },
  });
}
