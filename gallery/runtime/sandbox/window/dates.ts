// Dates as the player had them, whenever and wherever the run is played again.

/** A text that Date reads the same in any time zone. */
const HAS_ZONE =
  /^\d{4}(-\d\d){0,2}$|\dZ$|\b(GMT|UTC?|[ECMP][SD]T)\b|:\d\d(\.\d+)? ?[+-]\d\d/i;
const PARTS = ["FullYear", "Month", "Date", "Hours", "Minutes", "Seconds"];

/** The zone is in minutes ahead of UTC. It has no summer time. */
export function replaceDates(now: () => number, zone: () => number): void {
  const RealDate = Date;
  const { prototype, parse, UTC } = RealDate;
  /** The date whose UTC is the player's local time. */
  const shifted = (date: Date | number): Date =>
    new RealDate(+date + zone() * 60_000);
  const unshifted = (time: number): number => time - zone() * 60_000;

  function parseLocal(value: unknown): number {
    const text = String(value).trim();
    if (HAS_ZONE.test(text)) return parse(text);
    return unshifted(parse(text + (/\dT\d/.test(text) ? "Z" : " UTC")));
  }
  function timeOf(values: unknown[]): unknown {
    if (values.length > 1) return unshifted(Reflect.apply(UTC, null, values));
    if (values.length === 0) return now();
    return typeof values[0] === "string" ? parseLocal(values[0]) : values[0];
  }
  Object.assign(RealDate, { now, parse: parseLocal });
  window.Date = new Proxy(RealDate, {
    construct: (real, values, made) =>
      Reflect.construct(real, [timeOf(values)], made),
    apply: () => String(new RealDate(now())),
  });

  function replace(
    name: string,
    standIn: (date: Date, values: unknown[]) => unknown,
  ): void {
    Reflect.set(prototype, name, function (this: Date, ...values: unknown[]) {
      return standIn(this, values);
    });
  }
  for (const part of [...PARTS, "Day"]) {
    const get = Reflect.get(prototype, `getUTC${part}`);
    replace(`get${part}`, (date) => get.call(shifted(date)));
  }
  for (const part of PARTS) {
    const set = Reflect.get(prototype, `setUTC${part}`);
    replace(`set${part}`, (date, values) =>
      date.setTime(unshifted(set.apply(shifted(date), values))),
    );
  }
  replace("getTimezoneOffset", () => 0 - zone());

  /** Puts the words of "Thu, 01 Jan 2026 12:00:00 GMT" in another order. */
  function asText(date: Date, order: string): string {
    const hhmm = Math.trunc(zone() / 60) * 100 + (zone() % 60);
    const offset =
      (hhmm < 0 ? "-" : "+") + `${Math.abs(hhmm)}`.padStart(4, "0");
    return shifted(date)
      .toUTCString()
      .replace(/(\w+), (\d+) (\w+) (\S+) (.+)/, order.replace("±", offset));
  }
  replace("toDateString", (date) => asText(date, "$1 $3 $2 $4"));
  replace("toTimeString", (date) => asText(date, "$5±"));
  replace("toString", (date) => asText(date, "$1 $3 $2 $4 $5±"));

  // Older browsers take no zone such as "+05:30", so a shifted date is written in UTC.
  const inUtc = (options?: object): object => ({ timeZone: "UTC", ...options });
  for (const kind of ["", "Date", "Time"]) {
    const write = Reflect.get(prototype, `toLocale${kind}String`);
    replace(`toLocale${kind}String`, (date, [locales, options]) =>
      write.call(
        Object(options).timeZone ? date : shifted(date),
        locales,
        inUtc(Object(options)),
      ),
    );
  }
  const RealFormat = Intl.DateTimeFormat;
  function makeFormat([locales, options]: [
    string?,
    Intl.DateTimeFormatOptions?,
  ]): object {
    const format = new RealFormat(locales, inUtc(options));
    for (const name of ["format", "formatToParts"] as const) {
      const write = format[name].bind(format);
      const value = (date: Date | number = now()): unknown =>
        write(options?.timeZone ? date : shifted(date));
      Object.defineProperty(format, name, { value });
    }
    return format;
  }
  Intl.DateTimeFormat = new Proxy(RealFormat, {
    construct: (_, values: []) => makeFormat(values),
    apply: (_, __, values: []) => makeFormat(values),
  });
}
