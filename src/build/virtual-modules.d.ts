declare module "virtual:character-rom" {
  /** 8 bytes per character code, top scanline first. The most significant bit is the left pixel. */
  const bytes: readonly number[];
  export default bytes;
}

declare module "virtual:template-url" {
  /** The URL of the single-file template. Empty in the single file itself. */
  const url: string;
  export default url;
}
