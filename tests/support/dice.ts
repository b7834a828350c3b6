/** The first release showed a die as a number. It is an object with that value. */
export function withDiceAsObjects({ leftDie, rightDie, ...rest }) {
  if (leftDie === undefined) return rest;
  const rows = (name, x, value) => ({
    [`${name}.x`]: x,
    [`${name}.y`]: 160,
    [`${name}.size`]: 170,
    [`${name}.value`]: value,
  });
  return {
    ...rest,
    ...rows("leftDie", 70, leftDie),
    ...rows("rightDie", 280, rightDie),
  };
}
