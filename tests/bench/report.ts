/** Summarizes samples and prints them as Markdown tables. */

export const getMedian = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function printHeader(...cells) {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}

/** Each element of `columns` maps row labels to values. The first determines the row order. */
export function printColumns(...columns) {
  for (const label of columns[0].keys())
    printRow(label, ...columns.map((column) => column.get(label)));
}
