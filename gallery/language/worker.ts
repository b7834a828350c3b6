// The compiler's worker. The page calls its Adviser as if it were there.
import { expose } from "comlink";
import type { Files } from "../compile/files";
import { Adviser } from "./adviser";

/** See tools/build/type-library.ts. */
declare const BUILT_TYPE_LIBRARY: Files;

expose(new Adviser(BUILT_TYPE_LIBRARY));
