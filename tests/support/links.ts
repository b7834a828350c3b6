// Links that the gallery itself would not write: old ones, and damaged ones.
import { checkOf } from "../../gallery/store/address/link-format";

/** An address of these parts, with a right check. Empty parts are left out. */
export function withCheck(parts) {
  const fields = Object.entries(parts)
    .map(([name, value]) => [name, String(value)])
    .filter(([, value]) => value !== "");
  return `#${new URLSearchParams([...fields, ["check", checkOf(fields)]])}`;
}

/** A link as the first release wrote it. */
export function version1Link({ name, card }, { seed, log, length }) {
  const keys = [...new Set(log.flatMap(({ key }) => key ?? []))];
  const entries = log.map(({ kind, key, x, y, step }, index) => {
    const wait = step - (log[index - 1]?.step ?? 0) || "";
    if (kind === "click") return `${wait}_${x}.${y}_`;
    const letter = String.fromCharCode(97 + keys.indexOf(key));
    return wait + (kind === "down" ? letter.toUpperCase() : letter);
  });
  const sliders = card.sliders ?? [];
  return withCheck({
    game: name,
    v: 1,
    seed,
    ...Object.fromEntries(
      sliders.map(({ name }) => [name, card.settings[name]]),
    ),
    at: length,
    keys: keys.map((key) => (key === " " ? "Space" : key)).join(" "),
    log: entries.join(""),
  });
}
