// A game's text inside a Download's <script>, where "</script" would end the element
// and "<!--" could hide its end. There "<" is written \x3C. So that this can be undone
// exactly, a \x3C that the author wrote in such a place gets one more zero: \x03C.

export function escapeScript(text: string): string {
  return text.replace(/(?:<|\\x0*3C)(?=\/script|!--)/gi, (found) =>
    found === "<" ? "\\x3C" : `${found.slice(0, 2)}0${found.slice(2)}`,
  );
}

/** The author's text, from a Download of any release. */
export function unescapeScript(text: string): string {
  return text.replace(/\\x0*3C(?=\/script|!--)/gi, (found) =>
    found.includes("0") ? found.replace("0", "") : "<",
  );
}
