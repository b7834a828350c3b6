// Makes the noise of a Mixer's voices, with Web Audio.
import type { Voice } from "./play";

interface Sounding {
  source: AudioBufferSourceNode;
  gain: GainNode;
  panner: StereoPannerNode;
}

export function canMakeSound(): boolean {
  return typeof OfflineAudioContext === "function";
}

/** Rejects if the file is damaged, or of a kind that this browser cannot play. */
export async function decodeSound(bytes: ArrayBuffer): Promise<AudioBuffer> {
  return new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes);
}

/** Only Safari has one. */
function setAudioSession(type: "playback" | "auto"): void {
  Object.assign(Reflect.get(navigator, "audioSession") ?? {}, { type });
}

export class Speaker {
  private context: AudioContext | undefined;
  private readonly sounding = new Map<number, Sounding>();

  constructor(
    /** Gives nothing for a sound that is not decoded, or not yet. */
    private readonly bufferOf: (path: string) => AudioBuffer | undefined,
    signal?: AbortSignal,
  ) {
    // A browser allows sound only from a press, and Safari only from its end.
    for (const type of ["keydown", "pointerdown", "pointerup", "touchend"])
      addEventListener(type, () => this.wake(), { capture: true, signal });
    // Or an iPhone's silent switch would mute the game, with no word.
    setAudioSession("playback");
    signal?.addEventListener("abort", () => {
      setAudioSession("auto");
      void this.context?.close();
    });
  }

  /** From now on, these are heard, and no others. */
  play(voices: Voice[]): void {
    for (const [id, { source, panner }] of this.sounding) {
      if (voices.some((voice) => voice.id === id)) continue;
      source.stop();
      panner.disconnect();
      this.sounding.delete(id);
    }
    for (const voice of voices) {
      const sounding = this.sounding.get(voice.id) ?? this.begin(voice);
      if (!sounding) continue;
      sounding.source.loop = voice.loops;
      sounding.source.playbackRate.value = voice.rate;
      sounding.gain.gain.value = voice.volume;
      sounding.panner.pan.value = voice.pan;
    }
  }

  private wake(): void {
    if (!canMakeSound()) return;
    this.context ??= new AudioContext();
    this.context.resume().catch(() => {}); // the next press tries again
  }

  private begin(voice: Voice): Sounding | undefined {
    const { id, path, position, end, loops, loopStart } = voice;
    const buffer = this.bufferOf(path);
    if (!buffer) return undefined;
    // The press that opened the game may be enough.
    const context = (this.context ??= new AudioContext());
    const source = new AudioBufferSourceNode(context, {
      buffer,
      loopStart,
      loopEnd: end,
    });
    const gain = new GainNode(context);
    const panner = new StereoPannerNode(context);
    source.connect(gain).connect(panner).connect(context.destination);
    const isCut = !loops && end < buffer.duration;
    source.start(0, position, isCut ? Math.max(0, end - position) : undefined);
    this.sounding.set(id, { source, gain, panner });
    return this.sounding.get(id);
  }
}
