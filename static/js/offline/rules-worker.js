// Runs the server's own Python in Pyodide, off the page's thread. The calls are in assistant/offline/phone/calls.py.

const PHONE = "assistant.offline.phone";
const HOME = "/tableside";

let started;

// Once the pack has been compiled, Python imports from its zips. Until then, the bundle is unpacked.
async function start(files) {
  const { loadPyodide } = await import(files["pyodide.mjs"]);
  const indexURL = new URL(".", new URL(files["pyodide.mjs"], location)).href;
  const isCompiled = "compiled-rules.zip" in files;
  const [python, bundle] = await Promise.all([
    loadPyodide({ indexURL, stdLibURL: new URL(files["compiled-stdlib.zip"] ?? files["python_stdlib.zip"], location).href }),
    fetch(files["compiled-rules.zip"] ?? files["rules.zip"]).then(async (response) => new Uint8Array(await response.arrayBuffer())),
  ]);
  if (isCompiled) python.FS.writeFile(HOME, bundle);
  else python.unpackArchive(bundle, "zip", { extractDir: HOME });
  python.runPython(`import sys; sys.path.insert(0, "${HOME}")`);
  const { call } = python.pyimport(`${PHONE}.calls`);
  const compile = () => python.pyimport(`${PHONE}.precompile`).compiled_zips(python.toPy(bundle)).toJs();
  return (name, args) => (name === "compile" ? compile() : call(name, args));
}

onmessage = async ({ data: { files, name, args }, ports: [port] }) => {
  try {
    const call = await (started ??= start(files));
    port.postMessage({ answer: call(name, args) });
  } catch (error) {
    port.postMessage({ error: String(error) });
  }
};
