// What a sketch cannot do in the gallery. Each says so, by name, when it is used.
import { intercept, library, words } from "../p5/private-parts";
import { refuse } from "./refuse";

const P5_FUNCTIONS = {
  "loads a file": `loadImage loadFont loadJSON loadStrings loadTable loadXML
    loadBytes loadModel loadShader loadSound`,
  "saves a file": `save saveCanvas saveFrames saveGif saveJSON saveStrings
    saveTable createWriter`,
  "uses the network": "httpGet httpPost httpDo",
  "uses the browser's storage": "storeItem getItem removeItem clearStorage",
  "is for sound": "soundFormats userStartAudio getAudioContext outputVolume",
  "works with the page around the canvas": `createSlider createP createButton
    createDiv createSpan createA createImg createInput createFileInput
    createCheckbox createSelect createRadio createColorPicker createElement
    createVideo createAudio createCapture select selectAll fullscreen`,
};

const SOUND_CLASSES = `Oscillator SinOsc TriOsc SawOsc SqrOsc Noise Pulse
  Envelope Env MonoSynth PolySynth SoundFile SoundLoop AudioIn Amplitude FFT`;

const BROWSER_FUNCTIONS = {
  "uses the network": `fetch XMLHttpRequest WebSocket EventSource WebTransport
    RTCPeerConnection webkitRTCPeerConnection Worker`,
  "loads a file": "Image",
  "is for sound": "Audio AudioContext",
  "opens a window": "open prompt confirm",
};

/** A function, or a class, that only refuses. */
function refuser(name: string, what: string): () => never {
  return function () {
    refuse(name, what);
  };
}

export function refuseWhatIsOutOfScope(): void {
  for (const [what, names] of Object.entries(P5_FUNCTIONS))
    intercept(words(names), (_, name) => refuser(name, what));
  for (const name of words(SOUND_CLASSES))
    Reflect.set(library(), name, refuser(`p5.${name}`, "is for sound"));
  for (const [what, names] of Object.entries(BROWSER_FUNCTIONS)) {
    for (const name of words(names))
      Reflect.set(window, name, refuser(name, what));
  }
  navigator.sendBeacon = refuser("sendBeacon", "uses the network");
  for (const name of ["localStorage", "sessionStorage"]) {
    const get = refuser(name, "uses the browser's storage");
    Object.defineProperty(window, name, { get });
  }

  intercept(
    ["createCanvas", "createGraphics"],
    (real, name) =>
      function (...values) {
        if (values[2] === "webgl") refuse(`${name} with WEBGL`, "draws in 3D");
        return real.apply(this, values);
      },
  );

  // Many sketches move their canvas into a part of their own page. Here the
  // canvas is the whole page, so there is nothing to do.
  library().Element.prototype.parent = function () {
    return this;
  };
}
