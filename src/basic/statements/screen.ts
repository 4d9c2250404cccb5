/** Statements that control the screen and write to video memory. */
import { BLACK, COLUMN_COUNT, GRAY, ROW_COUNT } from "../../hardware/screen.ts";
import { throwError } from "../errors.ts";
import { toUint16 } from "../numbers/single.ts";
import { REM } from "./control-flow.ts";
import { defineStatement, getOutputEffect } from "./definition.ts";

/** `CLS 1` clears only graphics, and `CLS 2` only the scrolling region. */
export const CLS = defineStatement({
  parse: (parser) => ({ mode: parser.parseOptionalExpression() }),
  compile(operands, { runtime, expressions }) {
    const getMode = expressions.compileOptionalInteger(operands.mode, 0, 2);
    return () => {
      const mode = getMode();
      if (mode === 2) runtime.terminal.clearScrollRegion();
      else if (mode !== 1) runtime.terminal.cls();
    };
  },
  getStaticEffect: getOutputEffect,
});

export const COLOR = defineStatement({
  parse(parser) {
    const args = parser.parseOptionalArguments(3);
    if (!args.at(-1)) throwError(args.length === 1 ? "illegalCall" : "missingOperand");
    return args;
  },
  compile(args, { runtime, expressions }) {
    const evaluateForeground = expressions.compileOptionalInteger(args[0], 0, 31);
    const evaluateBackground = expressions.compileOptionalInteger(args[1], 0, 15);
    const validateBorder = expressions.compileOptionalInteger(args[2], 0, 15);
    return () => {
      const currentColors = runtime.terminal.colors;
      const foreground = evaluateForeground() ?? currentColors.foreground;
      const background = evaluateBackground() ?? currentColors.background;
      validateBorder();
      runtime.terminal.color(foreground, background);
    };
  },
  getStaticEffect: getOutputEffect,
});

export const LOCATE = defineStatement({
  parse: (parser) => parser.parseOptionalArguments(5),
  compile([row, column, cursorFlag, ...scanLines], { runtime, expressions }) {
    const getRow = expressions.compileOptionalInteger(row, 1, ROW_COUNT);
    const getColumn = expressions.compileOptionalInteger(column, 1, COLUMN_COUNT);
    const getCursorFlag = expressions.compileOptionalInteger(cursorFlag, 0, 1);
    const validators = scanLines.map((node) => expressions.compileOptionalInteger(node, 0, 31));
    return () => {
      const { terminal } = runtime;
      terminal.locate(getRow() ?? terminal.row, getColumn() ?? terminal.column);
      terminal.isCursorVisible = Boolean(getCursorFlag() ?? terminal.isCursorVisible);
      for (const validateScanLine of validators) validateScanLine();
    };
  },
  getStaticEffect: getOutputEffect,
});

export const WIDTH = defineStatement({
  parse(parser) {
    const width = parser.parseExpression();
    if (parser.match(",")) parser.parseOptionalExpression();
    return { width };
  },
  compile({ width }, { expressions }) {
    const getColumnCount = expressions.compileInteger(width);
    return () => {
      const columnCount = getColumnCount();
      if (columnCount === COLUMN_COUNT) return;
      throwError(columnCount === 80 ? "unsupported" : "illegalCall", `WIDTH ${columnCount}`);
    };
  },
});

export const SCREEN = defineStatement({
  parse(parser) {
    const args = parser.parseOptionalArguments(4);
    return args.at(-1) ? args : throwError("missingOperand");
  },
  compile(args, { runtime, expressions }) {
    const evaluators = args.map((node) => expressions.compileOptionalInteger(node, 0, 255));
    return () => {
      const { terminal } = runtime;
      const [mode = 0, colorBurst = 0, ...pages] = evaluators.map((evaluate) => evaluate());
      if (mode !== 0) throwError("unsupported", `SCREEN ${mode}`);
      if (pages.some(Boolean)) throwError("unsupported", `SCREEN ,,${pages.join()}`);
      const hasColorBurst = colorBurst > 0;
      if (terminal.hasColorBurst !== hasColorBurst) terminal.color(GRAY, BLACK).cls();
      terminal.hasColorBurst = hasColorBurst;
    };
  },
});

/** A no-op, because the function key row is never displayed. */
export const KEY_OFF = defineStatement({ ...REM, parse: undefined });

export const DEF_SEG = defineStatement({
  parse: (parser) => ({ segment: parser.parseOptionalClause("=") }),
  compile({ segment }, { runtime, expressions }) {
    const getSegment = segment ? expressions.compileNumber(segment) : () => 0;
    return () => {
      runtime.registers.segment = toUint16(getSegment());
    };
  },
});

export const POKE = defineStatement({
  parse: (parser) => ({ offset: parser.parseExpression(), value: parser.parseClause(",") }),
  compile({ offset, value }, { runtime, expressions }) {
    const getOffset = expressions.compileNumber(offset);
    const getByte = expressions.compileInteger(value, 0, 255);
    return () => {
      const address = runtime.resolveScreenAddress(getOffset(), "POKE");
      const byte = getByte();
      if (address !== undefined) runtime.terminal.poke(address, byte);
    };
  },
  getStaticEffect: getOutputEffect,
});
