// Makes the page's lessons from the Markdown in docs/.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { Marked, type Tokens } from "marked";

/** Where the docs' demo links find the gallery. In the page, they stay in the page. */
const GALLERY = "http://localhost:5180/";

/** Each lesson and the teacher's guide, as HTML, by the name of its file. */
export function readLessons(root: string): Record<string, string> {
  const paths = [
    ...readdirSync(join(root, "docs/lessons"))
      .filter((file) => file.endsWith(".md"))
      .map((file) => `docs/lessons/${file}`),
    "docs/teachers-guide.md",
  ];
  return Object.fromEntries(
    paths.map((path) => [
      nameOf(path),
      toHtml(readFileSync(join(root, path), "utf8"), path, paths),
    ]),
  );
}

function nameOf(path: string): string {
  return posix.basename(path, ".md");
}

function toHtml(markdown: string, path: string, paths: string[]): string {
  const marked = new Marked({
    renderer: {
      image: () => "",
      heading({ tokens, text, depth }: Tokens.Heading): string {
        const words = this.parser.parseInline(tokens);
        return `<h${depth} id="part-${anchorOf(text)}">${words}</h${depth}>`;
      },
      link({ href, tokens }: Tokens.Link): string {
        const words = this.parser.parseInline(tokens);
        if (href.startsWith(GALLERY))
          return linkTo(href.slice(GALLERY.length), words);
        if (/^https?:/.test(href)) return linkTo(href, words);

        const [file, part] = href.split("#");
        const target = file ? posix.join(posix.dirname(path), file) : path;
        if (!paths.includes(target))
          return `${words} (<code>${target}</code> in the project)`;
        const lesson = `#lesson=${nameOf(target)}`;
        return linkTo(part ? `${lesson}&part=${part}` : lesson, words);
      },
    },
  });
  return marked.parse(markdown, { async: false }).replaceAll("<p></p>", "");
}

function linkTo(href: string, words: string): string {
  return `<a href="${href.replaceAll("&", "&amp;")}">${words}</a>`;
}

/** A heading's name in a link, as GitHub makes it. */
function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");
}
