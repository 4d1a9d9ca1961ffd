// Compiled shaders. Those of the last visit are compiled again while Python starts.

import { recall, remember } from "./notes.js";

/** @typedef {{program: WebGLProgram, types: Map<string, number>}} Program */
/** @typedef {[name: string, vertex: string, fragment: string]} Sources */

export const ATTRIBUTES = ["place", "shape", "sprite", "colour"];
/** A board takes three: its own, its landscape's, and the one for shapes and text. */
const MOST_REMEMBERED = 3;
const NOTE = "shaders";

/** @returns {Sources[]} */
export function ofTheLastVisit() {
  try {
    const { release, sources } = JSON.parse(recall(NOTE) ?? "");
    return release === import.meta.url ? sources : [];
  } catch {
    return [];
  }
}

export class Shaders {
  #gl;
  /** The one that was used last comes last. @type {Map<string, Program & {sources: Sources}>} */
  #programs = new Map();
  #remembered = "";

  /** @param {WebGL2RenderingContext} gl */
  constructor(gl) {
    this.#gl = gl;
  }

  /** @param {Sources} sources */
  add(...sources) {
    if (String(this.#programs.get(sources[0])?.sources) === String(sources)) return;
    this.#programs.set(sources[0], { ...this.#compile(...sources), sources });
  }

  /** @param {string} name */
  take(name) {
    const found = /** @type {Program & {sources: Sources}} */ (this.#programs.get(name));
    this.#programs.delete(name);
    this.#programs.set(name, found);
    return found;
  }

  rememberTheLatest() {
    const latest = [...this.#programs.values()].slice(-MOST_REMEMBERED).map((it) => it.sources);
    const names = String(latest.map(([name]) => name).sort());
    if (names === this.#remembered) return;
    this.#remembered = names;
    remember(NOTE, JSON.stringify({ release: import.meta.url, sources: latest }));
  }

  /** @param {string} name @param {string} vertex @param {string} fragment @returns {Program} */
  #compile(name, vertex, fragment) {
    const gl = this.#gl;
    const program = gl.createProgram();
    const shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((type, index) => {
      const shader = /** @type {WebGLShader} */ (gl.createShader(type));
      gl.shaderSource(shader, [vertex, fragment][index]);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return shader;
    });
    for (const [index, each] of ATTRIBUTES.entries()) gl.bindAttribLocation(program, index, each);
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = shaders.map((shader) => gl.getShaderInfoLog(shader));
      throw new Error(`${name}: ${logs.join("")}${gl.getProgramInfoLog(program)}`);
    }
    const types = new Map();
    for (let index = 0; index < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); index++) {
      const uniform = gl.getActiveUniform(program, index);
      types.set(uniform?.name.replace("[0]", ""), uniform?.type);
    }
    return { program, types };
  }
}
