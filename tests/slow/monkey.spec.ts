import { testMonkey } from "../support/monkey";

for (const seed of ["monday", "tuesday", "wednesday"])
  testMonkey(seed, 1000, { stepsOver: 200, editsOver: 4 });
