import type { CardFacts } from "../../exhibit";
import type { Playback } from "../../playback/playback";
import { changedSettings } from "../../store/opening";
import { byId, setText } from "../dom";

/**
 * Says above the game what was chosen, so that no run is special in silence.
 * Every link has a seed, whether or not anyone chose it, so that one is not shown.
 */
export function showChoices(
  { exhibit: { card }, opening, question }: Playback,
  seedOfLink?: string,
): void {
  const { choices, scenario } = opening;
  const { rolls } = choices;
  const seed = choices.seed === seedOfLink ? undefined : choices.seed;
  const chosen = changedSettings(card, choices).map(
    ([name, value]) => `${name} ${value}`,
  );
  if (rolls.length > 0) {
    chosen.unshift(
      `rolls ${rolls.slice(0, 12).join(", ")}${rolls.length > 12 ? "…" : ""}`,
    );
  }
  if (seed !== undefined) chosen.unshift(`seed ${seed}`);

  const hasChoices = !!scenario || chosen.length > 0;
  byId("choices").toggleAttribute(
    "hidden",
    !hasChoices && question.trim() === "",
  );
  byId("choices-words").toggleAttribute("hidden", !hasChoices);
  setText(byId("question"), question);
  setText(
    byId("choices-title"),
    scenario ? `${scenario.title}.` : "Playing with",
  );
  setText(
    byId("choices-text"),
    scenario && question ? "" : (scenario?.question ?? chosen.join(" · ")),
  );
  byId("choices-text").translate = scenario !== undefined;
  setText(byId("choices-hint"), scenario ? "" : restartHint(card, seed, rolls));
}

/** Two students with one seed stay in step only if they start again the same way. */
function restartHint(
  { keys }: CardFacts,
  seed: string | undefined,
  rolls: number[],
): string {
  if (seed === undefined && rolls.length === 0) return "";
  const start = rolls.length > 0 ? "the first roll" : "the seed's start";
  const hasR = keys.some(({ key }) => key === "r");
  return `Restart goes back to ${start}${hasR ? ", and R does not" : ""}.`;
}
