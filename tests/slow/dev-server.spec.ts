import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/arcade";
import {
  copyProject,
  lendPackages,
  removeFolder,
  scratchFolder,
  startServer,
} from "../support/project";

test.use({ hasCompiler: true });

test("with npm start, saving a file replays the run", async ({ arcade }) => {
  // The packages are one folder up, so that this server has a cache of its own.
  const folder = scratchFolder();
  const project = join(folder, "project");
  copyProject(project);
  lendPackages(folder);
  const { address, stop } = await startServer(project, "npm start");
  try {
    const { source } = arcade;
    await arcade.open(`${address}#game=drats&rolls=12,5,12`, {
      realTime: true,
    });
    await arcade.press("Space", 3);
    await source.open("lib/drats.ts");
    const path = join(project, "lib/drats.ts");
    const rules = readFileSync(path, "utf8");
    writeFileSync(path, rules.replace("roll === 2", "roll === "));
    await expect(arcade.alert).toContainText("lib/drats.ts, line 22");
    await expect(arcade.status).toContainText("no target, score 5");
    writeFileSync(path, rules.replace("roll === 2", "roll === 12"));
    await expect(source.difference).toContainText("first differs at step 1");
    await expect(arcade.status).toContainText("you lose");
    await expect(arcade.timeline).toHaveValue("3");
    expect(await source.text()).toContain("roll === 12");
    await source.replace("checkRoll(roll);", "chekRoll(roll);");
    await source.checked();
    await expect(source.problems).toHaveText([/Did you mean checkRoll/]);
  } finally {
    stop();
    removeFolder(folder);
  }
});
