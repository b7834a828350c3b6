// The cases of each sweep that npm test leaves out.
import { testErrors, testOldCards } from "../sweeps/added-games";
import { slowCases } from "../sweeps/cases";
import { testCopies } from "../sweeps/copies";
import { testDisplays } from "../sweeps/displays";
import { testLayouts } from "../sweeps/layouts";
import { testSavedLinks } from "../sweeps/links";
import { testScreens, testSwitching, testCardsWithAxe } from "../sweeps/page";
import { testSameAsP5 } from "../sweeps/same-as-p5";
import { testScenarios } from "../sweeps/scenarios";
import { testSourceFiles } from "../sweeps/source-files";

testErrors(slowCases);
testOldCards(slowCases);
testCopies(slowCases);
testDisplays(slowCases);
testLayouts(slowCases);
testSavedLinks(slowCases);
testScreens(slowCases);
testSwitching(slowCases);
testCardsWithAxe(slowCases);
testSameAsP5(slowCases);
testScenarios(slowCases);
testSourceFiles(slowCases);
