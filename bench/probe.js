// Runs in each page before its own scripts, and measures it without any help from it.
{
  const GL = WebGL2RenderingContext.prototype;
  const requestFrame = requestAnimationFrame.bind(window);
  const blank = () => ({ draws: 0, triangles: 0, instances: 0 });

  /** @type {WebGL2RenderingContext | null} */
  let context = null;
  let counts = blank();
  let isOnScreen = true;
  let fills = true;

  /**
   * @param {any} type
   * @param {string} method
   * @param {(self: any, args: any[]) => void} listener It may change the arguments.
   */
  function spyOn(type, method, listener) {
    const original = type[method];
    type[method] = function (/** @type {any[]} */ ...args) {
      listener(this, args);
      return original.apply(this, args);
    };
    return () => (type[method] = original);
  }

  /** @type {(gl: WebGL2RenderingContext, args: any[]) => void} */
  const countDraw = (gl, args) => {
    const [, indices, , , copies] = args;
    context = gl;
    counts.draws++;
    counts.triangles += (indices / 3) * (copies ?? 1);
    counts.instances += isOnScreen ? (copies ?? 0) : 0;
    args[1] = fills ? indices : 0;
  };
  const spies = [
    spyOn(GL, 'drawElements', countDraw),
    spyOn(GL, 'drawElementsInstanced', countDraw),
    spyOn(GL, 'bindFramebuffer', (_, [, target]) => (isOnScreen = target === null)),
  ];

  const awaitGpu = () => context?.readPixels(0, 0, 1, 1, GL.RGBA, GL.UNSIGNED_BYTE, new Uint8Array(4));

  /** Resolves to what the next frame drew, in the task after it. */
  async function nextFrame() {
    counts = blank();
    await new Promise(requestFrame);
    await new Promise((done) => setTimeout(done));
    return counts;
  }

  /** @param {number} triangles Of the whole scene: some engines draw a part while their shaders compile. */
  function firstFrame(triangles) {
    return new Promise((resolve) => {
      window.requestAnimationFrame = (callback) =>
        requestFrame((now) => {
          counts = blank();
          callback(now);
          if (counts.triangles >= triangles) {
            window.requestAnimationFrame = requestFrame;
            const files = [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')];
            awaitGpu();
            resolve({ ms: performance.now(), files: files.map((file) => file.name) });
          }
        });
    });
  }

  window.probe = {
    spyOn,
    nextFrame,
    first: firstFrame(Number(new URLSearchParams(location.search).get('triangles') ?? 1)),

    /** Every call and upload is still made, but each draw has no indices, so the rasteriser stalls nothing. */
    stopFilling() {
      fills = false;
    },

    /** The same with nothing counted, so that counting takes none of the time. */
    stopCounting() {
      spies.forEach((restore) => restore());
      const { drawElements, drawElementsInstanced } = GL;
      GL.drawElements = function (mode, _, type, offset) {
        drawElements.call(this, mode, 0, type, offset);
      };
      GL.drawElementsInstanced = function (mode, _, type, offset, copies) {
        drawElementsInstanced.call(this, mode, 0, type, offset, copies);
      };
    },

    /** @param {number} ms */
    async framesPerSecond(ms) {
      awaitGpu();
      const began = performance.now();
      let frames = 0;
      for (; performance.now() - began < ms; frames++) {
        await new Promise(requestFrame);
      }
      awaitGpu();
      return (1000 * frames) / (performance.now() - began);
    },
  };
}
