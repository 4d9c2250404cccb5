/** Applies to the program text, and separately to the total size of arrays and strings. */
export const MAX_PROGRAM_BYTES = 64 * 1024;

/** In characters, including the line number. */
export const MAX_LINE_LENGTH = 255;

export const MAX_STRING_LENGTH = 255;

export const MAX_LINE_NUMBER = 65529;

/** Applies to the GOSUB stack, and separately to the loop stack. */
export const MAX_STACK_DEPTH = 2000;

/** A step that has cost this many loops ends at its next backward jump, so that Break can stop it. */
export const MAX_STEP_LOOPS = 100;
