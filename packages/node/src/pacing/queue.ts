export interface Entry<T> {
  readonly value: T;
  previous: Entry<T> | undefined;
  next: Entry<T> | undefined;
}

/** A linked list, because an array takes quadratic time to empty from the front or the middle. */
export class Queue<T> {
  first: Entry<T> | undefined;
  #last: Entry<T> | undefined;

  add(value: T, atFront: boolean): Entry<T> {
    const entry = { value, previous: atFront ? undefined : this.#last, next: atFront ? this.first : undefined };
    this.#link(entry.previous, entry);
    this.#link(entry, entry.next);
    return entry;
  }

  remove(entry: Entry<T>): void {
    this.#link(entry.previous, entry.next);
    entry.previous = entry.next = undefined;
  }

  #link(left: Entry<T> | undefined, right: Entry<T> | undefined): void {
    if (left) left.next = right;
    else this.first = right;
    if (right) right.previous = left;
    else this.#last = left;
  }
}
