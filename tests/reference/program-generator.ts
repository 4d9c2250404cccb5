/** Generates random programs. A fixed generator keeps them stable across library versions. */
import { createSeededRandom } from "../support/game-driver.ts";

function createGenerators(seed, hasDoubles) {
  const getRandomInt = createSeededRandom(seed);
  const pickOne = (...choices) => choices[getRandomInt(choices.length)];
  const generateOneOf = (...generators) => pickOne(...generators)();
  const generateList = (maxLength, generateItem) =>
    Array.from({ length: 1 + getRandomInt(maxLength) }, generateItem);

  const generateLiteral = () =>
    generateOneOf(
      () => `${1 + getRandomInt(12)}`,
      () => `${getRandomInt(32768)}`,
      () => `${getRandomInt(100)}.${getRandomInt(1000)}`,
      () => `.${pickOne("", "0", "000")}${1 + getRandomInt(9999)}`,
      () => `${1 + getRandomInt(9)}.${getRandomInt(1000000)}E${getRandomInt(19) - 9}`,
    );
  const generateDoubleLiteral = () =>
    generateOneOf(
      () => `${getRandomInt(100)}.${getRandomInt(1000)}#`,
      () =>
        `${getRandomInt(1000)}.${getRandomInt(1000000)}${getRandomInt(1000000)}${getRandomInt(10000)}`,
      () => `${1 + getRandomInt(999)}D${getRandomInt(13) - 6}`,
      () => `CDBL(${generateAtom()})`,
    );
  const generateAtom = () =>
    generateOneOf(generateLiteral, hasDoubles ? generateDoubleLiteral : generateLiteral, () =>
      pickOne("A", "B", "C", "N%", "RND", "RND(1)", "V(3)"),
    );
  /** Generates an expression whose value is an integer from 0 to `limit - 1`. */
  const generateBoundedInteger = (limit, depth = 0) =>
    `INT(ABS(SIN(${generateNumber(depth)}))*${limit - 0.01})`;

  function generateNumber(depth) {
    if (depth <= 0) return generateAtom();
    const generateOperand = () => generateNumber(depth - 1 - getRandomInt(2));
    const generateArithmetic = () =>
      `${generateOperand()}${pickOne("+", "-", "*", "/")}${generateOperand()}`;
    return generateOneOf(
      generateArithmetic,
      generateArithmetic,
      () => `(${generateArithmetic()})`,
      () => `(${generateArithmetic()})`,
      () => `-${generateOperand()}`,
      () =>
        `${pickOne("ABS", "INT", "FIX", "SGN", "ATN", "SIN", "COS", "TAN", "FNF")}(${generateOperand()})`,
      () => `${pickOne("SQR", "LOG")}(ABS(${generateOperand()})+.01)`,
      () => `EXP(ATN(${generateOperand()})*9)`,
      () => `ABS(${generateOperand()})^${pickOne("2", "3", ".5", "-1", "1.5")}`,
      () => `(${generateOperand()}${pickOne("<", ">", "=", "<>", "<=", ">=")}${generateOperand()})`,
      () =>
        `(${generateBoundedInteger(999)} ${pickOne("AND", "OR", "XOR", "EQV", "IMP", "MOD", "\\")} 1+${generateBoundedInteger(50)})`,
      () => `LEN(${generateString(depth - 1)})`,
      () => `VAL(LEFT$(STR$(${generateOperand()}),7))`,
      () => `INSTR(${generateString(depth - 1)},${generateString(0)})`,
    );
  }

  function generateString(depth) {
    if (depth <= 0)
      return pickOne('"A"', '"HELLO, WORLD"', '""', '"12.5"', "S$", '"THE QUICK BROWN FOX "');
    const generateOperand = () => generateString(depth - 1);
    return generateOneOf(
      () => `${generateOperand()}+${generateOperand()}`,
      () => `${pickOne("LEFT$", "RIGHT$")}(${generateOperand()},${getRandomInt(9)})`,
      () =>
        `MID$(${generateOperand()},${1 + getRandomInt(9)}${pickOne("", `,${getRandomInt(6)}`)})`,
      () => `STR$(${generateNumber(depth - 1)})`,
      () => `CHR$(${33 + getRandomInt(200)})`,
      () => `STRING$(${getRandomInt(45)},${pickOne('"*"', "205")})`,
      () => `HEX$(${getRandomInt(65536)})`,
    );
  }

  const generatePrintItem = () =>
    generateOneOf(
      () => generateNumber(1),
      () => generateString(1),
      () => generateString(0),
      () => `${pickOne("TAB", "SPC")}(${getRandomInt(50)})`,
      () => pickOne("POS(0)", "CSRLIN", `CHR$(${pickOne(9, 10, 13, 28, 29, 30, 31)})`),
    );
  const generatePrint = () =>
    `PRINT ${generateList(4, () => generatePrintItem() + pickOne(";", ";", ",")).join("")}${pickOne("", generateString(0))}`;
  const generateSimpleStatement = () =>
    generateOneOf(
      generatePrint,
      generatePrint,
      generatePrint,
      () =>
        `${pickOne("A", "B", "C", `V(${getRandomInt(11)})`)}=ATN(${generateNumber(2)})*${generateLiteral()}`,
      () => `N%=${generateBoundedInteger(200, 1)}`,
      () => `S$=LEFT$(${generateString(2)},30)`,
      () => `COLOR ${getRandomInt(32)},${getRandomInt(8)}`,
      () => `LOCATE ${1 + getRandomInt(25)},${1 + getRandomInt(40)}`,
      () =>
        pickOne(
          "SWAP A,B",
          "SWAP V(3),C",
          `RANDOMIZE ${generateNumber(0)}`,
          `A=RND(-${generateLiteral()})`,
        ),
    );
  const generateStatement = () =>
    generateOneOf(
      generateSimpleStatement,
      generateSimpleStatement,
      () => `${generateSimpleStatement()}:${generateSimpleStatement()}`,
      () =>
        `IF ${generateNumber(1)}>${generateNumber(0)} THEN ${generateSimpleStatement()}${pickOne("", ` ELSE ${generateSimpleStatement()}`)}`,
      () =>
        `FOR I=${getRandomInt(3)} TO ${getRandomInt(4)} STEP ${pickOne(1, 0.7, -1, 2)}:${generateSimpleStatement()}:NEXT:PRINT I;`,
      () => `K=0:WHILE K<${getRandomInt(4)}:K=K+1:${generateSimpleStatement()}:WEND`,
      () => `ON ${generateBoundedInteger(4)} GOSUB 9000,9010`,
    );
  return { generateNumber, generateSimpleStatement, generateStatement, generateLiteral };
}

