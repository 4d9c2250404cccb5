/** Returns `items[index]`, and throws a RangeError if it is undefined. */
export function getAt<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at index ${index} of ${items.length}`);
  return item;
}
