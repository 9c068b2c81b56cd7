// Runs Python beside the page. It takes a request's name and body, and gives back the reply.

const SITE_PACKAGES = "/lib/python3.14/site-packages";
/** The site's sheets are all in these two places, and a server's state folder does not exist. */
const ENVIRONMENT = { EVALLAB_WORKSHEETS: `${SITE_PACKAGES}/sheets`, EVALLAB_STATE: "/none" };
const NO_WEBASSEMBLY = "this browser is too old, or has WebAssembly turned off";

/** @param {Record<string, number>} sizes By each file's address. @returns {Promise<ArrayBuffer[]>} */
function downloadAll(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  /** @type {Transformer<Uint8Array, Uint8Array>} */
  const counting = {
    transform(chunk, next) {
      received += chunk.length;
      postMessage({ share: received / total });
      next.enqueue(chunk);
    },
  };
  return Promise.all(
    Object.keys(sizes).map(async (address) => {
      const { ok, body } = await fetch(address);
      if (!ok || !body) throw new Error("one of its files did not arrive");
      const packed = /** @type {ReadableStream} */ (
        body.pipeThrough(new TransformStream(counting))
      );
      return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    }),
  );
}

/** @param {{folder: string, abi: string, sizes: Record<string, number>}} runtime */
async function start({ folder, abi, sizes }) {
  if (!globalThis.WebAssembly) throw new Error(NO_WEBASSEMBLY);
  const [{ loadPyodide }, { default: createPyodideModule }, [wasm, stdlib, ...packages]] =
    await Promise.all([
      import(`./${folder}/pyodide.js`),
      import(`./${folder}/pyodide.asm.js`),
      downloadAll(sizes),
    ]);
  // Pyodide would wait for ever.
  if (!WebAssembly.validate(wasm)) throw new Error(NO_WEBASSEMBLY);
  // It gets its two large files from here, with the type that Moodle does not give them.
  globalThis.fetch = async (address) =>
    new Response(String(address).endsWith(".wasm") ? wasm : stdlib, {
      headers: { "Content-Type": "application/wasm" },
    });
  const python = await loadPyodide({
    indexURL: new URL(`./${folder}/`, location.href).href,
    createPyodideModule,
    lockFileContents: { info: { abi_version: abi }, packages: {} },
    env: ENVIRONMENT,
  });
  for (const zip of packages) python.unpackArchive(zip, "zip", { extractDir: SITE_PACKAGES });
  return python.pyimport("evallab.site.in_browser").answer;
}

/** @type {Promise<(name: string, body: string) => any>} */
let started;

addEventListener("message", async ({ data: { runtime, id, name, body } }) => {
  try {
    started ??= start(runtime);
    const reply = (await started)(name, body);
    postMessage({ id, reply: reply.toJs() });
    reply.destroy();
  } catch (error) {
    console.warn(error);
    postMessage({ failure: /** @type {Error} */ (error).message.trim().split("\n").pop() });
  }
});
