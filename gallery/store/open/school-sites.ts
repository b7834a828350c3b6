// A school's site puts the student's name in the path of each file that they handed in.
import { kindOf } from "../../analysis/assets";
import type { Entry } from "./entries";

/** Each matches what the site adds, up to the file's own name. */
const PREFIXES = [
  /(?<=^|\/)(?<student>[^/]+?)_(?<id>\d+)_assignsubmission_[a-z]+_?\/?/, // Moodle
  /(?<=^|\/)(?<student>[^/_]+)(?:_late)?_(?<id>\d{3,})_(?:\d{3,}_|(?=text\.|link\.))/i, // Canvas
  /(?<=^|\/)[^/]+_(?<student>[^/_]+)_attempt_[\d-]{19}_?/, // Blackboard
  /(?<=^|\/)(?<id>\d+)-\d+ - (?<student>[^/]+?) ?- [^/]*?\d{4} [\d:]+ ?(?:[AP]M)?(?: - |\/)/, // Brightspace
];
/** Canvas with short numbers. Anyone's file may look so, but the web editor's date is told apart. */
const SHORT_PREFIX =
  /(?<=^|\/)(?<student>[^/_]+)(?:_late)?_(?<id>\d+)_(?!\d\d_\d\d_|\d{4}(?:_\d\d){5})(?:\d+_|(?=text\.|link\.))/i;

export interface Sender {
  student: string;
  /** The same for all of one student's files, and different for a classmate of that name. */
  key: string;
}

/** The rest is the path as the student gave it. */
export function senderOf(
  path: string,
  prefixes = PREFIXES,
): { sender: Sender; folder: string; rest: string } | undefined {
  const match = prefixes.map((it) => it.exec(path)).find(Boolean);
  if (!match?.groups) return undefined;
  const { student, id = "" } = match.groups;
  return {
    sender: { student, key: `${student}/${id}` },
    folder: path.slice(0, match.index),
    rest: path.slice(match.index + match[0].length),
  };
}

interface Delivery {
  sender?: Sender;
  files: Entry[];
}

/** Each student's files, by the paths that they gave them. The rest come with no sender. */
export function bySender(entries: Entry[]): Delivery[] {
  const prefixes = prefixesIn(entries.map(({ path }) => path));
  const byKey = new Map<string | undefined, Delivery>();
  for (const entry of entries) {
    const { sender, folder, rest } = senderOf(entry.path, prefixes) ?? {};
    const key = sender && folder + sender.key;
    const delivery = byKey.get(key) ?? { sender, files: [] };
    delivery.files.push({ ...entry, path: rest ?? entry.path });
    byKey.set(key, delivery);
  }
  return [...byKey.values()];
}

/** Files such as tile_128_128_red.png and level_1_2_map.json are no sign of a site. */
function prefixesIn(paths: string[]): RegExp[] {
  const students = paths
    .filter((path) => !kindOf(path) || /\.arcade\b/i.test(path))
    .flatMap((path) => senderOf(path, [SHORT_PREFIX])?.sender.student ?? []);
  const isFromSite =
    new Set(students).size > 1 ||
    paths.some((path) => senderOf(path) && kindOf(path) !== "picture");
  return isFromSite ? [...PREFIXES, SHORT_PREFIX] : [];
}

/** Whose a work is. The name inside is taken only if it is the sender's, and fuller. */
export function studentOf(sender?: Sender, inside = ""): string {
  if (!sender) return inside;
  const isFuller = wordsOf(inside).length > wordsOf(sender.student).length;
  return isFuller && isSameName(sender.student, inside)
    ? inside
    : sender.student;
}

/** In any order or case, or in part. Canvas makes one word of a name, as in "leesam". */
export function isSameName(one: string, other: string): boolean {
  const isIn = (part: string[], whole: string[]): boolean =>
    part.every((it) => (whole.length === 1 ? whole[0] : whole).includes(it));
  const [a, b] = [one, other].map(wordsOf);
  return isIn(a, b) || isIn(b, a);
}

function wordsOf(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  return plain.toLowerCase().match(/\p{L}+/gu) ?? [];
}
