// The script of a project's page. It is a module, which runs before the game's own.
import p5 from "p5";
import { preparePage } from "./page";

Object.assign(window, { p5 });
preparePage({ whereFilesGo: "put it in the folder public" });
