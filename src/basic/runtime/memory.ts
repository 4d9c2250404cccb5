/** Variable storage. Compiled closures capture cells, so a cell is mutated and never replaced. */
import { getAt } from "../../arrays.ts";
import { throwError } from "../errors.ts";
import { MAX_PROGRAM_BYTES } from "../limits.ts";
import type { Double } from "../numbers/double.ts";
import type { UserFunctionNode, ValueType } from "../parser/ast.ts";

export type RuntimeValue = number | string | Double;

interface ArrayState {
  /** The maximum subscript of each dimension. Empty while the array is unallocated. */
  bounds: readonly number[];
  elements: Float64Array | RuntimeValue[];
}

/** All keys are full names, which include the type suffix. */
export const EMPTY_MEMORY = {
  scalars: {} as Readonly<Record<string, RuntimeValue>>,
  arrays: {} as Readonly<Record<string, ArrayState>>,
  /** Each DEF FN that has run. */
  userFunctions: {} as Readonly<Record<string, UserFunctionNode>>,
  /** One type suffix for each initial letter, from A to Z. Compared by reference. */
  defaultTypes: Array<ValueType>(26).fill("!") as readonly ValueType[],
  /** The minimum subscript. Undefined until OPTION BASE or the first array sets it. */
  arrayBase: undefined as number | undefined,
  allocatedBytes: 0,
};

export type MemoryState = Readonly<typeof EMPTY_MEMORY>;

/** The bound of each dimension of an array that is used without DIM. */
const DEFAULT_BOUND = 10;

const ELEMENT_BYTES = { "%": 2, $: 3, "!": 4, "#": 8 };
const INITIAL_VALUES = { "%": 0, $: "", "!": 0, "#": 0n };
const UNALLOCATED_ARRAY: ArrayState = { bounds: [], elements: new Float64Array(0) };

export interface ScalarCell<Value = RuntimeValue> {
  readonly type: ValueType;
  value: Value;
  isAssigned: boolean;
}

interface ArrayCell extends ArrayState {
  readonly type: ValueType;
  /** A snapshot refers to `elements`, so a write must copy them first. */
  isShared: boolean;
}

export const getSuffixType = (fullName: string): ValueType => fullName.slice(-1) as ValueType;

const getLetterIndex = (name: string) => name.charCodeAt(0) - "A".charCodeAt(0);

export const getDefaultType = (name: string, defaultTypes: readonly ValueType[]): ValueType =>
  getAt(defaultTypes, getLetterIndex(name));

export class Memory {
  userFunctions = EMPTY_MEMORY.userFunctions;
  defaultTypes = EMPTY_MEMORY.defaultTypes;
  arrayBase = EMPTY_MEMORY.arrayBase;
  allocatedBytes = 0;
  readonly #scalars = new Map<string, ScalarCell>();
  readonly #arrays = new Map<string, ArrayCell>();

