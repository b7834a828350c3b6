import { testMonkey } from "../support/monkey";

testMonkey("monday", 40, { stepsOver: 30, editsOver: 0 });
