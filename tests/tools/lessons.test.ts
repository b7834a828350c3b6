import { expect, test } from "vitest";
import { readAddress } from "../../gallery/recording/address/read";
import { readLessons } from "../../tools/build/lessons";
import { readExhibits } from "../../tools/build/exhibits";
import { ROOT } from "../support/project";

const LESSONS = readLessons(ROOT);
const { exhibits, unlisted } = readExhibits(ROOT);

test("each game has a lesson, and the guide is there too", () => {
  expect(Object.keys(LESSONS)).toEqual(
    expect.arrayContaining([
      ...exhibits.map(({ name }) => name),
      "teachers-guide",
    ]),
  );
});

test.each(Object.entries(LESSONS))(
  "%s has no picture, and each of its links leads somewhere",
  (_, html) => {
    expect(html).not.toMatch(/<img|localhost/);
    const links = [...html.matchAll(/href="([^"]*)"/g)].map(([, href]) =>
      href.replaceAll("&amp;", "&"),
    );
    for (const href of links.filter((it) => !/^https:|^#class$/.test(it))) {
      const [, lesson, part] =
        /^#lesson=([\w-]+)(?:&part=(.+))?$/.exec(href) ?? [];
      if (lesson)
        expect(LESSONS[lesson], href).toContain(`id="part-${part ?? ""}`);
      else
        expect(
          readAddress(href, [...exhibits, ...unlisted]),
          href,
        ).toBeDefined();
    }
  },
);

test("a demo link stays in the page, and so does a link to another lesson", () => {
  expect(LESSONS.drats).toContain('href="#game=drats&amp;scenario=every-rule"');
  expect(LESSONS.drats).toContain('href="#lesson=translations"');
});
