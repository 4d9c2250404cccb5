/** The message that GW-BASIC prints for each error. */
export const ERROR_MESSAGES = {
  nextWithoutFor: "NEXT without FOR",
  syntax: "Syntax error",
  returnWithoutGosub: "RETURN without GOSUB",
  outOfData: "Out of DATA",
  illegalCall: "Illegal function call",
  overflow: "Overflow",
  outOfMemory: "Out of memory",
  undefinedLine: "Undefined line number",
  subscript: "Subscript out of range",
  duplicateDefinition: "Duplicate Definition",
  divisionByZero: "Division by zero",
  illegalDirect: "Illegal direct",
  typeMismatch: "Type mismatch",
  stringTooLong: "String too long",
  cannotContinue: "Can't continue",
  undefinedFunction: "Undefined user function",
  missingOperand: "Missing operand",
  lineTooLong: "Line buffer overflow",
  forWithoutNext: "FOR without NEXT",
  whileWithoutWend: "WHILE without WEND",
  wendWithoutWhile: "WEND without WHILE",
  // GW-BASIC lacks the last two. `unsupported` is printed after the keyword that caused it.
  unsupported: "is not available",
  unencodableCharacter: "No such character",
} as const;

export type ErrorKind = keyof typeof ERROR_MESSAGES;

/** A parse or runtime error of the BASIC program. It never propagates to the host. */
class BasicError extends Error {
  readonly kind: ErrorKind;
  /** The source text that caused the error. */
  readonly token: string | undefined;

  constructor(kind: ErrorKind, token?: string) {
    super(ERROR_MESSAGES[kind]);
    this.kind = kind;
    this.token = token;
  }
}

export function throwError(kind: ErrorKind, token?: string): never {
  throw new BasicError(kind, token);
}

/** Rethrows any other `error`, which indicates a bug in the interpreter. */
export function assertBasicError(error: unknown): asserts error is BasicError {
  if (!(error instanceof BasicError)) throw error;
}

export const checkRange = (value: number, min: number, max: number): number =>
  value >= min && value <= max ? value : throwError("illegalCall");
