// Makes the calls that knightmaze/browser/renderer.py lists. knightmaze/ui/draw/painting.py explains them.

import { ATTRIBUTES, ofTheLastVisit, Shaders } from "./shaders.js";

/** @typedef {[x: number, y: number, width: number, height: number]} Rect */
/** @typedef {[start: number, end: number]} Span */
/** @typedef {{frame: WebGLFramebuffer, pixels: WebGLRenderbuffer, size: [number, number]}} Layer */

const QUAD_BYTES = 64;

export class Painter {
  #gl;
  #shaders;
  /** @type {Map<number, Layer>} */
  #layers = new Map();
  /** @type {WebGLTexture[]} */
  #textures = [];
  /** @type {WebGLVertexArrayObject | null} */
  #quads = null;
  /** @type {Uint8Array} */
  #data = new Uint8Array();

  /** @param {WebGL2RenderingContext} gl @param {() => void} redraw asks for everything afresh */
  constructor(gl, redraw) {
    this.#gl = gl;
    this.#shaders = new Shaders(gl);
    gl.canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault();
      this.#quads = null;
      this.#shaders = new Shaders(gl);
    });
    gl.canvas.addEventListener("webglcontextrestored", redraw);
  }

  /** @param {[string, ...unknown[]][]} calls @param {Uint8Array} data */
  paint(calls, data) {
    if (this.#gl.isContextLost() || (!this.#quads && calls[0][0] !== "prepare")) return;
    this.#data = data;
    for (const [name, ...details] of calls) /** @type {any} */ (this)[name](...details);
    this.#shaders.rememberTheLatest();
  }

  /** Some drivers finish compiling a shader only when it first draws, so each draws one pixel. */
  warmUp() {
    const pixel = /** @type {Rect} */ ([0, 0, 1, 1]);
    this.#data = new Uint8Array(QUAD_BYTES);
    this.prepare(1);
    this.newLayer(0, 1, 1);
    for (const sources of ofTheLastVisit()) {
      const [name] = sources;
      this.program(...sources);
      if (name.startsWith("quads")) this.quads(0, name, pixel, [0, QUAD_BYTES]);
      else this.shade(0, name, { screen: [1, 1] }, [pixel], [1, 1], [0, 4]);
      this.#gl.flush();
    }
    this.dropLayer(0);
    this.#quads = null;
  }

  /** @param {number} side of the atlas */
  prepare(side) {
    const gl = this.#gl;
    this.#layers.clear();
    this.#textures = [gl.LINEAR, gl.NEAREST].map((filter) => {
      const texture = gl.createTexture();
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
      return texture;
    });
    gl.bindTexture(gl.TEXTURE_2D, this.#textures[0]);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.R8, side, side);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    gl.enable(gl.SCISSOR_TEST);
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE);
    this.#quads = gl.createVertexArray();
    gl.bindVertexArray(this.#quads);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    for (const index of ATTRIBUTES.keys()) {
      gl.enableVertexAttribArray(index);
      gl.vertexAttribPointer(index, 4, gl.FLOAT, false, QUAD_BYTES, 16 * index);
      gl.vertexAttribDivisor(index, 1);
    }
  }

  /** @param {string} name @param {string} vertex @param {string} fragment */
  program(name, vertex, fragment) {
    this.#shaders.add(name, vertex, fragment);
  }

  /** @param {Rect} rect @param {Span} span */
  sprite(rect, span) {
    const gl = this.#gl;
    gl.bindTexture(gl.TEXTURE_2D, this.#textures[0]);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, ...rect, gl.RED, gl.UNSIGNED_BYTE, this.#data, span[0]);
  }

  /** @param {number} layer @param {Rect} rect @param {number[]} colour */
  fill(layer, rect, [red, green, blue]) {
    this.#gl.bindFramebuffer(this.#gl.FRAMEBUFFER, this.#layer(layer).frame);
    this.#gl.scissor(...rect);
    this.#gl.clearColor(red / 255, green / 255, blue / 255, 1);
    this.#gl.clear(this.#gl.COLOR_BUFFER_BIT);
  }

  /** @param {number} layer @param {string} name @param {Rect} clip @param {Span} span */
  quads(layer, name, clip, [start, end]) {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#layer(layer).frame);
    this.#use(name, { screen: this.#layer(layer).size });
    gl.scissor(...clip);
    gl.enable(gl.BLEND);
    gl.bindTexture(gl.TEXTURE_2D, this.#textures[0]);
    gl.bindVertexArray(this.#quads);
    gl.bufferData(gl.ARRAY_BUFFER, this.#data.subarray(start, end), gl.STREAM_DRAW);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, (end - start) / QUAD_BYTES);
  }

  /** @param {number} layer @param {number} width @param {number} height */
  newLayer(layer, width, height) {
    const gl = this.#gl;
    const [frame, pixels] = [gl.createFramebuffer(), gl.createRenderbuffer()];
    gl.bindRenderbuffer(gl.RENDERBUFFER, pixels);
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGB8, width, height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, frame);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, pixels);
    this.#layers.set(layer, { frame, pixels, size: [width, height] });
  }

  /** @param {number} layer */
  dropLayer(layer) {
    this.#gl.deleteFramebuffer(this.#layer(layer).frame);
    this.#gl.deleteRenderbuffer(this.#layer(layer).pixels);
    this.#layers.delete(layer);
  }

  /**
   * @param {number} layer @param {string} name @param {Record<string, number[]>} uniforms
   * @param {Rect[]} parts @param {[number, number]} size of the cells @param {Span} span
   */
  shade(layer, name, uniforms, parts, size, span) {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#layer(layer).frame);
    this.#use(name, uniforms);
    gl.disable(gl.BLEND);
    gl.bindTexture(gl.TEXTURE_2D, this.#textures[1]);
    const cells = this.#data.subarray(...span);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, ...size, 0, gl.RGBA, gl.UNSIGNED_BYTE, cells);
    gl.bindVertexArray(null);
    for (const part of parts) {
      gl.scissor(...part);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    }
  }

  /** @param {number} source @param {Rect} part @param {number} target @param {[number, number]} to */
  copy(source, part, target, [x, y]) {
    this.#blit(source, part, this.#layer(target).frame, [x, y, x + part[2], y + part[3]]);
  }

  /** @param {number} layer */
  show(layer) {
    const { canvas } = this.#gl;
    const [width, height] = this.#layer(layer).size;
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    // WebKit can show black for a frame that was only blitted, unless it was cleared first.
    this.#gl.bindFramebuffer(this.#gl.FRAMEBUFFER, null);
    this.#gl.clear(this.#gl.COLOR_BUFFER_BIT);
    this.#blit(layer, [0, 0, width, height], null, [0, height, width, 0]);
  }

  /**
   * @param {number} source @param {Rect} part @param {WebGLFramebuffer | null} target
   * @param {[number, number, number, number]} corners
   */
  #blit(source, [x, y, width, height], target, corners) {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.#layer(source).frame);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, target);
    gl.disable(gl.SCISSOR_TEST);
    gl.blitFramebuffer(x, y, x + width, y + height, ...corners, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.enable(gl.SCISSOR_TEST);
  }

  /** @param {number} layer */
  #layer(layer) {
    return /** @type {Layer} */ (this.#layers.get(layer));
  }

  /** @param {string} name @param {Record<string, number[]>} uniforms */
  #use(name, uniforms) {
    const gl = this.#gl;
    const { program, types } = this.#shaders.take(name);
    /** @type {Record<number, typeof gl.uniform1fv>} */
    const setters = {
      [gl.FLOAT]: gl.uniform1fv,
      [gl.FLOAT_VEC2]: gl.uniform2fv,
      [gl.FLOAT_VEC3]: gl.uniform3fv,
      [gl.FLOAT_VEC4]: gl.uniform4fv,
    };
    gl.useProgram(program);
    gl.viewport(0, 0, uniforms.screen[0], uniforms.screen[1]);
    for (const [uniform, values] of Object.entries(uniforms)) {
      // A uniform that the shader does not use has no type.
      setters[types.get(uniform) ?? 0]?.call(gl, gl.getUniformLocation(program, uniform), values);
    }
  }
}
