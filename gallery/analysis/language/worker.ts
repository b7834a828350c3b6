// The compiler's worker. The page calls its LanguageService as if it were there.
import { expose } from "comlink";
import type { Files } from "../files";
import { LanguageService } from "./service";

/** See tools/build/type-library.ts. */
declare const BUILT_TYPE_LIBRARY: Files;

expose(new LanguageService(BUILT_TYPE_LIBRARY));
