import { signal } from "@preact/signals";
import type { Exhibit } from "../store/exhibit";
import { drawCover } from "../playback/cover";
import { Sandbox } from "../playback/sandbox";
import type { Scope } from "./scope";

export type Cover = { picture: string } | { problem: string };

/** The picture on each game's card, which the game draws itself. */
export class Covers {
  readonly drawn = signal(new Map<Exhibit, Cover>());

  async draw(exhibits: Exhibit[], scope: Scope): Promise<void> {
    // One frame draws them all, because most of a frame's time goes in reading p5.
    let sandbox: Sandbox | undefined;
    scope.onLeave(() => sandbox?.close());
    for (const exhibit of exhibits.filter((it) => !this.drawn.peek().has(it))) {
      sandbox ??= new Sandbox(scope.host.studio, exhibit.code);
      const cover = await drawCover(exhibit, sandbox).then(
        (picture) => ({ picture }),
        ({ message }: Error) => ({
          problem: `This sketch cannot start. ${message}`,
        }),
      );
      if (scope.leaving.aborted) return;
      this.drawn.value = new Map(this.drawn.peek()).set(exhibit, cover);
    }
    sandbox?.close();
  }
}
