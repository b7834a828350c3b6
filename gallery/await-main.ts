// Runs before the page's larger parts, so that it can say so if they never arrive.
import { readLatePart } from "./views/late-parts";

readLatePart("main").catch(() => {}); // the page has said why
