/** Lists joined end to end. The built-in `flat` and `flatMap` are several times slower, which tells in a large book. */
export function flat<T>(lists: readonly (readonly T[])[]): T[] {
  const items: T[] = [];
  for (const list of lists) for (const item of list) items.push(item);
  return items;
}
