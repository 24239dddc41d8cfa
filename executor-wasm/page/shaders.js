// The engine starts by compiling some thirty shaders for its own lighting, which the game never shows.
// They are told from the others by their textures' names, which `export/check-shaders.js` holds true.

/** Only the game's own shaders have these, and the engine has compiled all of its own by then. */
export const OWN_TEXTURES = ["lightMap", "picture"];
/** The one shader of the engine's that is used has this: that of the UI. */
export const UI_TEXTURE = "fyrox_widgetTexture";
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
    const declares = (/** @type {string} */ texture) => source.includes(` ${texture};`);
    isStarting &&= !OWN_TEXTURES.some(declares);
    return isStarting && !declares(UI_TEXTURE) && Boolean(spared.add(shader));
  });
  skip("attachShader", (program, shader) => spared.has(shader) && Boolean(spared.add(program)));
  for (const [method, answer] of Object.entries(ANSWERS)) skip(method, (it) => spared.has(it), answer);
  skip("detachShader", (_, shader) => spared.has(shader));
  skip("useProgram", (program) => (isSparedInUse = spared.has(program)));
  for (const method of ["drawElements", "drawElementsInstanced"]) skip(method, () => isSparedInUse);
}
