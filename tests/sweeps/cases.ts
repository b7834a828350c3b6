// A sweep is one test with many cases. It is given one of these functions, so
// that each case runs in exactly one of npm test and npm run test:slow.

export function quickCases(cases, isQuick) {
  return cases.filter(isQuick);
}

export function slowCases(cases, isQuick) {
  return cases.filter((it, index) => !isQuick(it, index));
}
