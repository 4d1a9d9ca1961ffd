// scripts/site makes a module of the package's script.
export { XzReadableStream } from "xz-decompress";
