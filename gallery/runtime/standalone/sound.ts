import { Mixer, Track } from "../sound/mixer";
import { SoundFile, soundFunctions, soundPaths } from "../sound/sound-file";
import { decodeSound, Speaker } from "../sound/speaker";
import {
  addPreloader,
  finishLoading,
  intercept,
  library,
  reportMissingFile,
} from "../private-parts";
import { addressOf } from "./files";

const buffers = new Map<string, AudioBuffer>();
const mixer = new Mixer(() => performance.now() / 1000);
let speaker: Speaker | undefined;

export function addSound(): void {
  const { prototype } = library();
  Object.assign(
    prototype,
    soundFunctions(() => mixer),
  );
  intercept(
    ["loadSound"],
    () =>
      function (asked, ...others) {
        const [onLoad, onFail] = others.filter(
          (it) => typeof it === "function",
        );
        const track = new Track(mixer, "", 0);
        const sound = new SoundFile(track);
        const paths = soundPaths(asked);
        void load(paths, track).then((isFound) => {
          if (isFound) onLoad?.(sound);
          else if (onFail) onFail(new Error(`${paths[0]} did not load.`));
          else return reportMissingFile(paths[0]);
          finishLoading(this);
        });
        if (!speaker) startSpeaker();
        return sound;
      },
  );
  addPreloader("loadSound");
}

function startSpeaker(): void {
  speaker = new Speaker((path) => buffers.get(path));
  function follow(): void {
    mixer.update();
    speaker?.play(mixer.voices);
    requestAnimationFrame(follow);
  }
  follow();
  // A hidden page gets no frames, so its game has stopped.
  document.addEventListener("visibilitychange", () => speaker?.play([]));
}

/** False if there is no such file. One that cannot be played is silent. */
async function load(paths: string[], track: Track): Promise<boolean> {
  const inPage = paths.find((it) => addressOf(it) !== it);
  for (const path of inPage ? [inPage] : paths) {
    const response = await fetch(addressOf(path)).catch(() => undefined);
    if (!response?.ok) continue;
    const buffer = await decodeSound(await response.arrayBuffer()).catch(
      () => undefined,
    );
    if (buffer) buffers.set(path, buffer);
    else saySilent(path);
    Object.assign(track, { path, duration: buffer?.duration ?? 0 });
    return true;
  }
  return false;
}

function saySilent(path: string): void {
  const note = document.createElement("p");
  note.textContent = `This browser cannot play ${path}, so the game runs without it.`;
  note.setAttribute("role", "alert");
  note.style.cssText =
    "position: fixed; inset: 0 0 auto; margin: 0; padding: 0.4em; background: #ffc94d; font: 14px system-ui";
  document.body.append(note);
  setTimeout(() => note.remove(), 8000);
}
