import { bytesOf, ofKind, sizeOf, type Assets } from "../../analysis/assets";
import { decodeSound, Speaker } from "../../runtime/sound/speaker";
import type { Playback } from "../../playback/playback";
import { byId, setPressed } from "../dom";

/** A short sound must be ready before it is played. Music takes much memory, and can wait. */
const SHORT_BYTES = 500_000;

/** It holds from game to game, as a teacher would want. */
let isMuted = false;

/** Sounds the game's voices, in play alone. The page has the speaker, because it gets the taps. */
export class GameSound {
  private speaker: Speaker | undefined;
  private readonly buffers = new Map<string, AudioBuffer | undefined>();
  private assets: Assets | undefined;
  private start: unknown;

  constructor(
    private readonly playback: Playback,
    private readonly signal: AbortSignal,
  ) {
    byId("mute").addEventListener("click", () => {
      isMuted = !isMuted;
      this.refresh();
    });
  }

  refresh(): void {
    const { sandbox, timeline, isPlaying } = this.playback;
    if (this.signal.aborted) return;
    if (sandbox.code.assets !== this.assets) this.take(sandbox.code.assets);
    const { voices = [] } = timeline.moment ?? {};
    if (voices.length > 0) this.addSpeaker();
    if (!this.speaker) return;
    setPressed(byId("mute"), isMuted);

    // A new run numbers its voices from the start again.
    if (sandbox.start !== this.start) this.speaker.play([]);
    this.start = sandbox.start;
    this.speaker.play(isPlaying && !isMuted ? voices : []);
  }

  private take(assets: Assets | undefined): void {
    this.assets = assets;
    const sounds = ofKind("sound", assets);
    byId("mute").hidden = true;
    if (sounds.length > 0) this.addSpeaker();
    for (const [path, sound] of sounds)
      if (sizeOf(sound) < SHORT_BYTES) this.bufferOf(path);
  }

  private addSpeaker(): void {
    byId("mute").toggleAttribute("hidden", false);
    this.speaker ??= new Speaker((path) => this.bufferOf(path), this.signal);
  }

  /** The path is an asset's, or else a data: address that stands in the code. */
  private bufferOf(path: string): AudioBuffer | undefined {
    const { id = path, data } = this.assets?.[path] ?? {};
    if (this.buffers.has(id)) return this.buffers.get(id);
    if (!data && !/^data:/i.test(path)) return undefined;
    this.buffers.set(id, undefined);
    const bytes = data
      ? Promise.resolve(bytesOf(data).buffer)
      : fetch(path).then((it) => it.arrayBuffer());
    bytes.then(decodeSound).then(
      (buffer) => {
        this.buffers.set(id, buffer);
        this.refresh();
      },
      () => {}, // the sandbox names the file
    );
    return undefined;
  }
}
