import { testMonkey } from "../support/monkey";

testMonkey("monday", 80, { stepsOver: 30, editsOver: 0 });