  /** Returns the full name: `name` with its explicit or default type suffix. */
  resolveName(name: string): string {
    return /[$%!#]$/.test(name) ? name : name + getDefaultType(name, this.defaultTypes);
  }

  setDefaultType(firstLetter: string, lastLetter: string, type: ValueType): void {
    const [startIndex, endIndex] = [getLetterIndex(firstLetter), getLetterIndex(lastLetter) + 1];
    const newTypes = this.defaultTypes.slice().fill(type, startIndex, endIndex);
    if (newTypes.join() !== this.defaultTypes.join()) this.defaultTypes = newTypes;
  }

  /** `Value` must match the type of `name`. */
  getScalar<Value extends RuntimeValue = RuntimeValue>(name: string): ScalarCell<Value> {
    const fullName = this.resolveName(name);
    const type = getSuffixType(fullName);
    if (!this.#scalars.has(fullName)) {
      this.#scalars.set(fullName, { type, value: INITIAL_VALUES[type], isAssigned: false });
    }
    return this.#scalars.get(fullName) as ScalarCell<Value>;
  }

  setScalar(cell: ScalarCell, value: RuntimeValue): void {
    if (typeof value === "string") this.#reserveBytes(value.length - (cell.value as string).length);
    cell.value = value;
    cell.isAssigned = true;
  }

  getArray(name: string): ArrayCell {
    const fullName = this.resolveName(name);
    const type = getSuffixType(fullName);
    if (!this.#arrays.has(fullName)) {
      this.#arrays.set(fullName, { type, ...UNALLOCATED_ARRAY, isShared: false });
    }
    return this.#arrays.get(fullName) as ArrayCell;
  }

  /** Returns the row-major index for `subscripts`, and allocates `array` on first use. */
  getElementIndex(array: ArrayCell, subscripts: readonly number[]): number {
    if (array.bounds.length === 0) {
      this.allocateArray(array, Array<number>(subscripts.length).fill(DEFAULT_BOUND));
    }
    if (array.bounds.length !== subscripts.length) throwError("subscript");
    return subscripts.reduce((index, subscript, dimension) => {
      const bound = array.bounds[dimension] ?? 0;
      if (subscript < 0) throwError("illegalCall");
      if (subscript < (this.arrayBase ?? 0) || subscript > bound) throwError("subscript");
      return index * (bound + 1) + subscript;
    }, 0);
  }

  setElement(array: ArrayCell, index: number, value: RuntimeValue): void {
    if (array.isShared) array.elements = array.elements.slice();
    array.isShared = false;
    const elements: Record<number, RuntimeValue> = array.elements;
    if (typeof value === "string") {
      this.#reserveBytes(value.length - (elements[index] as string).length);
    }
    elements[index] = value;
  }

  allocateArray(array: ArrayCell, bounds: readonly number[]): void {
    const arrayBase = (this.arrayBase ??= 0);
    if (array.bounds.length > 0) throwError("duplicateDefinition");
    const invalidBound = bounds.find((bound) => bound < arrayBase);
    if (invalidBound !== undefined) throwError(invalidBound < 0 ? "illegalCall" : "subscript");
    const elementCount = bounds.reduce((product, bound) => product * (bound + 1), 1);
    this.#reserveBytes(elementCount * ELEMENT_BYTES[array.type]);
    const initialValue = INITIAL_VALUES[array.type];
    array.bounds = bounds;
    array.elements =
      typeof initialValue === "number"
        ? new Float64Array(elementCount)
        : Array<RuntimeValue>(elementCount).fill(initialValue);
    array.isShared = false;
  }

  eraseArray(array: ArrayCell): void {
    const { bounds, elements, type } = array;
    if (bounds.length === 0) throwError("illegalCall");
    const stringBytes = type === "$" ? elements.join("").length : 0;
    this.allocatedBytes -= elements.length * ELEMENT_BYTES[type] + stringBytes;
    Object.assign(array, UNALLOCATED_ARRAY);
  }

  /** Runs on every step, so it resolves a name only to create a missing cell. */
  restoreSnapshot(snapshot: MemoryState): void {
    for (const cell of this.#scalars.values()) {
      cell.value = INITIAL_VALUES[cell.type];
      cell.isAssigned = false;
    }
    for (const array of this.#arrays.values()) Object.assign(array, UNALLOCATED_ARRAY);
    for (const [fullName, value] of Object.entries(snapshot.scalars)) {
      const cell = this.#scalars.get(fullName) ?? this.getScalar(fullName);
      cell.value = value;
      cell.isAssigned = true;
    }
    for (const [fullName, arrayState] of Object.entries(snapshot.arrays)) {
      const array = this.#arrays.get(fullName) ?? this.getArray(fullName);
      Object.assign(array, arrayState).isShared = true;
    }
    this.userFunctions = snapshot.userFunctions;
    this.defaultTypes = snapshot.defaultTypes;
    this.arrayBase = snapshot.arrayBase;
    this.allocatedBytes = snapshot.allocatedBytes;
  }

  createSnapshot(): MemoryState {
    const scalars: Record<string, RuntimeValue> = {};
    const arrays: Record<string, ArrayState> = {};
    for (const [fullName, cell] of this.#scalars) {
      if (cell.isAssigned) scalars[fullName] = cell.value;
    }
    for (const [fullName, array] of this.#arrays) {
      const { bounds, elements } = array;
      if (bounds.length > 0) arrays[fullName] = { bounds, elements };
      array.isShared = true;
    }
    const { userFunctions, defaultTypes, arrayBase, allocatedBytes } = this;
    return { scalars, arrays, userFunctions, defaultTypes, arrayBase, allocatedBytes };
  }

  /** A negative `byteCount` releases memory. */
  #reserveBytes(byteCount: number): void {
    if (this.allocatedBytes + byteCount > MAX_PROGRAM_BYTES) throwError("outOfMemory");
    this.allocatedBytes += byteCount;
  }
}
