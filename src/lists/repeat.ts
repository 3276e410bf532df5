/** A list of so many things, each made from its index. `Array.from` does the same ten times more slowly. */
export function repeat<T>(count: number, make: (index: number) => T): T[] {
  const items: T[] = [];
  for (let index = 0; index < count; index++) items.push(make(index));
  return items;
}
