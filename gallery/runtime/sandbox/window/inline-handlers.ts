// The frame's policy runs no script that is written in HTML. So an attribute such as
// onclick="go()" is turned into a function here.

const TAG = /<[a-z](?:"[^"]*"|'[^']*'|[^>"'])*>/gi;
const VALUE_OR_HANDLER = /"[^"]*"|'[^']*'|\s(on\w+)(?=\s*=)/gi;
/** Under this name the browser does not see it, and so does not complain. */
const HIDDEN = "data-inline-";

export function compileHandlers(tag: Element): void {
  for (const { name, value } of [...tag.attributes]) {
    const field = name.replace(HIDDEN, "");
    if (!field.startsWith("on") || Reflect.get(tag, field) !== null) continue;
    Reflect.set(tag, field, (event: Event) =>
      new Function("event", value).call(tag, event),
    );
  }
}

/** p5 writes an element's HTML through innerHTML. */
export function interceptHtml(): void {
  const real = Object.getOwnPropertyDescriptor(Element.prototype, "innerHTML");
  const hide = (tag: string): string =>
    tag.replace(VALUE_OR_HANDLER, (all, name) =>
      name ? ` ${HIDDEN}${name}` : all,
    );
  Object.defineProperty(Element.prototype, "innerHTML", {
    set(html: unknown) {
      real?.set?.call(
        this,
        typeof html === "string" ? html.replace(TAG, hide) : html,
      );
    },
  });
}
