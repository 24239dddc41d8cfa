// The engine starts by compiling some thirty shaders for its own lighting, which the game never shows.

/** In the world's shader, which is the first of the game's own. */
const OWN = "uniform sampler2D lightMap;";
/** In the one of the engine's that is used: that of the UI. */
const USED = "uniform sampler2D fyrox_widgetTexture;";
/** What the engine is told of a spared shader or program, with no word to the driver. */
const ANSWERS = {
  compileShader: undefined,
  getShaderParameter: true,
  getShaderInfoLog: "",
  linkProgram: undefined,
  getProgramParameter: true,
  getProgramInfoLog: "",
  getUniformLocation: null,
  getUniformBlockIndex: 0xffff_ffff,
};

/** Has those shaders neither compiled nor drawn with. Call this before the engine starts. */
export function spareShaders() {
  /** @type {Record<string, (...values: any[]) => unknown>} */
  const context = /** @type {any} */ (WebGL2RenderingContext.prototype);
  const spared = new WeakSet();
  let [isStarting, isSparedInUse] = [true, false];

  /**
   * @param {string} method
   * @param {(...values: any[]) => boolean} isSkipped
   * @param {unknown} [answer]
   */
  function skip(method, isSkipped, answer) {
    const own = context[method];
    context[method] = function (...values) {
      return isSkipped(...values) ? answer : own.apply(this, values);
    };
  }

  skip("shaderSource", (shader, source) => {
    isStarting &&= !source.includes(OWN);
    return isStarting && !source.includes(USED) && Boolean(spared.add(shader));
  });
  skip("attachShader", (program, shader) => spared.has(shader) && Boolean(spared.add(program)));
  for (const [method, answer] of Object.entries(ANSWERS)) skip(method, (it) => spared.has(it), answer);
  skip("detachShader", (_, shader) => spared.has(shader));
  skip("useProgram", (program) => (isSparedInUse = spared.has(program)));
  for (const method of ["drawElements", "drawElementsInstanced"]) skip(method, () => isSparedInUse);
}
