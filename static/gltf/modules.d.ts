// Internal: what the type checker needs to know of the modules that this folder imports.

// glTF Transform names Float16Array in its types.
/// <reference lib="esnext.float16" />

// The build puts a shader into a script as its text. See build-tools/src/main/js/bundle.js.

declare module '*.vert' {
  const source: string;
  export default source;
}

declare module '*.frag' {
  const source: string;
  export default source;
}