const MAX_TEXT_LENGTH = 240;

/** Retries `generateText` until its result fits in a line. */
function generateShortText(generateText) {
  for (;;) {
    const text = generateText();
    if (text.length <= MAX_TEXT_LENGTH) return text;
  }
}

function generateCases(seed, caseCount, generateCase, hasDoubles = false) {
  const generators = createGenerators(seed, hasDoubles);
  const { generateLiteral } = generators;
  return Array.from({ length: caseCount }, (_, caseIndex) => {
    const { body, inputs = [], subroutines = [] } = generateCase(generators);
    const setupText = `DEF FNF(X)=X*X/3-A:A=${generateLiteral()}:B=-${generateLiteral()}:C=1/3:N%=7:S$="BASIC"`;
    const mainLines = [setupText, ...body, "END"].map(
      (text, index) => `${10 * (index + 1)} ${text}`,
    );
    const lines = [...mainLines, ...subroutines];
    return { name: `number ${caseIndex}`, startsAtPrompt: false, lines, inputs };
  });
}

/** Each case prints 20 expressions, which fit on one screen. */
export const generateExpressionCases = (seed, caseCount, hasDoubles) =>
  generateCases(
    seed,
    caseCount,
    ({ generateNumber }) => ({
      body: Array.from({ length: 20 }, () => generateShortText(() => `PRINT ${generateNumber(3)}`)),
    }),
    hasDoubles,
  );

export const generateProgramCases = (seed, caseCount) =>
  generateCases(seed, caseCount, ({ generateStatement, generateSimpleStatement }) => ({
    body: Array.from({ length: 30 }, (_, index) =>
      index % 10 === 9 ? "K$=INPUT$(1)" : generateShortText(generateStatement),
    ),
    inputs: ["a", "b", "c"],
    subroutines: [9000, 9010].map(
      (lineNumber) => `${lineNumber} ${generateShortText(generateSimpleStatement)}:RETURN`,
    ),
  }));
