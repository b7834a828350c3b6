// Earlier releases ran a .js file that had types in it. Their work is read with
// each such file as a .ts. This needs the parser, so import it when it is wanted.
import { withPaths, withKeys } from "../analysis/files";
import { typeScriptPaths } from "../analysis/parse";
import { versionOf, type Draft } from "./assignment";
import type { SavedSketch } from "./saved-sketch";

export function renameTypedScripts<Saved extends SavedSketch>(
  saved: Saved,
): Saved {
  const sketch: SavedSketch = saved;
  const given = sketch.kind === "student" ? sketch.assignment.given : {};
  const ofTeacher = typeScriptPaths(given);
  const paths = { ...typeScriptPaths(sketch.code.files), ...ofTeacher };
  if (Object.keys(paths).length === 0) return saved;

  const code = withPaths(sketch.code, paths);
  const moved = <Task extends Draft>(task: Task, to = paths): Task => ({
    ...task,
    functions: withKeys(task.functions, to),
  });
  if (sketch.kind === "teacher")
    return { ...saved, code, draft: moved(sketch.draft) };
  if (sketch.kind !== "student") return { ...saved, code };

  // A version is a hash of paths too. It must be what the teacher's copy now gives.
  const { assignment } = sketch;
  const version =
    Object.keys(ofTeacher).length > 0
      ? versionOf(moved(assignment, ofTeacher), withKeys(given, ofTeacher))
      : assignment.version;
  return {
    ...saved,
    code,
    assignment: {
      ...moved(assignment),
      given: withKeys(given, paths),
      version,
    },
  };
}
