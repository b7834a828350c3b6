/** Stops a sketch at something that is out of scope, and says where it can be done. */
export function refuse(name: string, what: string): never {
  throw new Error(
    `${name} ${what}, which a sketch in the gallery cannot do. It can in the p5.js web editor: click Share, and then Copy as JavaScript.`,
  );
}
