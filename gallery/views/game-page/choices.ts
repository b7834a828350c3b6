import type { CardFacts } from "../../exhibit";
import { changedSettings, type Opening } from "../../recording/opening";
import { byId } from "../dom";

/** Says above the game what was chosen, so that no run is special in silence. */
export function showChoices(
  card: CardFacts,
  { choices, scenario }: Opening,
  question: string,
): void {
  const { seed, rolls } = choices;
  const chosen = changedSettings(card, choices).map(
    ([name, value]) => `${name} ${value}`,
  );
  if (rolls.length > 0) {
    chosen.unshift(
      `rolls ${rolls.slice(0, 12).join(", ")}${rolls.length > 12 ? "…" : ""}`,
    );
  }
  if (seed !== undefined) chosen.unshift(`seed ${seed}`);

  byId("choices").hidden =
    !scenario && chosen.length === 0 && question.trim() === "";
  byId("question").textContent = question;
  byId("choices-words").hidden = !scenario && chosen.length === 0;
  byId("choices-title").textContent = scenario
    ? `${scenario.title}.`
    : "Playing with";
  byId("choices-text").textContent =
    scenario && question ? "" : (scenario?.question ?? chosen.join(" · "));
  byId("choices-text").translate = scenario !== undefined;
  byId("choices-hint").textContent = scenario
    ? ""
    : restartHint(card, seed, rolls);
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
