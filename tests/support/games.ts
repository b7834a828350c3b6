import { readExhibits } from "../../tools/build/exhibits";
import { ROOT } from "./project";

/** The three games, as the page holds them. */
export const EXHIBITS = readExhibits(ROOT).exhibits;
