// All of #class, which is loaded when a teacher first opens it.
export { showClassPage } from "./class-page";
export { Classroom } from "./classroom";
export { addClassSteps, readHandInAddress } from "./hand-in-page";
