#!/usr/bin/env node
// The sketch-arcade command.
import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { newProject } from "./new-project.ts";
import { GAME_NAMES } from "./projects.ts";
import { DEFAULT_PORT, serve } from "./serve.ts";
import { UserError } from "../../gallery/store/user-error.ts";

const HELP = `Usage:
  sketch-arcade [--port N]
      Serves the gallery on this computer, at port ${DEFAULT_PORT} unless told.

  sketch-arcade new NAME [--from GAME] [--exercise]
  sketch-arcade new NAME --from FILE
      Writes a project of your own into the new folder NAME.
      --from GAME   the game to start from: ${GAME_NAMES.join(", ")}
                    (without it, starter)
      --from FILE   or your own game: a file from Save or Download,
                    or a sketch's folder or zip
      --exercise    leave the functions of the assignment for you to write

  sketch-arcade --help
  sketch-arcade --version`;

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        port: { type: "string" },
        from: { type: "string" },
        exercise: { type: "boolean" },
        help: { type: "boolean", short: "h" },
        version: { type: "boolean", short: "v" },
      },
    });
  } catch (error) {
    const [cause] = (error as Error).message.split(/\.\s/);
    throw new UserError(`${cause}. See sketch-arcade --help.`);
  }
}

async function main(): Promise<void> {
  const { values, positionals } = readArguments();
  const [command, ...names] = positionals;

  if (values.help || command === "help") {
    console.log(HELP);
  } else if (values.version) {
    console.log(version);
  } else if (command === undefined) {
    if (values.from !== undefined || values.exercise) {
      throw new UserError(
        "--from and --exercise go with: sketch-arcade new NAME",
      );
    }
    await serve(values.port);
  } else if (command === "new") {
    if (values.port !== undefined)
      throw new UserError("--port does not go with new.");
    if (names.length === 0)
      throw new UserError(
        'new needs a name, as in: sketch-arcade new "My Game"',
      );
    // A name with spaces means the same with or without its quotation marks.
    await newProject(
      names.join(" "),
      values.from ?? "starter",
      values.exercise ?? false,
    );
  } else {
    throw new UserError(
      `There is no command "${command}". See sketch-arcade --help.`,
    );
  }
}

main().catch((error: unknown) => {
  console.error(
    error instanceof UserError ? `sketch-arcade: ${error.message}` : error,
  );
  process.exitCode = 1;
});
