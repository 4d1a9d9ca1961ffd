// scripts/site copies pyodide.js from the package.
export { loadPyodide } from "pyodide";
