/** Works out a list of numbers and operators, with the usual precedence. */
export function calculate(tokens: (number | string)[]): number {
  let at = 0;

  function signed(): number {
    const token = tokens[at++];
    if (typeof token === "number") return token;
    if (token === "+" || token === "-") return token === "-" ? -signed() : signed();
    throw new Error(`The roll ${tokens.join(" ")} has no numeric total.`);
  }

  function product(): number {
    let value = signed();
    while (["*", "/", "%"].includes(String(tokens[at]))) {
      const [operator, by] = [tokens[at++], signed()];
      value = operator === "*" ? value * by : operator === "/" ? value / by : value % by;
    }
    return value;
  }

  let sum = 0;
  while (at < tokens.length) sum += product();
  return sum;
}
