import type { OpenGame } from "../../workspace/open-game";
import type { Layout } from "./layout";

export interface GameProps {
  game: OpenGame;
  layout: Layout;
  /** Its lesson's address, if it has one. */
  lesson?: string;
}
