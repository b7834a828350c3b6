// Every slip that does not parse. It prints the figures for docs/advice.md.
import { expect, test } from "vitest";
import { ALL_SLIPS } from "../support/slips";
import { judgeSyntaxAdvice } from "../support/syntax-advice";

test("the message is by the slip, and its advice can be followed", () => {
  const results = ALL_SLIPS.flatMap((slip) => judgeSyntaxAdvice(slip) ?? []);
  const counts = {};
  for (const { kind, isNear, isVague } of results) {
    for (const row of [kind, "all"]) {
      counts[row] ??= { slips: 0, near: 0, vague: 0 };
      counts[row].slips++;
      counts[row].near += Number(isNear);
      counts[row].vague += Number(isVague);
    }
  }
  console.table(counts);
  console.log(results.filter((it) => !it.isNear).map((it) => it.said));

  expect(counts.all.slips).toBeGreaterThan(500);
  expect(counts.all.near / counts.all.slips).toBeGreaterThanOrEqual(0.95);
  expect(results.filter(({ breaksIfFollowed }) => breaksIfFollowed)).toEqual(
    [],
  );
}, 300_000);
