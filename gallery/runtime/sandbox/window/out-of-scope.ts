// What a sketch cannot do in the gallery. Each says so, by name, when it is used.
import { intercept, library, words } from "../../private-parts";
import { refuse } from "./refuse";

const P5_FUNCTIONS = {
  "loads another kind of file":
    "loadTable loadXML loadBytes loadModel loadShader",
  "saves a file": `save saveCanvas saveFrames saveGif saveJSON saveStrings
    saveTable createWriter`,
  "uses the network": "httpGet httpPost httpDo",
  "uses the camera": "createCapture",
  "works with the page around the canvas": `createSpan createA createImg
    createInput createFileInput createCheckbox createSelect createRadio
    createColorPicker createElement createVideo createAudio select selectAll
    fullscreen`,
};

const SYNTHESISERS = `Oscillator SinOsc TriOsc SawOsc SqrOsc Noise Pulse
  Envelope Env MonoSynth PolySynth SoundFile SoundLoop AudioIn Amplitude FFT
  Reverb Delay Filter LowPass HighPass BandPass Gain Part Phrase`;

const BROWSER_FUNCTIONS = {
  "uses the network": `fetch XMLHttpRequest WebSocket EventSource WebTransport
    RTCPeerConnection webkitRTCPeerConnection Worker`,
  "loads a picture without loadImage": "Image",
  "makes or measures sound": "AudioContext webkitAudioContext",
  "opens a window": "open prompt confirm",
};

/** A function, or a class, that only refuses. */
function refuser(name: string, what: string): () => never {
  return function () {
    refuse(name, what);
  };
}

const { fetch, XMLHttpRequest, Image } = window;

/** Decoding needs these. No sketch runs meanwhile, and the frame's policy still holds. */
export async function withBrowsersLoaders(
  work: () => Promise<void>,
): Promise<void> {
  const loaders = { fetch, XMLHttpRequest, Image };
  const refusers = Object.keys(loaders).map((name) => [
    name,
    Reflect.get(window, name),
  ]);
  Object.assign(window, loaders);
  await work();
  Object.assign(window, Object.fromEntries(refusers));
}

export function refuseWhatIsOutOfScope(): void {
  for (const [what, names] of Object.entries(P5_FUNCTIONS))
    intercept(words(names), (_, name) => refuser(name, what));
  for (const name of words(SYNTHESISERS))
    Reflect.set(
      library(),
      name,
      refuser(`p5.${name}`, "makes or measures sound"),
    );
  for (const [what, names] of Object.entries(BROWSER_FUNCTIONS)) {
    for (const name of words(names))
      Reflect.set(window, name, refuser(name, what));
  }
  navigator.sendBeacon = refuser("sendBeacon", "uses the network");

  intercept(
    ["createCanvas", "createGraphics"],
    (real, name) =>
      function (...values) {
        if (values[2] === "webgl") refuse(`${name} with WEBGL`, "draws in 3D");
        return real.apply(this, values);
      },
  );
}
