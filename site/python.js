// Runs a Python script under Pyodide: node python.js FOLDER SCRIPT. It sees FOLDER as /outside.

import { loadPyodide } from "pyodide";

const [folder, script] = process.argv.slice(2);
// Without the columns of each instruction, bytecode is a fifth smaller.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/outside", folder);
try {
  python.runPython(script);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
