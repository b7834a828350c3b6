import type { Program } from "../../../analysis/program";
import type { Needs } from "../p5/painter";

/** What is known of a program, whichever run it is in. */
export interface ProgramInfo {
  program: Program;
  needs: Needs;
  /** Whether update alone gives the same game as draw. */
  canSkipDrawing?: boolean;
}

export function infoOf(program: Program): ProgramInfo {
  const { paintsDirectly, measuresCanvas } = program.features;
  return {
    program,
    needs: { everyStep: paintsDirectly, plainPixels: measuresCanvas },
  };
}
