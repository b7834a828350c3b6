// Files that come with a sketch, and are no part of it.

/** What systems and tools put in a folder by themselves. It is passed over. */
export const CLUTTER =
  /(^|\/)(__MACOSX|node_modules|\.(?!\.?\/)[^/]+|Thumbs\.db|desktop\.ini)(\/|$)/;

/** The gallery has these itself. A project from the p5.js web editor comes with them. */
export const P5_ITSELF =
  /(^|\/)p5(\.(sound|dom)|-extras|[-._]?v?[\d.]+)?(\.min)?\.js$/i;
