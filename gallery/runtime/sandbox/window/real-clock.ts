// The browser's own clock, kept from before the sketch's took its place.

export const realNow = performance.now.bind(performance);

const channel = new MessageChannel();

/** Lets promises settle and messages arrive. Unlike a timer, it is never slowed. */
export function nextTask(): Promise<unknown> {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  });
}
