import { testMonkey } from "../support/monkey";
import { test } from "../support/arcade";

test.use({ hasCompiler: true });

for (const seed of ["monday", "tuesday", "wednesday"])
  testMonkey(seed, 1000, { stepsOver: 200, editsOver: 4 });
